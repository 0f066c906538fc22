"""Runs the class-agnostic segmenter on a picture and its depth, at their own size."""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import DeviceError
from aero_perception.core.resizing import PADDING_GREY
from aero_perception.core.segmenter_folder import BUNDLED_SEGMENTER, read_segmenter
from aero_perception.core.segmenter_maps import SIDE_MULTIPLE, STRIDE, SegmenterMaps, network_input
from aero_perception.inference.devices import open_segmenter

log = logging.getLogger("aero_perception")


class SegmenterEngine:
    def __init__(
        self, folder: Path = BUNDLED_SEGMENTER, device: str = "auto", threads: int | None = None
    ) -> None:
        self.description = read_segmenter(folder)
        self._open = partial(open_segmenter, folder, self.description, threads=threads)
        self._run: Callable[[Image], Floats]
        self._run, on_gpu = self._open(device)
        self._may_fall_back = on_gpu and device == "auto"

    def predict(self, image: Image, depth: Floats | None, focal: float) -> SegmenterMaps:
        """Segments a picture. `depth` has its size, and NaN where unknown. `focal` is in pixels."""
        rows, columns = image.shape[:2]
        margins = 0, -rows % SIDE_MULTIPLE, 0, -columns % SIDE_MULTIPLE
        image = cv2.copyMakeBorder(image, *margins, cv2.BORDER_CONSTANT, value=(PADDING_GREY,) * 3)
        if depth is not None:
            depth = cv2.copyMakeBorder(depth, *margins, cv2.BORDER_CONSTANT, value=(0,))
        inputs = network_input(image, depth, focal)[None]
        try:
            chances = self._run(inputs)
        except (DeviceError, RuntimeError) as error:
            if not self._may_fall_back:
                raise
            log.warning("The CPU is used from now on. %s", error)
            self._run, self._may_fall_back = self._open("cpu")
            chances = self._run(inputs)
        chances = chances[:, : rows // STRIDE, : columns // STRIDE].copy()
        return SegmenterMaps(chances[0], chances[1], chances[2:])
