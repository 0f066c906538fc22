"""The parts node with six parts listed: its time to the first verified poses, and its memory."""

import argparse
import os
import statistics
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

import numpy as np
import rclpy
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image
from vision_msgs.msg import Detection3DArray

from aero_perception.bench.local_ros import BIN, memory_mb, running, use_private_domain
from aero_perception.bench.tables import markdown_table
from aero_perception.bench.timing import processor_name
from soak import DEADLINE_SECONDS, GRIPPER
from soak_frames import SIX_PARTS, Shot, bin_scenes

RATE_HZ = 10
RESULTS = 20  # before memory is read; each is of another scene than the last


def start_once(shots: list[Shot], log: Path) -> tuple[float, float, float]:
    """Seconds from the process's start to its first poses, of the clock and its CPU, and MB."""
    camera, coming = Node("camera", namespace="parts"), cycle(shots)
    topics = ((Image, "image"), (Image, "depth"), (CameraInfo, "camera_info"))
    publishers = [camera.create_publisher(*topic, 1) for topic in topics]
    arrivals: list[tuple[float, float]] = []

    def publish() -> None:
        messages = next(coming).stamped(camera.get_clock().now().to_msg())
        for publisher, message in reversed(list(zip(publishers, messages, strict=True))):
            publisher.publish(message)

    def receive(message: Detection3DArray) -> None:
        if message.detections:
            ticks = Path(f"/proc/{node.pid}/stat").read_text().split()[13:15]
            arrivals.append((time.monotonic(), sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")))

    camera.create_timer(1 / RATE_HZ, publish)
    camera.create_subscription(Detection3DArray, "part_poses", receive, 10)
    options = ["--ros-args", "--params-file", str(GRIPPER), "-p", f"parts:={SIX_PARTS}"]
    started = time.monotonic()
    with running([BIN / "parts_detector", *options], log) as node:
        while len(arrivals) < RESULTS:
            if node.poll() is not None or time.monotonic() - started > DEADLINE_SECONDS:
                sys.exit(f"The node did not answer.\n{log.read_text()}")
            rclpy.spin_once(camera, timeout_sec=0.05)
        memory = memory_mb(node.pid, peak=True)
    camera.destroy_node()
    return arrivals[0][0] - started, arrivals[0][1], memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=3, help="after one that fills the caches")
    starts = parser.parse_args().starts
    use_private_domain()
    rclpy.init(args=[])
    shots = [scene[0] for scene in bin_scenes(np.random.default_rng(0))]
    with tempfile.NamedTemporaryFile() as log:
        runs = [start_once(shots, Path(log.name)) for _ in range(1 + starts)][1:]
    rclpy.shutdown()
    seconds, cpu_seconds, memory = zip(*runs, strict=True)
    rows = [
        ["Process start to the first verified poses", f"{statistics.median(seconds):.1f} s"],
        ["The node's CPU time until then", f"{statistics.median(cpu_seconds):.1f} s"],
        ["Peak memory", f"{max(memory):.0f} MB"],
    ]
    print(processor_name(), end="\n\n")
    print(markdown_table(["Six parts, cached", ""], rows))


if __name__ == "__main__":
    main()
