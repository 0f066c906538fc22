"""Takes an organised point cloud as the depth image that it is, without importing ROS."""

from __future__ import annotations

from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import ImageError
from aero_perception.media.camera_images import RawImage
from aero_perception.media.limits import check_image_size

_FLOAT_TYPES = {7: "f4", 8: "f8"}  # by their numbers in sensor_msgs/PointField
_SAMPLED_ACROSS = 32
_FEWEST_POINTS = 16  # below this, the sampled points may all lie along one line
# In a camera's own frame, x/z follows the column and y/z the row. A wide lens still gives 0.98.
_MIN_CORRELATION = 0.9


def cloud_as_depth(cloud: Any) -> RawImage:
    """The z of each point as 32FC1. `cloud` has the fields of sensor_msgs/PointCloud2."""
    if min(cloud.height, cloud.width) < 2:
        raise ImageError(
            "the point cloud is not organised in rows and columns: set its driver to publish an "
            "ordered cloud, or use the camera's aligned depth image"
        )
    check_image_size(cloud.width, cloud.height)
    x, y, z = (_coordinate(cloud, name) for name in "xyz")
    if not _is_in_optical_frame(x, y, z):
        raise ImageError(
            "the point cloud is not in the camera's optical frame, with x to the right, y down "
            "and z ahead: use the camera's aligned depth image"
        )
    depth = np.ascontiguousarray(z, "<f4")
    return RawImage(
        depth.view(np.uint8).ravel(), cloud.height, cloud.width, depth.strides[0], "32FC1"
    )


def _coordinate(cloud: Any, name: str) -> Floats:
    field = next((each for each in cloud.fields if each.name == name), None)
    if field is None or field.datatype not in _FLOAT_TYPES:
        raise ImageError(f"the point cloud has no floating-point field {name}")
    kind = (">" if cloud.is_bigendian else "<") + _FLOAT_TYPES[field.datatype]
    # Drivers that reshape a flat cloud leave its row_step behind, which is then all of its data.
    packed = cloud.width * cloud.point_step
    row_step = packed if len(cloud.data) == cloud.height * packed else cloud.row_step
    steps = max(row_step, packed), cloud.point_step
    try:
        return np.ndarray((cloud.height, cloud.width), kind, cloud.data, field.offset, steps)
    except (TypeError, ValueError) as error:
        raise ImageError(
            f"the data is cut short: {len(cloud.data)} bytes for {cloud.width}x{cloud.height} "
            f"points of {cloud.point_step}"
        ) from error


def _is_in_optical_frame(x: Floats, y: Floats, z: Floats) -> bool:
    step = max(1, min(z.shape) // _SAMPLED_ACROSS)
    x, y, z = (each[::step, ::step] for each in (x, y, z))
    known = np.isfinite(x) & np.isfinite(y) & np.isfinite(z) & (z != 0)
    rows, columns = np.nonzero(known)
    if len(rows) < _FEWEST_POINTS or not (np.ptp(rows) and np.ptp(columns)):
        return True
    with np.errstate(invalid="ignore"):
        return all(
            np.corrcoef(index, across[known] / z[known])[0, 1] > _MIN_CORRELATION
            for index, across in ((columns, x), (rows, y))
        )
