"""The cart's node, on a simulated approach."""

import time

import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from geometry_msgs.msg import PoseStamped
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import Image
from vision_msgs.msg import Detection3DArray

from aero_perception.core.bundled import APPROACH_FOLDER
from aero_perception.geometry.cart_tracking import LOST_AFTER
from aero_perception.ros.outputs.messages import image_message
from detector_rig import header
from rgbd_camera import RgbdCamera, depth_message, stored_frames, xyz

GUIDING = {"program": "mount_detector", "model": "mounts", "target_class": "front_mount"}
# A busy machine may take longer over a frame than a cart would allow.
PATIENT = {"stale_after": 300.0}
# The node waits as long for depth, which is paired by its exact stamp all the same.
WAITS_FOR_DEPTH = {"depth_tolerance": 20.0}
FRAME_SECONDS = 0.1


def front_mount(frame):
    return next(each for each in frame.annotations if each["category"] == "front_mount")


class Cart:
    """Sends each frame once the one before is answered, stamped as if the camera ran at 10 Hz."""

    def __init__(self, rig, depth_type=Image, **parameters):
        self._rig, self._seconds = rig, time.time()
        self.targets = rig.collect(PoseStamped, "target")
        self.dock_poses = rig.collect(PoseStamped, "detected_dock_pose")
        self._located = rig.collect(Detection3DArray, "detections_3d")
        rig.start(**GUIDING, **PATIENT, **WAITS_FOR_DEPTH, **parameters)
        rig.wait_for_publishers("target", "detected_dock_pose", "detections_3d")
        self.camera = RgbdCamera(rig, stored_frames(APPROACH_FOLDER)[0], depth_type=depth_type)
        rig.wait_until(self._is_connected, "positions")
        self._seconds += 2 * LOST_AFTER

    def _is_connected(self):
        """A topic's first message may come late. These frames are too far apart for a target."""
        self._rig.result_for(Image(header=self.shoot(after=2 * LOST_AFTER)))
        self._rig.listen_for(0.1)
        return self._located

    def shoot(self, after=FRAME_SECONDS):
        self._seconds += after
        return self.camera.shoot(header(self._seconds))

    def send(self, frame):
        """Returns the frame's header, once the node has published all that it makes of it."""
        self.camera.show(frame)
        sent = self.shoot()
        self._rig.wait_until(
            lambda: any(each.header == sent for each in self._located), "the frame's positions"
        )
        return sent

    def yaw_deviation(self):
        """In radians, of the last frame's first detection."""
        return self._located[-1].detections[0].results[0].pose.covariance[4 * 6 + 4] ** 0.5

    def target_for(self, sent):
        found = self._rig.wait_until(
            lambda: [each for each in self.targets if each.header == sent], "the frame's target"
        )
        return xyz(found[0].pose.position)


def drive(rig, **options):
    """Drives the approach. Returns the cart, and the true pose of each of its targets."""
    cart = Cart(rig, **options)
    sent = [(cart.send(frame), frame) for frame in stored_frames(APPROACH_FOLDER)]
    assert rig.set_parameter("stale_after", 0.01).successful
    rig.wait_for_status("no target: the image is stale")
    stamps = [target.header for target in cart.targets]
    rig.wait_for_status("no target: the image is stale")
    answered = [frame for stamp, frame in sent if stamp in stamps]
    assert len(cart.targets) == len(answered), "a target came twice, or with no frame"
    return cart, [front_mount(frame)["pose"] for frame in answered]


def xyzw(pose):
    return [*xyz(pose.orientation), pose.orientation.w]


def check_guidance(cart, poses, range_tolerance):
    truth = np.array([each["position"] for each in poses])
    found = np.array([xyz(target.pose.position) for target in cart.targets])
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


def test_an_approach_is_followed_by_depth(rig):
    cart, poses = drive(rig)
    check_guidance(cart, poses, range_tolerance=0.05)
    oriented = [target for target in cart.targets if any(xyzw(target.pose))]
    assert cart.dock_poses == oriented and 10 < len(oriented) < len(poses)

    # Nav2's docking server turns the pose so, and takes its x for the way into the dock.
    into_dock = Rotation.from_euler("YX", [1.5708, -1.5708]).apply([1, 0, 0])
    for target, truth in zip(cart.targets[-8:], poses[-8:], strict=True):
        turn = Rotation.from_quat(truth["orientation"]).inv() * Rotation.from_quat(
            xyzw(target.pose)
        )
        sideways, _, towards_the_cart = turn.apply(into_dock)
        assert abs(sideways) < np.radians(1) and towards_the_cart < -0.99
    assert 0 < np.degrees(cart.yaw_deviation()) < 2


def test_an_approach_is_followed_by_size(rig):
    size = front_mount(stored_frames(APPROACH_FOLDER)[0])["mount_size"]
    # A range from size is only as good as the width of the box.
    cart, poses = drive(rig, depth_type=None, mount_size=size)
    check_guidance(cart, poses, range_tolerance=0.12)
    assert not cart.dock_poses and not any(any(xyzw(each.pose)) for each in cart.targets)
    assert cart.yaw_deviation() > 1


def test_frozen_depth_gives_no_target_and_unusable_depth_a_warning(rig):
    frames = stored_frames(APPROACH_FOLDER)[18:24]
    cart = Cart(rig)
    camera = cart.camera
    for frame in frames[:3]:
        sent = cart.send(frame)
    cart.target_for(sent)

    # The confirmed mount is followed through a dip in its score, and its box is not published.
    assert rig.set_parameter("score_threshold", 0.999).successful
    cart.target_for(sent := cart.send(frames[2]))
    assert not rig.result_for(Image(header=sent)).detections
    assert rig.set_parameter("score_threshold", "model").successful

    camera.depth_is_live = False
    cart.target_for(cart.send(frames[2]))
    frozen = []
    for frame, size in zip(frames[3:5], (0.0, front_mount(frames[0])["mount_size"]), strict=True):
        assert rig.set_parameter("mount_size", size).successful
        camera.bgr = frame.image
        frozen.append(cart.shoot())
        rig.result_for(Image(header=frozen[-1]))
        rig.wait_for_status("no target: the depth is frozen")

    camera.depth_is_live = True
    faults = {
        "'infrared'": lambda metres, stamp: depth_message(
            metres, type(stamp)(stamp=stamp.stamp, frame_id="infrared")
        ),
        "depth_scale": lambda metres, stamp: depth_message(metres, stamp, "32FC1"),
    }
    for cause, camera.make_depth in faults.items():
        sent = [cart.send(frames[5]) for _ in range(3)]
        truth = front_mount(frames[5])["pose"]["position"]
        assert cart.target_for(sent[-1])[2] == pytest.approx(truth[2], rel=0.15)
        status = rig.wait_for_status(cause)
        assert status.level == DiagnosticStatus.WARN and "mount_size alone" in status.message
    assert not [target for target in cart.targets if target.header in frozen]


def test_there_is_no_target_from_an_unnamed_model_or_an_image_that_cannot_be_trusted(rig):
    targets = rig.collect(PoseStamped, "target")
    rig.start(program="mount_detector", **PATIENT)
    frame = stored_frames(APPROACH_FOLDER)[22]
    camera = RgbdCamera(rig, frame, depth_type=None)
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

    late = camera.stream(lambda: header(time.time() - 400), rate=8)
    is_withheld("s old")
    late.cancel()
    rig.stream(camera.images, lambda: image_message(frame.image, header()), rate=8)
    is_withheld("no target: the image is frozen")
