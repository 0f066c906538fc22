"""Bins and bars made of flat faces, seen from any side, for testing without a renderer."""

from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.core.detections import Detections
from aero_perception.media.capture import Capture
from aero_perception.picking.picker import Picker
from aero_perception.picking.teaching.calibration import teach
from toy_pile import CLASSES, GRIPPER, MODEL

INTRINSICS = np.array([[520.0, 0, 199.5], [0, 520, 149.5], [0, 0, 1]])
CAMERA = CameraModel.from_matrix(INTRINSICS, (400, 300))
HALF_SIZE, HEIGHT, RIM, FLOOR_THICKNESS = np.array([0.06, 0.04]), 0.04, 0.006, 0.004
BAR = np.array([0.015, 0.003, 0.003])  # half its sides
X, Y, Z = np.eye(3)


def pose(position=(0, 0, 0), **degrees):
    """Turned about the axes that are named, in their order."""
    matrix = np.eye(4)
    turn = Rotation.from_euler("".join(degrees) or "x", [*degrees.values()] or [0], degrees=True)
    matrix[:3, :3], matrix[:3, 3] = turn.as_matrix(), position
    return matrix


def looking_down(x=0.0, y=0.0, tilt=0.0, roll=0.0):
    """From half a metre, at that place on the bench."""
    return pose((x, y, 0), z=roll, x=180 + tilt) @ pose((0, 0, -0.5))


def _block(low, high):
    return [*zip(np.eye(3), high, strict=True), *zip(-np.eye(3), -np.array(low), strict=True)]


@dataclass
class Scene:
    """Each solid is a pose, its faces as outward normals with offsets, and a bar's axis or None."""

    solids: list = field(default_factory=list)
    detections = None

    def bin(self, at=None, heights=(HEIGHT,) * 4, flares=(0.004,) * 4, bars=()):
        """`bars` are each (x, y, degrees) on its floor."""
        at = (pose() if at is None else at) @ pose((0, 0, FLOOR_THICKNESS))
        outer = np.repeat(HALF_SIZE, 2) + flares + RIM
        low, high = [*-outer[::2], -FLOOR_THICKNESS], outer[1::2]
        self.solids.append((at, _block(low, [*high, 0]), None))
        walls = zip((-X, X, -Y, Y), np.repeat(HALF_SIZE, 2), heights, flares, strict=True)
        for outward, foot, height, flare in walls:
            face = flare / height * Z - outward, -foot
            self.solids.append((at, [*_block(low, [*high, height]), face], None))
        for x, y, degrees in bars:
            self.solids.append((at @ pose((x, y, BAR[2]), z=degrees), _block(-BAR, BAR), X))
        return self

    def block(self, low, high):
        self.solids.append((pose(), _block(low, high), None))
        return self

    def capture(self, eye=None, noise=0.0005, seed=0):
        """It also makes `detections` the true ones of this view."""
        eye, rng = looking_down() if eye is None else eye, np.random.default_rng(seed)
        rays = ray_grid(CAMERA, *CAMERA.size_wh)
        depth = -eye[2, 3] / (rays @ eye[2, :3])
        shown, grey = np.full(depth.shape, -1), np.full(depth.shape, 90.0)
        for index, (at, faces, axis) in enumerate(self.solids):
            local = np.linalg.inv(at) @ eye
            normals, offsets = (np.array(each) for each in zip(*faces, strict=True))
            speeds = np.moveaxis(rays @ (normals @ local[:3, :3]).T.astype("f4"), -1, 0) + 1e-9
            reach = (offsets - normals @ local[:3, 3]).astype("f4")[:, None, None] / speeds
            enters = np.where(speeds < 0, reach, -1).max(axis=0)
            hit = (enters < np.where(speeds > 0, reach, 9).min(axis=0)) & (enters < depth)
            depth[hit], shown[hit], grey[hit] = enters[hit], index, 150 if axis is None else 230
        self.detections = self._detections(shown, np.linalg.inv(eye))
        image = (grey + rng.normal(0, 1, grey.shape)).astype(np.uint8)[..., None].repeat(3, axis=2)
        depth += rng.normal(0, noise, depth.shape)
        return Capture(image, depth.astype(np.float32), CAMERA)

    def _detections(self, shown, to_optical):
        boxes, axes = [], []
        for index, (at, _, axis) in enumerate(self.solids):
            y, x = np.nonzero(shown == index)
            if axis is not None and len(x):
                boxes.append([x.min(), y.min(), x.max() + 1, y.max() + 1])
                along = (to_optical @ at)[:2, :3] @ axis
                axes.append(along / np.linalg.norm(along))
        ones = np.ones(len(boxes))
        boxes, axes = np.reshape(boxes, (-1, 4)).astype(float), np.reshape(axes, (-1, 2))
        return Detections(boxes, 0.8 * ones, 0 * ones.astype(int), CLASSES, axes, ones > 0, ones)


class Cell:
    """A Picker with the values that were taught, whose model finds the true bars."""

    def __init__(self, scene, capture=None, at=None, known_empty=False):
        self._scene, self._now = scene, 0.0
        engine = SimpleNamespace(description=MODEL, detect=lambda *_, **__: self._scene.detections)
        self.calibration = teach(capture or scene.capture(), at, None, known_empty, engine)
        self.picker = Picker(GRIPPER | {"finger_gap": 0.005} | self.calibration.values, engine)

    @property
    def warnings(self):
        return " ".join(remark.text for remark in self.calibration.remarks if remark.is_warning)

    def pick(self, scene, eye=None, capture=None):
        self._scene, self._now = scene, self._now + 1
        return self.picker.pick(capture or scene.capture(eye, seed=int(self._now)), self._now)


def floor_on_bench(box, eye=None):
    """The middle of a bin's floor, in the bench's frame."""
    return ((looking_down() if eye is None else eye) @ [*box.floor_centre, 1])[:3]
