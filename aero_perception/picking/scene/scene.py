"""The one picture of space in a frame. Each place is free, occupied or unknown.

Space is kept by the camera's rays. A ray is free up to its limit, and there it meets something, or
runs into what is not known. All behind the limit is unknown.
"""

from __future__ import annotations

from copy import copy
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.detections import Detections
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.morphology import disc, grown, local_means, square
from aero_perception.picking.bin import background
from aero_perception.picking.bin.model import WALL_ERROR, render_bin
from aero_perception.picking.scene.holes import (
    SEAM,
    bound_holes,
    object_cells,
    outside_depth_view,
    unbounded_holes,
)
from aero_perception.picking.scene.solids import SMEAR
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.rasteriser import rasterise

CELL = 0.0008  # metres: under half of the thinnest fingers
TILE = 8  # cells across a tile, whose nearest limit lets a query pass over it
# Metres by which a part may be nearer than it seems: by depth on metal, and by a verified mesh.
METAL_ERROR, FIT_ERROR = 0.001, 0.0005
FLOOR_WINDOW, FLOOR_ERROR = 11, 0.0002  # cells for the floor's mean, and metres that it may be off
FLOOR_SHARE = 0.2  # of what is beside the parts: so much lies on a floor, and less under it
PLANE_PART_HEIGHT = 0.01  # metres: without depth, parts are taken to be this high

Window = tuple[slice, slice]  # rows and columns


class Limit(IntEnum):
    """What ends the free stretch of a ray."""

    FLOOR = 0
    WALL = 1
    SURFACE = 2  # of a part, detected or not
    HOLE = 3  # there is no reading, so something may be there
    OUT_OF_VIEW = 4


class Rays(NamedTuple):
    """Maps with a value for each cell of the scene's grid."""

    limits: Floats  # depths along the optical axis
    kinds: Integers  # of Limit
    instance_ids: Integers  # 0, or one more than the row of the part that is there
    tiles: Floats  # the least limit of each tile


