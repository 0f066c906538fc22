"""A part that is verified: which it is, how it lies, and how sure that is."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.located import FittedPart
from aero_perception.geometry.quaternions import ANY_ANGLE_VARIANCE, to_quaternions
from aero_perception.picking.pose.cad.hypotheses import FINE, align_poses
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.scene.workspace import WorkPlane
from aero_perception.shapes.part_model import PartModel
from aero_perception.shapes.symmetry import CONTINUOUS

# Errors are smooth, so this many neighbouring points are worth one.
CORRELATED_POINTS = 6.0
# What no number of points averages away: of depth's deviation, in pixels, and in radians.
DEPTH_FLOOR, PIXEL_FLOOR, ANGLE_FLOOR = 1.2, 0.4, math.radians(1.5)
# How far a part on a work plane is from lying on it just as its mesh would.
PLANE_TILT, PLANE_HEIGHT = math.radians(2), 0.0005


@dataclass(frozen=True)
class Fit:
    model: PartModel
    pose: Floats  # (3, 4) of the shape frame in the optical frame
    covariance: Floats  # (6, 6) of a shift of its origin and a turn, along the optical axes
    outline: Floats  # see FittedPart
    visibility: float
    error_log_odds: float  # that it is another part, or the wrong way round
    # (K, 3, 4): other poses that this view cannot tell from `pose`
    alternatives: Floats = field(default_factory=lambda: np.zeros((0, 3, 4)))

    def placed(self, points: Floats) -> Floats:
        """Transforms points from the shape frame to the optical frame."""
        return points @ self.pose[:, :3].T + self.pose[:, 3]

    def shared_volume(self, other: Fit) -> float:
        """The share of this part that lies within the other."""
        local = (self.placed(self.model.solid.points) - other.pose[:, 3]) @ other.pose[:, :3]
        return float(other.model.solid.contains(local).mean())

    def covariance_at(self, position: Floats, rotates_freely: bool = False) -> Floats:
        """The (6, 6) covariance of a frame on the part, optionally without the axial rotation."""
        x, y, z = position - self.pose[:, 3]
        jacobian = np.eye(6)
        if rotates_freely:
            jacobian[3:, 3:] -= np.outer(self.pose[:, 2], self.pose[:, 2])
        jacobian[:3, 3:] = np.array([[0, z, -y], [-z, 0, x], [y, -x, 0]]) @ jacobian[3:, 3:]
        covariance = jacobian @ self.covariance @ jacobian.T
        covariance[3:, 3:] += rotates_freely * ANGLE_FLOOR**2 * np.eye(3)
        return (covariance + covariance.T) / 2

    def described(self, grip: str) -> FittedPart:
        model = self.model
        own = self.pose @ model.to_shape_frame
        orientation, box_orientation = to_quaternions(np.array([own[:, :3], self.pose[:, :3]]))
        return FittedPart(
            model.name,
            grip,
            own[:, 3].tolist(),
            orientation.tolist(),
            self.covariance_at(own[:, 3]),
            self.placed(model.solid.bounds.mean(axis=0)).tolist(),
            box_orientation.tolist(),
            model.size.tolist(),
            model.triangles,
            self.outline,
        )


def pose_covariance(
    patch: Patch, model: PartModel, pose: Floats, alternatives: Floats, plane: WorkPlane | None
) -> Floats:
    """A fit's covariance. Rotations that a symmetry hides count as unknown, as do alternatives."""
    symmetry, axis, sight = model.symmetry, pose[:, 2], patch.sight[:, 2]
    shift_first = [3, 4, 5, 0, 1, 2]
    information = align_poses(patch, model, pose[None].copy(), None, FINE[-1:])[0]
    known = information[shift_first][:, shift_first] / CORRELATED_POINTS
    known += np.diag([model.radius**-2] * 3 + [4.0] * 3)  # keeps it invertible
    if plane is not None:
        vertical = np.outer(plane.up, plane.up)
        known[:3, :3] += vertical / PLANE_HEIGHT**2
        known[3:, 3:] += (np.eye(3) - vertical) / PLANE_TILT**2
    covariance = np.linalg.inv(known)
    in_depth = 0.0 if plane else DEPTH_FLOOR * patch.pixels.depth_deviation
    covariance[:3, :3] += in_depth**2 * np.outer(sight, sight)
    covariance[:3, :3] += (PIXEL_FLOOR * patch.pixel_size) ** 2 * np.eye(3)
    covariance[3:, 3:] += ANGLE_FLOOR**2 * np.eye(3)
    if symmetry.order == CONTINUOUS:
        covariance[3:, 3:] += ANY_ANGLE_VARIANCE * np.outer(axis, axis)
    elif symmetry.nearly_round and (model.elongated or symmetry.order < 6):
        # A slot or a bolt's hexagon is too small to rely on.
        covariance[3:, 3:] += ANY_ANGLE_VARIANCE / symmetry.order**2 * np.outer(axis, axis)
    for other in alternatives:
        turn = cv2.Rodrigues(other[:, :3] @ pose[:, :3].T)[0].ravel()
        difference = np.append(other[:, 3] - pose[:, 3], turn)
        covariance += np.outer(difference, difference) / (1 + len(alternatives))
    return covariance
