"""One frame's calibrated inputs: the picture, its depth or its work plane, and the bin."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.floor_normal import floor_normal, level_axes
from aero_perception.geometry.image_regions import check_registered_shape, sample_depth
from aero_perception.geometry.sampling import unit
from aero_perception.picking.bin.background import Background
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.scene.noise import noise_at_one_metre

FLOOR_GRID = (24, 18)  # 400 slopes give the normal to about 0.2 degrees, with 1 mm of noise


@dataclass(frozen=True)
class WorkPlane:
    distance: float  # along the optical axis
    normal: tuple[float, ...] = (0.0, 0.0, -1.0)  # of any length and either sign

    @cached_property
    def up(self) -> Floats:
        return unit(np.array(self.normal)) * -np.sign(self.normal[2])


@dataclass(frozen=True)
class Workspace:
    """One frame's calibrated inputs. Heights are measured along `up`, from the camera."""

    camera: CameraModel
    surface: Floats | WorkPlane  # depth: float32 metres along z, and NaN where unknown
    image: Image  # of the whole view, at any resolution
    depth_noise: float = 0.001  # metres: the deviation of one pixel
    bin: BinBox | None = None
    roi: tuple[int, ...] | None = None  # the part of the image that was searched
    background: Background | None = None
    _grids: dict[float, DepthGrid] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.surface, WorkPlane):
            check_registered_shape(self.surface, self.camera.size_wh)

    @property
    def on_plane(self) -> bool:
        return isinstance(self.surface, WorkPlane)

    @property
    def plane(self) -> WorkPlane | None:
        return self.surface if isinstance(self.surface, WorkPlane) else None

    @property
    def depth(self) -> Floats:
        """The camera's depth, or that of the work plane."""
        if isinstance(self.surface, WorkPlane):
            return _plane_depth(self.surface, self.camera)
        return self.surface

    def grid(self, cell: float) -> DepthGrid:
        """Depth on cells of about that many metres."""
        if cell not in self._grids:
            self._grids[cell] = DepthGrid.of(self.depth, self.camera, cell)
        return self._grids[cell]

    def measured_noise(self, distance: float) -> float:
        """The deviation of smoothed depth at that distance, by this frame itself."""
        at_one_metre = self._noise_at_one_metre
        return self.depth_noise / 2 if at_one_metre is None else at_one_metre * distance**2

    @cached_property
    def _noise_at_one_metre(self) -> float | None:
        return noise_at_one_metre(self.depth)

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
        """The depth at (N, ...) positions in the image's pixel edges."""
        return sample_depth(self.depth, self.camera.size_wh, x, y)

    def in_view(self, points: Floats) -> Flags:
        """Whether each of (N, 3) points in the optical frame lies in the image."""
        pixels = self.camera.project(np.column_stack([points[:, :2], points[:, 2].clip(1e-6)]))
        return ((pixels >= 0) & (pixels <= self.camera.size_wh)).min(axis=1)

    def outside_bin(self, points: Floats) -> Flags:
        """Which of (N, 3) points in the optical frame lie outside the bin, if there is one."""
        if self.bin is None:
            return np.zeros(len(points), bool)
        return (self.bin.beyond_rim(self.bin.to_own_frame(points)) > 0).max(axis=1)

    def _floor_normal(self) -> Floats:
        columns, rows = FLOOR_GRID
        width, height = self.camera.size_wh
        x, y = (np.arange(columns) + 0.5) * width / columns, (np.arange(rows) + 0.5) * height / rows
        return floor_normal(self.depth_at(*np.meshgrid(x, y)), ray_grid(self.camera, *FLOOR_GRID))


@lru_cache(maxsize=2)
def _plane_depth(plane: WorkPlane, camera: CameraModel) -> Floats:
    descents = ray_grid(camera, *camera.size_wh) @ plane.up.astype(np.float32)
    return np.float32(plane.distance * plane.up[2]) / np.minimum(descents, -0.05)
