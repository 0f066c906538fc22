"""The pile as seen from straight above, whatever the camera's angle: what fingers must clear."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.camera_model import ray_grid
from aero_perception.geometry.sampling import quantile, sample
from aero_perception.picking.poses import Parts
from aero_perception.picking.workspace import WorkPlane, Workspace

# In metres. The first is under the thinnest fingers. A camera with 3 pixels to less gets less.
USUAL_CELL, FINEST_CELL, PIXELS_A_CELL = 0.00125, 0.0008, 3
MAX_CELLS_ACROSS = 1000  # bounds the time and the memory for a far view
UNKNOWN = -np.inf
# Each cell holds the highest of its neighbours too, so samples this far apart miss nothing.
CELLS_A_SAMPLE = 3
NEIGHBOURS = np.ones((CELLS_A_SAMPLE,) * 2, np.uint8)
# Holes up to so many metres wide are filled, rising at that slope: the flank of a shank.
FILLED_WIDTH, HOLE_SLOPE = 0.005, 0.8
NOISE_PEAK = 4.3  # deviations: what the highest of some hundred cells stays under


class HeightMap:
    """Covers a rectangle, given by two corners along the workspace's x and y.

    `heights` has a row for each `cell` along y from `low`, and is UNKNOWN in holes.
    """

    def __init__(self, space: Workspace, low: Floats, high: Floats, distance: float) -> None:
        self._space, self.low = space, low.astype(np.float32)
        least = float((high - low).max()) / MAX_CELLS_ACROSS
        self.cell = max(USUAL_CELL, least)
        self.tolerance = 0.0  # how far noise alone lifts the highest of some hundred cells
        self._pooling = 1
        if not isinstance(space.surface, WorkPlane):
            depth_focal = (
                space.camera.focal_xy[0] * space.surface.shape[1] / space.camera.size_wh[0]
            )
            pixel = distance / depth_focal
            self.cell = max(min(USUAL_CELL, PIXELS_A_CELL * pixel), FINEST_CELL, least)
            self._pooling = int(np.clip(round(self.cell / pixel), 1, min(space.surface.shape)))
            self.cell = max(self.cell, pixel * self._pooling)
            self.tolerance = NOISE_PEAK * space.depth_noise / min(self._pooling, 2)
        columns, rows = np.ceil((high - low) / self.cell).astype(int) + 1
        self.heights = np.full((rows, columns), UNKNOWN, np.float32)

    @classmethod
    def around(
        cls,
        parts: Parts,
        rows: Integers,
        space: Workspace,
        reach: float,
        obstacles: Parts | None = None,
    ) -> HeightMap:
        """Around the parts in `rows`. It comes from depth, or on a plane from the detections."""
        positions = parts.poses.positions[rows]
        flat = positions @ space.axes[:, :2]
        low, high = flat.min(axis=0) - reach, flat.max(axis=0) + reach
        heights = cls(space, low, high, float(quantile(positions[:, 2])))
        if isinstance(space.surface, WorkPlane):
            heights._paint(obstacles or parts)
            heights._widen()
        else:
            partly_seen = heights._project(space.surface)
            heights._widen()
            heights._fill_small_holes()
            heights._raise_to(partly_seen, may_fill=False)
            if (on_masks := (obstacles or parts).filled_points) is not None:
                heights._raise_to(on_masks, may_fill=True)
        return heights

    @property
    def highest(self) -> float:
        rim = UNKNOWN if self._space.bin is None else self._space.bin.rim
        return max(float(self.heights.max()), rim)

    def at(self, x: Floats, y: Floats) -> Floats:
        """For (N, ...) positions. Beyond a bin's walls, everything is as high as its rim."""
        heights = sample(
            self.heights, (x - self.low[0]) / self.cell, (y - self.low[1]) / self.cell, UNKNOWN
        )
        if (box := self._space.bin) is not None:
            heights = np.maximum(heights, box.wall_levels(x, y, margin=self.cell))
        return heights

    def _widen(self) -> None:
        self.heights = cv2.dilate(self.heights, NEIGHBOURS)

    def _fill_small_holes(self) -> None:
        """Holes in depth lie on metal, so a small one is taken to rise from its highest rim."""
        for _ in range(max(2, round(FILLED_WIDTH / 2 / self.cell))):
            raised = cv2.dilate(self.heights, NEIGHBOURS) + np.float32(HOLE_SLOPE * self.cell)
            np.copyto(self.heights, raised, where=self.heights == UNKNOWN)

    def _raise_to(self, points: Floats, may_fill: bool) -> None:
        """To (M, 3) points in the optical frame. Unless they `may_fill` it, a hole stays one."""
        if len(points):
            raised = np.full_like(self.heights, UNKNOWN)
            x, y, heights = (points @ self._space.axes).T
            self._scatter(raised, x / self.cell, y / self.cell, heights.astype(np.float32))
            where = may_fill or self.heights != UNKNOWN
            np.maximum(self.heights, cv2.dilate(raised, NEIGHBOURS), out=self.heights, where=where)

    def _project(self, depth: Floats) -> Floats:
        """Averaging tames the noise. Returns (M, 3) for the cells that have holes in them.

        Those say nothing of what is free, but may be all that is left of a polished part.
        """
        size = depth.shape[1] // self._pooling, depth.shape[0] // self._pooling
        rays = ray_grid(self._space.camera, *size)
        pooled = cv2.resize(depth, size, interpolation=cv2.INTER_AREA)
        to_cells = self._space.axes.T / np.array([[self.cell], [self.cell], [1]])
        self._scatter(self.heights, *(p * pooled for p in cv2.split(cv2.transform(rays, to_cells))))
        single = cv2.resize(depth, size, interpolation=cv2.INTER_NEAREST_EXACT)
        partly = np.isnan(pooled) & np.isfinite(single)
        # One pixel has more noise than the tolerance allows for.
        excess = NOISE_PEAK * self._space.depth_noise - self.tolerance
        return rays[partly] * (single[partly] + excess / 2)[:, None]

    def _scatter(self, cells: Floats, x: Floats, y: Floats, heights: Floats) -> None:
        """`x` and `y` count cells from the workspace's origin."""
        x, y = x - self.low[0] / self.cell, y - self.low[1] / self.cell
        rows, columns = cells.shape
        inside = (x >= 0) & (x < columns) & (y >= 0) & (y < rows)
        places = y[inside].astype(np.intp) * columns + x[inside].astype(np.intp)
        np.maximum.at(cells.reshape(-1), places, heights[inside])

    def _paint(self, parts: Parts) -> None:
        """Only what is in view is known to be free, and each detected part stands in the way."""
        space, poses = self._space, parts.poses
        assert isinstance(space.surface, WorkPlane)

        def fill(points: Floats, height: float) -> None:
            cells = ((points @ space.axes[:, :2] - self.low) / self.cell).clip(-1e4, 1e4)
            cv2.fillConvexPoly(self.heights, cv2.convexHull(cells.astype(np.int32)), height)

        width, height = space.camera.size_wh
        corners = np.reshape(space.roi or (0, 0, width, height), (2, 2)).clip(0, (width, height))
        rays = space.camera.rays(np.dstack(np.meshgrid(*corners.T)).reshape(-1, 2))
        approaches = np.minimum(rays @ space.surface.up, -0.05)  # a horizon may be in view
        view = rays * (space.surface.distance * space.surface.up[2] / approaches)[:, None]
        fill(view, float((poses.positions[poses.located] @ space.up).min()) - 0.01)

        turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
        disc = np.column_stack([np.cos(turns), np.sin(turns)]) / 2
        slab = np.array([[-1, -1.5], [1, -1.5], [1, 1.5], [-1, 1.5]]) / 2  # with room for a head
        for row in np.flatnonzero(poses.located):
            outline = (slab if parts.elongated[row] else disc) * poses.sizes[row, :2]
            middle = poses.positions[row]
            fill(middle + outline @ poses.rotations[row, :, :2].T, float(middle @ space.up) + 0.01)
