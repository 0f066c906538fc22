"""Times the way from a camera's two messages to verified picks, stage by stage."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from aero_perception.bench.timing import Stopwatch
from aero_perception.core.stage_timer import timing_stages
from aero_perception.inference.engine import Engine
from aero_perception.media.camera_images import RawImage
from aero_perception.media.capture import Capture
from aero_perception.media.depth import decode_depth
from aero_perception.picking.picker import Picker
from aero_perception.picking.result import PickResult

STAGES = ("decode", "resize", "network", "merging", "checks", "fits and grips", "ranking")


class TimedPick:
    """Times picks from one capture, given as rgb8 and 32FC1 messages, after a warm-up run."""

    def __init__(self, capture: Capture, parameters: Mapping[str, Any], engine: Engine) -> None:
        assert capture.depth is not None
        height, width = capture.depth.shape
        self._image = replace(RawImage.from_bgr(capture.image[..., ::-1]), encoding="rgb8")
        self._depth = RawImage(capture.depth.tobytes(), height, width, 4 * width, "32FC1")
        self._camera, self._picker = capture.camera, Picker(parameters, engine)
        self.result: PickResult = self._picker.pick(capture)

    def run(self, moved: bool = True) -> dict[str, float]:
        """The ms of each stage. With `moved`, no fit is remembered from the run before."""
        if moved:
            self._picker.reset()
        watch = Stopwatch()
        with timing_stages(lap := watch.start()):
            capture = Capture(self._image.decode(), decode_depth(self._depth), self._camera)
            lap("decode")
            self.result = self._picker.pick(capture)
            lap("ranking")
        return {stage: float(np.sum(watch.laps[stage])) for stage in STAGES}
