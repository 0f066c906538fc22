"""Piles of simple solids with exact depth and boxes, for testing the geometry without a model."""

from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import cv2
import numpy as np

from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.core.detections import Detections
from aero_perception.media.capture import Capture
from aero_perception.picking.picker import Picker
from aero_perception.picking.scene.workspace import Workspace

CLASSES = ("bolt", "washer")
MODEL = SimpleNamespace(
    class_names=CLASSES,
    score_threshold=0.5,
    input_wh=(640, 480),
    axis_classes=CLASSES[:1],
    visibility_classes=(),
)
CAMERA = CameraModel((640, 480), (1000.0, 1000.0), (319.5, 239.5))
FLOOR = 0.5
GRIPPER = {"gripper_opening": 0.026, "finger_width": 0.008, "finger_thickness": 0.004}


@dataclass
class Pile:
    """Seen from straight above. Positions are (x, y) in the optical frame, and all is in metres."""

    camera: CameraModel = CAMERA
    rows: list = field(default_factory=list)
    with_masks: bool = False

    def __post_init__(self):
        self._rays = ray_grid(self.camera, *self.camera.size_wh)
        self.depth = np.full(self._rays.shape[:2], FLOOR, np.float32)
        self.image = np.full((*self.depth.shape, 3), 150, np.uint8)

    def bolt(self, at, degrees=0, length=0.04, diameter=0.008, lift=0.0, slope=0.0, visibility=1):
        """A cylinder that points from head to tip at that angle, and rises by `slope` that way."""
        axis = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
        offsets = self._offsets(at, lift + diameter)
        along, across = offsets @ axis, offsets @ [-axis[1], axis[0]]
        mask = (np.abs(along) <= length / 2) & (np.abs(across) <= diameter / 2)
        bulge = np.sqrt(np.maximum(diameter**2 / 4 - across**2, 0))
        self._add(mask, lift + diameter / 2 + bulge + slope * along, (0, axis, visibility))
        return self

    def washer(self, at, diameter=0.016, thickness=0.004, lift=0.0, visibility=1, slope=(0, 0)):
        """It rises by `slope` along x and y."""
        offsets = self._offsets(at, lift + thickness)
        rise = offsets @ np.array(slope, "f4")
        radii = np.sqrt((offsets**2).sum(axis=-1) + rise**2) / (diameter / 2)
        ring = (radii <= 1) & (radii >= 0.55)
        self._add(ring, lift + thickness + rise, (1, [np.nan] * 2, visibility))
        return self

    def block(self, at, size, height):
        """Something that is not detected."""
        self._add(self._beyond(at, size, height) <= 0, height)
        return self

    def walls(self, size=(0.2, 0.12), height=0.05, at=(0, 0)):
        for level in np.linspace(height / 10, height, 10):
            beyond = self._beyond(at, size, level)
            self._add((beyond > 0) & (beyond < 0.006), level)
        return self

    def without_depth(self, at, size, height=0.0):
        """Something that is too shiny or too near for the camera."""
        mask = self._beyond(at, size, height) <= 0
        self.depth[mask], self.image[mask] = np.nan, 200
        return self

    def standing_bolt(self, at, length=0.025, diameter=0.008, head_down=True):
        """Which the model takes for one that lies."""
        head = np.linspace(0.001, 0.005, 3) + (0 if head_down else length)
        whole = np.zeros(self.depth.shape, bool)
        for levels, width in ((head, 1.7), (np.linspace(0.001, length + 0.005, 20), 1)):
            for level in levels:
                mask = np.linalg.norm(self._offsets(at, level), axis=-1) < width * diameter / 2
                self._add(mask, level)
                whole |= mask
        self._add(whole, 0.0, (0, [1, 0], 1))
        return self

    def unseen(self):
        """The model finds none of what is there so far."""
        self.rows.clear()
        return self

    @property
    def detections(self):
        boxes, class_ids, axes, visibility = (
            np.array([row[column] for row in self.rows], float) for column in range(4)
        )
        return Detections(
            boxes.reshape(-1, 4),
            np.full(len(boxes), 0.8),
            class_ids.astype(int),
            CLASSES,
            axes.reshape(-1, 2),
            class_ids == 0,
            visibility,
            np.array([row[4] for row in self.rows]) if self.with_masks else None,
        )

    @property
    def boxes_alone(self):
        return replace(self.detections, axes=None, axis_signed=None, visibility=None)

    def space(self, noise=0.0, seed=0, **fields):
        depth = self.depth + np.random.default_rng(seed).normal(0, noise, self.depth.shape)
        return Workspace(self.camera, depth.astype(np.float32), self.image, **fields)

    def picker(self, **parameters):
        """One whose model finds this pile's true detections."""
        engine = SimpleNamespace(description=MODEL, detect=lambda *_, **__: self.detections)
        return Picker(GRIPPER | parameters, engine)

    def capture(self, noise=0.001, seed=0):
        """With depth in whole millimetres."""
        return Capture(self.image, self.space(noise, seed).depth.round(3), self.camera)

    def pick(self, noise=0.001, seed=0, **parameters):
        return self.picker(**parameters).pick(self.capture(noise, seed))

    def _offsets(self, at, height):
        return np.dstack(self._offsets_xy(at, height))

    def _offsets_xy(self, at, height):
        """One map for each axis: NumPy is slow along a last axis of two."""
        return [self._rays[..., i] * np.float32(FLOOR - height) - np.float32(at[i]) for i in (0, 1)]

    def _beyond(self, at, size, height):
        """How far outside a rectangle each ray passes at that height."""
        x, y = self._offsets_xy(at, height)
        return np.maximum(np.abs(x) - np.float64(size[0] / 2), np.abs(y) - np.float64(size[1] / 2))

    def _add(self, mask, heights, row=None):
        np.minimum(self.depth, FLOOR - heights, out=self.depth, where=mask)
        self.image[np.nonzero(mask)] = 60
        if row:
            y, x = np.nonzero(mask)
            x0, y0, x1, y1 = x.min(), y.min(), x.max() + 1, y.max() + 1
            cells = cv2.resize(mask[y0:y1, x0:x1].astype("f4"), (28, 28))
            self.rows.append(([x0, y0, x1, y1], *row, cells))
