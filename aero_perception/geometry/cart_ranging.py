"""Where each mount is in one frame, from depth or from its known width."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.cart_orientation import Orientation
from aero_perception.geometry.image_regions import sample_depth
from aero_perception.geometry.sampling import quantile

_CELLS = np.linspace(0.1, 0.9, 15)
GRID_X, GRID_Y = (part.ravel() for part in np.meshgrid(_CELLS, _CELLS))
LEAST_KNOWN_SHARE = 0.3
# A mount fills over half of its box, and the bay shows through the rest. Cables fill far less.
NEAR_SHARE = 0.25
MAX_DISAGREEMENT = 1.35  # between depth and size; a box 14 px wide is easily 15% off
EDGE_DEVIATION = 0.7  # pixels
WIDTH_DEVIATION = 0.04  # of a box, as a share


@dataclass(frozen=True)
class Measurement:
    """One frame's measurement of a mount's position, with its uncertainty."""

    position: Floats  # (3,) in the optical frame: the middle of the face towards the camera
    size: Floats  # (2,) metres across and down
    range_deviation: float  # as a share of the range
    bearing_deviation: float  # radians
    source: str  # "depth", "size" or "mesh"
    whole: bool
    orientation: Orientation | None = None

    @property
    def covariance(self) -> Floats:
        along = np.outer(self.position, self.position)
        across = np.eye(3) * along.trace() - along
        return along * self.range_deviation**2 + across * self.bearing_deviation**2


def measure_mount(
    xyxy: Floats,
    cut: Floats,
    camera: CameraModel,
    depth: Floats | None,
    width: float | None = None,
    known_size: Floats | None = None,
) -> Measurement | str:
    """Measures the position of the mount in one box, or returns the reason why it cannot.

    `cut` flags the box's sides that lie on the image's border.

    `known_size`, from a frame that showed all of the mount, tells where a cut one's middle is.
    """
    left, top, right, bottom = xyxy
    middle_x, middle_y = (left + right) / 2, (top + bottom) / 2
    sides = np.array([[left, middle_y], [middle_x, top], [right, middle_y], [middle_x, bottom]])
    rays = camera.rays(sides)
    low, high = rays[[0, 1], [0, 1]], rays[[2, 3], [0, 1]]
    edge_share = 2 * EDGE_DEVIATION / (right - left)

    by_size = None if width is None or cut.any() else width / (high - low)[0]
    by_depth = None if depth is None else _near_depth(xyxy, camera, depth, (high - low)[0])
    if by_size and by_depth and abs(np.log(by_size / by_depth)) > np.log(MAX_DISAGREEMENT):
        return f"depth puts it at {by_depth:.2f} m, but mount_size at {by_size:.2f} m"
    if by_depth:
        z, source, deviation = by_depth, "depth", 0.01
    elif by_size:
        z, source, deviation = by_size, "size", float(np.hypot(WIDTH_DEVIATION, edge_share))
    elif width is None:
        return "there is no depth on it"
    else:
        return "it is cut by the border of the image, which gives no range from its size"

    size = (high - low) * z
    if cut.any():
        if known_size is None or (cut[:2] & cut[2:]).any():
            return "it is cut by the border of the image, so its middle is unknown"
        is_cut = cut[:2] | cut[2:]
        size = np.where(is_cut, np.maximum(known_size, size), size)
        if np.abs(np.log(size / known_size)).max() > np.log(MAX_DISAGREEMENT):
            return "it is cut by the border of the image, and not of the size that was seen before"
    middle = np.where(cut[:2], high * z - size / 2, low * z + size / 2)
    bearing = EDGE_DEVIATION / camera.focal_xy[0] + 0.01 * (1 + 3 * cut.any()) * size[0] / z
    return Measurement(np.append(middle, z), size, deviation, float(bearing), source, not cut.any())


def _near_depth(xyxy: Floats, camera: CameraModel, depth: Floats, span: float) -> float | None:
    left, top, right, bottom = xyxy
    x, y = left + (right - left) * GRID_X, top + (bottom - top) * GRID_Y
    samples = sample_depth(depth, camera.size_wh, x[None], y[None])[0]
    if np.isfinite(samples).mean() < LEAST_KNOWN_SHARE:
        return None
    near = quantile(samples, NEAR_SHARE)
    return float(np.median(samples[np.abs(samples - near) <= 0.3 * span * near]))
