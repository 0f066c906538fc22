"""Publishes a simulated pile as the drivers in docs/cameras.md publish theirs.

The drivers' own interface packages are not installed, so their triggers have standard types here.
"""

import array
import itertools
import time
from collections import deque

import cv2
import numpy as np
from rclpy.action import ActionServer
from sensor_msgs.msg import CameraInfo, Image, RegionOfInterest
from std_srvs.srv import Trigger

from detector_rig import header
from rgbd_camera import depth_message, stored_frames

PILE = stored_frames()[0]
HEIGHT, WIDTH = PILE.depth.shape
GREY = cv2.cvtColor(PILE.image, cv2.COLOR_BGR2GRAY)
NAN_HOLES = np.where(PILE.depth > 0, PILE.depth, np.nan)


class Driver:
    """Its topics are in the rig's namespace. A `failure` is what its trigger then reports."""

    def __init__(self, rig):
        self.rig, self.failure = rig, ""
        self._triggers, self._publishers, self._flicker = [], {}, itertools.cycle(range(7))

    def advertise(self, image, depth, info):
        for role, topic in (("image", image), ("depth", depth), ("info", info)):
            self._publishers[role] = self.rig.camera(topic, CameraInfo if role == "info" else Image)

    def wait_for_node(self):
        """DDS drops what is sent to a subscriber or a client that it has not yet discovered."""
        for publisher in self._publishers.values():
            self.rig.wait_until(publisher.get_subscription_count, f"a reader of {publisher.topic}")

        def has_clients():
            node, namespace = self.rig.node, self.rig.namespace
            if ("detector", namespace) not in node.get_node_names_and_namespaces():
                return False
            found = dict(node.get_client_names_and_types_by_node("detector", namespace))
            return all(f"{namespace}/{name}" in found for name in self._triggers)

        self.rig.wait_until(has_clients, "the node's clients")

    def serve(self, name, capture):
        def respond(_, response):
            if not self.failure:
                capture()
            response.success, response.message = not self.failure, self.failure
            return response

        self.rig.node.create_service(Trigger, name, respond)
        self._triggers.append(name)

    def send_image(self, pixels, encoding, stamp):
        pixels = np.array(pixels)
        pixels.flat[0] = next(self._flicker)
        height, width = pixels.shape[:2]
        message = Image(header=stamp, height=height, width=width, encoding=encoding)
        message.step, message.data = pixels.strides[0], array.array("B", pixels.tobytes())
        self._publishers["image"].publish(message)

    def send_depth(self, metres, stamp, encoding="32FC1", unit=1.0):
        metres = np.array(metres)
        metres.flat[0] = 0.4 + 0.001 * next(self._flicker)
        self._publishers["depth"].publish(depth_message(metres, stamp, encoding, unit))

    def send_info(self, stamp, k=PILE.intrinsics, **fields):
        info = CameraInfo(header=stamp, width=WIDTH, height=HEIGHT, k=k.ravel(), **fields)
        info.distortion_model, info.d = "plumb_bob", [0.0] * 5
        info.p = np.column_stack([PILE.intrinsics, np.zeros(3)]).ravel()
        self._publishers["info"].publish(info)


class Zivid(Driver):
    def __init__(self, rig):
        super().__init__(rig)
        self.advertise("color/image_color", "depth/image", "color/camera_info")
        self.serve("capture", self._capture)

    def _capture(self):
        stamp = header(frame_id="zivid_optical_frame")
        self.send_image(cv2.cvtColor(PILE.image, cv2.COLOR_BGR2RGBA), "rgba8", stamp)
        self.send_info(stamp)
        self.send_depth(NAN_HOLES, stamp)


class Photoneo(Driver):
    """It answers the trigger before it scans. Its picture is float, and its calibration last."""

    def __init__(self, rig):
        super().__init__(rig)
        self.advertise("intensity", "depth", "frame_info/current_camera")
        self._scan = rig.node.create_timer(0.1, self.capture)
        self._scan.cancel()
        self.serve("phoxi_camera/trigger_frame", self._scan.reset)

    def capture(self):
        self._scan.cancel()
        stamp = header(frame_id="phoxi_camera_sensor")
        self.send_depth(PILE.depth, stamp, unit=0.001)
        self.send_image(GREY.astype(np.float32) * 4, "32FC1", stamp)
        self.send_info(stamp)


