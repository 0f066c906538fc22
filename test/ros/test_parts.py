"""Poses and picks, through the real node."""

import itertools
import time

import numpy as np
import pytest
from geometry_msgs.msg import PoseStamped
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import CameraInfo
from std_msgs.msg import String
from vision_msgs.msg import Detection3DArray
from visualization_msgs.msg import Marker, MarkerArray

from aero_perception.ros.outputs.messages import image_message
from detector_rig import header
from rgbd_camera import GRIPPER, RgbdCamera, depth_message, stored_frames, xyz


def next_one(rig, messages):
    """The first message about a frame that is taken from now on."""
    now = time.time_ns()

    def later():
        return [m for m in messages if m.header.stamp.sec * 10**9 + m.header.stamp.nanosec > now]

    return rig.wait_until(later, "a new message")[0]


def class_of(detection):
    return detection.results[0].hypothesis.class_id


def test_poses_and_picks_match_the_truth_and_follow_filters_and_reports(rig):
    located, picks = (rig.collect(Detection3DArray, name) for name in ("detections_3d", "picks"))
    poses, markers = rig.collect(PoseStamped, "pick_pose"), rig.collect(MarkerArray, "markers")
    failures = rig.node.create_publisher(String, "pick_failed", 10)
    rig.start(**GRIPPER)
    RgbdCamera(rig).stream()
    rig.wait_until(lambda: located and picks and poses and markers, "every 3D output")

    truth = stored_frames()[0].annotations
    centres = np.array([part["pose"]["position"] for part in truth])
    # This one stands on its head, so its top is its tip.
    assert truth[2]["part_type"] == "hex_bolt_M8x50"
    centres[2] += 0.0277 * np.array(truth[2]["axis_3d"])
    message = next_one(rig, located)
    assert len(message.detections) >= 10
    for detection in message.detections:
        assert detection.header == message.header
        grip, box = detection.results[0].pose.pose, detection.bbox
        off = np.subtract(xyz(grip.position), xyz(box.center.position))
        assert np.linalg.norm(off) < np.linalg.norm(xyz(box.size)) / 2
        assert 0 < detection.results[0].pose.covariance[0] < 0.01**2
        # The truth is the middle of the solid, which lies some millimetres under its top.
        assert (
            np.linalg.norm(centres - xyz(detection.results[0].pose.pose.position), axis=1).min()
            < 0.012
        )
    flat = rig.result_for(message).detections
    assert {each.id for each in message.detections} <= {each.id for each in flat}

    offered = next_one(rig, picks)
    best = offered.detections[0]
    pose = rig.wait_until(lambda: [p for p in poses if p.header == offered.header], "its pose")[0]
    assert pose.pose == best.results[0].pose.pose != best.bbox.center
    assert next_one(rig, picks).detections[0].id == best.id
    assert markers[-1].markers[0].action == Marker.DELETEALL
    assert markers[-1].markers[-1].text == f"{class_of(best)} {best.id}"

    failures.publish(String(data=best.id))
    rig.wait_until(lambda: picks[-1].detections[-1].id == best.id, "the failed part at the back")

    assert rig.set_parameter("pick_classes", ["nut"]).successful
    assert set(map(class_of, next_one(rig, picks).detections)) == {"nut"}
    assert rig.set_parameter("max_width", 0.002).successful
    assert len(next_one(rig, picks).detections) == 0
    status, answer = rig.detect()
    assert (status, answer["pose"]) == ("NOTHING_PICKABLE", None)
    assert "not of a wanted size" in answer["reason"]


