"""One docking in simulated time, judged by where the cart truly is."""

from __future__ import annotations

import math
import time
from collections import deque
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.random import Generator

from aero_perception.bench.docking.cart import Cart
from aero_perception.bench.docking.controller import TICK, Controller
from aero_perception.bench.docking.course import STANDOFF, CartPose, Course
from aero_perception.core.arrays import Image
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.ros.simulated_cart import SimulatedCart
from aero_perception.synth.bay.person import draw_person
from aero_perception.synth.objects.bodies import Piece, pose_of

TICKS_A_FRAME = 10  # 5 frames a second
LATENCY = (0.08, 0.12)  # seconds from the exposure to the target's arrival
GIVE_UP_AFTER, TIME_LIMIT = 10.0, 90.0  # seconds without a target, and in all
PERSON, FREEZE = "a person crosses", "the camera freezes"
DISTURBANCES = (None, PERSON, None, FREEZE)
DISTURBED_AT = (0.9, 1.9)  # metres from the mount
FREEZE_SECONDS, WALKING_SPEED, WALK = (1.0, 3.0), (0.4, 1.0), 1.4  # the last in metres

Record = dict[str, Any]


@dataclass
class _Disturbance:
    """A disturbance that begins when the cart has come within `distance`."""

    kind: str | None
    distance: float
    seconds: float
    person: Piece
    direction: float
    began: float = math.inf

    def progress(self, now: float, cart: CartPose, kind: str) -> float | None:
        """The progress of a disturbance of this kind from 0 to 1, or None while there is none."""
        if -cart.x < self.distance:
            self.began = min(self.began, now)
        share = (now - self.began) / self.seconds
        return share if kind == self.kind and 0 <= share < 1 else None

    def visitors(self, now: float, cart: CartPose, course: Course) -> list[Piece]:
        """The person walks across the lane, just before the mount."""
        if (share := self.progress(now, cart, PERSON)) is None:
            return []
        x, y, _ = course.rig.mount_position
        place = x - 0.3, y + self.direction * WALK * (share - 0.5), 0.0
        return [replace(self.person, pose=pose_of(np.eye(3), place))]


def _draw_disturbance(rng: Generator, kind: str | None, course: Course) -> _Disturbance:
    seconds = WALK / rng.uniform(*WALKING_SPEED) if kind == PERSON else rng.uniform(*FREEZE_SECONDS)
    # Tall enough for the head to hide some of the mount, or all of it.
    person = draw_person(rng, course.rig.mount_position[2] + rng.uniform(0, 0.2))
    return _Disturbance(kind, rng.uniform(*DISTURBED_AT), seconds, person, rng.choice([-1, 1]))


def dock_once(
    rng: Generator,
    course: Course,
    disturbed_by: str | None,
    depth_camera: DepthCamera | None,
    ros: SimulatedCart,
) -> tuple[Record, Image]:
    """Docks once, and returns the judge's record and the camera's last picture."""
    cart, controller = Cart(rng, course.start), Controller(course.rig.to_cart)
    disturbance = _draw_disturbance(rng, disturbed_by, course)
    on_the_way: deque[tuple[float, float, Any]] = deque()  # arrival, stamp and pose
    exposures: dict[float, float] = {}  # by stamp: when its picture was truly taken
    start_ns, shot, path = time.time_ns(), None, []
    taken = heard = acted_on = oldest = now = 0.0
    for tick in range(round(TIME_LIMIT / TICK)):
        now = tick * TICK
        if tick % TICKS_A_FRAME == 0:
            camera = course.rig.at(cart.pose)
            # A frozen driver goes on sending its last frame, with new stamps.
            if shot is None or disturbance.progress(now, cart.pose, FREEZE) is None:
                visitors = disturbance.visitors(now, cart.pose, course)
                shot, taken = course.scene.photograph(rng, camera, depth_camera, visitors), now
            exposures[round(now, 3)], arrival = taken, now + rng.uniform(*LATENCY)
            targets = ros.show(start_ns + round(now * 1e9), camera.matrix, *shot)
            for target in targets:
                stamp = target.header.stamp.sec * 10**9 + target.header.stamp.nanosec - start_ns
                on_the_way.append((arrival, round(stamp / 1e9, 3), target.pose))
            path.append([round(each, 5) for each in (now, *cart.pose, len(targets))])
        while on_the_way and on_the_way[0][0] <= now:
            _, heard, pose = on_the_way.popleft()
            point, turn, acted_on = pose.position, pose.orientation, exposures[heard]
            position, quaternion = [point.x, point.y, point.z], [turn.x, turn.y, turn.z, turn.w]
            controller.hear(heard, np.array(position), np.array(quaternion))
        cart.drive(controller.command(now))
        if cart.is_moving:
            oldest = max(oldest, now + TICK - acted_on)
        if controller.has_docked or now - heard > GIVE_UP_AFTER:
            break
    assert shot is not None
    ended = "the target was lost" if heard else "there was no target"
    if controller.has_docked or now - heard <= GIVE_UP_AFTER:
        ended = "arrived" if controller.has_docked else "the time ran out"
    return {
        "ended": ended,
        "lateral_mm": round(1000 * cart.pose.y, 2),
        "yaw_deg": round(math.degrees(cart.pose.heading), 3),
        "along_mm": round(1000 * (cart.pose.x + STANDOFF), 1),
        "oldest_target_s": round(oldest, 2),
        "seconds": round(now, 1),
        "retries": controller.retries,
        "disturbance": disturbed_by,
        "courses_redrawn": course.redrawn,
        "path": path,  # of each frame: the time, x, y, the heading, and 1 if it gave a target
    }, shot[0]
