"""Objects without a mesh: the regions that stand on their own, and what depth shows of them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.masks import MASK_SIDE
from aero_perception.geometry.morphology import grown, local_means, local_range, shrunk
from aero_perception.geometry.sampling import cross, sample, unit
from aero_perception.geometry.surface_fit import robust_deviation
from aero_perception.picking.bin.cloud import MIN_FACING, NOISE_LAG, Cloud, Plane
from aero_perception.picking.pose.surface.fixtures import fixtures, is_upright_sheet
from aero_perception.picking.pose.surface.main_plane import main_plane
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.scene.workspace import Workspace

CELL = 0.0008  # metres
MOST_OBJECTS = 20  # bounds the time
LEAST_CELLS, LEAST_KNOWN_SHARE = 25, 0.4  # the share is of a region, and of the ring around it
TAKEN_SHARE = 0.25  # of a region: with more of it another's, it is a piece or a group
GROUND_SHARE = 0.4  # of the ring around an object lies no higher than its ground
FIXED_SHARE = 0.1  # of a region, that may be the bin's by the error of its mask
SECTORS, LEAST_FREE_SECTORS = 8, 5  # of an outline
REACH, REACH_SHARE = 0.004, 0.06  # beyond an outline, in metres and as a share of its length
PAST_HOLES = 4  # times as far, where a shadow lies beside the outline
LEAST_DROP_SHARE = 0.03  # of an object's width: a bin's floor is embossed by less
RIB_HEIGHT = 0.003  # metres: on a floor that was not taught, what is lower may be a rib
COVER_SHARE = 0.6  # of a disc is hidden, for each share of its outline that something stands over
STEP_SLOPE = 4.0  # between neighbouring cells: a steeper surface is a gap


@dataclass(frozen=True)
class UnknownObject:
    """What depth shows of an object without a mesh, in the optical frame."""

    pixels: tuple[Integers, ...]  # its rows and columns in the image, only where there is depth
    points: Floats  # (N, 3), one for each of its cells
    faces: Integers  # (F, 3) between neighbouring points
    around: Floats  # (M, 3) just beyond its outline
    cell: float  # metres between points
    noise: float  # their deviation
    visibility: float

    def has_top(self, up: Floats) -> bool:
        """Whether its surface, taken together, faces up rather than sideways."""
        a, b, c = self.points[self.faces].swapaxes(0, 1)
        normal = np.cross(b - a, c - a).sum(axis=0)
        return bool(abs(normal @ up) > MIN_FACING * np.linalg.norm(normal))

    def box(self, up: Floats, max_tilt: float) -> tuple[Floats, Floats, Floats]:
        """The middle of its top, its axes and its size. z is its plane's normal, or else `up`."""
        z = normal if (normal := main_plane(self.points).up) @ up > np.cos(max_tilt) else up
        flat = self.points - np.outer(self.points @ z, z)
        x = unit(np.linalg.eigh(np.cov(flat.T))[1][:, 2])
        axes = np.column_stack([x, cross(z, x), z])
        local = self.points @ axes
        low, high = local.min(axis=0), local.max(axis=0)
        low[2] = min(low[2], np.median(self.around @ z))
        return axes @ np.append((low + high)[:2] / 2, high[2]), axes, high - low


def find_unknown_objects(
    proposals: Proposals, space: Workspace, known: Flags, rows: list[int]
) -> dict[int, UnknownObject]:
    """The best regions in `rows` that overlap neither each other nor the `known` pixels."""
    survey, found = _Survey(space), {}
    taken = survey.grid.resampled(known.astype(np.uint8), cv2.INTER_NEAREST_EXACT) > 0
    for row in rows:
        mask = proposals.detections.pixel_mask(row, space.camera.size_wh)
        mask = (
            survey.grid.resampled(
                np.ascontiguousarray(mask).view(np.uint8), cv2.INTER_NEAREST_EXACT
            )
            > 0
        )
        if mask.sum() < LEAST_CELLS or taken[mask].mean() > TAKEN_SHARE:
            continue
        if each := survey.object_at(mask, taken):
            found[row] = each
        if len(found) == MOST_OBJECTS:
            break
    return found


