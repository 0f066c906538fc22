"""What is known of the space in front of the camera: its depth or its work plane, and a bin."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.geometry.image_regions import check_registered_shape, sample_depth
from aero_perception.geometry.sampling import cross, quantile, unit

FLOOR_GRID = (24, 18)
FLOOR_BASELINE = 3  # cells between the two depths of a slope
TOWARDS_CAMERA = np.array([0.0, 0.0, -1.0])


@dataclass(frozen=True)
class BinBox:
    """The inside of a bin, in the optical frame."""

    floor_centre: tuple[float, ...]  # the middle of its floor
    size: tuple[float, ...]  # along its x and y, and the height of its walls
    # Roll, pitch and yaw. With zeros the camera looks straight down, and x is the image's.
    rotation_rpy: tuple[float, ...] = (0.0, 0.0, 0.0)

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

    def outside(self, x: Floats, y: Floats, margin: float = 0.0) -> Floats:
        """For positions along its own axes; `margin` thickens the walls inwards."""
        beyond_x = np.abs(x - float(self.centre[0])) > self.size[0] / 2 - margin
        return beyond_x | (np.abs(y - float(self.centre[1])) > self.size[1] / 2 - margin)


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
    image: Image
    depth_noise: float = 0.001  # metres: the deviation of one pixel
    bin: BinBox | None = None
    roi: tuple[int, ...] | None = None  # the part of the image that was searched

    def __post_init__(self) -> None:
        if not isinstance(self.surface, WorkPlane):
            check_registered_shape(self.surface, self.camera.size_wh)

    @cached_property
    def axes(self) -> Floats:
        """(3, 3) whose columns are the pile's x, y and up."""
        if self.bin is not None:
            return self.bin.axes
        on_plane = isinstance(self.surface, WorkPlane)
        up = self.surface.up if on_plane else self._floor_normal()  # type: ignore[union-attr]
        across = unit(cross(up, np.array([1.0, 0.0, 0.0])))
        return np.column_stack([cross(across, up), across, up])

    @property
    def up(self) -> Floats:
        return self.axes[:, 2]

    def depth_at(self, x: Floats, y: Floats) -> Floats:
        """For (N, ...) positions in the image's pixel edges."""
        assert not isinstance(self.surface, WorkPlane)
        return sample_depth(self.surface, self.camera.size_wh, x, y)

    def _floor_normal(self) -> Floats:
        """On a plane 1/z is linear in the ray. Median slopes pass over walls, steps and parts."""
        columns, rows = FLOOR_GRID
        width, height = self.camera.size_wh
        x, y = (np.arange(columns) + 0.5) * width / columns, (np.arange(rows) + 0.5) * height / rows
        nearness, rays = 1 / self.depth_at(*np.meshgrid(x, y)), ray_grid(self.camera, *FLOOR_GRID)
        step = FLOOR_BASELINE
        along_x = (nearness[:, step:] - nearness[:, :-step]) / (rays[:, step:] - rays[:, :-step])[
            ..., 0
        ]
        along_y = (nearness[step:] - nearness[:-step]) / (rays[step:] - rays[:-step])[..., 1]
        slopes = np.array([quantile(along_x.ravel()), quantile(along_y.ravel())], float)
        normal = -np.append(slopes, quantile((nearness - rays[..., :2] @ slopes).ravel()))
        return unit(normal) if normal[2] < 0 else TOWARDS_CAMERA  # also for NaN
