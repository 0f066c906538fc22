"""What is true of a verified part in a simulated scene, by the simulator's masks and poses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from pycocotools import mask as coco_masks

from aero_perception.bench.truth.pose_errors import axis_error, middle_error, mssd, simulated_pose
from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.geometry.located import FittedPart
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.media.stored_frames import StoredFrame
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.shapes.part_model import PartModel

MIN_VISIBILITY = 0.9
MAX_AXIS_ERROR = 20.0  # degrees, for the right way round
MAX_TILT = 0.7  # radians
PLAY = 0.001  # metres that a true pick leaves free around each finger


@dataclass(frozen=True)
class Judgement:
    annotation: dict[str, Any] | None  # the part that the fit lies on
    exact: bool = False  # it is the part that the fit names
    axis_error: float = np.nan  # degrees
    position_error: float = np.nan  # metres
    sideways_error: float = np.nan  # its share across the line of sight
    mssd: float = np.nan
    mahalanobis: float = np.nan  # the position error, in the stated deviations

    @property
    def right(self) -> bool:
        return self.exact and self.axis_error < MAX_AXIS_ERROR

    @property
    def good(self) -> bool:
        return self.right and (self.annotation or {})["visibility"] >= MIN_VISIBILITY


@dataclass(frozen=True)
class TrueScene:
    frame: StoredFrame  # with exact depth
    models: Mapping[str, PartModel]
    up: Floats  # in the optical frame

    @cached_property
    def camera(self) -> CameraModel:
        height, width = self.frame.depth.shape
        return CameraModel.from_matrix(self.frame.intrinsics, (width, height))

    @cached_property
    def _instance_map(self) -> Integers:
        """The instance map: for each pixel, one more than the index of its annotation, or 0."""
        instance_map = np.zeros(self.frame.depth.shape, np.int32, order="F")
        for index, each in enumerate(self.frame.annotations, start=1):
            instance_map[coco_masks.decode(each["segmentation"]).view(bool)] = index
        return instance_map

    @cached_property
    def _points(self) -> Floats:
        return ray_grid(self.camera, *self.camera.size_wh) * self.frame.depth[..., None]

    def judge(self, part: FittedPart, model: PartModel | None = None) -> Judgement:
        """Judges a fit by the part that it lies on. `model` is for one that is not in the scene."""
        model = model or self.models[part.name]
        estimate = pose_matrix(part.position, part.orientation)
        placed = estimate @ model.frame
        pixels = self.camera.project(model.points[:500] @ placed[:3, :3].T + placed[:3, 3])
        x, y = pixels.clip(0, np.subtract(self.camera.size_wh, 1)).astype(int).T
        if not (instance := np.bincount(self._instance_map[y, x]).argmax()):
            return Judgement(None)
        annotation = self.frame.annotations[instance - 1]
        if annotation["part_type"] != part.name:
            return Judgement(annotation)
        truth = simulated_pose(annotation, model)
        error, sight = middle_error(model, estimate, truth), truth[:3, 3]
        return Judgement(
            annotation,
            True,
            axis_error(model, estimate, truth),
            float(np.linalg.norm(error)),
            float(np.linalg.norm(np.cross(error, sight)) / np.linalg.norm(sight)),
            mssd(model, estimate, truth),
            float(np.sqrt(error @ np.linalg.solve(part.covariance[:3, :3], error))),
        )

    def pickable_names(self, gripper: Gripper) -> set[str]:
        """The parts of which one is whole in view, uncovered, and has clearance for the fingers."""
        names: set[str] = set()
        width, height = self.camera.size_wh
        for index, each in enumerate(self.frame.annotations, start=1):
            x, y, across, down = each["bbox"]
            whole = min(x, y, width - x - across, height - y - down) > 0 and not each["iscrowd"]
            worth_asking = each["part_type"] not in names and each["visibility"] >= MIN_VISIBILITY
            if whole and worth_asking and self._has_free_grip(index, gripper):
                names.add(each["part_type"])
        return names

    def _has_free_grip(self, instance: int, gripper: Gripper) -> bool:
        """Tests every exact point against the volume that the fingers sweep, in and shut."""
        annotation = self.frame.annotations[instance - 1]
        model = self.models[annotation["part_type"]]
        pose = simulated_pose(annotation, model) @ model.frame
        others = self._points[::2, ::2][self._instance_map[::2, ::2] != instance]
        others = (others - pose[:3, 3]) @ pose[:3, :3]
        up = self.up @ pose[:3, :3]
        for grip in model.grips:
            width = grip.size[1]
            outer = float(gripper.gaps(grip.size)) + gripper.finger_thickness + PLAY
            for rotation, position in zip(*grip.placements(model.symmetry, up), strict=True):
                if rotation[:, 2] @ up < np.cos(MAX_TILT) or width + 2 * PLAY > gripper.opening:
                    continue
                fingers = position + np.outer([-outer, outer], rotation[:, 1])
                pixels = self.camera.project(fingers @ pose[:3, :3].T + pose[:3, 3])
                x, y, z = rotation.T @ (others - position).T
                swept = (np.abs(x) < gripper.finger_width / 2 + PLAY) & (np.abs(y) < outer)
                in_view = ((pixels > 0) & (pixels < self.camera.size_wh)).all()
                if in_view and not (swept & (z > -gripper.depths(grip.size))).any():
                    return True
        return False