class _Survey:
    """One frame's depth, on cells."""

    def __init__(self, space: Workspace) -> None:
        self._space, self.grid = space, space.grid(CELL)
        self._cloud = Cloud.of(space.depth, space.camera)
        depth, known = self.grid.depth, np.isfinite(self.grid.depth)
        means, (nearest, farthest) = local_means(depth, known, 3), local_range(depth, 3)
        is_smooth = farthest < nearest + STEP_SLOPE * self.grid.cell + 2 * self._cloud.tolerance
        depth = np.where(is_smooth & (cv2.blur(known.astype("f4"), (3, 3)) > 0.5), means, depth)
        sparse = depth[::NOISE_LAG, ::NOISE_LAG]
        self._noise = robust_deviation(np.diff(sparse, 2, axis=1)) / np.sqrt(6)
        self._points = self.grid.rays * depth[..., None]
        self._heights = self._points @ space.up.astype("f4")

    @cached_property
    def _fixtures(self) -> Flags:
        return fixtures(self._space, self.grid, self._cloud)

    def object_at(self, mask: Flags, taken: Flags) -> UnknownObject | None:
        """The object that a mask shows, if it shows one. Its cells are then added to `taken`."""
        x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
        side = max(width, height)
        reach = round(max(4, REACH / self.grid.cell, REACH_SHARE * side))
        border = PAST_HOLES * reach + side // MASK_SIDE + 2
        window = np.s_[
            max(y - border, 0) : y + height + border, max(x - border, 0) : x + width + border
        ]
        mask, points, heights = mask[window], self._points[window], self._heights[window]
        known = np.isfinite(heights)
        if known[mask].mean() < LEAST_KNOWN_SHARE:
            return None
        own = self._refined(mask, heights, side // MASK_SIDE + 1) & ~taken[window]
        outline = own | mask
        ring = grown(outline, 2 * reach + 1) & ~grown(outline, 3)
        if (ring & known).sum() <= LEAST_KNOWN_SHARE * ring.sum():  # a speck among holes is noise
            return None
        # A mask may cover a bore, and the floor that shows through it.
        own &= heights > np.quantile(heights[ring & known], GROUND_SHARE) + self._cloud.tolerance
        if own.sum() < LEAST_CELLS or self._fixtures[window][own].mean() > FIXED_SHARE:
            return None
        own &= ~self._fixtures[window]
        if (covered := self._covered_share(outline, own, points, heights, reach)) is None:
            return None
        cell = float(np.median(points[own, 2])) / self.grid.camera.focal_xy[0]
        seen = UnknownObject(
            self._pixels(window, own),
            points[own].astype(float),
            _faces(own, points[..., 2], STEP_SLOPE * cell + self._cloud.tolerance),
            points[ring & known].astype(float),
            cell,
            self._noise,
            1 - COVER_SHARE * covered,
        )
        if not seen.has_top(self._space.up):  # it may be a wall
            return None
        if self._space.bin is None and is_upright_sheet(own, heights, ring & known, cell):
            return None
        taken[window] |= own
        return seen

    def _pixels(self, window: tuple[slice, slice], own: Flags) -> tuple[Integers, ...]:
        """The camera's pixels that lie in these cells. A hole belongs to no object."""
        camera, corner = self._space.camera, np.array([window[1].start, window[0].start])
        outer = camera.project(self._points[window][own])
        margin = camera.size_wh[0] / self.grid.camera.size_wh[0]
        low, high = np.clip(
            [outer.min(axis=0) - margin, outer.max(axis=0) + margin], 0, camera.size_wh
        ).astype(int)
        pixels = np.mgrid[low[0] : high[0], low[1] : high[1]].reshape(2, -1).T
        x, y = (self.grid.camera.project(camera.rays(pixels + 0.5)) - corner).T
        has_depth = np.isfinite(self._space.depth_at(*(pixels + 0.5).T))
        return tuple(pixels[has_depth & (sample(own.view(np.uint8), x, y, outside=0) > 0)].T[::-1])

    def _refined(self, mask: Flags, heights: Floats, play: int) -> Flags:
        """Refines a mask by depth, within `play` cells of its outline."""
        side, tolerance = 2 * play + 1, self._cloud.tolerance
        core = shrunk(mask, side)
        # What is too thin for a core has only its mask to go by.
        core_heights = np.where(
            core | mask & ~grown(core, 2 * side + 1), heights, np.float32("nan")
        )
        lowest, highest = local_range(core_heights, 2 * side + 1)
        ground = local_range(heights, side + 2)[0]
        steepest = 2 * side * self.grid.cell
        continues = (heights < highest + tolerance) & (heights > lowest - steepest)
        is_raised = (heights > ground + tolerance) & grown(mask, 3)
        return (core & np.isfinite(heights)) | (continues & is_raised)

    def _covered_share(
        self, outline: Flags, own: Flags, points: Floats, heights: Floats, reach: int
    ) -> float | None:
        """The covered share of the outline, or None if the surface does not fall away on most
        sides.

        A piece of a floor or a wall goes on at its own level, and a piece of a rim at both ends.
        """
        contours = cv2.findContours(
            outline.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
        )
        edge = np.vstack(contours[0])[:, 0].astype(np.int32)
        soft = cv2.GaussianBlur(outline.astype("f4"), (0, 0), 2)
        normals = -np.dstack(np.gradient(soft)[::-1])[edge[:, 1], edge[:, 0]]
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
        x, y = (edge + 0.5 + np.arange(1, PAST_HOLES * reach)[:, None, None] * normals).T
        levels, above = (
            sample(np.ascontiguousarray(each, "f4"), x, y, outside=np.nan)
            for each in (heights, Plane.through(points[own]).heights(points))
        )
        readings = np.isfinite(levels).cumsum(axis=1)
        brink = local_range(np.where(own, heights, np.float32("nan")), 2 * reach + 1)[1]
        brink = np.where(grown(own, 2 * reach + 1), brink, np.median(heights[own]))
        brink = brink[edge[:, 1], edge[:, 0], None]
        centre, size, degrees = cv2.minAreaRect(edge)
        least = max(1.5 * self._cloud.tolerance, LEAST_DROP_SHARE * min(size) * self.grid.cell)
        least = max(least, RIB_HEIGHT * (self._space.background is None))
        # What lies beyond a higher thing, such as the rim above a wall, says nothing.
        is_near = (readings <= reach) & ~np.logical_or.accumulate(levels > brink + least, axis=1)
        falls = ((levels < brink - least) & (above < -least) & is_near).sum(axis=1) >= 2
        stands_over = (levels[:, :3] > brink + least).any(axis=1)

        # A long object's ends get as many sectors as its sides.
        offsets = (edge - centre) @ [1, 1j] * np.exp(-1j * np.radians(degrees))
        angles = np.arctan2(offsets.imag / (size[1] + 1), offsets.real / (size[0] + 1))
        sectors = np.round(angles / (2 * np.pi) * SECTORS).astype(int) % SECTORS
        free = np.bincount(sectors, falls - 0.5, SECTORS) > 0
        stands_alone = free.sum() >= LEAST_FREE_SECTORS and free.reshape(2, -1).any(axis=0).all()
        return float(stands_over.mean()) if stands_alone else None


def _faces(own: Flags, depth: Floats, step: float) -> Integers:
    """Two triangles for each square of four own cells that has no step."""
    index = np.cumsum(own).reshape(own.shape) - 1
    corners = np.s_[:-1, :-1], np.s_[:-1, 1:], np.s_[1:, 1:], np.s_[1:, :-1]
    whole = np.all([own[each] for each in corners], axis=0)
    whole &= np.ptp([depth[each] for each in corners], axis=0) < step
    a, b, c, d = (index[each][whole] for each in corners)
    return np.column_stack([a, b, c, a, c, d]).reshape(-1, 3)
