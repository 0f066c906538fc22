"""Score labelled sets through the real parts node over DDS, one frame at a time."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import rclpy
from rclpy.node import Node
from sensor_msgs.msg import Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray, LabelInfo

from aero_perception.bench.local_ros import BIN, memory_mb, running, use_private_domain
from aero_perception.core import arrays
from aero_perception.core.detections import Detections
from aero_perception.core.errors import AeroError
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.data.splits import scoring_split
from aero_perception.inference.postprocessing import SCORE_FLOOR
from aero_perception.ros.outputs.messages import detections_from_message, image_message
from aero_perception.ros.outputs.topics import LATCHED
from aero_perception.training.metrics import score_detections

DEADLINE_SECONDS = 120


class Client(Node):
    def __init__(self, detector: subprocess.Popen[bytes], log: Path) -> None:
        super().__init__("eval_client", namespace="parts")
        self._detector, self._detector_log = detector, log
        self._answers: list[Detection2DArray] = []
        labels: list[LabelInfo] = []
        self._camera = self.create_publisher(Image, "image", 1)
        self.create_subscription(Detection2DArray, "detections", self._answers.append, 1)
        self.create_subscription(LabelInfo, "label_info", labels.append, LATCHED)
        self._wait_for(lambda: labels and self._camera.get_subscription_count())
        self.class_names = tuple(entry.class_name for entry in labels[0].class_map)

    def detect(self, bgr: arrays.Image) -> tuple[Detections, float]:
        """The node's answer, and the seconds from publishing the frame to receiving it."""
        message = image_message(bgr, Header(stamp=self.get_clock().now().to_msg(), frame_id="eval"))
        start = time.monotonic()
        self._camera.publish(message)
        self._wait_for(lambda: self._answers)
        seconds, answer = time.monotonic() - start, self._answers.pop()
        if answer.header != message.header:
            sys.exit(f"The node answered {answer.header} to the frame {message.header}.")
        return detections_from_message(answer, self.class_names), seconds

    def _wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + DEADLINE_SECONDS
        while not condition():
            if self._detector.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{self._detector_log.read_text()}The node did not answer.")
            rclpy.spin_once(self, timeout_sec=0.1)


def score_set(client: Client, path: Path, split: str) -> None:
    samples = scoring_split(read_set(path), split)
    found, seconds = zip(*(client.detect(load_pixels(sample)) for sample in samples), strict=True)
    map50 = score_detections(samples, list(found), client.class_names).map50
    round_trip = f"median round trip {1e3 * statistics.median(seconds):.0f} ms"
    print(f"{path} {split}: mAP50 {map50:.4f} on {len(samples)} images, {round_trip}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path, help="labelled sets, each scored by itself")
    parser.add_argument("--model", default="parts")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--split", default="val")
    parser.add_argument(
        "--threshold",
        default=SCORE_FLOOR,
        help="low, because mAP covers the whole curve; `model` for the model's own",
    )
    arguments = parser.parse_args()

    use_private_domain()
    command: list[str | Path] = [BIN / "parts_detector", "--ros-args"]
    command += ["-p", f"model:='{arguments.model}'", "-p", f"device:={arguments.device}"]
    command += ["-p", f"score_threshold:={arguments.threshold}"]
    rclpy.init(args=[])
    with tempfile.NamedTemporaryFile() as log, running(command, Path(log.name)) as detector:
        client = Client(detector, Path(log.name))
        for path in arguments.data:
            score_set(client, path, arguments.split)
        print(f"The node's peak memory: {memory_mb(detector.pid, peak=True):.0f} MB")
    rclpy.shutdown()


if __name__ == "__main__":
    try:
        main()
    except AeroError as error:
        sys.exit(f"error: {error}")
