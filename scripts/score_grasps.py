"""Asks a real parts node for `grasps` on one real frame, and scores them against labelled ends.

    python scripts/score_grasps.py SCENE FRAME [ROS ARGUMENT]...

SCENE is as for score_part_ends.py. The ROS arguments are the node's, which must keep the grasps as
poses of the tip in the optical frame.
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

import numpy as np
import rclpy
from moveit_msgs.msg import Grasp
from moveit_msgs.srv import GraspPlanning

from aero_perception.bench.local_ros import BIN, running, use_private_domain
from aero_perception.bench.truth.real_scenes import read_ends
from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.geometry.sampling import unit
from aero_perception.media.captures.sources import find_capture_sources, read_captures
from aero_perception.media.captures.stored import StoredCapture

TIMEOUT_SECONDS = 120
MOST_OFFSET, MOST_ANGLE = 0.003, 15  # metres from a part's axis, and degrees from square to it


def ask_for_grasps(picture: Path, node_arguments: tuple[str, ...]) -> GraspPlanning.Response:
    use_private_domain()
    node = [f"{BIN}/parts_detector", "--ros-args", "-p", f"detect_timeout:={TIMEOUT_SECONDS}"]
    node += ["-p", "noiseless_camera:=true", "-p", "on_request:=true", *node_arguments]
    camera = [f"{BIN}/aero", "replay", str(picture), "--topic=/parts/image", "--rate=1", "--loop"]
    rclpy.init(args=[])
    asker = rclpy.create_node("score_grasps", namespace="parts")
    client = asker.create_client(GraspPlanning, "grasps")
    with (
        tempfile.TemporaryDirectory() as logs,
        running(node, log := Path(logs, "node")) as detector,
        running(camera, Path(logs, "camera")),
    ):
        for _ in range(int(TIMEOUT_SECONDS)):
            if client.wait_for_service(1) or detector.poll() is not None:
                break
        if client.service_is_ready():
            reply = client.call_async(GraspPlanning.Request())
            rclpy.spin_until_future_complete(asker, reply, timeout_sec=2 * TIMEOUT_SECONDS)
            if reply.done():
                return reply.result()
        sys.exit(f"{log.read_text()}The node did not answer.")


def errors_of(grasp: Grasp, ends: Floats, camera: CameraModel) -> tuple[float, float]:
    """A grasp's offset and angle from the nearest labelled part, as MOST_OFFSET and MOST_ANGLE."""
    at, turn = grasp.grasp_pose.pose.position, grasp.grasp_pose.pose.orientation
    pose = pose_matrix([at.x, at.y, at.z], [turn.x, turn.y, turn.z, turn.w])
    tip, beside = camera.project(pose[:3, 3] + np.outer([0, 0.001], pose[:3, 1]))
    heads, spans = ends[:, 0], ends[:, 1] - ends[:, 0]
    shares = (((tip - heads) * spans).sum(axis=1) / (spans**2).sum(axis=1)).clip(0, 1)
    offsets = np.linalg.norm(heads + shares[:, None] * spans - tip, axis=1)
    sine = abs(unit(beside - tip) @ unit(spans[offsets.argmin()]))
    return offsets.min() * at.z / camera.focal_xy[0], np.degrees(np.arcsin(sine))


def main(scene: str, frame: str, *node_arguments: str) -> None:
    picture = Path(scene, "rgb", f"{int(frame):06d}.png")
    stored = next(iter(read_captures(find_capture_sources([picture])[0], {}, None)))
    assert isinstance(stored, StoredCapture) and stored.capture.camera is not None
    ends = read_ends(Path(scene))[int(frame)].ends
    answer = ask_for_grasps(picture, node_arguments)
    if not answer.grasps:
        sys.exit(answer.error_code.message)
    errors = np.array([errors_of(each, ends, stored.capture.camera) for each in answer.grasps])
    right, (offset, angle) = (errors < (MOST_OFFSET, MOST_ANGLE)).all(axis=1), errors.max(axis=0)
    print(
        f"{len(errors)} grasps on {len({each.id for each in answer.grasps})} parts. "
        f"{right.sum()} are on a labelled part. "
        f"At worst {offset * 1000:.1f} mm from its axis, and {angle:.0f} degrees from square."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
