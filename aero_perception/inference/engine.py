"""The one way from an image to detections, for nodes, commands, scoring and benchmarks."""

from __future__ import annotations

import logging
import sys
import threading
import weakref
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.core.errors import ImageError, InputError, ModelError
from aero_perception.core.model_folder import ModelDescription, find_model, read_description
from aero_perception.inference.adaptive_tiling import AdaptiveTiling
from aero_perception.inference.backend import Backend
from aero_perception.inference.devices import open_backend
from aero_perception.inference.tiling import MIN_TILE_WIDTH, detect_in_tiles

log = logging.getLogger("aero_perception")


class _Loaded:
    """A back end, which all Engines of one model, device and thread count share."""

    def __init__(self, backend: Backend) -> None:
        self.backend, self.lock = backend, threading.Lock()


_loaded: weakref.WeakValueDictionary[object, _Loaded] = weakref.WeakValueDictionary()
_loading = threading.Lock()


def _load(folder: Path, model: ModelDescription, device: str, threads: int | None) -> _Loaded:
    # The description holds the checksums, so a model that was replaced on disk is loaded anew.
    key = (folder, model.model_dump_json(), device, threads)
    with _loading:
        if (loaded := _loaded.get(key)) is None:
            loaded = _loaded[key] = _Loaded(open_backend(folder, model, device, threads))
        return loaded


class Engine:
    """A loaded model. Calls to one model take turns, from whichever Engine or thread."""

    def __init__(self, model: str | Path, device: str = "auto", threads: int | None = None) -> None:
        self.folder = find_model(model)
        self.description = read_description(self.folder)
        self._loaded: _Loaded | None = _load(self.folder, self.description, device, threads)
        self._tiling = AdaptiveTiling(self.description)
        self.device_summary = self._loaded.backend.summary
        log.info("Model '%s' runs on %s", model, self.device_summary)

    def detect(
        self,
        image: Image,
        threshold: float | None = None,
        roi: Sequence[int] | None = None,
        tile_width: int | None = None,
        masks: bool = True,
    ) -> Detections:
        """Finds objects in a uint8 BGR image, or in its part `roi` = [x0, y0, x1, y1].

        A parts model tiles the image where parts are small. With `tile_width`, any model
        looks at overlapping tiles of that many source pixels across instead.
        Who needs no `masks` saves the time that they take.
        """
        if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 3 or image.size == 0:
            raise ImageError(f"Expected uint8 BGR pixels, but got {image.dtype} {image.shape}.")
        threshold = self.description.score_threshold if threshold is None else threshold
        if not 0 <= threshold <= 1:
            raise InputError(f"The threshold must lie between 0 and 1, but is {threshold}.")
        left, top, right, bottom = _region(image, roi)
        if (loaded := self._loaded) is None:
            raise ModelError("The Engine is closed.")
        crop = image[top:bottom, left:right]
        detect = partial(loaded.backend.detect, masks=masks)
        detect_each = partial(loaded.backend.detect_each, masks=masks)
        with loaded.lock:
            if tile_width:
                at_threshold = partial(detect_each, threshold=threshold)
                found = detect_in_tiles(at_threshold, crop, self._tile_wh(tile_width))
            elif self.description.looks_closer:
                found = self._tiling.detect(detect, crop, threshold, detect_each)
            else:
                found = detect(crop, threshold)
        self.device_summary = loaded.backend.summary
        return found.shifted(left, top)

    @property
    def wants_detail(self) -> bool:
        """Whether the last frame needed more pixels than the network's input has."""
        return self.description.looks_closer and self._tiling.wants_detail

    def _tile_wh(self, width: int) -> tuple[int, int]:
        if width < MIN_TILE_WIDTH:
            raise InputError(f"A tile must be at least {MIN_TILE_WIDTH} px wide, not {width}.")
        return width, round(width * self.description.input_wh[1] / self.description.input_wh[0])

    def close(self) -> None:
        self._loaded = None
        if cuda_backend := sys.modules.get("aero_perception.inference.cuda_backend"):
            cuda_backend.release_memory()

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _region(image: Image, roi: Sequence[int] | None) -> tuple[int, int, int, int]:
    height, width = image.shape[:2]
    if roi is None or len(roi) == 0:
        return 0, 0, width, height
    if len(roi) != 4:
        raise InputError(f"The roi must be [x0, y0, x1, y1], but is {list(roi)}.")
    left, top, right, bottom = np.clip(roi, 0, [width, height, width, height]).astype(int).tolist()
    if right <= left or bottom <= top:
        raise ImageError(f"The roi {list(roi)} holds no pixel of the {width}x{height} image.")
    return left, top, right, bottom
