"""`aero replay` in its own process, heard by a subscriber in this one."""

import signal
import time
from contextlib import contextmanager

import cv2
import numpy as np
import pytest
import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs import msg as sensor_msgs

from aero_perception.bench.local_ros import BIN, running
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.media.camera_images import CompressedImage, RawImage
from aero_perception.media.image_files import write_image
from aero_perception.media.rgbd_bag import RgbdFrame
from aero_perception.synth.dataset.bag import write_bag
from bop_scenes import write_scene
from image_bags import write_image_bag

PICTURES = [np.full((480, 640, 3), level, np.uint8) for level in (10, 20, 30)]


class Listener:
    def __init__(self, context):
        self.node = rclpy.create_node("replay_listener", context=context)
        self.executor = SingleThreadedExecutor(context=context)
        self.executor.add_node(self.node)
        self.messages = []

    def subscribe(self, topic, kind=sensor_msgs.Image, reliability=ReliabilityPolicy.RELIABLE):
        qos = QoSProfile(depth=20, reliability=reliability)
        self.node.create_subscription(kind, topic, self.messages.append, qos)

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, f"{len(self.messages)} messages came"
            self.executor.spin_once(timeout_sec=0.05)


@pytest.fixture
def listener():
    context = rclpy.Context()
    rclpy.init(context=context)
    listener = Listener(context)
    yield listener
    listener.executor.shutdown()
    listener.node.destroy_node()
    context.shutdown()


@contextmanager
def replaying(path, *options):
    with running([BIN / "aero", "replay", path, *options], path.parent / "log") as process:
        yield process


def stamp_ns(message):
    return message.header.stamp.sec * 10**9 + message.header.stamp.nanosec


def test_a_folder_arrives_whole_and_a_bad_file_is_named(tmp_path, listener):
    for index, picture in enumerate(PICTURES):
        write_image(tmp_path / "in" / f"{index}.png", picture)
    (tmp_path / "in" / "1[b].png").write_text("not a picture")
    listener.subscribe("/replayed/folder")
    started_ns = time.time_ns()
    options = ("--topic", "/replayed/folder", "--wait-for-subscriber")  # discovery can take 3 s
    with replaying(tmp_path / "in", *options) as process:
        listener.until(lambda: len(listener.messages) == 3)
        assert process.wait(timeout=30) == 1

    assert [bytes(each.data) for each in listener.messages] == [p.tobytes() for p in PICTURES]
    assert {(m.encoding, m.header.frame_id) for m in listener.messages} == {("bgr8", "camera")}
    assert started_ns < stamp_ns(listener.messages[0]) < stamp_ns(listener.messages[2])
    assert "1[b].png: not a readable" in (tmp_path / "log").read_text()


def test_a_bag_waits_for_a_late_subscriber_and_keeps_encoding_and_headers(tmp_path, listener):
    stamps = [7_000_000_001, 7_050_000_000]
    frame = RawImage(bytes(range(20)), 2, 4, 10, "mono16", True)
    write_image_bag(tmp_path / "bag", [frame] * 2, stamps_ns=stamps, frame_id="eye")
    with replaying(
        tmp_path / "bag", "--topic", "/replayed/bag", "--wait-for-subscriber"
    ) as process:
        listener.until(lambda: "Waiting for a subscriber" in (tmp_path / "log").read_text())
        listener.subscribe("/replayed/bag")
        listener.until(lambda: len(listener.messages) == 2)
        assert process.wait(timeout=30) == 0

    assert [stamp_ns(message) for message in listener.messages] == stamps
    last = listener.messages[-1]
    assert last.header.frame_id == "eye"
    fields = (last.height, last.width, last.step, last.encoding, last.is_bigendian)
    assert RawImage(bytes(last.data), *fields) == frame


@pytest.mark.parametrize("wants_depth", [True, False])
def test_it_waits_for_depth_and_calibration_too_but_not_for_ever(tmp_path, listener, wants_depth):
    frames = write_bag(SAMPLE_FOLDER, tmp_path / "bag")
    camera, log = f"/replayed/rgbd_{wants_depth}", tmp_path / "log"
    listener.subscribe(f"{camera}/image")
    with replaying(tmp_path / "bag", "--topic", f"{camera}/image", "--wait-for-subscriber"):
        listener.until(lambda: listener.node.count_publishers(f"{camera}/image"))
        if wants_depth:
            time.sleep(1)  # long enough for the first frames to go, if it did not wait
            listener.subscribe(f"{camera}/depth")
            listener.subscribe(f"{camera}/camera_info", sensor_msgs.CameraInfo)
        listener.until(lambda: len(listener.messages) == frames * (3 if wants_depth else 1))
    assert (f"{camera}/depth, with no subscriber" in log.read_text()) == (not wants_depth)


def test_a_bop_scene_is_sent_with_its_depth_and_camera_under_one_header(tmp_path, listener):
    intrinsics = np.array([[600, 0, 319.5], [0, 600, 239.5], [0, 0, 1]])
    write_scene(
        tmp_path / "scene", [RgbdFrame(PICTURES[0], np.full((480, 640), 0.5004), intrinsics)]
    )
    for name in ("image", "depth"):
        listener.subscribe(f"/replayed/scene/{name}")
    listener.subscribe("/replayed/scene/camera_info", sensor_msgs.CameraInfo)
    with replaying(tmp_path / "scene", "--topic", "/replayed/scene/image", "--wait-for-subscriber"):
        listener.until(lambda: len(listener.messages) == 3)
    sent = {getattr(message, "encoding", "info"): message for message in listener.messages}
    assert np.allclose(np.frombuffer(sent["32FC1"].data, "<f4"), 0.5004)
    assert np.array_equal(sent["info"].k, intrinsics.ravel())
    assert len({(stamp_ns(each), each.header.frame_id) for each in sent.values()}) == 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_compressed_bag_loops_restamped_until_a_signal(tmp_path, listener, stop):
    jpeg = cv2.imencode(".jpg", PICTURES[0])[1].tobytes()
    write_image_bag(tmp_path / "bag", [CompressedImage(jpeg, "jpeg")], storage="sqlite3")
    topic = f"/replayed/{stop.name}"
    best_effort = ReliabilityPolicy.BEST_EFFORT
    listener.subscribe(f"{topic}/compressed", sensor_msgs.CompressedImage, best_effort)
    options = ["--loop", "--restamp", "--best-effort", "--rate", "50", "--frame-id", "lens"]
    started_ns = time.time_ns()
    with replaying(tmp_path / "bag", "--topic", topic, *options) as process:
        listener.until(lambda: len(listener.messages) >= 3)
        listener.until(lambda: listener.node.count_publishers(f"{topic}/compressed"))
        (publisher,) = listener.node.get_publishers_info_by_topic(f"{topic}/compressed")
        assert publisher.qos_profile.reliability == best_effort
        assert listener.node.count_publishers(topic) == 0
        process.send_signal(stop)
        assert process.wait(timeout=30) == 0

    first = listener.messages[0]
    assert (bytes(first.data), first.format, first.header.frame_id) == (jpeg, "jpeg", "lens")
    assert stamp_ns(first) > started_ns
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_a_bad_topic_name_is_one_clear_line(tmp_path):
    write_image(tmp_path / "a.png", PICTURES[0])
    with replaying(tmp_path / "a.png", "--topic", "/my camera") as process:
        assert process.wait(timeout=60) == 1
    (line,) = (tmp_path / "log").read_text().splitlines()
    assert "'/my camera' is not a ROS topic name" in line
