"""A depth camera on the rig, which shows one of the simulated frames."""

import array
import functools

import numpy as np
from sensor_msgs.msg import CameraInfo, Image, PointCloud2, PointField

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.ros.outputs.messages import image_message
from detector_rig import header

GRIPPER = {"gripper_opening": 0.032, "finger_width": 0.006, "finger_thickness": 0.002}


@functools.cache
def stored_frames(folder=SAMPLE_FOLDER):
    return list(read_stored_frames(folder))


def depth_message(metres, stamp, encoding="16UC1", unit=0.001):
    values = (
        (metres / unit).round().astype("<u2")
        if encoding == "16UC1"
        else (metres / unit).astype("<f4")
    )
    height, width = values.shape
    message = Image(
        header=stamp, height=height, width=width, step=values.strides[0], encoding=encoding
    )
    message.data = array.array("B", values.tobytes())
    return message


def cloud_message(metres, stamp):
    """Organised, with 4 bytes of colour after x, y and z, as most drivers send it."""
    height, width = metres.shape
    rows, columns = np.mgrid[:height, :width]
    z = np.where(metres > 0, metres, np.nan)
    points = np.dstack([(columns / width - 0.5) * z, (rows - height / 2) / width * z, z, 0 * z])
    cloud = PointCloud2(header=stamp, height=height, width=width, point_step=16)
    cloud.row_step, cloud.data = 16 * width, array.array("B", points.astype("<f4").tobytes())
    cloud.fields = [
        PointField(name=name, offset=4 * index, datatype=PointField.FLOAT32, count=1)
        for index, name in enumerate(("x", "y", "z", "rgb"))
    ]
    return cloud


class RgbdCamera:
    """Change `bgr`, `depth` or `k` to change what it sends; None sends nothing on that topic."""

    def __init__(self, rig, frame=None, prefix="", depth_type=Image):
        self._rig, self._frames_sent = rig, 0
        self.show(frame or stored_frames()[0])
        self.images = rig.camera(f"{prefix}image")
        self.infos = rig.camera(f"{prefix}camera_info", CameraInfo)
        self.depths = rig.camera(f"{prefix}depth", depth_type) if depth_type else None
        self.make_depth = depth_message if depth_type is Image else cloud_message
        self.depth_is_live = True
        for publisher in filter(None, (self.images, self.infos, self.depths)):
            rig.wait_until(publisher.get_subscription_count, f"a subscriber to {publisher.topic}")

    def show(self, frame):
        self.bgr, self.depth, self.k = frame.image, frame.depth, frame.intrinsics

    def shoot(self, stamp=None):
        """Sends one frame, never quite the same twice, and returns its header."""
        stamp, self._frames_sent = stamp or header(), self._frames_sent + 1
        height, width = self.bgr.shape[:2]
        self.infos.publish(CameraInfo(header=stamp, width=width, height=height, k=self.k.ravel()))
        if self.depths is not None and self.depth is not None:
            depth = np.array(self.depth)
            if self.depth_is_live and (known := depth > 0).any():
                depth.flat[known.argmax()] += 0.001 * (1 + self._frames_sent % 8)
            self.depths.publish(self.make_depth(depth, stamp))
        bgr = np.array(self.bgr)
        bgr[0, 0, 0] = self._frames_sent % 8
        self.images.publish(image_message(bgr, stamp))
        return stamp

    def stream(self, make_stamp=header, rate=5):
        return self._rig.node.create_timer(1 / rate, lambda: self.shoot(make_stamp()))


def xyz(point):
    return np.array([point.x, point.y, point.z])
