"""Whether the picture and the depth are still what they were, in a window or in all of the view."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.geometry.morphology import opened
from aero_perception.picking.scene.workspace import Workspace

MARGIN_SHARE = 0.1  # of a box: a part that comes to lie against an end changes the verdict
CELLS_A_PART, CELLS_A_VIEW = 32, 320  # along the longer side, and of two pixels or more
MAX_GREY_CHANGE = 14  # levels in any cell. A move by one pixel changes those on an edge by more.
# Metres, besides the noise: of any two cells across, and of all the cells together.
MAX_DEPTH_CHANGE, MAX_DRIFT = 0.001, 0.0002


@dataclass(frozen=True)
class Thumbnail:
    """A small copy of what the camera shows in a window."""

    window: tuple[float, ...]  # x0, y0, x1, y1 as shares of the view
    cells: int
    image: Image
    depth: Floats

    @classmethod
    def around(cls, space: Workspace, xyxy: Floats) -> Thumbnail:
        (x0, y0, x1, y1), (width, height) = xyxy.tolist(), space.camera.size_wh
        by = MARGIN_SHARE * max(x1 - x0, y1 - y0)
        edges = (x0 - by) / width, (y0 - by) / height, (x1 + by) / width, (y1 + by) / height
        window = tuple(min(max(each, 0.0), 1.0) for each in edges)
        return cls._of(space, window, CELLS_A_PART)

    @classmethod
    def of_view(cls, space: Workspace) -> Thumbnail:
        return cls._of(space, (0, 0, 1, 1), CELLS_A_VIEW)

    @classmethod
    def _of(cls, space: Workspace, window: tuple[float, ...], cells: int) -> Thumbnail:
        return cls(
            window, cells, *(_shrunk(each, window, cells) for each in (space.image, space.depth))
        )

    def is_unchanged(self, space: Workspace) -> bool:
        now = self._of(space, self.window, self.cells)
        if (now.image.shape, now.depth.shape) != (self.image.shape, self.depth.shape):
            return False
        if cv2.norm(now.image, self.image, cv2.NORM_INF) > MAX_GREY_CHANGE:
            return False
        change = now.depth - self.depth
        known = change[np.isfinite(change)]
        drift = abs(known.mean()) - 3 * known.std() / np.sqrt(len(known)) if len(known) else 0
        moved = np.abs(change) > MAX_DEPTH_CHANGE + 2 * space.depth_noise
        # The edges of things and of holes flicker, so one cell across is no change.
        holed = np.isnan(now.depth) != np.isnan(self.depth)
        return not (drift > MAX_DRIFT or opened(moved, 2).any() or opened(holed, 3).any())


def _shrunk(whole: Floats, window: tuple[float, ...], cells: int) -> Floats:
    x0, y0, x1, y1 = (int(e * side) for e, side in zip(window, whole.shape[1::-1] * 2, strict=True))
    step = max(2, (x1 - x0) // cells, (y1 - y0) // cells)
    size = max(1, (x1 - x0) // step), max(1, (y1 - y0) // step)
    x0, y0 = min(x0, whole.shape[1] - 1), min(y0, whole.shape[0] - 1)
    piece = whole[y0 : y0 + step * size[1], x0 : x0 + step * size[0]]
    return cv2.resize(piece, size, interpolation=cv2.INTER_AREA)
