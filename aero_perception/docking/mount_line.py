"""A mount's orientation from the line to a second mount, whose place in the bay is known."""

from __future__ import annotations

import math

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.cart_orientation import (
    FACING,
    LEVEL_DEVIATION,
    Orientation,
    level_rotation,
)
from aero_perception.geometry.cart_ranging import EDGE_DEVIATION, MAX_DISAGREEMENT, Measurement
from aero_perception.geometry.sampling import unit

BOX_DEVIATION = 0.02  # of a box's middle, as a share of its width
STEEPEST = math.radians(45)  # from the optical axis, beyond which the other is something else


def orientation_from_line(
    mount: Measurement, xyxy: Floats, other: Measurement | None, place: Floats, camera: CameraModel
) -> Orientation | None:
    """The orientation from the line to the other mount, or None.

    `xyxy` is the other mount's box, and `place` its middle in the first one's frame.

    Its range follows from the distance between the two. `other`, from depth, must agree with that.
    """
    ray = unit(camera.rays(xyxy.reshape(2, 2).mean(axis=0)))
    nearest, length = ray @ mount.position, float(np.linalg.norm(place))
    square = nearest**2 - mount.position @ mount.position + length**2
    if square <= 0 or (distance := nearest - math.copysign(math.sqrt(square), place[2])) <= 0:
        return None
    by_depth = distance if other is None else np.linalg.norm(other.position)
    if abs(math.log(by_depth / distance)) > math.log(MAX_DISAGREEMENT):
        return None

    # A level camera sees the bay turned about the vertical, and then pitched about the rows.
    line, (right, down, ahead) = distance * ray - mount.position, FACING @ place
    if abs(sine := line[0] / math.copysign(math.hypot(right, ahead), ahead)) >= 1:
        return None
    yaw = math.asin(sine) - math.atan(right / ahead)
    turned_ahead = ahead * math.cos(yaw) - right * math.sin(yaw)
    pitch = math.atan2(line[1], line[2]) - math.atan2(down, turned_ahead)
    into_bay = np.array([math.tan(yaw), math.sin(pitch), math.cos(pitch)]) * math.cos(yaw)
    if into_bay[2] < math.cos(STEEPEST):
        return None

    bearing = (EDGE_DEVIATION + BOX_DEVIATION * (xyxy[2] - xyxy[0])) / camera.focal_xy[0]
    ends = mount.covariance + (bearing * distance) ** 2 * np.eye(3)
    turning = np.cross(np.eye(3), line) / length**2  # from a shift of an end to a turn
    roll = (LEVEL_DEVIATION / length) ** 2 * np.outer(line, line)
    return Orientation(level_rotation(-into_bay), turning @ ends @ turning.T + roll)
