"""A part's top, and what lies around it, as two small maps of heights over the part's own plane."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.sampling import cross, unit
from aero_perception.picking.depth_grid import grown, opened
from aero_perception.picking.relief import LONG_NAMES
from aero_perception.picking.tools.depth_steps import has_step
from aero_perception.picking.tools.scene import Scene

FINEST_CELL, MAX_CELLS_ACROSS = 0.0004, 160  # metres; the second bounds the time
SMOOTHING = 0.001  # metres
SHADOW_WIDTH = 0.004  # metres: a wider hole in depth is more than the part's own shadow
# How far an outline may be off: with a fitted mesh, and with a mask or a box.
FITTED_PLAY, MEASURED_PLAY = 0.0002, 0.0006
# What polished metal adds to smoothed depth, and the least that stands out from a floor.
METAL_ERROR, LEAST_HEIGHT = 0.0006, 0.0012
# A washer or a nut has a hole, whatever its mask says. None is a larger share of its width.
HOLED_NAMES, HOLE_SHARE = ("washer", "nut"), 0.62


@dataclass(frozen=True)
class TopSurface:
    """The maps have a row for each `cell` along the y of `axes`, with `origin` in their middle."""

    origin: Floats
    axes: Floats  # (3, 3) in the optical frame; z is the plane's normal
    cell: float
    own: Floats  # the part's heights; NaN off the part, and where something covers it
    others: Floats  # the heights of other parts, detected or not; -inf where there is none
    confirmed: Flags  # where `own` rests on a mesh or on depth, and is not a guess
    play: float
    has_step: bool  # depth shows the edge of something on a face that the mesh has flat

    @classmethod
    def of(cls, scene: Scene, row: int, border: float) -> TopSurface:
        """The maps reach `border` beyond the part."""
        poses, space, own_row = scene.parts.poses, scene.space, scene.in_view.rows[row]
        upright = scene.parts.tilts[row] <= scene.max_tilt
        origin, axes = poses.positions[row], poses.rotations[row] if upright else space.axes
        fit = scene.in_view.fits[row] if scene.in_view.fits else None
        if fit is not None:
            corners = (fit.placed(fit.model.corners) - origin) @ axes
            half_size = np.abs(corners[:, :2]).max(axis=0) + border
        else:
            length, width, _ = poses.sizes[row]
            half_size = 0.6 * np.array([length, min(length, 2 * width)]) + border
        cell = max(FINEST_CELL, 2 * float(half_size.max()) / MAX_CELLS_ACROSS)
        x, y = np.meshgrid(*(cell * np.arange(-n, n + 1) for n in np.ceil(half_size / cell)))

        own = np.zeros(x.shape)
        if fit is not None:
            mesh = fit.model.coarse_mesh
            own = _mesh_heights((fit.placed(mesh.vertices) - origin) @ axes, mesh.faces, x, y, cell)
        points = (
            origin
            + np.dstack([x, y, np.nan_to_num(own, nan=0 if upright else np.nanmax(own))]) @ axes.T
        )
        pixels = space.camera.project(points)
        shown = _shown(scene, own_row, points, pixels)
        neighbours = _neighbour_tops(scene, own_row, points, pixels, origin, axes[:, 2])
        if fit is not None:
            inside = np.isfinite(own) & (shown | np.isinf(neighbours))
        else:
            inside = shown & ~_hole(scene, row, shown, np.hypot(x, y))
        neighbours[inside | shown] = -np.inf

        seen = np.full((*x.shape, 3), np.nan)
        if not space.on_plane:
            seen = (
                space.camera.rays(pixels) * space.depth_at(*np.moveaxis(pixels, -1, 0))[..., None]
            )
        measured = (seen - origin) @ axes[:, 2]
        confirmed = inside & (np.isfinite(measured) | (fit is not None or space.on_plane))
        error = max(METAL_ERROR, space.depth_noise)
        smooth = _smoothed(measured, inside, cell)
        if fit is None:
            own = _measured_heights(scene, row, smooth, y, error)
        stepped = fit is not None and has_step(own, measured, cell, space.depth_noise)
        # A fitted part may hide some of itself from the camera, which is no cover.
        covered = inside & (smooth > own + 3 * error) & ~(shown & (fit is not None))

        # Depth smears the part's own edge over its surroundings.
        beside = ~grown(inside | shown, 2 * round(SMOOTHING / cell) + 1)
        unknown_thing = beside & _stands_out(scene, seen, beside, cell)
        detected = np.isfinite(neighbours)
        around = _smoothed(measured, (detected & beside) | unknown_thing, cell, fill=True)
        others = np.where(detected | unknown_thing, around, -np.inf)
        others = np.where(covered, smooth, np.where(np.isnan(others), neighbours, others))
        if not space.on_plane:
            # What has no depth may be a polished part, level with this one.
            hole = (
                beside
                & np.isnan(measured)
                & ~space.outside_bin(points.reshape(-1, 3)).reshape(x.shape)
            )
            hole = opened(hole & ~detected, 2 * round(SHADOW_WIDTH / cell / 2) + 1)
            others = np.where(hole, np.maximum(others, 0), others)
        own = np.where(inside & ~covered, own, np.nan)
        play = MEASURED_PLAY if fit is None else FITTED_PLAY
        maps = own.astype("f4"), others.astype("f4"), confirmed
        return cls(origin, axes, cell, *maps, play, stepped)

    @property
    def offsets(self) -> Floats:
        """(rows, columns, 2): each cell's x and y from the origin."""
        rows, columns = self.own.shape
        return (np.dstack(np.meshgrid(range(columns), range(rows))) - [columns // 2, rows // 2]) * (
            self.cell
        )

    @property
    def off_centre(self) -> Floats:
        """From 0 to 1: how far each cell is from the part's middle, where it hangs best."""
        offsets, on_part = self.offsets, np.isfinite(self.own)
        distances = np.linalg.norm(offsets - offsets[on_part].mean(axis=0), axis=-1)
        return distances / max(float(distances[on_part].max()), self.cell)

    def disc(self, radius: float) -> Floats:
        """A kernel of ones and zeros."""
        steps = np.arange(-int(radius / self.cell + 0.5), int(radius / self.cell + 0.5) + 1)
        return (np.hypot(*np.meshgrid(steps, steps)) <= radius / self.cell + 0.25).astype(np.uint8)

    def poses(self, cells: Floats, heights: Floats, slopes: Floats) -> tuple[Floats, Floats]:
        """The positions and rotations at (N, 2) rows and columns, with those slopes in x and y."""
        local = np.column_stack([self.offsets[tuple(cells.T)], heights])
        z = unit(np.column_stack([-slopes, np.ones(len(cells))]) @ self.axes.T)
        y = unit(cross(z, self.axes[:, 0]))
        return self.origin + local @ self.axes.T, np.stack([cross(y, z), y, z], axis=-1)


def _mesh_heights(vertices: Floats, faces: Floats, x: Floats, y: Floats, cell: float) -> Floats:
    from aero_perception.shapes.rasteriser import rasterise  # Numba: only with `parts` set

    depth = np.full(x.shape, np.inf, np.float32)
    cells = (vertices - [x[0, 0], y[0, 0], 0]) * [1 / cell, 1 / cell, -1]
    cells[:, :2] = cells[:, :2].clip(0, np.subtract(x.shape[::-1], 1))
    rasterise(cells, np.ascontiguousarray(faces, np.int64), depth)
    return np.where(np.isfinite(depth), -depth, np.nan)


def _shown(scene: Scene, row: int, points: Floats, pixels: Floats) -> Flags:
    """Where a detection's mask is, or without one, a strip or a disc of the part's size."""
    found, parts = scene.in_view.detections, scene.in_view.parts
    if found.masks is not None and found.has_mask(row):
        near, far = found.xyxy[row].reshape(2, 2)
        mask, shares = found.masks[row].astype("f4"), (pixels - near) / (far - near)
        places = (shares * len(mask) - 0.5).astype("f4")
        probabilities = cv2.remap(
            mask, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
        )
        return (probabilities > 0.5) & (np.abs(shares - 0.5) < 0.5).all(axis=-1)
    poses = parts.poses
    local = (points - poses.positions[row]) @ poses.rotations[row, :, :2] / poses.sizes[row, :2]
    return np.linalg.norm(local, np.inf if parts.elongated[row] else 2, axis=-1) < 0.5


def _neighbour_tops(
    scene: Scene, own_row: int, points: Floats, pixels: Floats, origin: Floats, normal: Floats
) -> Floats:
    """Where another detection shows, the height of its pose. With none, it may be level."""
    xyxy, poses = scene.in_view.detections.xyxy, scene.in_view.parts.poses
    low, high = pixels.min(axis=(0, 1)), pixels.max(axis=(0, 1))
    tops = np.full(points.shape[:2], -np.inf)
    for row in np.flatnonzero(((xyxy[:, :2] < high) & (xyxy[:, 2:] > low)).all(axis=1)).tolist():
        if row != own_row:
            top = float((poses.positions[row] - origin) @ normal) if poses.located[row] else 0.0
            np.maximum(tops, top, out=tops, where=_shown(scene, row, points, pixels))
    return tops


def _hole(scene: Scene, row: int, shown: Flags, radii: Floats) -> Flags:
    """Of a washer or a nut whose mask does not show it. Depth cannot, if the part is thin."""
    name = scene.in_view.detections.labels[scene.in_view.rows[row]].lower()
    radius = scene.parts.poses.sizes[row, 1] / 2
    holed = any(word in name for word in HOLED_NAMES) and "cap" not in name
    return (radii < HOLE_SHARE * radius) & (holed and shown[radii <= radius / 4].mean() > 0.3)


def _measured_heights(scene: Scene, row: int, smooth: Floats, y: Floats, error: float) -> Floats:
    """The shape that the class implies, and what depth adds to it beyond its own errors."""
    shape = np.zeros(y.shape)
    name = scene.in_view.detections.labels[scene.in_view.rows[row]]
    lies = scene.parts.tilts[row] <= scene.max_tilt
    if LONG_NAMES.search(name) and scene.parts.elongated[row] and lies:
        radius = scene.parts.poses.sizes[row, 1] / 2
        shape = np.sqrt((radius**2 - y**2).clip(0)) - radius
    excess = np.nan_to_num(smooth - shape)
    return shape + np.where(np.abs(excess) > 1.5 * error, excess, 0)


def _stands_out(scene: Scene, seen: Floats, beside: Flags, cell: float) -> Flags:
    """From the floor, and is no wall."""
    space = scene.space
    x, y, levels = np.moveaxis(seen @ space.axes, -1, 0)
    levels = _smoothed(levels, beside, cell)
    if not (known := np.isfinite(levels)).any():
        return known
    least = max(LEAST_HEIGHT, 2 * space.depth_noise)
    if (box := space.bin) is None:
        return levels > np.quantile(levels[known], 0.1) + least
    on_wall = np.isfinite(box.wall_levels(x, y, margin=SMOOTHING))
    return (levels > box.centre[2] + least) & ~on_wall


def _smoothed(values: Floats, among: Flags, cell: float, fill: bool = False) -> Floats:
    """The mean of the known ones nearby. A cell with no value of its own gets one if `fill`."""
    known = among & np.isfinite(values)
    total, weight = (
        cv2.GaussianBlur(part.astype("f4"), (0, 0), 0.7 * SMOOTHING / cell)
        for part in (np.where(known, values, 0), known)
    )
    return total / np.where((weight > 0.02) if fill else known, weight, np.nan)
