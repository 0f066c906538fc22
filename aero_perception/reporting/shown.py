"""What the picture and the viewer of a decision both show."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import GeometryError
from aero_perception.media.capture import Capture
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.result import PickResult
from aero_perception.picking.scene.workspace import Workspace

_MARGIN = 0.06  # around the roi, as a share of its longer side


class ShownDecision(NamedTuple):
    capture: Capture
    result: PickResult
    roi: Sequence[int] | None
    bins: list[BinBox]

    @classmethod
    def of(
        cls, capture: Capture, result: PickResult, roi: Sequence[int] | None, *bins: BinBox | None
    ) -> ShownDecision:
        if result.workspace is not None and not result.bins:  # a followed bin may have moved
            roi, bins = result.workspace.roi, (result.workspace.bin,)
        return cls(capture, result, roi, [box for box in bins if box is not None])

    @property
    def region(self) -> Floats:
        """The roi with a margin, or the whole image, as x0, y0, x1, y1."""
        size_wh = self.capture.size_wh
        edges = np.clip(self.roi or (0, 0, *size_wh), 0, size_wh * 2)
        return edges + _MARGIN * (edges[2:] - edges[:2]).max() * np.array([-1, -1, 1, 1])

    def space_with_depth(self) -> Workspace | None:
        """A workspace with depth, if possible. It is made after a fault too, to show the cause."""
        capture, space = self.capture, self.result.workspace
        if space is not None:
            return None if space.on_plane else space
        if capture.depth is not None and capture.camera is not None:
            with suppress(GeometryError):
                return Workspace(capture.camera, capture.depth, capture.image)
        return None
