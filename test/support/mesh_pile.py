"""Meshes on a floor, with a picture, exact depth and true masks: fits without a model."""

from dataclasses import dataclass, field
from types import SimpleNamespace

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.media.capture import Capture
from aero_perception.picking.picker import Picker
from aero_perception.shapes.catalogue import catalogue_shape
from aero_perception.shapes.rasteriser import rasterise

CAMERA = CameraModel((400, 300), (1500.0, 1500.0), (199.5, 149.5))
FLOOR = 0.5
GRIPPER = {"gripper_opening": 0.024, "finger_width": 0.006, "finger_thickness": 0.002}
SCREW, SHORT_SCREW = "hex_screw_M6x30", "hex_screw_M6x20"
NUT, WASHER = "hex_nut_M6", "plain_washer_M6"


def lying(degrees=0.0):
    """The rotation of a catalogue part whose axis is level, and at that angle in the image."""
    return Rotation.from_euler("zyz", [30, 90, degrees], degrees=True).as_matrix()


def turned(degrees=0.0):
    """The rotation of a catalogue part whose axis points at the camera."""
    return Rotation.from_euler("xz", [180, degrees], degrees=True).as_matrix()


@dataclass
class MeshPile:
    """Seen from straight above. `poses` are those of the meshes' own frames."""

    camera: CameraModel = CAMERA
    poses: list = field(default_factory=list)
    scores: list = field(default_factory=list)
    with_masks: bool = True

    def __post_init__(self):
        self.depth = np.full(self.camera.size_wh[::-1], FLOOR, np.float32)
        self._owners = np.full(self.depth.shape, -1)

    def add(self, part, at, rotation, lift=0.0, score=0.9):
        """A catalogue name or a mesh, with its middle over `at`. With `score` 0 it is missed."""
        mesh = catalogue_shape(part).mesh if isinstance(part, str) else part
        points = mesh.vertices @ rotation.T
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        position = np.append(at - middle[:2], FLOOR - lift - points[:, 2].max())
        points = points + position
        border = max(self.depth.shape)
        pixels = np.column_stack([self.camera.project(points) - 0.5 + border, points[:, 2]])
        layer = np.full(np.add(self.depth.shape, 2 * border), np.inf, np.float32)
        rasterise(pixels, mesh.faces.astype(np.int64), layer)
        layer = layer[border:-border, border:-border]
        self._owners[layer < self.depth] = len(self.poses)
        self.depth = np.minimum(self.depth, layer)
        self.poses.append(np.vstack([np.column_stack([rotation, position]), [0, 0, 0, 1]]))
        self.scores.append(score)
        return self

    @property
    def image(self):
        rows, columns = np.indices(self.depth.shape)
        floor = 150 + 50 * ((rows // 20 + columns // 20) % 2)
        grey = np.where(self._owners < 0, floor, 50 + 25 * (self._owners % 3)).astype(np.uint8)
        return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)

    @property
    def detections(self):
        rows, boxes, masks = np.flatnonzero(self.scores), [], []
        for row in rows:
            mask = (self._owners == row).astype(np.uint8)
            x, y, width, height = cv2.boundingRect(mask)
            boxes.append([x, y, x + width, y + height])
            inside = mask[y : y + height, x : x + width].astype(np.float32)
            masks.append(cv2.resize(inside, (28, 28), interpolation=cv2.INTER_AREA))
        return Detections(
            np.reshape(boxes, (-1, 4)).astype(float),
            np.array(self.scores)[rows],
            np.zeros(len(rows), int),
            ("part",),
            masks=np.reshape(masks, (-1, 28, 28)) if self.with_masks else None,
        )

    def capture(self, noise=0.0005, seed=0):
        rng = np.random.default_rng(seed)
        depth = (self.depth + rng.normal(0, noise, self.depth.shape)).astype(np.float32)
        image = (self.image + rng.normal(0, 2, (*depth.shape, 1))).astype(np.uint8)
        return Capture(image, depth, self.camera)

    def picker(self, parts, **parameters):
        """One whose model finds the true detections of whichever pile its `engine.pile` is."""
        model = SimpleNamespace(
            class_names=("part",), score_threshold=0.5, axis_classes=(), visibility_classes=()
        )

        def detect(image, threshold, *_, **__):
            return engine.pile.detections.at_threshold(threshold)

        engine = SimpleNamespace(description=model, detect=detect, pile=self)
        return Picker(GRIPPER | {"parts": parts, "depth_noise": 0.0005} | parameters, engine)

    def pick(self, parts, **parameters):
        return self.picker(parts, **parameters).pick(self.capture())


def pose_matrix(located):
    """(4, 4) of anything with a position and an orientation."""
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = (
        Rotation.from_quat(located.orientation).as_matrix(),
        located.position,
    )
    return pose


def assert_pose(found, true, metres=0.0005, degrees=3.0, either_way=False):
    pose = pose_matrix(found)
    cosine = pose[:3, 2] @ true[:3, 2]
    assert np.linalg.norm(pose[:3, 3] - true[:3, 3]) < metres
    assert (abs(cosine) if either_way else cosine) > np.cos(np.radians(degrees))
