"""A pinhole camera with square pixels. Its optical frame has x right, y down and z forward."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Floats
from aero_perception.synth.objects.bodies import pose_of


@dataclass(frozen=True)
class Camera:
    size_wh: tuple[int, int]
    focal: float
    centre: tuple[float, float]  # in pixel centres, as in sensor_msgs/CameraInfo
    pose: Floats  # from the optical frame to the world

    @property
    def matrix(self) -> Floats:
        (cx, cy), focal = self.centre, self.focal
        return np.array([[focal, 0, cx], [0, focal, cy], [0, 0, 1]])

    def project(self, optical_points: Floats) -> Floats:
        return optical_points[..., :2] / optical_points[..., 2:] * self.focal + self.centre

    def window(self, x: int, y: int, width: int, height: int) -> Camera:
        """The camera that sees only these pixels, which may lie outside the image."""
        centre = (self.centre[0] - x, self.centre[1] - y)
        return replace(self, size_wh=(width, height), centre=centre)

    def binned(self, factor: int) -> Camera:
        """The camera whose pixels are `factor` of these across."""
        (width, height), (cx, cy) = self.size_wh, self.centre
        return Camera(
            (-(-width // factor), -(-height // factor)),
            self.focal / factor,
            ((cx + 0.5) / factor - 0.5, (cy + 0.5) / factor - 0.5),
            self.pose,
        )


def orbit_pose(target: Floats, distance: float, heading: float, tilt: float, roll: float) -> Floats:
    """The pose of a camera that looks at `target`, `tilt` degrees from straight down."""
    rotation = Rotation.from_euler("ZXZ", [heading, 180 + tilt, roll], degrees=True).as_matrix()
    return pose_of(rotation, target - distance * rotation[:, 2])
