"""The pose, the size and the uncertainty of each part, in the optical frame."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.detections import Detections
from aero_perception.geometry.image_regions import cut_sides
from aero_perception.geometry.quaternions import ANY_ANGLE_VARIANCE
from aero_perception.geometry.sampling import cross, quantile, unit
from aero_perception.picking.pose.surface.masked_surfaces import (
    higher_beside_masks,
    masked_long_tops,
    masked_round_tops,
    refined_axes,
)
from aero_perception.picking.pose.surface.relief import Surroundings, flat_parts, standing_parts
from aero_perception.picking.pose.surface.silhouettes import Silhouettes
from aero_perception.picking.pose.surface.surfaces import (
    Patches,
    Tops,
    axes_from_depth,
    long_tops,
    overshadowed,
    round_tops,
)
from aero_perception.picking.scene.workspace import WorkPlane, Workspace

EITHER_END_VARIANCE = np.pi**2 / 2  # of an axis that is as likely to be the wrong way round
AXIS_DEVIATION = np.radians(4)  # about the median error of a bolt in simulated heaps
ROLL_DEVIATION = np.radians(10)  # nothing measures it: z is as upright as x allows
# A face that reads less steep than this lies level: real depth on metal is a millimetre off.
LEVEL_TILT = np.radians(5)
# The deviation of the centre as a share of the part's size, and what doubts add to that share.
# With these, the truth lies inside the 95% ellipsoid for about 95% of the picks in simulated heaps.
CENTRE_SHARE, HIDDEN_SHARE, RESIDUAL_SHARE = 0.045, 0.3, 0.5


@dataclass(frozen=True)
class Poses:
    """The poses of detections, a row each. Where `located` is false, the rest is not valid."""

    located: Flags
    positions: Floats  # (N, 3): the middle of the visible top surface
    rotations: Floats  # (N, 3, 3) with columns x (head to tip), y (across) and z (out of the pile)
    sizes: Floats  # (N, 3) along those axes
    position_covariances: Floats  # (N, 3, 3)
    angle_variances: Floats  # (N, 3) about the part's own axes

    @property
    def covariances(self) -> Floats:
        """The (N, 6, 6) covariances as geometry_msgs has them: x, y, z and the three rotations."""
        covariances = np.zeros((len(self.located), 6, 6))
        covariances[:, :3, :3] = self.position_covariances
        scaled = self.rotations * self.angle_variances[:, None]
        covariances[:, 3:, 3:] = scaled @ self.rotations.swapaxes(1, 2)
        return covariances


@dataclass(frozen=True)
class Parts:
    """The poses, with what else decides whether a part can be picked."""

    poses: Poses
    elongated: Flags
    shape_known: Flags  # false where neither the model nor depth can tell how the part lies
    tilts: Floats  # radians from lying level
    visibility: Floats  # the lower of what the model and depth say; NaN if neither can
    depth_residual: Floats  # from 0 to 1: how badly depth fits the shape
    overshadowed: Floats  # from 0 to 1: how much of its surroundings is higher
    cut: Flags  # by the border of the image or of the roi
    flat: Flags  # it should stand out in depth, and does not
    direction_known: Flags  # of an elongated part: whether x runs from head to tip
    faceless: Flags  # round, and shows no face around a bore: it may lie on its side


def locate_parts(detections: Detections, space: Workspace) -> Parts:
    count, on_plane = len(detections), space.on_plane
    patches = Patches.of(space, detections.xyxy)
    unknown = np.full(count, np.nan)
    learned_visibility = unknown if detections.visibility is None else detections.visibility
    axes = np.full((count, 2), np.nan) if detections.axes is None else detections.axes.astype(float)
    signed = np.zeros(count, bool) if detections.axis_signed is None else detections.axis_signed
    # Labels that teach visibility teach the axis too, so such a class without one is round.
    untaught = np.isnan(axes[:, 0]) & np.isnan(learned_visibility)
    if untaught.any() and not on_plane:
        axes[untaught] = axes_from_depth(patches[untaught])
    if (masks := Silhouettes.of(detections)) is not None:
        axes = refined_axes(masks, axes, untaught)
        untaught = untaught & ~masks.present
    elongated = np.isfinite(axes[:, 0])
    tops = _tops(patches, masks, axes, signed)

    axes[~elongated] = 1, 0
    ends, pixel = _ends(space, patches, tops, axes)
    normals = unit(cross(ends[:, 3] - ends[:, 2], ends[:, 1] - ends[:, 0]))
    x = np.where(elongated[:, None], unit(ends[:, 1] - ends[:, 0]), space.axes[:, 0])
    tilts = np.where(
        elongated, np.arcsin(np.abs(x @ space.up)), np.arccos((normals @ space.up).clip(-1, 1))
    )
    tilted = ((tops.has_face > 0) & (tilts > LEVEL_TILT))[:, None]
    y = unit(cross(np.where(tilted, normals, space.up), x))
    x = np.where(tilted, cross(y, normals), x)
    length = np.where(
        elongated, np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1), tops.length * pixel
    )
    sizes = np.column_stack([length, tops.width * pixel, tops.thickness])

    positions, flat = ends[:, 2], np.zeros(count, bool)
    shade, faceless = np.zeros(count), np.zeros(count, bool)
    rotations = np.stack([x, y, cross(x, y)], axis=-1)
    if not on_plane:
        around, shade = Surroundings.of(patches), overshadowed(patches, tops.level)
        if masks is not None:
            shade = np.where(masks.present, higher_beside_masks(patches, masks, tops), shade)
            faceless = masks.present & ~elongated & ((tops.has_face == 0) | masks.solid)
        # The lowest tenth lies 1.3 deviations down in the noise.
        above_ground = tops.level - quantile(around.heights, 0.1) - 1.3 * space.depth_noise
        flat = flat_parts(elongated, sizes, above_ground, space.depth_noise)
        # A shank is as high as wide, though depth on metal or its neighbours may hide some of that.
        is_shank = elongated & (np.fmax(sizes[:, 2], above_ground) > sizes[:, 1] / 2)
        sizes[is_shank, 2] = sizes[is_shank, 1:].max(axis=1)
        standing = standing_parts(patches, around, elongated)
        rows, signed = standing.rows, signed.copy()
        positions[rows], tilts[rows] = standing.tops, np.pi / 2
        sizes[rows] = np.column_stack([standing.lengths, standing.widths, standing.lengths])
        rotations[rows] = space.axes[:, [2, 0, 1]]
        rotations[rows[~standing.head_down]] *= [-1, -1, 1]
        elongated[rows], signed[rows], flat[rows] = True, standing.head_down, False
        faceless[rows] = False
        tops.covered[rows] = tops.below_surface[rows] = 0  # they were read as if it lay

    by_depth = (
        unknown
        if on_plane
        else 1 - tops.covered - tops.below_surface * np.isnan(learned_visibility)
    )
    visibility = np.fmin(learned_visibility, by_depth)
    cut = cut_sides(detections.xyxy, space.camera.size_wh, space.roi).max(axis=1)
    hidden = np.maximum(1 - np.nan_to_num(visibility, nan=0.8), 0.5 * cut)
    depth_residual = tops.below_surface + 0.3 * (1 - tops.known)

    sideways = (CENTRE_SHARE + HIDDEN_SHARE * hidden)[:, None] * sizes[:, :2] + pixel[:, None] / 2
    # A plane says nothing of how far a part stands above it.
    in_depth = sizes[:, 1] * (
        0.5 if on_plane else CENTRE_SHARE + hidden / 2 + RESIDUAL_SHARE * depth_residual
    )
    directions = np.stack([x, y, unit(positions)], axis=-1)
    variances = np.column_stack([sideways**2, in_depth**2 + space.depth_noise**2])
    pitch = np.hypot(
        space.depth_noise / length,
        np.where(elongated | (tops.has_face > 0), AXIS_DEVIATION + depth_residual, tilts),
    )
    yaw = np.where(signed, (AXIS_DEVIATION + hidden / 4) ** 2, EITHER_END_VARIANCE)
    poses = Poses(
        located=np.isfinite(positions[:, 2]) & (ends[..., 2] > 0).all(axis=1),
        positions=positions,
        rotations=rotations,
        sizes=sizes,
        position_covariances=(directions * variances[:, None]) @ directions.swapaxes(1, 2),
        angle_variances=np.column_stack(
            [
                np.where(elongated, ROLL_DEVIATION, pitch) ** 2 + on_plane * ROLL_DEVIATION**2,
                pitch**2 + on_plane * ROLL_DEVIATION**2,
                np.where(elongated, yaw, ANY_ANGLE_VARIANCE),
            ]
        ),
    )
    return Parts(
        poses,
        elongated,
        ~(untaught & on_plane),
        tilts,
        visibility,
        depth_residual,
        shade,
        cut,
        flat,
        signed,
        faceless,
    )


def _tops(patches: Patches, masks: Silhouettes | None, axes: Floats, signed: Flags) -> Tops:
    columns, elongated = np.zeros((len(Tops._fields), len(axes))), np.isfinite(axes[:, 0])
    masked = np.zeros(len(axes), bool) if masks is None else masks.present
    if (rows := elongated & ~masked).any():
        columns[:, rows] = long_tops(patches[rows], axes[rows], signed[rows])
    if (rows := ~elongated & ~masked).any():
        columns[:, rows] = round_tops(patches[rows])
    if masks is not None and (rows := elongated & masked).any():
        columns[:, rows] = masked_long_tops(patches[rows], masks[rows], axes[rows], signed[rows])
    if masks is not None and (rows := ~elongated & masked).any():
        columns[:, rows] = masked_round_tops(patches[rows], masks[rows])
    return Tops(*columns)


def _ends(space: Workspace, patches: Patches, tops: Tops, axes: Floats) -> tuple[Floats, Floats]:
    """(N, 4, 3): each part's head, tip, middle and side; and the metres across a pixel there."""
    sideways = axes[:, ::-1] * [-1, 1]
    steps = tops.length[:, None, None] / 2 * np.stack([-axes, axes, 0 * axes, sideways], axis=1)
    middles = patches.centres + np.column_stack([tops.shift_x, tops.shift_y])
    rays = space.camera.rays(middles[:, None] + steps)
    if isinstance(space.surface, WorkPlane):
        depths = space.surface.distance * space.surface.up[2] / (rays @ space.surface.up)
    else:
        rises = (steps * np.column_stack([tops.slope_x, tops.slope_y])[:, None]).sum(axis=-1)
        depths = (tops.level[:, None] + rises) / (rays @ space.up)
    return rays * depths[..., None], depths[:, 2] * patches.spreads
