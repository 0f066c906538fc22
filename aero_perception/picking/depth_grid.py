"""Depth averaged over cells of a few millimetres, for judging surfaces rather than parts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.geometry.sampling import quantile

MIN_KNOWN_SHARE = 0.25  # of a cell's pixels, for it to have a depth
MIN_CELLS_ACROSS = 16


@dataclass(frozen=True)
class DepthGrid:
    """Rows and columns are the image's, so a cell is `cell` wide only at the typical distance."""

    depth: Floats  # NaN where too little of the cell is known
    known: Floats  # the share of each cell's pixels that have depth
    rays: Floats  # (rows, columns, 3) with z = 1
    cell: float  # metres
    distance: float  # the typical one
    cells_a_pixel: Floats  # (2,) along the image's x and y
    uncropped_wh: tuple[int, int]
    corner: tuple[int, int] = (0, 0)  # the row and column at which a cropped one starts

    @classmethod
    def of(
        cls, depth: Floats, camera: CameraModel, cell: float, samples_across: int | None = None
    ) -> DepthGrid:
        """`samples_across` limits the pixels that a cell averages, and so the time."""
        sparse = depth[:: 1 + len(depth) // 32, :: 1 + len(depth) // 32]
        distance = float(np.nan_to_num(quantile(sparse.ravel()), nan=1.0))
        pixel = distance * camera.size_wh[0] / (camera.focal_xy[0] * depth.shape[1])
        pooling = max(1, min(max(2, round(cell / pixel)), min(depth.shape) // MIN_CELLS_ACROSS))
        rows, columns = (side // pooling for side in depth.shape)
        across = min(pooling, samples_across or pooling)
        size = columns * across, rows * across
        samples = cv2.resize(depth, size, interpolation=cv2.INTER_NEAREST_EXACT)
        valid = np.isfinite(samples)
        known, total = (
            cv2.resize(part, (columns, rows), interpolation=cv2.INTER_AREA)
            for part in (valid.astype(np.float32), np.where(valid, samples, np.float32(0)))
        )
        means = total / np.where(known >= MIN_KNOWN_SHARE, known, np.float32(np.nan))
        rays, scale = ray_grid(camera, columns, rows), np.divide((columns, rows), camera.size_wh)
        return cls(means, known, rays, pixel * pooling, distance, scale, (columns, rows))

    def cropped(self, xyxy: tuple[int, ...]) -> DepthGrid:
        window = self.window(xyxy)
        arrays = {name: getattr(self, name)[window] for name in ("depth", "known", "rays")}
        return replace(self, corner=(window[0].start, window[1].start), **arrays)

    def spread(self, cells: Flags, size_wh: Sequence[int]) -> Flags:
        """A mask of cells, on an image of that size over the whole view."""
        whole, (top, left) = np.zeros(self.uncropped_wh[::-1], np.uint8), self.corner
        whole[top : top + len(cells), left : left + cells.shape[1]] = cells
        return cv2.resize(whole, size_wh, interpolation=cv2.INTER_NEAREST_EXACT) > 0

    @property
    def points(self) -> Floats:
        return self.rays * self.depth[..., None]

    def cells(self, length: float) -> int:
        """The odd number of cells that is nearest to a length."""
        return 2 * int(length / self.cell / 2) + 1

    def window(self, xyxy: Floats | tuple[int, ...]) -> tuple[slice, slice]:
        """The rows and columns of a box in the image."""
        x0, y0, x1, y1 = (np.tile(self.cells_a_pixel, 2) * xyxy).round().clip(0).astype(int)
        return slice(y0, y1), slice(x0, x1)

    def hull(self, mask: Flags) -> Flags:
        """The convex hull among the rays, where a lens does not bend straight edges."""
        if not mask.any():
            return mask
        slopes = self.rays[..., :2]
        corners = cv2.convexHull(slopes[mask & ~shrunk(np.pad(mask, 1), 3)[1:-1, 1:-1]])[:, 0]
        inside = np.ones(mask.shape, bool)
        for start, (dx, dy) in zip(corners, np.roll(corners, -1, axis=0) - corners, strict=True):
            inside &= (slopes[..., 1] - start[1]) * dx - (slopes[..., 0] - start[0]) * dy > -1e-7
        return inside

    def holes(self, width: float, unknown_share: float) -> Flags:
        """The middles of squares so wide, of which more than that share has no depth."""
        side = max(1.0, width / self.cell)
        reach = int(np.ceil(side / 2 - 0.5))
        weights = (side / 2 + 0.5 - np.abs(np.arange(-reach, reach + 1))).clip(0, 1) / side
        return cv2.sepFilter2D(self.known, -1, weights, weights) < 1 - unknown_share


def square(side: int) -> Flags:
    return np.ones((side, side), np.uint8)


def grown(mask: Flags, side: int) -> Flags:
    return cv2.dilate(mask.astype(np.uint8), square(side)) > 0


def shrunk(mask: Flags, side: int) -> Flags:
    """The border of the grid takes nothing away."""
    return cv2.erode(mask.astype(np.uint8), square(side)) > 0


def opened(mask: Flags, side: int) -> Flags:
    """What is at least so wide."""
    anchor = (side - 1) // 2  # opposite to the erosion's, or an even side would shift the mask
    core = shrunk(mask, side).astype(np.uint8)
    return cv2.dilate(core, square(side), anchor=(anchor, anchor)) > 0


def regions(mask: Flags, least_cells: float = 1) -> list[Flags]:
    """The connected ones, largest first."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    areas = stats[1:, cv2.CC_STAT_AREA]
    return [labels == index + 1 for index in np.argsort(-areas) if areas[index] >= least_cells]


def sides(mask: Flags) -> tuple[float, ...]:
    """Of the smallest rectangle around it, at any angle."""
    return tuple(cv2.minAreaRect(np.argwhere(mask).astype(np.int32))[1]) if mask.any() else (0, 0)


def has_region(mask: Flags, least_cells: float) -> bool:
    stats = cv2.connectedComponentsWithStats(mask.astype(np.uint8))[2]
    return bool((stats[1:, cv2.CC_STAT_AREA] >= least_cells).any())
