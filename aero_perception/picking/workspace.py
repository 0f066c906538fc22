"""What is known of the space in front of the camera: its depth or its work plane, and a bin."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.geometry.image_regions import check_registered_shape, sample_depth
from aero_perception.geometry.sampling import cross, quantile, unit
from aero_perception.picking.depth_grid import DepthGrid

COARSE_CELL = 0.004  # metres: a quarter of the narrowest thing that can be in the way
FLOOR_GRID = (24, 18)  # 400 slopes give the normal to about 0.2 degrees, with 1 mm of noise
FLOOR_BASELINE = 3  # cells between the two depths of a slope
# 58 degrees to the camera. What is steeper is a wall, unless nearly all is that steep.
MAX_FLOOR_SLOPE, MIN_FLOOR_SHARE = 1.6, 0.2
TOWARDS_CAMERA = np.array([0.0, 0.0, -1.0])
REGION_MARGIN = 0.02  # of a bin's length: for parts that stand out over its rim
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
    blind_spots: str = ""  # see bins/blind_spots.py

    def placed(self, floor_centre: Floats, axes: Floats) -> BinBox:
        """The same bin at another pose."""
        turn = axes @ np.diag([1, -1, -1])
        roll, yaw = np.arctan2(turn[2, 1], turn[2, 2]), np.arctan2(turn[1, 0], turn[0, 0])
        rpy = float(roll), float(-np.arcsin(turn[2, 0])), float(yaw)
        return replace(self, floor_centre=tuple(floor_centre.tolist()), rotation_rpy=rpy)

    @cached_property
    def axes(self) -> Floats:
        roll, pitch, yaw = (cv2.Rodrigues(turn)[0] for turn in np.diag(self.rotation_rpy))
        return yaw @ pitch @ roll @ np.diag([1, -1, -1])

    @cached_property
    def centre(self) -> Floats:
        """Along its own axes."""
        return np.array(self.floor_centre) @ self.axes

    @property
    def rim(self) -> float:
        return float(self.centre[2] + self.size[2])

    @property
    def half_size(self) -> Floats:
        """Of its floor."""
        return np.array(self.size[:2]) / 2

    def corners(self, half_size: Floats) -> Floats:
        """(4, 3) of a rectangle around the middle of its floor, in the optical frame."""
        offsets = half_size * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
        return self.floor_centre + offsets @ self.axes[:, :2].T

    @property
    def heights(self) -> Floats:
        """Of the walls, in the order of SIDES."""
        return np.array([height or self.size[2] for height in self.wall_heights])

    @property
    def rim_edges(self) -> Floats:
        """How far from the middle each wall's top is."""
        return np.repeat(self.half_size, 2) + self.wall_flares

    @property
    def rim_corners(self) -> Floats:
        """(4, 3) of its opening at its full height, in the order of `corners`."""
        left, right, front, back = self.rim_edges
        xy = [[-left, -front], [right, -front], [right, back], [-left, back]]
        return self.floor_centre + np.column_stack([xy, [self.size[2]] * 4]) @ self.axes.T

    def to_own_frame(self, points: Floats) -> Floats:
        """From the optical frame to the middle of its floor."""
        return points @ self.axes - self.centre

    def on_floor(self, rays: Floats) -> Floats:
        """(..., 2) from the middle of its floor, where the camera's rays meet that plane."""
        turned = rays @ self.axes
        descents = np.minimum(turned[..., 2:], -1e-3)  # a horizon may be in view
        return turned[..., :2] * self.centre[2] / descents - self.centre[:2]

    def in_sight(self, on_floor: Floats) -> Flags:
        """Whether the camera sees over the walls to (..., 2) positions from the floor's middle."""
        eye, seen = -self.centre, np.ones(on_floor.shape[:-1], bool)
        for (axis, sign), edge, height in zip(SIDES, self.rim_edges, self.heights, strict=True):
            place = on_floor[..., axis]
            seen &= sign * (place + (eye[axis] - place) * height / eye[2]) < edge
        return seen

    @property
    def hidden_share(self) -> float:
        """Of the floor, behind its own walls."""
        steps = (np.arange(100) + 0.5) / 100 - 0.5
        return 1 - float(self.in_sight(np.dstack(np.meshgrid(steps, steps)) * self.size[:2]).mean())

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

    def outside(self, x: Floats, y: Floats) -> Floats:
        """Of its opening, for positions along its own axes."""
        left, right, front, back = self.rim_edges.tolist()
        x, y = x - float(self.centre[0]), y - float(self.centre[1])
        return (x < -left) | (x > right) | (y < -front) | (y > back)

    def wall_levels(self, x: Floats, y: Floats, margin: float = 0.0) -> Floats:
        """How high the walls are at positions along its own axes, and -inf over the floor.

        Beyond a wall, all is as high as its rim. `margin` thickens the walls inwards.
        """
        levels = np.full(np.shape(x), -np.inf, np.float32)
        walls = zip(SIDES, self.heights.tolist(), self.wall_flares, strict=True)
        for (axis, sign), height, flare in walls:
            out = sign * ((x, y)[axis] - float(self.centre[axis])) - self.size[axis] / 2 + margin
            if (beyond := out > 0).any():
                rise = height * np.minimum(out / max(flare, 1e-6), 1) + float(self.centre[2])
                np.maximum(levels, rise, out=levels, where=beyond, casting="same_kind")
        return levels


