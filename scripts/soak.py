"""Run the real parts node through a long shift, with bad frames, camera restarts and reloads.

Fails if the node dies, answers under the wrong stamp, or grows after its warm-up.
"""

import argparse
import array
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import rclpy
from geometry_msgs.msg import PoseStamped
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray

from aero_perception.bench.local_ros import BIN, memory_mb, running, use_private_domain
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.ros.outputs.messages import image_message

GRIPPER = Path(__file__).parent.parent / "config" / "parts_demo.yaml"
DAMAGE = ({"height": 9999}, {"width": 0}, {"encoding": "plaid"}, {"step": 7})
# In frames. They share no factor, so that each comes to meet the others.
CORRUPT_EVERY, DEPTH_EVERY, RESTART_EVERY, PAUSE_EVERY, RELOAD_EVERY = 47, 5, 499, 701, 1999
WARM_UP_SHARE, MAX_GROWTH = 0.25, 0.05
ANSWER_SECONDS, DEADLINE_SECONDS = 2.0, 120.0


class Shift(Node):
    def __init__(self, detector: subprocess.Popen[bytes]) -> None:
        super().__init__("soak", namespace="parts")
        self._detector = detector
        self._frames = list(read_stored_frames(SAMPLE_FOLDER))
        self.counts: Counter[str] = Counter()
        self._waiting: dict[tuple[int, int], int] = {}  # the picture of each good frame, by stamp
        self._boxes_of: dict[int, list[float]] = {}
        self._reliable = True
        self._camera = self.create_publisher(Image, "image", 2)
        self._depth = self.create_publisher(Image, "depth", 2)
        self._info = self.create_publisher(CameraInfo, "camera_info", 2)
        self._lifecycle = self.create_client(ChangeState, "detector/change_state")
        self.create_subscription(Detection2DArray, "detections", self._check, 10)
        self.create_subscription(
            PoseStamped, "pick_pose", lambda _: self.counts.update(["picks"]), 10
        )

    def send(self, number: int) -> None:
        """A good frame is waited for, so that the node sets the pace."""
        self._require(self._camera.get_subscription_count)
        picture = number % len(self._frames)
        frame = self._frames[picture]
        header = Header(stamp=self.get_clock().now().to_msg(), frame_id="camera")
        message = image_message(frame.image, header)
        if number % CORRUPT_EVERY == CORRUPT_EVERY - 1:
            for name, value in DAMAGE[number % len(DAMAGE)].items():
                setattr(message, name, value)
            self._camera.publish(message)
            self.counts["corrupt frames"] += 1
            self._wait(lambda: False, 0.01)
            return
        if number % DEPTH_EVERY == 0:
            height, width = frame.depth.shape
            depth = Image(header=header, height=height, width=width, encoding="32FC1")
            depth.data = array.array("B", frame.depth.astype("<f4").tobytes())
            self._info.publish(CameraInfo(header=header, k=frame.intrinsics.ravel()))
            self._depth.publish(depth)
        stamp = header.stamp.sec, header.stamp.nanosec
        self._waiting[stamp] = picture
        self._camera.publish(message)
        if not self._wait(lambda: stamp not in self._waiting, ANSWER_SECONDS):
            self.counts["unanswered frames"] += 1

    def restart_camera(self) -> None:
        self.destroy_publisher(self._camera)
        self._reliable = not self._reliable
        kind = ReliabilityPolicy.RELIABLE if self._reliable else ReliabilityPolicy.BEST_EFFORT
        self._camera = self.create_publisher(Image, "image", QoSProfile(depth=2, reliability=kind))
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

    def _check(self, message: Detection2DArray) -> None:
        """The network is deterministic, so the boxes tell which picture they are of."""
        picture = self._waiting.pop((message.header.stamp.sec, message.header.stamp.nanosec), None)
        boxes = [round(each.bbox.center.position.x, 1) for each in message.detections]
        right = picture is not None and self._boxes_of.setdefault(picture, boxes) == boxes
        self.counts["answers" if right else "answers under the wrong stamp"] += 1

    def _require(self, condition: Callable[[], object]) -> None:
        if not self._wait(condition, DEADLINE_SECONDS):
            sys.exit("The node hangs.")

    def _wait(self, condition: Callable[[], object], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not condition() and (left := deadline - time.monotonic()) > 0:
            if self._detector.poll() is not None:
                sys.exit(f"The node died with status {self._detector.returncode}.")
            rclpy.spin_once(self, timeout_sec=min(left, 0.1))
        return bool(condition())


def work(shift: Shift, frames: int, pid: int) -> list[float]:
    """Returns the node's memory at every tenth frame."""
    memory = []
    shift.cycle("configure", "activate")
    for number in range(1, frames + 1):
        shift.send(number)
        if number % RESTART_EVERY == 0:
            shift.restart_camera()
        if number % PAUSE_EVERY == 0:
            shift.cycle("deactivate", "activate")
        if number % RELOAD_EVERY == 0:
            shift.cycle("deactivate", "cleanup", "configure", "activate")
        if number % 10 == 0:
            memory.append(memory_mb(pid))
    return memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=20_000)
    parser.add_argument("--threads", type=int, default=0, help="the node's")
    arguments = parser.parse_args()
    if arguments.frames < 200:
        parser.error("--frames must be 200 or more")
    use_private_domain()
    rclpy.init(args=[])
    command: list[str | Path] = [BIN / "parts_detector", "--ros-args", "--params-file", GRIPPER]
    command += ["-p", "autostart:=false", "-p", f"threads:={arguments.threads}"]
    with tempfile.NamedTemporaryFile() as log, running(command, Path(log.name)) as detector:
        shift = Shift(detector)
        memory = work(shift, arguments.frames, detector.pid)
        surprises = Path(log.name).read_text().count("unexpected")
    rclpy.shutdown()

    window, warm = len(memory) // 10, round(WARM_UP_SHARE * len(memory))
    early, late = (
        statistics.median(memory[warm : warm + window]),
        statistics.median(memory[-window:]),
    )
    wrong = shift.counts.pop("answers under the wrong stamp", 0)
    print(", ".join(f"{count} {name}" for name, count in sorted(shift.counts.items())))
    print(f"Answers under the wrong stamp: {wrong}. Unexpected errors in the log: {surprises}.")
    print(
        f"Memory: {early:.0f} MB after warm-up, {late:.0f} MB at the end ({late / early - 1:+.1%})"
    )
    sys.exit(bool(wrong or surprises or late / early - 1 > MAX_GROWTH or detector.returncode))


if __name__ == "__main__":
    main()
