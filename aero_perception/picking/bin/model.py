"""The model of a bin: a rectangular floor and four walls, each with its own height and slope."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.camera_model import CameraModel, ray_grid

REGION_MARGIN = 0.02  # of a bin's length: for parts that stand out over its rim
UNMOVED = 0.0015  # metres at its corners: as much as two measurements of its pose differ
WALL_ERROR = 0.003  # metres: a reading so near to the model of a wall is that wall
SIDES = ((0, -1), (0, 1), (1, -1), (1, 1))  # a bin's walls, each as an axis and a direction


@dataclass(frozen=True)
class BinBox:
    """The inside of a bin, in the optical frame."""

    floor_centre: tuple[float, ...]  # the middle of its floor
    size: tuple[float, ...]  # along its x and y, and the height of its walls
    # Roll, pitch and yaw. With zeros the camera looks straight down, and x is the image's.
    rotation_rpy: tuple[float, ...] = (0.0, 0.0, 0.0)
    # For each of the SIDES: its own height if not 0, and how far its rim stands out from its foot.
    wall_heights: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)
    wall_flares: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)

    def placed(self, floor_centre: Floats, axes: Floats) -> BinBox:
        """The same bin at another pose."""
        rotation = axes @ np.diag([1, -1, -1])
        roll, yaw = (
            np.arctan2(rotation[2, 1], rotation[2, 2]),
            np.arctan2(rotation[1, 0], rotation[0, 0]),
        )
        rpy = float(roll), float(-np.arcsin(rotation[2, 0])), float(yaw)
        return replace(self, floor_centre=tuple(floor_centre.tolist()), rotation_rpy=rpy)

    def thickened(self, margin: float) -> BinBox:
        """The same bin with walls that reach so much further in, and up."""
        size = (*(2 * (self.half_size - margin)).tolist(), self.size[2] + margin)
        return replace(self, size=size, wall_heights=tuple((self.heights + margin).tolist()))

    @cached_property
    def axes(self) -> Floats:
        roll, pitch, yaw = (cv2.Rodrigues(axis)[0] for axis in np.diag(self.rotation_rpy))
        return yaw @ pitch @ roll @ np.diag([1, -1, -1])

    @cached_property
    def centre(self) -> Floats:
        """The middle of its floor, along its own axes."""
        return np.array(self.floor_centre) @ self.axes

    @property
    def rim(self) -> float:
        return float(self.centre[2] + self.size[2])

    @property
    def half_size(self) -> Floats:
        """Half of the floor's extent along x and y."""
        return np.array(self.size[:2]) / 2

    def corners(self, half_size: Floats) -> Floats:
        """The (4, 3) corners of a rectangle centred on its floor, in the optical frame."""
        offsets = half_size * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
        return self.floor_centre + offsets @ self.axes[:, :2].T

    @property
    def heights(self) -> Floats:
        """The height of each wall, in the order of SIDES."""
        return np.array([height or self.size[2] for height in self.wall_heights])

    @property
    def rim_edges(self) -> Floats:
        """How far from the middle each wall's top is."""
        return np.repeat(self.half_size, 2) + self.wall_flares

    @property
    def rim_corners(self) -> Floats:
        """The (4, 3) corners of its opening at its full height, in the order of `corners`."""
        left, right, front, back = self.rim_edges
        xy = [[-left, -front], [right, -front], [right, back], [-left, back]]
        return self.floor_centre + np.column_stack([xy, [self.size[2]] * 4]) @ self.axes.T

    def to_own_frame(self, points: Floats) -> Floats:
        """Transforms points from the optical frame to the bin's, whose origin is its floor's
        middle.
        """
        return points @ self.axes - self.centre

    def to_optical_frame(self, points: Floats) -> Floats:
        return points @ self.axes.T + self.floor_centre

    def on_floor(self, rays: Floats) -> Floats:
        """Where the camera's rays meet the floor's plane, as (..., 2) from the floor's middle."""
        rotated = rays @ self.axes
        descents = np.minimum(rotated[..., 2:], -1e-3)  # a horizon may be in view
        return rotated[..., :2] * self.centre[2] / descents - self.centre[:2]

    @property
    def hidden_widths(self) -> Floats:
        """For each wall, the width of the strip of floor that it hides from the camera."""
        eye, heights = -self.centre, self.heights
        eye_out = (eye[:2, None] * [-1, 1]).ravel()
        last_seen = (self.rim_edges * eye[2] - eye_out * heights) / (eye[2] - heights).clip(1e-6)
        return (np.repeat(self.half_size, 2) - last_seen).clip(0)

    def distance_to(self, other: BinBox) -> float:
        """How far the corner of its rim that moves most must go to reach another pose."""
        return float(np.linalg.norm(self.rim_corners - other.rim_corners, axis=1).max())

    def image_region(self, camera: CameraModel) -> tuple[int, ...]:
        """The x0, y0, x1 and y1 of a box around all that it can hold."""
        outline = self._outline(camera)
        margin = REGION_MARGIN * np.ptp(outline, axis=0).max()
        edges = np.append(outline.min(axis=0) - margin, outline.max(axis=0) + margin)
        return tuple(edges.clip(0, camera.size_wh * 2).round().astype(int).tolist())

    def shows_at(self, camera: CameraModel, pixels: Floats) -> Flags:
        """Whether (N, 2) pixels lie within its outline."""
        hull = cv2.convexHull(self._outline(camera).astype(np.float32))
        return np.array([cv2.pointPolygonTest(hull, p, False) >= 0 for p in pixels.tolist()], bool)

    def _outline(self, camera: CameraModel) -> Floats:
        """Points along the edges of its floor and its rim, which a lens may bend."""
        rings = np.array([self.corners(self.half_size), self.rim_corners])
        return camera.project(np.linspace(rings, np.roll(rings, 1, axis=1), 5).reshape(-1, 3))

    def beyond_rim(self, points: Floats) -> Floats:
        """(..., 4): how far points in its own frame lie outside each edge of its opening."""
        return points[..., [0, 0, 1, 1]] * [-1, 1, -1, 1] - self.rim_edges


class RenderedBin(NamedTuple):
    """The model as a camera sees it. Beyond a wall, all is solid up to that wall's rim."""

    depth: Floats
    points: Floats  # (rows, columns, 3) in the bin's frame
    floor: Flags
    opening: Flags  # the floor and the walls' inner faces


@lru_cache(maxsize=8)
def render_bin(box: BinBox, camera: CameraModel) -> RenderedBin:
    eye = (-box.centre).astype(np.float32)
    rays = ray_grid(camera, *camera.size_wh) @ box.axes.astype(np.float32)
    descents = np.maximum(-rays[..., 2], 1e-3)  # a horizon may be in view
    floor_depth = eye[2] / descents
    depth, opening = floor_depth, np.ones(descents.shape, bool)
    walls = zip(SIDES, box.heights.tolist(), box.rim_edges.tolist(), box.wall_flares, strict=True)
    for (axis, sign), height, edge, flare in walls:
        at_rim = (eye[2] - height) / descents
        inside = edge - sign * (eye[axis] + at_rim * rays[..., axis])
        closing = np.maximum(sign * rays[..., axis] + flare / height * descents, 1e-6)
        depth = np.minimum(depth, at_rim + inside.clip(0) / closing)
        opening &= inside > 0
    return RenderedBin(depth, eye + rays * depth[..., None], depth == floor_depth, opening)


def within(points: Floats, half_size: Floats) -> Flags:
    """Whether the x and y of each point lie in a rectangle around the origin."""
    return (np.abs(points[..., 0]) < half_size[0]) & (np.abs(points[..., 1]) < half_size[1])
