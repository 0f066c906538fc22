"""Shows what one detector node publishes, as any other subscriber could."""

import math
import statistics
import time
from collections import Counter
from pathlib import Path

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.node import Node
from sensor_msgs.msg import Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray, Detection3DArray

from aero_perception.media.image_files import write_image
from aero_perception.ros.inputs.frame import Frame

TRANSITION_SECONDS = 120.0
FILE_PREFIXES = {"parts": "frame", "cart": "approach"}


class Viewer:
    """Prints each result and saves each annotated frame. `kind` is parts or cart."""

    def __init__(self, node: Node, kind: str, output: Path, verifies: bool = False) -> None:
        self._node, self.kind, self._output = node, kind, output
        self._verifies = verifies and kind == "parts"
        self._detected_frame = self._fitted_frame = 0
        self.arrivals: list[float] = []
        self._latencies: list[float] = []
        self._number_by_stamp: dict[tuple[int, int], int] = {}
        self._status: dict[str, str] = {}
        node.create_subscription(Detection2DArray, f"/{kind}/detections", self._show_boxes, 100)
        node.create_subscription(Image, f"/{kind}/annotated", self._save, 10)
        node.create_subscription(DiagnosticArray, "/diagnostics", self._keep_status, 10)
        if kind == "parts":
            node.create_subscription(Detection3DArray, "/parts/picks", self._show_picks, 100)
            node.create_subscription(Detection3DArray, "/parts/part_poses", self._show_fits, 100)
        else:
            node.create_subscription(PoseStamped, "/cart/target", self._show_target, 100)
        self._lifecycle = node.create_client(ChangeState, f"/{kind}/detector/change_state")
        self._transitions = [Transition.TRANSITION_CONFIGURE, Transition.TRANSITION_ACTIVATE]
        self.node_failed = False

    @property
    def node_active(self) -> bool:
        return not (self._transitions or self.node_failed)

    @property
    def awaits_fits(self) -> bool:
        """On a slow machine, the last frame's picks come well after its boxes."""
        return self._verifies and self._fitted_frame < self._detected_frame

    def start_node_once_heard(self) -> None:
        if not (self._transitions and self._status and self._lifecycle.service_is_ready()):
            return
        while self._transitions and not self.node_failed:
            request = ChangeState.Request(transition=Transition(id=self._transitions.pop(0)))
            reply = self._lifecycle.call_async(request)
            rclpy.spin_until_future_complete(self._node, reply, timeout_sec=TRANSITION_SECONDS)
            self.node_failed = not (reply.done() and reply.result().success)

    def print_summary(self) -> None:
        count, span = len(self.arrivals), self.arrivals[-1] - self.arrivals[0]
        lost = {kind: self._status[f"frames_{kind}"] for kind in ("dropped", "bad")}
        print(f"\n/{self.kind}/detector")
        print(f"Frames:  {count} answered, {lost['dropped']} dropped, {lost['bad']} bad")
        print(f"Device:  {self._status['device']}")
        if count > 1:
            print(
                f"Rate:    {(count - 1) / span:.1f} frames/s, and never more than the replay sends"
            )
        latency = 1e3 * statistics.median(self._latencies)
        print(f"Latency: {latency:.0f} ms from the image's stamp to this subscriber (median)")

    def _say(self, header: Header, text: str) -> None:
        print(f"{self.kind:5} frame {self._number(header):3d}: {text}", flush=True)

    def _show_boxes(self, message: Detection2DArray) -> None:
        stamp = message.header.stamp
        self._latencies.append(time.time() - (stamp.sec + stamp.nanosec / 1e9))
        self.arrivals.append(time.monotonic())
        self._detected_frame = self._number(message.header)
        counts = Counter(found.results[0].hypothesis.class_id for found in message.detections)
        listed = ", ".join(f"{label} x{count}" for label, count in sorted(counts.items()))
        self._say(message.header, listed or "nothing")

    def _show_picks(self, message: Detection3DArray) -> None:
        text = "  no pick"
        for best in message.detections[:1]:
            at = best.results[0].pose.pose.position
            part = f"{best.results[0].hypothesis.class_id} {best.id}"
            text = f"  pick {part} at ({at.x:.3f}, {at.y:.3f}, {at.z:.3f}) m"
        self._say(message.header, text)

    def _show_fits(self, message: Detection3DArray) -> None:
        self._fitted_frame = self._number(message.header)
        names = [f"{each.results[0].hypothesis.class_id} {each.id}" for each in message.detections]
        self._say(message.header, f"  verified against CAD: {', '.join(names) or 'nothing'}")

    def _show_target(self, message: PoseStamped) -> None:
        at = message.pose.position
        bearing = math.degrees(math.atan2(at.x, at.z))
        self._say(
            message.header, f"  target {math.hypot(at.x, at.y, at.z):.2f} m at {bearing:+.1f}°"
        )

    def _save(self, message: Image) -> None:
        name = f"{FILE_PREFIXES[self.kind]}_{self._number(message.header):04d}.jpg"
        picture = Frame.arriving_now(message, self._node.get_clock()).image.decode()
        write_image(self._output / name, picture)

    def _number(self, header: Header) -> int:
        stamp = (header.stamp.sec, header.stamp.nanosec)
        return self._number_by_stamp.setdefault(stamp, len(self._number_by_stamp) + 1)

    def _keep_status(self, message: DiagnosticArray) -> None:
        for status in message.status:
            if status.name == f"/{self.kind}/detector":
                self._status |= {pair.key: pair.value for pair in status.values}
                self._status["device"] = status.hardware_id