def test_each_fault_of_depth_is_named_holds_back_no_boxes_and_can_be_mended(rig):
    located = rig.collect(Detection3DArray, "detections_3d")
    rig.start(detect_timeout=20, **GRIPPER)
    camera = RgbdCamera(rig)
    camera.stream(rate=8)
    depth = camera.depth
    assert rig.detect()[0] == "FOUND"
    usual = xyz(next_one(rig, located).detections[0].results[0].pose.pose.position)

    def is_refused(cause):
        status, answer = rig.detect()
        assert (status, cause in answer["reason"]) == ("NO_3D", True), answer
        located.clear()
        rig.wait_for_results(2)
        assert not located

    def is_mended(name, value):
        assert rig.set_parameter(name, value).successful
        position = next_one(rig, located).detections[0].results[0].pose.pose.position
        assert xyz(position) == pytest.approx(usual, abs=0.001)

    camera.make_depth = lambda metres, stamp: depth_message(metres, stamp, "32FC1")
    is_refused("depth_scale")
    rig.wait_for_status("no 3D output: bad depth")
    is_mended("depth_scale", 0.001)

    def elsewhere(metres, stamp):
        return depth_message(metres, type(stamp)(stamp=stamp.stamp, frame_id="infrared"))

    camera.make_depth = elsewhere
    is_refused("'infrared'")
    is_mended("depth_registered", True)

    camera.make_depth = lambda metres, _: depth_message(metres, header(time.time() + 0.035))
    is_refused("depth_tolerance")
    is_mended("depth_tolerance", 0.1)

    camera.make_depth, camera.depth = depth_message, depth[:360]
    is_refused("cannot be registered")
    camera.depth, camera.k = depth, np.zeros((3, 3))
    is_refused("not calibrated")


def test_a_plain_camera_works_from_a_plane_and_neither_source_stands_in_for_the_other(rig):
    located = rig.collect(Detection3DArray, "detections_3d")
    rig.start("-r", "image:=cam/image_raw", plane_distance=0.4, **GRIPPER)
    frame = stored_frames()[0]
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    calibration = rig.node.create_publisher(CameraInfo, "cam/camera_info", latched)
    calibration.publish(CameraInfo(k=frame.intrinsics.ravel()))
    flicker = itertools.cycle([frame.image, frame.image | 1])
    rig.stream(rig.camera("cam/image_raw"), lambda: image_message(next(flicker), header()), rate=8)
    rig.wait_for_results()
    status, answer = rig.detect()
    assert status == "NO_3D"
    assert f"nothing publishes depth on {rig.namespace}/depth" in answer["reason"]

    assert rig.set_parameter("pose_source", "plane").successful
    depths = [each.results[0].pose.pose.position.z for each in next_one(rig, located).detections]
    assert depths == pytest.approx([0.4] * len(depths))
    assert rig.detect()[0] == "FOUND"
    assert rig.set_parameter("plane_distance", 0).successful
    status, answer = rig.detect()
    assert (status, "plane_distance" in answer["reason"]) == ("NOT_SET_UP", True)


def test_a_camera_that_contradicts_or_repeats_itself_gives_no_silent_pick(rig):
    rig.start(**GRIPPER)
    camera = RgbdCamera(rig)

    def answer_is(status, cause, shoot):
        stream = rig.node.create_timer(1 / 8, shoot)

        def is_given():
            word, answer = rig.detect()
            return word == status and cause in answer["reason"]

        rig.wait_until(is_given, f"{status} with '{cause}'")
        stream.cancel()

    def still(info_frame="camera"):
        stamp = header()
        info = CameraInfo(header=header(frame_id=info_frame), k=camera.k.ravel())
        camera.infos.publish(info)
        camera.depths.publish(depth_message(camera.depth, stamp))
        camera.images.publish(image_message(camera.bgr, stamp))

    answer_is("NO_IMAGE", "frozen", still)
    # The bin may be changed during a pause, so the old picture is no newer after it.
    assert rig.change_state("deactivate") and rig.change_state("activate")
    poses = rig.collect(PoseStamped, "pick_pose")
    rig.wait_for_publishers("pick_pose")
    answer_is("NO_IMAGE", "frozen", still)
    assert not poses
    assert rig.set_parameter("noiseless_camera", True).successful
    answer_is("FOUND", "", still)
    answer_is("NO_3D", "camera_info is in the frame 'other'", lambda: still("other"))

    camera.k = np.array([[277.0, 0, 160], [0, 277, 120], [0, 0, 1]])
    stream = camera.stream(rate=8)
    rig.wait_for_status("K may be that of a 320x240 camera")
    assert "principal point" in rig.detect()[1]["reason"]
    stream.cancel()

    names = itertools.cycle(["left", "right"])
    answer_is("NO_3D", "more than one camera", lambda: camera.shoot(header(frame_id=next(names))))
