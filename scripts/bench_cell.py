"""Compare `cell` with the two nodes in processes of their own: memory, and rate under full load."""

import argparse
import itertools
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import rclpy
from rclpy.node import Node
from sensor_msgs.msg import Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray

from aero_perception.bench.local_ros import BIN, memory_mb, running, use_private_domain
from aero_perception.core.bundled import APPROACH_FOLDER, SAMPLE_IMAGES
from aero_perception.media.image_files import read_image
from aero_perception.ros.outputs.messages import image_message

PICTURES = {"parts": SAMPLE_IMAGES, "cart": APPROACH_FOLDER / "images"}
WARM_UP_FRAMES = 30


class Camera:
    """Sends frames faster than a node can answer them, and counts the answers."""

    def __init__(self, node: Node, kind: str, rate: float) -> None:
        self.answers = 0
        pictures = map(read_image, sorted(PICTURES[kind].iterdir()))
        frames = itertools.cycle([image_message(bgr, Header(frame_id=kind)) for bgr in pictures])
        publisher = node.create_publisher(Image, f"/{kind}/image", 1)
        # Raw, so that this process spends little of the processor that it measures.
        node.create_subscription(Detection2DArray, f"/{kind}/detections", self._count, 50, raw=True)

        def publish() -> None:
            frame = next(frames)
            frame.header.stamp = node.get_clock().now().to_msg()
            publisher.publish(frame)

        self.timer = node.create_timer(1 / rate, publish)
        self.timer.cancel()

    def _count(self, _: bytes) -> None:
        self.answers += 1


def rates(node: Node, cameras: Sequence[Camera], seconds: float) -> list[float]:
    for camera in cameras:
        camera.answers = 0
        camera.timer.reset()
    deadline = time.monotonic() + 120
    while min(camera.answers for camera in cameras) < WARM_UP_FRAMES:
        if time.monotonic() > deadline:
            raise SystemExit("A node does not answer.")
        rclpy.spin_once(node, timeout_sec=0.1)
    before, end = [camera.answers for camera in cameras], time.monotonic() + seconds
    while time.monotonic() < end:
        rclpy.spin_once(node, timeout_sec=0.1)
    for camera in cameras:
        camera.timer.cancel()
    return [
        (camera.answers - count) / seconds for camera, count in zip(cameras, before, strict=True)
    ]


@contextmanager
def programs(*names: str) -> Iterator[list[int]]:
    with tempfile.TemporaryDirectory() as logs, ExitStack() as stack:
        yield [stack.enter_context(running([BIN / n], Path(logs, n))).pid for n in names]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="for each measurement")
    parser.add_argument("--rate", type=float, default=70, help="of each camera, in Hz")
    arguments = parser.parse_args()
    use_private_domain()
    rclpy.init(args=[])
    node = Node("bench_cell")
    cameras = [Camera(node, kind, arguments.rate) for kind in PICTURES]

    with programs("parts_detector", "mount_detector") as processes:
        rates(node, cameras, arguments.seconds / 2)
        apart = sum(memory_mb(pid) for pid in processes)
    with programs("cell") as (process,):
        alone = [rates(node, [camera], arguments.seconds)[0] for camera in cameras]
        together = rates(node, cameras, arguments.seconds)
        shared = memory_mb(process)
    print(f"Memory: {shared:.0f} MB against {apart:.0f} MB in two processes ({shared / apart:.2f})")
    for kind, own, both in zip(PICTURES, alone, together, strict=True):
        print(f"{kind}: {own:.1f} frames/s alone, {both:.1f} beside the other ({both / own:.0%})")
    rclpy.shutdown()


if __name__ == "__main__":
    main()
