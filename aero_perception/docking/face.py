"""A mount's orientation and middle from its face in depth, without a mesh."""

from __future__ import annotations

import math
from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.cart_orientation import LEVEL_DEVIATION, Orientation, level_rotation
from aero_perception.geometry.cart_ranging import Measurement
from aero_perception.geometry.image_regions import sample_depth
from aero_perception.geometry.sampling import quantile
from aero_perception.geometry.surface_fit import robust_deviation

COLUMNS, ROWS = 128, 48  # of the samples over the box and its margin
MARGIN = 0.1  # of the box's width, to each side
LEAST_SHARE = 0.25  # of the box, that the face must fill
# As shares of the mount's width: how far from the plane a reading counts, round by round; the most
# that a face may be rough; how far its relief reaches; and the step at which it ends.
TOLERANCES = (0.4, 0.25, 0.15, 0.1, 0.07, 0.05, 0.05)
ROUGHEST, RELIEF, STEP = 0.04, 0.15, 0.045
SYMMETRY = 0.015  # of the width: how far the rows' middles may scatter about a line
STEEPEST = math.radians(60)  # from the line of sight
# A stereo camera's depth is wavy by so many metres at 1 m, which no number of readings removes.
WAVINESS = 0.0018
RELIEF_DEVIATION = math.radians(3)  # a face's steps tilt its plane. Left and right, they cancel.


def with_face(
    measurement: Measurement, xyxy: Floats, cut: Flags, camera: CameraModel, depth: Floats
) -> Measurement:
    """Adds the orientation and the middle of the mount's face, if that is flat enough."""
    left, top, right, bottom = xyxy
    shares = np.linspace(-MARGIN, 1 + MARGIN, COLUMNS)
    x, y = np.meshgrid(left + (right - left) * shares, np.linspace(top, bottom, ROWS))
    x, y = np.floor(x) + 0.5, np.floor(y) + 0.5  # the middles of the pixels that are read
    z = sample_depth(depth, camera.size_wh, x, y)
    points = camera.rays(np.dstack([x, y])) * z[..., None] - measurement.position
    width = float(measurement.size[0])
    in_box = points[:, (shares > 0) & (shares < 1)].reshape(-1, 3)
    if (plane := _plane(in_box, width)) is None:
        return measurement
    normal, offset, slope_variances = plane
    distance, sight = np.linalg.norm(measurement.position), measurement.position
    if -normal @ sight / distance < math.cos(STEEPEST):
        return measurement
    rotation = level_rotation(normal)
    waves = (WAVINESS * distance**2) ** 2
    variances = [
        RELIEF_DEVIATION**2 + waves * slope_variances[1],
        waves * slope_variances[0],
        LEVEL_DEVIATION**2,
    ]
    orientation = Orientation(rotation, rotation * variances @ rotation.T)

    position = sight * (1 + offset / (normal @ sight))  # on the plane
    if not (cut[0] or cut[2]):
        local = (points + sight - position) @ rotation
        position = position + rotation[:, 0] * _middle(local, width)
    return replace(measurement, position=position, orientation=orientation)


def _middle(points: Floats, width: float) -> float:
    """The x of the face's axis of symmetry, from rows of points in the mount's frame.

    It is 0, the middle of the box, where depth shows no such axis.
    """
    heights = np.where(np.abs(points[..., 2]) < RELIEF * width, points[..., 2], np.nan)
    # Each row has a level of its own, because the steps of a face are as high as that to its beam.
    levels = quantile(heights[:, COLUMNS // 6 : -COLUMNS // 6], 0.4)
    raised = (heights > levels[:, None] - STEP * width).astype(np.uint8)
    on_face = cv2.morphologyEx(raised, cv2.MORPH_OPEN, np.ones((1, 5), np.uint8)) > 0
    on_face[on_face[:, [0, -1]].any(axis=1)] = False  # these rows show what the mount hangs from
    rows = np.where(on_face[..., None], points[..., :2], np.nan)[on_face.any(axis=1)]
    if len(rows) < ROWS // 3:
        return 0.0
    x = (np.nanmin(rows[..., 0], axis=1) + np.nanmax(rows[..., 0], axis=1)) / 2
    y = np.nanmean(rows[..., 1], axis=1)
    # Theil and Sen's line, which leans as the camera is rolled, and ignores what hides a few rows.
    half = len(x) // 2
    lean = np.median((x[-half:] - x[:half]) / (y[-half:] - y[:half]))
    middle = float(np.median(x - lean * y))
    is_symmetric = robust_deviation(x - lean * y - middle) < SYMMETRY * width
    is_upright = abs(lean) < 2 * LEVEL_DEVIATION
    return middle if is_symmetric and is_upright and abs(middle) < MARGIN * width else 0.0


def _plane(points: Floats, width: float) -> tuple[Floats, float, Floats] | None:
    """Fits a plane to points around the origin: its normal, offset and each slope's variance."""
    known = points[np.isfinite(points[:, 2])]
    terms, z = np.column_stack([known[:, :2], np.ones(len(known))]), known[:, 2]
    coefficients = np.zeros(3)
    for tolerance in TOLERANCES:
        residuals = z - terms @ coefficients
        weights = np.maximum(1 - (residuals / (tolerance * width)) ** 2, 0) ** 2  # Tukey's
        if np.count_nonzero(weights) < LEAST_SHARE * len(points):
            return None
        moments = terms.T * weights @ terms
        coefficients = np.linalg.solve(moments + 1e-12 * np.eye(3), terms.T * weights @ z)
    if robust_deviation(residuals[np.abs(residuals) < RELIEF * width]) > ROUGHEST * width:
        return None
    normal = np.append(coefficients[:2], -1)
    length = np.linalg.norm(normal)
    slope_variances = np.linalg.pinv(moments / weights.sum()).diagonal()[:2] / 4
    return normal / length, float(-coefficients[2] / length), slope_variances
