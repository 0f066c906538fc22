"""Many parts in one capture: copies of a heap, each turned about the lens.

A turn about the lens changes no perspective, so each copy is what a wider camera would really see.
"""

from __future__ import annotations

import math

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Floats, Image
from aero_perception.media.capture import Capture

GAP = 1.03  # turned views are no rectangles, and must not overlap


def panorama(image: Image, depth: Floats, intrinsics: Floats, copies: int) -> Capture:
    """One capture with so many copies of a view.

    Depth is NaN where unknown. The view must be narrow: about 15 degrees for ten copies.
    """
    columns = math.ceil(math.sqrt(copies))
    places = np.array([divmod(index, columns) for index in range(copies)], float)
    size_wh, to_rays = np.array(image.shape[1::-1]), np.linalg.inv(intrinsics)
    field = 2 * np.arctan(size_wh / 2 / intrinsics.diagonal()[:2])
    angles = (places - places.max(axis=0) / 2) * GAP * field[::-1] * (-1, 1)
    rotations = Rotation.from_euler("xy", angles).as_matrix()

    corners = np.array([[0, 0, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1]]) * (*(size_wh - 1), 1)
    rotated = corners @ (intrinsics @ rotations @ to_rays).swapaxes(1, 2)
    pixels = (rotated[..., :2] / rotated[..., 2:]).reshape(-1, 2)
    low, high = pixels.min(axis=0).round(), pixels.max(axis=0).round()
    wide, (width, height) = intrinsics.copy(), (high - low + 1).astype(int).tolist()
    wide[:2, 2] -= low

    picture = np.full((height, width, 3), image.mean(axis=(0, 1)), np.uint8)
    distances = np.full((height, width), np.nan, np.float32)
    rays = np.dstack([*np.indices(depth.shape)[::-1], np.ones(depth.shape)]) @ to_rays.T
    for rotation in rotations:
        along_axis = (depth * (rays @ rotation[2])).astype(np.float32)
        for source, target, method in (
            (image, picture, cv2.INTER_CUBIC),
            (along_axis, distances, cv2.INTER_NEAREST),
        ):
            warp = wide @ rotation @ to_rays
            cv2.warpPerspective(
                source, warp, (width, height), target, method, cv2.BORDER_TRANSPARENT
            )
    return Capture.from_arrays(picture, distances, wide)
