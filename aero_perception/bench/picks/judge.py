"""Simulated heaps as a depth camera would see them, and what is true of a pick in one."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.random import Generator
from pycocotools import mask as coco_masks
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.core.detections import Detections
from aero_perception.geometry.located import Located
from aero_perception.media.capture import Capture
from aero_perception.picking.filters import Filters
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.plan import Plan
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.result import PickResult
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.catalogue import CATEGORIES
from aero_perception.synth.random_draws import smooth_noise

DEPTH_NOISE, HOLE_SHARE, HOLE_PIXELS = 0.001, 0.3, 10
MIN_VISIBILITY = 0.9
GRAZE = 0.0015  # metres that a finger may overlap something, which it would push aside


@dataclass(frozen=True)
class Judgement:
    annotation: dict[str, Any] | None  # the part that the box lies on
    good: bool  # a real part, of the right class, and visible enough
    position_error: float = np.nan  # metres
    axis_error: float = np.nan  # degrees in space, for either sign
    tilt_error: float = np.nan  # degrees between a washer's normal and z
    mahalanobis: float = np.nan  # the position error, in the stated deviations
    collides: bool = False


@dataclass(frozen=True)
class Heap:
    image: Image
    depth: Floats  # exact
    intrinsics: Floats  # (3, 3)
    annotations: list[dict[str, Any]]

    @cached_property
    def camera(self) -> CameraModel:
        return CameraModel.from_matrix(self.intrinsics, (self.image.shape[1], self.image.shape[0]))

    @cached_property
    def _points(self) -> Floats:
        return ray_grid(self.camera, *self.camera.size_wh) * self.depth[..., None]

    @cached_property
    def _true_boxes(self) -> Floats:
        xywh = np.reshape([each["bbox"] for each in self.annotations], (-1, 4)).astype(float)
        return np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:]])

    def as_sensed(self, rng: Generator) -> Capture:
        """The heap as a camera gives it: noisy, in whole millimetres, with holes on metal."""
        depth = np.round(self.depth + rng.normal(0, DEPTH_NOISE, self.depth.shape), 3)
        depth[self.depth == 0] = np.nan
        if self.annotations:
            metal = _mask({"segmentation": coco_masks.merge(_segments(self.annotations))})
            width, height = self.camera.size_wh
            cells = (width // HOLE_PIXELS, height // HOLE_PIXELS)
            patches = smooth_noise(rng, (width, height), cells)
            depth[metal & (patches < np.quantile(patches[metal], HOLE_SHARE))] = np.nan
        return Capture(self.image, depth.astype(np.float32), self.camera)

    def has_pickable_part(self, gripper: Gripper) -> bool:
        """Whether the product's own rules find a grasp, given the true boxes and exact depth."""
        if not self.annotations:
            return False
        axes = np.array([each["axis"] for each in self.annotations])
        elongated = np.abs(axes).sum(axis=1) > 0
        truth = Detections(
            self._true_boxes,
            np.ones(len(axes)),
            np.array([CATEGORIES.index(each["category"]) for each in self.annotations]),
            tuple(CATEGORIES),
            np.where(elongated[:, None], axes, np.nan),
            elongated,
            np.array([each["visibility"] for each in self.annotations]),
        )
        depth = np.where(self.depth > 0, self.depth, np.nan).astype(np.float32)
        space = Workspace(self.camera, depth, self.image, DEPTH_NOISE / 5)
        poses = PoseEstimates(Proposals.of(truth), space)
        return bool(
            Plan.of(poses, gripper, Filters(min_visibility=MIN_VISIBILITY)).grasps.free.any()
        )

    def part_under(self, detections: Detections, row: int) -> tuple[dict[str, Any] | None, bool]:
        overlaps = pairwise_iou(detections.xyxy[[row]], self._true_boxes)[0]
        if overlaps.max(initial=0) < 0.5:
            return None, False
        part = self.annotations[overlaps.argmax()]
        right_class = part["category"] == detections.labels[row]
        return part, right_class and part["visibility"] >= MIN_VISIBILITY

    def judge(self, result: PickResult, gripper: Gripper) -> Judgement:
        """Judges the best pick by the truth."""
        best, row = result.picks[0], result.ranked_rows[0]
        rotation = Rotation.from_quat(best.orientation).as_matrix()
        part, good = self.part_under(result.detections, row)
        if part is None:
            return Judgement(None, False)
        own = _mask(part)
        error = best.position - self._points[own].mean(axis=0)
        cosine = abs(rotation[:, 0] @ part["axis_3d"])
        normal = Rotation.from_quat(part["pose"]["orientation"]).as_matrix()[:, 2]
        upright = abs(rotation[:, 2] @ normal)
        return Judgement(
            part,
            good,
            float(np.linalg.norm(error)),
            float(np.degrees(np.arccos(min(cosine, 1)))) if any(part["axis"]) else np.nan,
            float(np.degrees(np.arccos(min(upright, 1))))
            if part["category"] == "washer"
            else np.nan,
            float(np.sqrt(error @ np.linalg.solve(best.covariance[:3, :3], error))),
            self._collides(best, rotation, gripper, ~own & (self.depth > 0)),
        )

    def _collides(self, pick: Located, rotation: Floats, gripper: Gripper, others: Flags) -> bool:
        """Tests every exact point against the volume that the fingers sweep on their way in."""
        x, y, z = ((self._points[others] - pick.position) @ rotation).T
        gap, tips = gripper.gaps(np.array(pick.size)), -gripper.depths(np.array(pick.size))
        under_finger = (np.abs(y) > gap) & (np.abs(y) < gap + gripper.finger_thickness)
        return bool(
            (under_finger & (np.abs(x) < gripper.finger_width / 2) & (z > tips + GRAZE)).any()
        )


def _segments(annotations: list[dict[str, Any]]) -> list[Any]:
    return [each["segmentation"] for each in annotations]


def _mask(annotation: dict[str, Any]) -> Flags:
    return coco_masks.decode(annotation["segmentation"]).astype(bool)
