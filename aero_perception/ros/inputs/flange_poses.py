"""Keeps the recent `flange_pose` messages, to say where the arm was when an image was taken."""

from __future__ import annotations

import math
import threading
from bisect import bisect_left, bisect_right
from collections import deque
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter

import numpy as np
from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

from aero_perception.core.arrays import Floats
from aero_perception.geometry.hand_eye import QUATERNION_TOLERANCE
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.geometry.sampling import unit
from aero_perception.media.frame_ids import frame_id_of

TOPIC = "flange_pose"
KEPT = 20_000  # 40 s of a UR's 500 Hz
QUEUE_DEPTH = 100
# The arm must have stood for this long, since many drivers stamp an image well after its exposure.
SETTLING_NS = 200_000_000
MAX_GAP_NS = 1_000_000_000  # between two poses; in a longer one the arm could go and come back
# Each moves a point 0.5 m away by about 0.5 mm, and is several times a standing arm's jitter.
STILL_METRES, STILL_RADIANS = 0.0005, 0.001

_STAMP = itemgetter(0)


@dataclass(frozen=True, eq=False)
class FlangePose:
    matrix: Floats  # 4x4: the flange in the base's frame
    base_frame: str
    moving: bool


class FlangePoses:
    """The recent flange poses by stamp. The executor adds to it, and any thread may read it."""

    def __init__(self, settling_ns: int = SETTLING_NS) -> None:
        self._settling_ns = settling_ns
        self._changed = threading.Condition()
        # The stamp, the base's frame, and x, y, z with the quaternion.
        self._poses: deque[tuple[int, str, tuple[float, ...]]] = deque(maxlen=KEPT)
        self._fault = ""  # of the last message

    def subscribe(self, node: Node) -> Subscription:
        """Subscribes with best-effort QoS, which hears every driver. A lost pose does no harm."""
        qos = QoSProfile(depth=QUEUE_DEPTH, reliability=ReliabilityPolicy.BEST_EFFORT)
        return node.create_subscription(PoseStamped, TOPIC, self.add, qos)

    def add(self, message: PoseStamped) -> None:
        stamp, at, quaternion = (
            message.header.stamp,
            message.pose.position,
            message.pose.orientation,
        )
        stamp_ns = stamp.sec * 1_000_000_000 + stamp.nanosec
        numbers = (at.x, at.y, at.z, quaternion.x, quaternion.y, quaternion.z, quaternion.w)
        is_unit = abs(math.hypot(*numbers[3:]) - 1) <= QUATERNION_TOLERANCE
        with self._changed:
            if not (is_unit and math.isfinite(sum(numbers))):
                self._fault = f"{TOPIC} needs a finite position and a quaternion of length 1"
                return
            self._fault = ""
            if self._poses and stamp_ns < self._poses[-1][0]:  # a bag has looped
                self._poses.clear()
            self._poses.append((stamp_ns, frame_id_of(message), numbers))
            self._changed.notify_all()

    @property
    def newest_ns(self) -> int:
        """The stamp of the newest pose, or -1."""
        with self._changed:
            return self._poses[-1][0] if self._poses else -1

    def at(self, stamp_ns: int, patience: float = 0, until_ns: int = 0) -> FlangePose | str:
        """The pose nearest to a stamp, or why there is none.

        It needs a pose from the stamp or later, and waits `patience` seconds for one. The arm is
        `moving` unless it stood from shortly before the stamp, and up to `until_ns` if given.
        """
        with self._changed:
            self._changed.wait_for(lambda: self.newest_ns >= stamp_ns, patience)
            poses = self._poses
            before = bisect_right(poses, stamp_ns, key=_STAMP) - 1
            after = bisect_left(poses, stamp_ns, key=_STAMP)
            if before < 0 or after == len(poses) or poses[after][0] - poses[before][0] > MAX_GAP_NS:
                return self._explain(stamp_ns)
            first = max(0, bisect_right(poses, stamp_ns - self._settling_ns, key=_STAMP) - 1)
            if stamp_ns - poses[first][0] > self._settling_ns + MAX_GAP_NS:
                first += 1  # it is from before a silence, and says nothing of this moment
            last = max(before, after, bisect_left(poses, until_ns, key=_STAMP))
            window = list(islice(poses, first, last + 1))
        _, base_frame, nearest = min(window, key=lambda pose: abs(pose[0] - stamp_ns))
        # Just after the first pose has come, less time is known, and so less motion is allowed.
        share = float(np.clip((window[-1][0] - window[0][0]) / self._settling_ns, 0.01, 1))
        moving = _has_moved(np.array([pose[2] for pose in window]), np.array(nearest), share)
        return FlangePose(pose_matrix(nearest[:3], nearest[3:]), base_frame, moving)

    def _explain(self, stamp_ns: int) -> str:
        if self._fault or not self._poses:
            return self._fault or f"nothing has arrived on {TOPIC}"
        apart = min((pose[0] - stamp_ns for pose in self._poses), key=abs) / 1e9
        return (
            f"{TOPIC} has no pose at the image's stamp: the nearest is {abs(apart):.3g} s "
            f"{'later' if apart > 0 else 'earlier'}. Publish it all the time, by the camera's clock"
        )


def _has_moved(poses: Floats, reference: Floats, share: float) -> bool:
    """Whether any pose differs from the reference by more than `share` of the still limits."""
    shift = np.linalg.norm(poses[:, :3] - reference[:3], axis=1).max()
    half_cosine = np.abs(unit(poses[:, 3:]) @ unit(reference[3:])).min()
    return bool(shift > share * STILL_METRES or half_cosine < math.cos(share * STILL_RADIANS / 2))