class Scene:
    """Free and occupied space, from depth, the bin, its background and the verified parts."""

    def __init__(
        self, space: Workspace, instances: Integers | None = None, regions: Detections | None = None
    ) -> None:
        """`instances` is the instance map of the detections, over the camera's whole view.

        `regions` are the class-agnostic proposals, verified or not.
        """
        self.space, self.grid = space, space.grid(CELL)
        self._noise = 0 if space.on_plane else space.depth_noise / np.sqrt(self.grid.samples)
        self._readings = _denoised(self.grid, self._noise)
        self._along_up = _along(space.up, self.grid)
        self._outside = outside_depth_view(self.grid)
        self._objects = object_cells(self.grid, regions) if regions else False
        self._place(instances)

    def with_instances(self, instances: Integers) -> Scene:
        """The same frame's scene for another instance map, without any mesh."""
        other = copy(self)
        vars(other).pop("rays", None)
        other._place(instances)
        return other

    def _place(self, instances: Integers | None) -> None:
        """Builds all that depends on the instance map."""
        self._instance_map = np.zeros(self.grid.depth.shape, np.uint16)
        if instances is not None:
            self._instance_map = self.grid.resampled(instances, cv2.INTER_NEAREST_EXACT)
        is_part = self._instance_map > 0
        height = np.float32(PLANE_PART_HEIGHT if self.space.on_plane else METAL_ERROR)
        self._depth = self._readings - height * is_part
        self._floor = self._find_floor()
        np.copyto(self._depth, self._floor_depth(self._noise), where=self._floor)
        self._exact = np.zeros_like(self._floor)
        self._fill_taught_holes()
        unread = np.isnan(self._depth)
        self._hole_ids = np.asarray(cv2.connectedComponents(unread.view(np.uint8))[1], np.int32)
        self._bounds = limits, instance_ids, shadows = self._bound_holes(np.s_[:, :])
        explained = shadows | is_part | self._objects
        self._unbounded = unbounded_holes(self.grid, unread & ~self._outside, explained)
        self._traced = (
            np.empty_like(limits),
            np.empty(unread.shape, np.uint8),
            np.empty_like(instance_ids),
        )
        self._stale, self._meshed = np.ones_like(unread), np.zeros_like(unread)

    def add_mesh(self, row: int, vertices: Floats, faces: Integers) -> None:
        """Puts a verified part in place of its mask. Its mesh has the flanks that depth lacks."""
        pixels = self.grid.camera.project(vertices) - 0.5
        margin = 3 * SMEAR / self.grid.cell
        corners = np.array([pixels.min(axis=0) - margin, pixels.max(axis=0) + margin])
        (x0, y0), (x1, y1) = corners.clip(0, self.grid.camera.size_wh).astype(int)
        mesh = np.full((y1 - y0, x1 - x0), np.inf, np.float32)
        rasterise(
            np.column_stack([pixels - (x0, y0), vertices[:, 2] - FIT_ERROR]),
            faces.astype(np.int64),
            mesh,
        )
        window = np.s_[y0:y1, x0:x1]
        depth, instance_ids = self._depth[window], self._instance_map[window]
        is_own = instance_ids == row + 1
        np.copyto(depth, self.grid.depth[window], where=is_own & ~self._exact[window])
        instance_ids[is_own] = 0
        covered = np.where(instance_ids > 0, ~(depth > mesh), depth < mesh - 3 * METAL_ERROR)
        # Away from its mask, a hole is something else that lies on it.
        covered |= np.isnan(depth) & ~grown(is_own, self.grid.cells(2 * SMEAR))
        shown = np.isfinite(mesh) & ~covered
        depth[shown], instance_ids[shown] = mesh[shown], row + 1
        self._exact[window] |= shown
        self._floor[window] &= ~shown
        self._meshed[window] = True
        self.__dict__.pop("rays", None)

    @cached_property
    def rays(self) -> Rays:
        """The rays' limits. A new mesh updates only those around it and in the holes it borders."""
        if self._meshed.any():
            self._bound_again()
        reach = self.grid.cells(SEAM) + 2
        # Within the outer window, each cell of the inner one has all of its neighbours.
        outer, inner = _around(self._stale, 2 * reach), _around(self._stale, reach)
        self._stale[:] = False
        top, left = (a.start - b.start for a, b in zip(inner, outer, strict=True))
        for whole, traced in zip(self._traced, self._trace(outer), strict=True):
            rows, columns = whole[inner].shape
            whole[inner] = traced[top : top + rows, left : left + columns]
        tiles = cv2.erode(self._traced[0], square(TILE), anchor=(0, 0))[::TILE, ::TILE].copy()
        return Rays(*self._traced, tiles)

    def _trace(self, window: Window) -> tuple[Floats, Integers, Integers]:
        """The limits, kinds and instances of the rays in a window."""
        limits, instance_ids, shadows = (each[window].copy() for each in self._bounds)
        holes, outside = np.isnan(self._depth[window]), self._outside[window]
        cell, kinds = self.grid.cell, np.full(holes.shape, Limit.SURFACE, np.uint8)
        kinds[self._floor[window]], kinds[holes] = Limit.FLOOR, Limit.HOLE
        # A chord across a hole's corner is short, yet a thing is as high there as further in.
        things = holes & ~shadows & ~outside & (instance_ids == 0)
        inside = cv2.erode(np.where(things, limits, np.float32(np.inf)), disc(2 * SEAM / cell))
        limits[things] = inside[things]
        smeared = cv2.dilate(self._instance_map[window], disc(2 * SMEAR / cell + 1))
        instance_ids = np.where(
            (instance_ids == 0) & (kinds == Limit.SURFACE), smeared, instance_ids
        )
        limits[outside], kinds[outside] = np.inf, Limit.OUT_OF_VIEW
        if self.space.bin is not None:
            walls = render_bin(self.space.bin, self.grid.camera)
            is_hidden = ~(walls.floor[window] | self._exact[window]) & (
                walls.depth[window] < limits
            )
            limits[is_hidden], instance_ids[is_hidden] = walls.depth[window][is_hidden], 0
            thick = render_bin(self.space.bin.thickened(WALL_ERROR), self.grid.camera)
            is_wall = ~thick.floor[window] & (thick.depth[window] < limits)
            kinds[is_wall & (instance_ids == 0)] = Limit.WALL
        unbounded = self._unbounded[window]
        limits[unbounded], kinds[unbounded], instance_ids[unbounded] = 0, Limit.HOLE, 0
        return limits, kinds, instance_ids

    def _bound_again(self) -> None:
        """Bounds the cells under the new meshes, and all of each hole that they border."""
        near = _around(self._meshed, 1)
        is_bordered = np.zeros(self._hole_ids.max() + 1, bool)
        is_bordered[self._hole_ids[near][grown(self._meshed[near], 3)]] = True
        is_bordered[0] = False
        affected = is_bordered.take(self._hole_ids) | self._meshed
        with_rims = _around(affected, 1)
        for whole, now in zip(self._bounds, self._bound_holes(with_rims), strict=True):
            changed = affected[with_rims] & (whole[with_rims] != now)
            np.copyto(whole[with_rims], now, where=changed)
            self._stale[with_rims] |= changed
        self._stale |= self._meshed
        self._meshed[:] = False

    def _bound_holes(self, window: Window) -> tuple[Floats, Integers, Flags]:
        maps = self._depth, self._instance_map, self._exact
        depth, instance_ids, exact = (np.ascontiguousarray(each[window]) for each in maps)
        return bound_holes(depth, instance_ids, exact, self.grid.camera.focal_xy[0])

    def _find_floor(self) -> Flags:
        """The readings on the bin's floor, or on a lowest level that runs beside the parts."""
        space, bare = self.space, self._instance_map == 0
        heights = self._along_up * self._depth
        tolerance = max(METAL_ERROR, 1.5 * space.depth_noise)
        around = heights[bare & grown(~bare, self.grid.cells(8 * SMEAR)) & np.isfinite(heights)]
        levels = [] if space.bin is None else [space.bin.centre[2]]
        # A bin that was measured by tape is some millimetres off.
        ordered = np.sort(around[:: 1 + len(around) // 2000])
        counts = np.searchsorted(ordered, ordered + tolerance) - np.arange(len(ordered))
        lowest = slice(0, int(FLOOR_SHARE * len(ordered)))
        if counts[lowest].max(initial=0) > FLOOR_SHARE * len(ordered):
            levels.append(ordered[counts[lowest].argmax()] + tolerance / 2)
        return bare & (heights < max(levels, default=-np.inf) + tolerance)

    def _floor_depth(self, noise: float) -> Floats:
        """The floor's limit.

        It is the local mean, as fingertips pass within the noise by a washer.
        """
        if self.space.on_plane:
            return self._depth + PLANE_PART_HEIGHT
        along_up = self._along_up
        level = local_means(self._depth * along_up, self._floor, FLOOR_WINDOW) + FLOOR_ERROR
        return np.minimum(self._depth + 1.5 * noise, level / along_up)

    def _fill_taught_holes(self) -> None:
        """Takes a hole that the background has too for bare floor, if it looks the same."""
        space = self.space
        if space.bin is None or space.background is None or space.on_plane:
            return
        coarse = space.grid(background.CELL)
        expected = background.expectation(space.background, space.bin, coarse.camera)
        bare = expected.holes & expected.unchanged(coarse, space.image)[1]
        size, nearest = self.grid.camera.size_wh, cv2.INTER_NEAREST_EXACT
        bare = cv2.resize(bare.astype(np.uint8), size, interpolation=nearest) > 0
        bare &= np.isnan(self._depth) & (self._instance_map == 0)
        model = render_bin(space.bin, self.grid.camera)
        self._depth[bare] = model.depth[bare]
        self._floor |= bare & model.floor


def _around(cells: Flags, margin: int) -> Window:
    """The box around these cells, with a margin."""
    x, y, width, height = cv2.boundingRect(cells.view(np.uint8))
    return np.s_[max(y - margin, 0) : y + height + margin, max(x - margin, 0) : x + width + margin]


def _along(direction: Floats, grid: DepthGrid) -> Floats:
    """How far each cell's ray goes in a direction, for a metre of depth."""
    camera = grid.camera
    x, y = (
        (direction[i] * (np.arange(side) - camera.centre_xy[i]) / camera.focal_xy[i]).astype("f4")
        for i, side in enumerate(camera.size_wh)
    )
    return x + (y + np.float32(direction[2]))[:, None]


def _denoised(grid: DepthGrid, noise: float) -> Floats:
    """Smooths what is within the noise of its neighbours, and drops readings that stand alone."""
    known = np.isfinite(grid.depth)
    means = local_means(grid.depth, known, 3)
    depth = np.where(np.abs(means - grid.depth) < 5 * noise, means, grid.depth)
    around = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8)
    nearest = cv2.erode(np.where(known, grid.depth, np.float32(np.inf)), around)
    depth[nearest - depth > 10 * (grid.cell + noise)] = np.nan
    return depth