class MechEye(Driver):
    """Two captures, each with its own stamp and frame id, and both calibrations on one topic."""

    def __init__(self, rig):
        super().__init__(rig)
        self.advertise("mechmind/color_image", "mechmind/depth_map", "mechmind/camera_info")
        self.serve("capture_color_image", self._capture_colour)
        self.serve("capture_depth_map", self._capture_depth)

    def _capture_colour(self):
        time.sleep(0.05)
        self.send_image(PILE.image, "bgr8", stamp := header(frame_id="mechmind_camera/color_map"))
        self.send_info(stamp)

    def _capture_depth(self):
        time.sleep(0.4)
        self.send_depth(
            NAN_HOLES, stamp := header(frame_id="mechmind_camera/depth_map"), unit=0.001
        )
        self.send_info(stamp)


class Ensenso(Driver):
    """An action, which sends images only if its goal asks. K is the identity, and roi is short."""

    GOAL = "{nested_field: {bool_value: true}}"  # in place of the driver's two flags

    def __init__(self, rig):
        from test_msgs.action import NestedMessage

        super().__init__(rig)
        self.advertise("rectified/left/image", "depth/image", "rectified/left/camera_info")

        def execute(goal):
            if self.failure:
                goal.abort()
            else:
                if goal.request.nested_field.bool_value:
                    self._capture()
                goal.succeed()
            return NestedMessage.Result()

        rig.callback(ActionServer(rig.node, NestedMessage, "request_data", execute).destroy)
        self._triggers += [f"request_data/_action/{step}" for step in ("send_goal", "get_result")]

    def _capture(self):
        stamp = header(frame_id="optical_frame_150534")
        roi = RegionOfInterest(width=WIDTH - 1, height=HEIGHT - 1, do_rectify=True)
        self.send_image(GREY, "mono8", stamp)
        self.send_info(stamp, k=np.eye(3), roi=roi, binning_x=1, binning_y=1)
        self.send_depth(NAN_HOLES, stamp)


class RcVisard(Driver):
    """Images at 25 Hz, and for every 25th of them depth of half the size, 1 s late."""

    def __init__(self, rig, every=25, late=1.0):
        super().__init__(rig)
        self.advertise("stereo/left/image_rect_color", "stereo/depth", "stereo/left/camera_info")
        self._count, self._matching, self.depth_stamps = itertools.count(), deque(), []
        self._every, self._late = every, late
        self._depth = cv2.resize(NAN_HOLES, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        rig.node.create_timer(1 / 25, self._tick)

    def _tick(self):
        self.send_image(PILE.image[..., ::-1], "rgb8", stamp := header())
        self.send_info(stamp, binning_x=1, binning_y=1)
        if next(self._count) % self._every == 0:
            self._matching.append((time.monotonic() + self._late, stamp))
        if self._matching and self._matching[0][0] <= time.monotonic():
            self.send_depth(self._depth, stamp := self._matching.popleft()[1])
            self.depth_stamps.append({"sec": stamp.stamp.sec, "nanosec": stamp.stamp.nanosec})


class Orbbec(Driver):
    """A stream, whose two sensors stamp their frames a little apart."""

    def __init__(self, rig):
        super().__init__(rig)
        self.advertise(
            "camera/color/image_raw", "camera/depth/image_raw", "camera/color/camera_info"
        )
        rig.node.create_timer(1 / 15, self._tick)

    def _tick(self):
        now, frame_id = time.time(), "camera_color_optical_frame"
        self.send_depth(PILE.depth, header(now - 0.002, frame_id), "16UC1", 0.001)
        self.send_info(stamp := header(now, frame_id))
        self.send_image(PILE.image[..., ::-1], "rgb8", stamp)
