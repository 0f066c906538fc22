"""Frames reach the detector from any camera, with nothing to configure."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from sensor_msgs.msg import CompressedImage

from aero_perception.bench.local_ros import discovery_port, memory_mb, reserve_domain
from aero_perception.ros.process.dds_profile import PROFILE_VARIABLES
from detector_rig import compressed_frame, new_picture, raw_frame


def reliabilities(rig):
    subscriptions = rig.node.get_subscriptions_info_by_topic("image")
    return [each.qos_profile.reliability for each in subscriptions]


@pytest.mark.parametrize("reliable", [True, False])
def test_follows_a_camera_that_was_there_first_and_restarts_as_the_other_kind(rig, reliable):
    camera = rig.camera(reliable=reliable)
    rig.start()
    for now_reliable in (reliable, not reliable, reliable):
        stream = rig.stream(camera)
        rig.wait_for_results(5)
        rig.wait_until(
            lambda camera=camera: reliabilities(rig) == [camera.qos_profile.reliability],
            "one subscription, of the camera's kind",
        )
        stream.cancel()
        rig.answer_to(camera, raw_frame())
        rig.node.destroy_publisher(camera)
        rig.wait_for_status("nothing publishes")
        camera = rig.camera(reliable=not now_reliable)


def test_a_reliable_and_a_best_effort_camera_on_one_topic_are_both_heard(rig):
    rig.start()
    cameras = [rig.camera(reliable=reliable) for reliable in (True, False)]
    for camera in reversed(cameras):
        frame = raw_frame()
        assert rig.answer_to(camera, frame).header == frame.header


def test_every_10_mb_frame_is_answered_from_the_very_first_within_500_mb(rig):
    rig.start()
    camera = rig.camera()
    picture = new_picture(2112, 1584)
    frames = [raw_frame(picture, seconds=second) for second in range(1, 11)]
    assert len(frames[0].data) > 10e6
    for frame in frames:
        rig.answer_to(camera, frame)
    assert [result.header for result in rig.results] == [frame.header for frame in frames]
    assert memory_mb(rig.process.pid, peak=True) < 500
    assert "libtorch" not in Path(f"/proc/{rig.process.pid}/maps").read_text()


def test_a_fast_camera_gets_its_newest_frame_answered_and_the_drops_counted(rig):
    rig.start()
    camera = rig.camera()
    rig.answer_to(camera, raw_frame(seconds=1))
    burst = [raw_frame(seconds=second) for second in range(2, 302)]
    for frame in burst:
        camera.publish(frame)
        rig.listen_for(0.001)
    rig.result_for(burst[-1])

    stamps = [result.header.stamp.sec for result in rig.results]
    assert stamps == sorted(set(stamps))
    figures = rig.figures()
    assert int(figures["frames_dropped"]) > 0
    assert int(figures["frames_processed"]) == len(stamps)
    assert int(figures["frames_received"]) == len(stamps) + int(figures["frames_dropped"])


def test_runs_that_start_together_get_different_domains():
    other_run = "from aero_perception.bench.local_ros import *; print(reserve_domain()[0])"
    domain_id, reservation = reserve_domain()
    with reservation:
        others = int(subprocess.check_output([sys.executable, "-c", other_run]))
    assert len({int(os.environ["ROS_DOMAIN_ID"]), domain_id, others}) == 3


def test_the_compressed_topic_follows_a_remapped_image_and_yields_to_the_raw_one(rig):
    topic = f"{rig.namespace}/camera/image_raw"
    rig.start("-r", f"image:={topic}")

    def subscribed():
        return [rig.node.count_subscribers(name) for name in (topic, f"{topic}/compressed")]

    compressed = rig.camera(f"{topic}/compressed", CompressedImage)
    rig.answer_to(compressed, compressed_frame(suffix="jpeg"))
    rig.answer_to(compressed, compressed_frame(suffix="png"))
    rig.wait_until(lambda: subscribed() == [0, 1], "the compressed transport alone")
    rig.answer_to(rig.camera(topic), raw_frame())
    rig.wait_until(lambda: subscribed() == [1, 0], "the raw transport alone")


@pytest.mark.parametrize("topic", ["camera/compressed", "camera/jpeg"])
def test_image_can_be_remapped_straight_to_a_compressed_topic(rig, topic):
    rig.start("-r", f"image:={topic}")
    frame = compressed_frame()
    assert rig.answer_to(rig.camera(topic, CompressedImage), frame).header == frame.header


def shared_memory_segments_mb(pid):
    paths = [area.path for area in psutil.Process(pid).memory_maps() if "/dev/shm/" in area.path]
    return [Path(path).stat().st_size / 1e6 for path in paths if Path(path).exists()]


@pytest.mark.skipif(
    "fastrtps" not in os.environ.get("RMW_IMPLEMENTATION", "fastrtps"), reason="Fast DDS only"
)
@pytest.mark.parametrize("user_has_profile", [False, True])
def test_the_large_frame_profile_is_loaded_unless_the_user_has_one(
    rig, monkeypatch, tmp_path, user_has_profile
):
    # A domain with no neighbour, because a process also maps the segments of those it hears.
    domain_id, reservation = reserve_domain()
    rig.enter_context(reservation)
    monkeypatch.setenv("ROS_DOMAIN_ID", str(domain_id))
    profile = tmp_path / "profile.xml"
    profile.write_text("<dds><profiles/></dds>")
    for variable in PROFILE_VARIABLES:
        monkeypatch.setenv(variable, str(profile) if user_has_profile else "")
    pid = rig.spawn().pid
    rig.wait_until(lambda: "Listening to" in rig.log, "the node's start")

    assert (max(shared_memory_segments_mb(pid)) > 30) == (not user_has_profile)
    ports = [connection.laddr.port for connection in psutil.Process(pid).net_connections("udp")]
    assert ports
    assert discovery_port(domain_id) not in ports, "multicast defeats the LOCALHOST discovery range"
