"""Refines detected corners to about a tenth of a pixel."""

from __future__ import annotations

import cv2
import numpy as np
from scipy.ndimage import map_coordinates

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.sampling import unit

# Of the window, in pixels. A larger one gains nothing, and a lens bends the edges in it.
HALF_WIDTHS = 2, 10
UNTIL_SETTLED = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-3)
ALONG_EDGE = np.linspace(0.1, 0.9, 40)  # blur rounds the ends
ACROSS_EDGE = np.linspace(-1, 1, 33)


def refine_crossings(grey: Image, centres: Floats, clearance: float) -> Floats:
    """Refines points where four squares meet.

    It takes OpenCV's pixel centres, and returns (N, 2) in pixel edges.

    Nothing else may be printed within `clearance` pixels of them.
    """
    half = int(np.clip(clearance / np.sqrt(2), *HALF_WIDTHS))
    rough = np.array(centres, np.float32).reshape(-1, 1, 2)
    refined = cv2.cornerSubPix(grey, rough, (half, half), (-1, -1), UNTIL_SETTLED)
    return refined.reshape(-1, 2).astype(float) + 0.5


def refine_square(grey: Image, camera: CameraModel, centres: Floats, border_share: float) -> Floats:
    """A black square's corners, clockwise: (4, 2) in pixel edges, from OpenCV's pixel centres.

    They are where its straight sides meet, because blur pulls the corners themselves inward.
    The black border, and the white around it, are each `border_share` of a side wide.
    """
    corners = centres.reshape(4, 2).astype(float) + 0.5
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    width = cv2.contourArea(corners.astype(np.float32)) / sides.max()
    reach = float(np.clip(0.6 * border_share * width, 1.5, 5))
    for _ in range(3):
        rays = camera.rays(corners)
        ends = zip(rays, np.roll(rays, -1, axis=0), strict=True)
        lines = np.array([_edge_line(grey, camera, start, end, reach) for start, end in ends])
        crossings = np.cross(np.roll(lines, 1, axis=0), lines)
        corners = camera.project(crossings / crossings[:, 2:])
    return corners


def _edge_line(
    grey: Image, camera: CameraModel, start: Floats, end: Floats, reach: float
) -> Floats:
    """The edge near the line between two rays, as a homogeneous line among undistorted rays."""
    on_line = camera.project(start + ALONG_EDGE[:, None] * (end - start))
    outward = unit(on_line[-1] - on_line[0])[::-1] * (1, -1)
    x, y = (on_line[:, None] + ACROSS_EDGE[:, None] * reach * outward - 0.5).transpose(2, 0, 1)
    rise = np.diff(map_coordinates(grey, [y, x], float, order=1, mode="nearest")).clip(1e-6) ** 2
    offsets = rise @ (ACROSS_EDGE[1:] + ACROSS_EDGE[:-1]) / 2 / rise.sum(axis=1) * reach
    pixels = camera.rays(on_line + offsets[:, None] * outward)[:, :2] * camera.focal_xy[0]
    dx, dy, x, y = cv2.fitLine(pixels.astype(np.float32), cv2.DIST_HUBER, 0, 1e-3, 1e-4).ravel()
    return np.cross([x / camera.focal_xy[0], y / camera.focal_xy[0], 1], [dx, dy, 0])
