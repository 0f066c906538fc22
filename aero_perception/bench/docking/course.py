"""Draws one docking: the bay, the mount, the cart's camera, and where the cart starts."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.bay.rasterised import RasterisedBay
from aero_perception.synth.bay.scene import Bay, draw_bay
from aero_perception.synth.bay.views import cart_camera
from aero_perception.synth.objects.bodies import Piece, transform
from aero_perception.synth.render.camera import Camera

STANDOFF = 0.6  # metres short of the mount's face, where the middle of the axle is to stop
START_RANGES, START_ASIDE, START_HEADING = (2.0, 4.0), 0.5, np.radians(15)
FOCAL = 480.0  # pixels: a view of 67 degrees
# The camera stands over the axle, and keeps the whole mount in view from start to end.
CAMERA_BELOW, CAMERA_PITCH, CAMERA_ROLL = (0.28, 0.36), (18.0, 20.0), 1.5  # metres and degrees
WALL_CLEARANCE = 0.15
LEAST_VISIBLE = 0.8  # of the mount, all along the lane
LANE_POINTS = 6


class CartPose(NamedTuple):
    """The middle of the axle, from the middle of the mount's face. Docked is (-STANDOFF, 0, 0)."""

    x: float  # into the bay
    y: float  # to the left
    heading: float  # radians to the left


@dataclass(frozen=True)
class CameraRig:
    mount_position: Floats  # in the bay
    below: float
    pitch: float
    roll: float

    def at(self, cart: CartPose) -> Camera:
        position = self.mount_position + np.array([cart.x, cart.y, -self.below])
        return cart_camera(position, np.degrees(cart.heading), self.pitch, self.roll, FOCAL)

    @property
    def to_cart(self) -> Floats:
        """The rotation from the optical frame to the cart's."""
        return self.at(CartPose(0, 0, 0)).pose[:3, :3]


@dataclass(frozen=True)
class Course:
    bay: Bay
    mount: Piece
    rig: CameraRig
    start: CartPose
    scene: RasterisedBay
    redrawn: int  # how many courses before this one were blocked


def draw_course(rng: Generator, mount_index: int) -> Course:
    """Draws again until the cart starts clear of the walls, and could see the mount all the way."""
    redrawn = 0
    while True:
        bay = draw_bay(rng)
        mount = bay.mounts[mount_index]
        rig = CameraRig(
            mount.pose[:3, 3],
            rng.uniform(*CAMERA_BELOW),
            rng.uniform(*CAMERA_PITCH),
            rng.uniform(-CAMERA_ROLL, CAMERA_ROLL),
        )
        aside, heading = rng.uniform(-1, 1, 2) * (START_ASIDE, START_HEADING)
        start = CartPose(-rng.uniform(*START_RANGES), aside, heading)
        x, y, _ = rig.at(start).pose[:3, 3]
        if x < -WALL_CLEARANCE or abs(y) < bay.arch.half_width - WALL_CLEARANCE:
            scene = RasterisedBay(rng, bay, mount, rig.at(start))
            depth = scene.true_depth(rig.at(start))
            is_clear = depth[depth > 0].min() > WALL_CLEARANCE  # of the pipes on the walls too
            if is_clear and all(
                _visible_share(scene, mount, rig.at(at)) > LEAST_VISIBLE for at in _lane(start)
            ):
                return Course(bay, mount, rig, start, scene, redrawn)
        redrawn += 1


def _lane(start: CartPose) -> list[CartPose]:
    """The start, and places on a curve from there to the dock."""
    ahead = np.geomspace(-start.x, STANDOFF, LANE_POINTS)[1:]
    left = (ahead - STANDOFF) / (-start.x - STANDOFF)
    return [start, *(CartPose(-x, start.y * s**2, 0) for x, s in zip(ahead, left, strict=True))]


def _visible_share(scene: RasterisedBay, mount: Piece, camera: Camera) -> float:
    """The share of the rectangle around the mount's face that is in view and not occluded."""
    vertices = mount.part.mesh.vertices
    across, down = np.linspace(vertices.min(axis=0), vertices.max(axis=0), 12).T[:2]
    face = np.dstack([*np.meshgrid(across, down), np.zeros((12, 12))]).reshape(-1, 3)
    points = transform(np.linalg.inv(camera.pose) @ mount.pose, face)
    pixels = camera.project(points).round().astype(int)
    if (pixels < 0).any() or (pixels >= camera.size_wh).any():
        return 0.0
    depth = scene.true_depth(camera)[pixels[:, 1], pixels[:, 0]]
    return float(np.mean((depth == 0) | (depth > points[:, 2] - 0.05)))
