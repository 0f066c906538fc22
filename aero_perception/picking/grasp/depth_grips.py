"""Grips on an object without a mesh: from above, across edges that face each other."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.sampling import cross, unit
from aero_perception.picking.grasp.candidates import Grasps, rotations_about
from aero_perception.picking.grasp.grips import at_surfaces
from aero_perception.picking.grasp.mesh_grips import LEVER_COST, TILT_COST
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.reasons import RejectReason

if TYPE_CHECKING:
    from aero_perception.picking.grasp.fingers import Gripper

YAWS = np.linspace(0, np.pi, 12, endpoint=False)
STATIONS = np.array([0, 1, -1, 2, -2, 3, -3]) / 9  # shares of the object's length, from its middle
MOST_POINTS = 8000
MAX_EDGE_SLOPE, SLOPE_COST = 0.3, 0.2  # against a finger: the coefficient of friction
FLANK_SHARE = 0.04  # of the width: a round section is that much narrower where depth loses it
LEAST_LEAN = 0.08  # radians: a smaller one uncovers nothing
LEAST_HEIGHT = 0.002  # metres from the grip down to what lies beside it


def depth_grasps(gripper: Gripper, poses: PoseEstimates, row: int) -> Grasps:
    """The grasp candidates on an unknown object, or one rejected candidate with the reason."""
    seen, whole = poses.objects[row], at_surfaces(poses.parts.poses, np.array([row]))
    up = poses.space.up
    stride = 1 + len(seen.points) // MOST_POINTS
    points = np.random.default_rng(0).permutation(seen.points)[::stride]
    middle, spacing = points.mean(axis=0), seen.cell * np.sqrt(stride)
    radius, found = np.linalg.norm(points - middle, axis=1).max(), []
    for axes in _approaches(seen.box(up, max_tilt=0.0)[1], unit(-middle)):
        local, around = (points - middle) @ axes, (seen.around - middle) @ axes
        local, length = local[np.argsort(local[:, 1])], np.ptp(local[:, 0])
        for x in STATIONS * length:
            shift = np.array([x, 0, 0])
            for y, z, width, height, slope in _grips(
                gripper, local - shift, around - shift, spacing
            ):
                cost = SLOPE_COST * slope + LEVER_COST * np.hypot(x, y) / radius
                cost += TILT_COST * np.arccos(min(axes[:, 2] @ up, 1))
                found.append((middle + axes @ [x, y, z], axes, (length, width, height), cost))
    if not found:
        return whole.rejecting(whole.free, RejectReason.NO_GRIP)
    positions, rotations, sizes, costs = map(np.array, zip(*found, strict=True))
    grasps = Grasps.of(np.full(len(costs), row), positions, rotations, sizes)
    grasps.costs[:] = costs
    return grasps


def _approaches(level: Floats, to_camera: Floats) -> Floats:
    """The (K, 3, 3) approaches: upright, and leaning to the camera, as the far side is unseen."""
    upright, axis = level @ rotations_about(2, YAWS), cross(level[:, 2], to_camera)
    lean = min(float(np.arcsin(np.linalg.norm(axis))), np.arctan(MAX_EDGE_SLOPE))
    if lean < LEAST_LEAN:
        return upright
    return np.vstack([upright, cv2.Rodrigues(lean * unit(axis))[0] @ upright])


def _grips(
    gripper: Gripper, points: Floats, around: Floats, spacing: float
) -> Iterator[tuple[float, ...]]:
    """The y, z, width, height and edge slope of each grip at x = 0. `points` are sorted by y."""
    half = max(gripper.finger_width / 2, spacing) + 2 * spacing
    points, around = (each[np.abs(each[:, 0]) < half] for each in (points, around))
    if not len(points):
        return
    # A gap that takes a finger parts the section: a ring is held across, or by its wall.
    gaps = np.diff(points[:, 1]) > gripper.finger_thickness + 3 * spacing
    pieces = np.split(points, np.flatnonzero(gaps) + 1)
    for piece in [points, *pieces] if len(pieces) > 1 else pieces:
        x, y, z = piece.T
        left, right = y[x < -spacing / 2], y[x > spacing / 2]
        if not (len(left) and len(right)) or np.ptp(x) < half:
            continue
        slope = max(abs(left[0] - right[0]), abs(left[-1] - right[-1])) / half
        if slope > MAX_EDGE_SLOPE + spacing / half / 2:
            continue
        flank = max(1.5 * spacing, FLANK_SHARE * (y[-1] - y[0]))
        top = min(z[y < y[0] + flank].max(), z[y > y[-1] - flank].max())
        beside = around[:, 1] < y[0], around[:, 1] > y[-1]
        ground = max((np.median(around[each, 2]) for each in beside if each.any()), default=top)
        if top - ground >= LEAST_HEIGHT:
            yield (y[0] + y[-1]) / 2, top, y[-1] - y[0] + spacing, top - ground, slope
