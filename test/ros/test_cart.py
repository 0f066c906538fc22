"""The cart's node, on a simulated approach."""

import time

import numpy as np
from geometry_msgs.msg import PoseStamped
from rclpy.serialization import deserialize_message
from rosbags.rosbag2 import Reader
from sensor_msgs.msg import CameraInfo

from aero_perception.bench.local_ros import BIN, running
from aero_perception.core.bundled import APPROACH_FOLDER
from aero_perception.ros.messages import image_message
from aero_perception.synth.bag import write_bag
from detector_rig import header
from rgbd_camera import RgbdCamera, stored_frames, xyz

# A busy machine may take longer over a frame than a cart would allow.
GUIDING = {"program": "mount_detector", "model": "mounts", "target_class": "front_mount"}
PATIENT = {"stale_after": 2.0}


def front_mount(frame):
    return next(each for each in frame.annotations if each["category"] == "front_mount")


def true_positions(bag):
    with Reader(bag) as reader:
        wanted = [each for each in reader.connections if each.topic == "/truth/front_mount"]
        poses = [
            deserialize_message(bytes(raw), PoseStamped) for *_, raw in reader.messages(wanted)
        ]
    return np.array([xyz(pose.pose.position) for pose in poses])


def drive(rig, tmp_path, depth_topic):
    """Replays the approach. Returns each target's true position beside the published one."""
    bag, targets = tmp_path / "approach", rig.collect(PoseStamped, "target")
    write_bag(APPROACH_FOLDER, bag)
    infos = rig.collect(CameraInfo, "camera_info")
    rig.wait_until(lambda: rig.node.count_publishers(f"{rig.namespace}/target"), "the target topic")
    replay = [BIN / "aero", "replay", bag, "--topic", f"{rig.namespace}/image", "--restamp"]
    replay += ["--wait-for-subscriber", "--depth-topic", depth_topic]
    with running(replay, tmp_path / "replay.log") as camera:
        rig.wait_until(lambda: camera.poll() is not None, "the drive")
    rig.wait_for_status("no target: the image is stale")
    seen = len(targets)
    rig.listen_for(1)
    assert len(targets) == seen, "a target came after the camera had stopped"
    # Counted from the end, because this subscriber may have missed the first frames.
    headers = [info.header for info in infos]
    targets = [target for target in targets if target.header in headers]
    truth = true_positions(bag)[[headers.index(each.header) - len(headers) for each in targets]]
    return truth, np.array([xyz(target.pose.position) for target in targets])


def check_guidance(truth, found, range_tolerance):
    ranges, found_ranges = (np.linalg.norm(each, axis=1) for each in (truth, found))
    cosines = (truth * found).sum(axis=1) / ranges / found_ranges
    bearing_errors = np.degrees(np.arccos(cosines.clip(-1, 1)))
    range_errors = np.abs(found_ranges / ranges - 1)
    last = ranges <= 2
    print(
        f"{len(truth)} targets from {ranges.max():.2f} to {ranges.min():.2f} m; the worst bearing "
        f"is {bearing_errors.max():.2f} degrees off, and the worst range in the last 2 m "
        f"{range_errors[last].max():.1%}"
    )
    assert ranges.max() > 3 and last.sum() >= 5
    assert bearing_errors.max() < 1
    assert range_errors[last].max() < range_tolerance
    assert range_errors.max() < 0.2, "the rear mount is over a metre nearer"


def test_an_approach_is_followed_by_depth(rig, tmp_path):
    rig.start(**GUIDING, **PATIENT)
    check_guidance(*drive(rig, tmp_path, f"{rig.namespace}/depth"), range_tolerance=0.05)


def test_an_approach_is_followed_by_size(rig, tmp_path):
    size = front_mount(stored_frames(APPROACH_FOLDER)[0])["mount_size"]
    rig.start(mount_size=size, **GUIDING, **PATIENT)
    # A range from size is only as good as the width of the box.
    check_guidance(*drive(rig, tmp_path, f"{rig.namespace}/unused"), range_tolerance=0.12)


def test_there_is_no_target_from_an_unnamed_model_or_an_image_that_cannot_be_trusted(rig):
    targets = rig.collect(PoseStamped, "target")
    rig.start(program="mount_detector", **PATIENT)
    frame = stored_frames(APPROACH_FOLDER)[22]
    camera = RgbdCamera(rig, frame, with_depth=False)
    stream = camera.stream(rate=8)

    def is_withheld(cause):
        rig.wait_for_status(cause)
        targets.clear()
        rig.wait_for_results(3)
        assert rig.results[-1].detections and not targets

    is_withheld("knows only simulated bays")
    assert rig.detect()[0] == "NOT_SET_UP"
    assert rig.set_parameter("model", "mounts").successful
    assert all(map(rig.change_state, ("deactivate", "cleanup", "configure", "activate")))
    is_withheld("set target_class to front_mount or rear_mount")
    assert rig.set_parameter("target_class", "front_mount").successful
    is_withheld("mount_size is not set, and nothing publishes depth")

    assert rig.set_parameter("mount_size", front_mount(frame)["mount_size"]).successful
    assert rig.set_parameter("on_request", True).successful
    status, answer = rig.detect()
    assert (status, answer["class"]) == ("FOUND", "front_mount")
    assert rig.set_parameter("on_request", False).successful
    stream.cancel()

    late = camera.stream(lambda: header(time.time() - 3), rate=8)
    is_withheld("s old")
    late.cancel()
    rig.stream(camera.images, lambda: image_message(frame.image, header()), rate=8)
    is_withheld("no target: the image is frozen")
