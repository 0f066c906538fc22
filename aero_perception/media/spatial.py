"""An image's calibration and depth, taken only if their frame ids agree with the image's."""

from __future__ import annotations

from typing import Any

from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.errors import GeometryError, ImageError
from aero_perception.core.parameters import ParameterSource
from aero_perception.media.camera_images import CameraImage
from aero_perception.media.depth import decode_depth
from aero_perception.media.frame_ids import frame_id_of
from aero_perception.media.parameters import DEPTH_REGISTERED, DEPTH_SCALE


def calibrated_camera(
    info: Any, image_frame_id: str, size_wh: tuple[int, int], rectified: bool
) -> CameraModel:
    """The camera model of a sensor_msgs/CameraInfo, which must be in the image's frame."""
    if image_frame_id and (frame_id := frame_id_of(info)) and frame_id != image_frame_id:
        raise GeometryError(
            f"camera_info is in the frame '{frame_id}' and the image in '{image_frame_id}': "
            "remap camera_info to the calibration of this image"
        )
    return CameraModel.from_info(info, size_wh, rectified)


def registered_depth(
    depth: CameraImage, frame_id: str, image_frame_id: str, parameters: ParameterSource
) -> Floats:
    if frame_id != image_frame_id and not parameters[DEPTH_REGISTERED]:
        raise GeometryError(
            f"depth is in the frame '{frame_id}' and the image in '{image_frame_id}': use the "
            "camera's aligned depth topic, or set depth_registered if this one is"
        )
    try:
        return decode_depth(depth, parameters[DEPTH_SCALE])
    except ImageError as error:
        raise GeometryError(f"bad depth: {error}") from error


def stamps_too_far_apart(seconds: float, tolerance: float) -> str:
    return (
        f"the nearest depth image is stamped {seconds:.3f} s from the image, "
        f"and depth_tolerance is {tolerance:g} s"
    )
