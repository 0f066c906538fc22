"""Run the real parts node through a long shift with `parts` set, camera faults and reloads.

The node triggers the camera for each `detect` call, so every frame's verdict is seen. Fails if the
node dies, answers under the wrong stamp, calls a bin EMPTY, picks from a bad frame, or grows.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import rclpy
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, Image
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection2DArray, Detection3DArray

from aero_perception.bench.local_ros import BIN, memory_mb, running, use_private_domain
from aero_perception.bench.tables import markdown_table
from soak_frames import FAULTS, SIX_PARTS, Shot, bare_floor, bin_scenes

GRIPPER = Path(__file__).parent.parent / "config" / "parts_demo.yaml"
# In frames. They share no factor, so that each comes to meet the others.
RESTART_EVERY, PAUSE_EVERY, RELOAD_EVERY = 499, 701, 1999
CALLS_A_SCENE = 20  # then the bin changes, and all its parts are fitted anew
WARM_UP_SHARE, MAX_GROWTH = 0.25, 0.05
DEADLINE_SECONDS = 120.0
KEPT_STAMPS = 1000
ON_A_PART = 0.008  # metres from a true part's middle
FAILURES = ("wrong stamp", "false EMPTY", "pick from a bad frame", "internal error")

Stamp = tuple[int, int]


class Shift(Node):
    def __init__(self, detector: subprocess.Popen[bytes]) -> None:
        super().__init__("soak", namespace="parts")
        self._detector, self._executor = detector, SingleThreadedExecutor()
        self._executor.add_node(self)
        self.counts: Counter[str] = Counter()
        self.statuses: dict[str, Counter[str]] = defaultdict(Counter)
        self._sent: dict[Stamp, Shot] = {}
        self._boxes_of: dict[Shot, list[float]] = {}
        self._coming: Iterator[Sequence[Shot]] = iter(())
        self._reliable = True
        self._camera = self.create_publisher(Image, "image", 4)
        self._depth = self.create_publisher(Image, "depth", 4)
        self._info = self.create_publisher(CameraInfo, "camera_info", 4)
        self._lifecycle = self.create_client(ChangeState, "detector/change_state")
        self._detect = self.create_client(Trigger, "detect")
        self.create_service(Trigger, "fire", self._fire)
        self.create_subscription(Detection2DArray, "detections", self._check_boxes, 10)
        self.create_subscription(Detection3DArray, "part_poses", self._check_poses, 10)

    def ask(self, name: str, coming: Iterator[Sequence[Shot]], allowed: set[str]) -> None:
        """One call. Each trigger sends the next of `coming`. Only `allowed` of FOUND and EMPTY."""
        for publisher in (self._camera, self._depth, self._info):
            self._require(publisher.get_subscription_count)
        self._require(self._detect.service_is_ready)
        self._coming, asked = coming, self.get_clock().now().seconds_nanoseconds()
        reply = self._detect.call_async(Trigger.Request())
        self._require(reply.done)
        status, _, text = reply.result().message.partition(" ")
        answer = json.loads(text)
        self.statuses[name][status] += 1
        if status in {"FOUND", "EMPTY"} - allowed:
            self._fail("false EMPTY" if status == "EMPTY" else "pick from a bad frame", name)
        if status == "INTERNAL_ERROR":
            self._fail("internal error", f"{name}: {answer['reason']}")
        if answer["stamp"] and not (
            (stamp := tuple(answer["stamp"].values())) >= asked and stamp in self._sent
        ):
            self._fail("wrong stamp", f"the answer to {name}")

    @property
    def last_sent(self) -> Shot:
        return next(reversed(self._sent.values()))

    def restart_camera(self) -> None:
        self.destroy_publisher(self._camera)
        self._reliable = not self._reliable
        kind = ReliabilityPolicy.RELIABLE if self._reliable else ReliabilityPolicy.BEST_EFFORT
        self._camera = self.create_publisher(Image, "image", QoSProfile(depth=4, reliability=kind))
        self.counts["camera restarts"] += 1

    def cycle(self, *labels: str) -> None:
        self._require(self._lifecycle.service_is_ready)
        for label in labels:
            reply = self._lifecycle.call_async(
                ChangeState.Request(transition=Transition(label=label))
            )
            self._require(reply.done)
            if not reply.result().success:
                sys.exit(f"The node refused to {label}.")
        self.counts["lifecycle cycles"] += 1

    def _fire(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        for shot in next(self._coming):
            stamp = self.get_clock().now().to_msg()
            self._sent[stamp.sec, stamp.nanosec] = shot
            if len(self._sent) > KEPT_STAMPS:
                del self._sent[next(iter(self._sent))]
            image, depth, info = shot.stamped(stamp)
            self._info.publish(info)
            if depth is not None:
                self._depth.publish(depth)
            self._camera.publish(image)
            self.counts["frames"] += 1
        response.success = True
        return response

    def _shot_of(self, message: Any) -> Shot | None:
        return self._sent.get((message.header.stamp.sec, message.header.stamp.nanosec))

    def _check_boxes(self, message: Detection2DArray) -> None:
        """The network is deterministic, so the boxes tell which picture they are of."""
        shot = self._shot_of(message)
        boxes = [round(each.results[0].pose.pose.position.x, 1) for each in message.detections]
        if shot is None or self._boxes_of.setdefault(shot, boxes) != boxes:
            self._fail("wrong stamp", "detections")
        self.counts["frames with detections"] += 1

    def _check_poses(self, message: Detection3DArray) -> None:
        """Poses of another scene, as from a memory that is stale, lie on none of these parts."""
        if (shot := self._shot_of(message)) is None:
            return self._fail("wrong stamp", "part_poses")
        for each in message.detections:
            middle = each.results[0].pose.pose.position
            apart = np.linalg.norm(shot.part_positions - (middle.x, middle.y, middle.z), axis=1)
            if not (apart < ON_A_PART).any():
                self._fail("wrong stamp", "a pose where that frame has no part")
        self.counts["verified poses"] += len(message.detections)
        return None

    def _fail(self, failure: str, where: str) -> None:
        self.counts[failure] += 1
        print(f"Frame {self.counts['frames']}: {failure}: {where}", file=sys.stderr)

    def _require(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + DEADLINE_SECONDS
        while not condition():
            if self._detector.poll() is not None:
                sys.exit(f"The node died with status {self._detector.returncode}.")
            if time.monotonic() > deadline:
                sys.exit("The node hangs.")
            self._executor.spin_once(timeout_sec=0.1)


def calls(seed: int, shift: Shift) -> Iterator[tuple[str, Iterator[Sequence[Shot]], set[str]]]:
    """The arguments of Shift.ask, without end: a run of good frames, and then two faults."""
    rng = np.random.default_rng(seed)
    scenes = bin_scenes(rng)
    floor = bare_floor(scenes[0][0], rng)
    weights = np.array([fault.weight for fault in FAULTS.values()])

    @cache
    def spoiled(name: str, index: int) -> list[list[Shot]]:
        pairs = zip(scenes[index], floor, strict=True)
        return [[FAULTS[name].spoil(shot, bare, rng)] for shot, bare in pairs]

    while True:
        scene = scenes[index := int(rng.integers(len(scenes)))]
        good = cycle([shot] for shot in scene)
        yield from [("a bin", good, {"FOUND"})] * CALLS_A_SCENE
        if (draw := rng.random()) < 0.1:
            yield from [("a frozen picture", cycle([[shift.last_sent]]), set())] * 2
        elif draw < 0.3:
            yield "a bare floor", cycle([shot] for shot in floor), {"EMPTY"}
            if draw < 0.2:
                yield from [("frozen on a bare floor", cycle([[shift.last_sent]]), set())] * 2
        elif draw < 0.5:
            yield "four bins at once", cycle([[each[0] for each in scenes]]), {"FOUND"}
        for name in rng.choice(list(FAULTS), 2, p=weights / weights.sum()).tolist():
            yield name, cycle(spoiled(name, index)), {"FOUND"} if FAULTS[name].may_pick else set()


def work(shift: Shift, frames: int, seed: int, pid: int) -> list[float]:
    """Returns the node's memory after each call."""
    memory = []
    events: dict[int, Callable[[], None]] = {
        RESTART_EVERY: shift.restart_camera,
        PAUSE_EVERY: lambda: shift.cycle("deactivate", "activate"),
        RELOAD_EVERY: lambda: shift.cycle("deactivate", "cleanup", "configure", "activate"),
    }
    done: Counter[int] = Counter()
    shift.cycle("configure", "activate")
    for call in calls(seed, shift):
        if shift.counts["frames"] >= frames:
            break
        for period, event in events.items():
            # A node that is configured anew cannot know that its first picture is an old one.
            must_wait = period == RELOAD_EVERY and "frozen" in call[0]
            if done[period] < shift.counts["frames"] // period and not must_wait:
                event()
                done[period] += 1
        shift.ask(*call)
        memory.append(memory_mb(pid))
    return memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=100_000)
    parser.add_argument("--threads", type=int, default=0, help="the node's")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--enough-picks", type=int, default=0, help="the node's; 1 makes a frame cheaper"
    )
    arguments = parser.parse_args()
    if arguments.frames < 200:
        parser.error("--frames must be 200 or more")
    use_private_domain()
    rclpy.init(args=[])
    settings = {"autostart": "false", "threads": arguments.threads, "parts": SIX_PARTS}
    settings |= {"trigger_service": "fire", "enough_picks": arguments.enough_picks}
    command: list[str | Path] = [BIN / "parts_detector", "--ros-args", "--params-file", GRIPPER]
    command += [word for name, value in settings.items() for word in ("-p", f"{name}:={value}")]
    started = time.monotonic()
    with tempfile.NamedTemporaryFile() as log, running(command, Path(log.name)) as detector:
        shift = Shift(detector)
        memory = work(shift, arguments.frames, arguments.seed, detector.pid)
        tracebacks = Path(log.name).read_text().count("Traceback")
    rclpy.shutdown()

    window, warm = len(memory) // 10, round(WARM_UP_SHARE * len(memory))
    early, late = (
        statistics.median(memory[warm : warm + window]),
        statistics.median(memory[-window:]),
    )
    failures = {name: shift.counts.pop(name, 0) for name in FAILURES} | {"traceback": tracebacks}
    said = [
        [name, ", ".join(f"{count} {status}" for status, count in statuses.most_common())]
        for name, statuses in sorted(shift.statuses.items())
    ]
    print(markdown_table(["The camera shows", "`detect` answers"], said))
    print(", ".join(f"{count} {name}" for name, count in sorted(shift.counts.items())))
    print("Failures:", ", ".join(f"{count} {name}" for name, count in failures.items()))
    print(
        f"Memory: {early:.0f} MB after warm-up, {late:.0f} MB at the end ({late / early - 1:+.1%})"
    )
    own, node = sum(os.times()[:2]), sum(os.times()[2:4])
    print(f"{time.monotonic() - started:.0f} s; CPU: the node {node:.0f} s, the soak {own:.0f} s")
    is_blind = not (shift.statuses["a bin"]["FOUND"] and shift.counts["verified poses"])
    has_grown = late / early - 1 > MAX_GROWTH
    sys.exit(bool(any(failures.values()) or is_blind or has_grown or detector.returncode))


if __name__ == "__main__":
    main()
