"""Run the real parts node on a replay, and show what a subscriber receives."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

from aero_perception.core.errors import AeroError
from aero_perception.media.image_files import write_image
from aero_perception.media.sources import find_sources
from aero_perception.synth.bag import SAMPLE_FOLDER, write_bag
from local_ros import BIN, running, use_private_domain

if find_spec("rclpy") is None:
    sys.exit("The demo needs ROS 2. Without it, try `.venv/bin/aero detect PHOTO --model parts`.")

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import Image
from vision_msgs.msg import Detection2DArray

from aero_perception.ros.frame import Frame

ROOT = Path(__file__).resolve().parent.parent
DEFAULT_OUTPUT = ROOT / "runs" / "demo"
TOPIC = "/camera/image_raw"
LAST_FRAME_SECONDS = 2.0
TRANSITION_SECONDS = 120.0
# Discovery can take seconds, which is longer than a short replay. The replay waits for the node
# to subscribe, so the node is held back until the viewer hears from it.
HELD_BACK = "/**: {ros__parameters: {autostart: false}}\n"


class Viewer(Node):
    """Prints each result and saves each annotated frame, as any other subscriber could."""

    def __init__(self, output: Path) -> None:
        super().__init__("demo_viewer")
        self._output = output
        self.arrivals: list[float] = []
        self._latencies: list[float] = []
        self._number_by_stamp: dict[tuple[int, int], int] = {}
        self._status: dict[str, str] = {}
        self.create_subscription(Detection2DArray, "/parts/detections", self._print, 100)
        self.create_subscription(Image, "/parts/annotated", self._save, 10)
        self.create_subscription(DiagnosticArray, "/diagnostics", self._keep_status, 10)
        self._lifecycle = self.create_client(ChangeState, "/parts/detector/change_state")
        self._transitions = [Transition.TRANSITION_CONFIGURE, Transition.TRANSITION_ACTIVATE]
        self.node_failed = False

    def start_node_once_heard(self) -> None:
        if not (self._transitions and self._status and self._lifecycle.service_is_ready()):
            return
        while self._transitions and not self.node_failed:
            request = ChangeState.Request(transition=Transition(id=self._transitions.pop(0)))
            reply = self._lifecycle.call_async(request)
            rclpy.spin_until_future_complete(self, reply, timeout_sec=TRANSITION_SECONDS)
            self.node_failed = not (reply.done() and reply.result().success)

    def print_summary(self) -> None:
        count, span = len(self.arrivals), self.arrivals[-1] - self.arrivals[0]
        lost = {kind: self._status[f"frames_{kind}"] for kind in ("dropped", "bad")}
        print(f"\nFrames:  {count} answered, {lost['dropped']} dropped, {lost['bad']} bad")
        print(f"Device:  {self._status['device']}")
        if count > 1:
            print(
                f"Rate:    {(count - 1) / span:.1f} frames/s, and never more than the replay sends"
            )
        latency = 1e3 * statistics.median(self._latencies)
        print(f"Latency: {latency:.0f} ms from the image's stamp to this subscriber (median)")
        print(f"Annotated frames and the logs are in {self._output}")

    def _print(self, message: Detection2DArray) -> None:
        stamp = message.header.stamp
        self._latencies.append(time.time() - (stamp.sec + stamp.nanosec / 1e9))
        self.arrivals.append(time.monotonic())
        counts = Counter(found.results[0].hypothesis.class_id for found in message.detections)
        parts = ", ".join(f"{label} x{count}" for label, count in sorted(counts.items()))
        print(f"frame {self._number(message):4d}: {parts or 'nothing'}", flush=True)

    def _save(self, message: Image) -> None:
        picture = Frame.arriving_now(message, self.get_clock()).decode()
        write_image(self._output / f"frame_{self._number(message):04d}.jpg", picture)

    def _number(self, message: Detection2DArray | Image) -> int:
        stamp = (message.header.stamp.sec, message.header.stamp.nanosec)
        return self._number_by_stamp.setdefault(stamp, len(self._number_by_stamp) + 1)

    def _keep_status(self, message: DiagnosticArray) -> None:
        for status in message.status:
            self._status |= {pair.key: pair.value for pair in status.values}
            self._status["device"] = status.hardware_id


def commands_for(source: Path, params_file: Path) -> dict[str, list[str | Path]]:
    """The programs to start, by the name of their log."""
    if shutil.which("ros2"):
        # Set-up has linked this prefix, so the demo needs no colcon workspace.
        prefixes = [f"{sys.prefix}/ament", *filter(None, [os.environ.get("AMENT_PREFIX_PATH")])]
        os.environ["AMENT_PREFIX_PATH"] = os.pathsep.join(prefixes)
        arguments = ["demo:=true", f"demo_input:={source}", f"image:={TOPIC}"]
        arguments.append(f"params_file:={params_file}")
        return {"launch": ["ros2", "launch", ROOT / "launch" / "parts.launch.py", *arguments]}
    options = ["--topic", TOPIC, "--wait-for-subscriber", "--restamp"]
    settings: list[str | Path] = ["--remap", f"image:={TOPIC}", "--params-file", params_file]
    return {
        "node": [BIN / "parts_detector", "--ros-args", *settings],
        "replay": [BIN / "aero", "replay", source, *options],
    }


def watch(viewer: Viewer, processes: list[subprocess.Popen[bytes]]) -> None:
    """Listen until one of the programs ends, and a little longer for the last frame."""
    while all(process.poll() is None for process in processes) and not viewer.node_failed:
        viewer.start_node_once_heard()
        rclpy.spin_once(viewer, timeout_sec=0.1)
    deadline = time.monotonic() + LAST_FRAME_SECONDS
    while time.monotonic() < deadline:
        rclpy.spin_once(viewer, timeout_sec=0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", nargs="?", type=Path, help="photographs, a video or a bag")
    parser.add_argument("--out", type=Path, default=DEFAULT_OUTPUT, help="for frames and logs")
    arguments = parser.parse_args()
    output = arguments.out.resolve()
    if arguments.input:
        source = arguments.input.expanduser().resolve()
        find_sources([source])  # Refuses a bad path before anything starts.
        if source.is_relative_to(output):
            sys.exit(f"Each demo replaces the frames in {output}. Move the input somewhere else.")
    else:
        source = output / "sample_bag"
        shutil.rmtree(source, ignore_errors=True)
        write_bag(SAMPLE_FOLDER, source)
    output.mkdir(parents=True, exist_ok=True)
    for earlier_frame in output.glob("frame_[0-9]*.jpg"):
        earlier_frame.unlink()

    use_private_domain()
    os.environ["ROS_LOG_DIR"] = str(output / "ros_log")
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    viewer = Viewer(output)
    params_file = output / "demo_params.yaml"
    params_file.write_text(HELD_BACK)
    lines = commands_for(source, params_file)
    commands = {output / f"{name}.log": line for name, line in lines.items()}
    with ExitStack() as stack:
        stack.callback(rclpy.shutdown)
        processes = []
        for log, command in commands.items():
            print("$", *command, flush=True)
            processes.append(stack.enter_context(running(command, log)))
        watch(viewer, processes)
    if not viewer.arrivals or any(process.returncode for process in processes):
        print(*(log.read_text() for log in commands), sep="", file=sys.stderr)
        sys.exit(f"The demo failed after {len(viewer.arrivals)} frames. The logs above say why.")
    viewer.print_summary()


if __name__ == "__main__":
    try:
        main()
    except AeroError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