@dataclass(frozen=True)
class WorkPlane:
    distance: float  # along the optical axis
    normal: tuple[float, ...] = (0.0, 0.0, -1.0)  # of any length and either sign

    @cached_property
    def up(self) -> Floats:
        return unit(np.array(self.normal)) * -np.sign(self.normal[2])


@dataclass(frozen=True)
class Workspace:
    """One frame's surroundings. Heights are measured along `up`, from the camera."""

    camera: CameraModel
    surface: Floats | WorkPlane  # depth: float32 metres along z, and NaN where unknown
    image: Image  # of the whole view, at any resolution
    depth_noise: float = 0.001  # metres: the deviation of one pixel
    bin: BinBox | None = None
    roi: tuple[int, ...] | None = None  # the part of the image that was searched

    def __post_init__(self) -> None:
        if not isinstance(self.surface, WorkPlane):
            check_registered_shape(self.surface, self.camera.size_wh)

    @property
    def on_plane(self) -> bool:
        return isinstance(self.surface, WorkPlane)

    @property
    def depth(self) -> Floats:
        assert not isinstance(self.surface, WorkPlane)
        return self.surface

    @cached_property
    def coarse_depth(self) -> DepthGrid:
        return DepthGrid.of(self.depth, self.camera, COARSE_CELL, samples_across=2)

    @cached_property
    def axes(self) -> Floats:
        """(3, 3) whose columns are the pile's x, y and up."""
        if self.bin is not None:
            return self.bin.axes
        up = self.surface.up if isinstance(self.surface, WorkPlane) else self._floor_normal()
        return level_axes(up)

    @property
    def up(self) -> Floats:
        return self.axes[:, 2]

    def depth_at(self, x: Floats, y: Floats) -> Floats:
        """For (N, ...) positions in the image's pixel edges."""
        return sample_depth(self.depth, self.camera.size_wh, x, y)

    def in_view(self, points: Floats) -> Flags:
        """For (N, 3) points in the optical frame."""
        pixels = self.camera.project(np.column_stack([points[:, :2], points[:, 2].clip(1e-6)]))
        return ((pixels >= 0) & (pixels <= self.camera.size_wh)).min(axis=1)

    def outside_bin(self, points: Floats) -> Flags:
        """For (N, 3) points in the optical frame. With no bin, nothing is."""
        if self.bin is None:
            return np.zeros(len(points), bool)
        return self.bin.outside(*(points @ self.axes[:, :2]).T)

    def _floor_normal(self) -> Floats:
        columns, rows = FLOOR_GRID
        width, height = self.camera.size_wh
        x, y = (np.arange(columns) + 0.5) * width / columns, (np.arange(rows) + 0.5) * height / rows
        return floor_normal(self.depth_at(*np.meshgrid(x, y)), ray_grid(self.camera, *FLOOR_GRID))


def level_axes(up: Floats) -> Floats:
    """(3, 3) whose columns are the image's x laid level, y and up."""
    across = unit(cross(up, np.array([1.0, 0.0, 0.0])))
    return np.column_stack([cross(across, up), across, up])


def floor_normal(depth: Floats, rays: Floats) -> Floats:
    """On a plane 1/z is linear in the ray. Median slopes pass over walls, steps and parts."""
    nearness, step = 1 / depth, FLOOR_BASELINE
    along_x = (nearness[:, step:] - nearness[:, :-step]) / (rays[:, step:, 0] - rays[:, :-step, 0])
    along_y = (nearness[step:] - nearness[:-step]) / (rays[step:, :, 1] - rays[:-step, :, 1])
    steepest, slopes = MAX_FLOOR_SLOPE * quantile(nearness.ravel()), np.zeros(2)
    for axis, along in enumerate((along_x.ravel(), along_y.ravel())):
        slopes[axis], gentle = quantile(along), along[np.abs(along) < steepest]
        if (
            abs(slopes[axis]) > steepest
            and len(gentle) > MIN_FLOOR_SHARE * np.isfinite(along).sum()
        ):
            slopes[axis] = quantile(gentle)
    normal = -np.append(slopes, quantile((nearness - rays[..., :2] @ slopes).ravel()))
    return unit(normal) if normal[2] < 0 else TOWARDS_CAMERA  # also for NaN
