"""A part's top, as a small map of heights over the part's own plane."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.morphology import local_means
from aero_perception.geometry.sampling import cross, sample, unit
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.depth_steps import has_step
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.shapes.grips import ELONGATED
from aero_perception.shapes.height_map import height_map

if TYPE_CHECKING:
    from aero_perception.picking.pose.surface.unknown_objects import UnknownObject

FINEST_CELL, MAX_CELLS_ACROSS = 0.0004, 160  # metres; the second bounds the time
SMOOTHING = 0.002  # metres across
# How far an outline may be off: with a fitted mesh, and with a mask or a box.
FITTED_PLAY, MEASURED_PLAY = 0.0002, 0.0006
METAL_DEVIATION = 0.0006  # what polished metal adds to smoothed depth
BORE_SHARE = 0.62  # of a round part's width: no washer or nut has a larger hole


@dataclass(frozen=True)
class TopSurface:
    """A part's top as height maps on the plane of `axes`, with `origin` in their middle."""

    origin: Floats
    axes: Floats  # (3, 3) in the optical frame; z is the plane's normal
    cell: float
    heights: Floats  # NaN off the part, and where something covers it
    confirmed: Flags  # where a height rests on a mesh or on depth, and is not a guess
    play: float
    has_step: bool  # depth shows the edge of something on a face that the mesh has flat
    centre_of_mass: Floats | None = None  # its x and y, if a mesh gives them
    noise: float = 0.0  # the deviation of heights that are depth's own

    @classmethod
    def of(cls, poses: PoseEstimates, part: Grasps, max_tilt: float, border: float) -> TopSurface:
        """The top of the one row of `part`, at its own pose. The maps reach `border` beyond it."""
        space, row, origin = poses.space, int(part.rows[0]), part.positions[0]
        if seen := poses.objects.get(row):
            return cls._of_object(seen, origin, part.rotations[0], part.sizes[0, :2] / 2 + border)
        lies = part.rotations[0, :, 2] @ space.up >= np.cos(max_tilt)
        axes, fit = part.rotations[0] if lies else space.axes, poses.fits.get(row)
        length, width, height = part.sizes[0]
        half_size = 0.6 * np.array([length, min(length, 2 * width)]) + border
        if fit is not None:
            half_size = (
                np.abs((fit.placed(fit.model.corners) - origin) @ axes[:, :2]).max(axis=0) + border
            )
        cell, x, y = _grid(half_size)

        shape = np.zeros(x.shape)
        if fit is not None:
            mesh = fit.model.mesh
            shape = height_map((fit.placed(mesh.vertices) - origin) @ axes, mesh.faces, x, y, cell)
        elif lies and length > ELONGATED * width and (space.on_plane or height >= width):
            shape = np.sqrt((width**2 / 4 - y**2).clip(0)) - width / 2  # a shank
        points = (
            origin
            + np.dstack([x, y, np.nan_to_num(shape, nan=0 if lies else np.nanmax(shape))]) @ axes.T
        )
        columns, rows = np.moveaxis(pixels := space.camera.project(points), -1, 0)
        instance_ids = sample(poses.instances, columns, rows, outside=0)
        measured = (
            space.camera.rays(pixels) * space.depth_at(columns, rows)[..., None] - origin
        ) @ axes[:, 2]
        measured = shape if space.on_plane else measured
        shown, error = instance_ids == row + 1, max(METAL_DEVIATION, space.depth_noise)
        inside = shown if fit is None else np.isfinite(shape) & (shown | (instance_ids == 0))
        smooth = local_means(measured, inside & np.isfinite(measured), round(SMOOTHING / cell) | 1)
        if fit is not None:
            # A fitted part may hide some of itself from the camera, which is no cover.
            inside &= shown | ~(smooth > shape + 3 * error)
            stepped = has_step(shape, measured, cell, space.depth_noise)
            return cls(
                origin,
                axes,
                cell,
                np.where(inside, shape, np.nan).astype("f4"),
                inside,
                FITTED_PLAY,
                stepped,
                (fit.placed(fit.model.solid.centre_of_mass) - origin) @ axes[:, :2],
            )

        excess = np.nan_to_num(smooth - shape)
        heights = shape + np.where(np.abs(excess) > 1.5 * error, excess, 0)
        if not poses.proposals.detections.has_mask(row):
            inside &= np.abs(y) < width / 2
        radii = np.hypot(x, y) / (width / 2)
        if length <= ELONGATED * width and height < 3 * error and inside[radii < 0.25].mean() > 0.3:
            inside &= radii > BORE_SHARE  # neither its mask nor depth would have shown a hole
        heights = np.where(inside, heights, np.nan).astype("f4")
        return cls(
            origin, axes, cell, heights, inside & np.isfinite(measured), MEASURED_PLAY, False
        )

    @classmethod
    def _of_object(
        cls, seen: UnknownObject, origin: Floats, axes: Floats, half_size: Floats
    ) -> TopSurface:
        cell, x, y = _grid(half_size)
        heights = height_map((seen.points - origin) @ axes, seen.faces, x, y, cell)
        return cls(
            origin,
            axes,
            cell,
            heights,
            np.isfinite(heights),
            MEASURED_PLAY,
            False,
            noise=seen.noise,
        )

    @property
    def offsets(self) -> Floats:
        """(rows, columns, 2): each cell's x and y from the origin."""
        rows, columns = self.heights.shape
        return (np.dstack(np.meshgrid(range(columns), range(rows))) - [columns // 2, rows // 2]) * (
            self.cell
        )

    @property
    def off_centre(self) -> Floats:
        """From 0 to 1: how far each cell is from the centre of mass, where it hangs best."""
        offsets, on_part = self.offsets, np.isfinite(self.heights)
        centre = (
            offsets[on_part].mean(axis=0) if self.centre_of_mass is None else self.centre_of_mass
        )
        distances = np.linalg.norm(offsets - centre, axis=-1)
        return distances / max(float(distances[on_part].max()), self.cell)

    def disc(self, radius: float) -> Floats:
        """A kernel of ones and zeros, at least three cells across."""
        radius = max(radius, self.cell)
        steps = np.arange(-int(radius / self.cell + 0.5), int(radius / self.cell + 0.5) + 1)
        return (np.hypot(*np.meshgrid(steps, steps)) <= radius / self.cell + 0.25).astype(np.uint8)

    def poses(self, cells: Floats, heights: Floats, slopes: Floats) -> tuple[Floats, Floats]:
        """The positions and rotations at (N, 2) rows and columns, with those slopes in x and y."""
        local = np.column_stack([self.offsets[tuple(cells.T)], heights])
        z = unit(np.column_stack([-slopes, np.ones(len(cells))]) @ self.axes.T)
        y = unit(cross(z, self.axes[:, 0]))
        return self.origin + local @ self.axes.T, np.stack([cross(y, z), y, z], axis=-1)


def _grid(half_size: Floats) -> tuple[float, Floats, Floats]:
    """The side of a cell, and each cell's x and y."""
    cell = max(FINEST_CELL, 2 * float(half_size.max()) / MAX_CELLS_ACROSS)
    x, y = np.meshgrid(*(cell * np.arange(-n, n + 1) for n in np.ceil(half_size / cell)))
    return cell, x, y
