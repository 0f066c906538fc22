"""From a detection's small grid of chances to the image's pixels."""

from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats


def mask_patch(
    chances: Floats | None, xyxy: Floats, size_wh: tuple[int, int]
) -> tuple[tuple[slice, slice], Flags]:
    """The image's rows and columns that a box covers, and its mask there: all, if it has none."""
    near = np.clip(np.round(xyxy[:2]), 0, np.subtract(size_wh, 1)).astype(int)
    far = np.clip(np.round(xyxy[2:]), near + 1, size_wh).astype(int)
    window, (width, height) = np.s_[near[1] : far[1], near[0] : far[0]], (far - near).tolist()
    if chances is None:
        return window, np.ones((height, width), bool)
    resized = cv2.resize(chances, (width, height))
    # A faint mask keeps its stronger half, because an empty one would hide the defect.
    peak = float(resized.max())
    return window, resized >= (0.5 if peak >= 0.5 else peak / 2)


def run_lengths(mask: Flags) -> dict[str, Any]:
    """COCO's compressed form of a whole image's mask, ready for JSON."""
    from pycocotools import mask as coco_masks

    encoded = coco_masks.encode(np.asfortranarray(mask).view(np.uint8))
    return {"size": encoded["size"], "counts": encoded["counts"].decode()}
