"""Outlines as masks. They are filled as COCO's scoring fills them."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as coco_masks

from aero_perception.core.arrays import Floats
from aero_perception.data.samples import Instance

BOX_MASK_SIDE = 56


def outline_or_box(item: Instance) -> Sequence[Floats]:
    left, top, right, bottom = item.xyxy
    return item.polygons or [np.array([[left, top], [right, top], [right, bottom], [left, bottom]])]


def encoded_outline(polygons: Sequence[Floats], size_wh: tuple[int, int]) -> dict[str, Any]:
    pieces = [polygon.ravel().tolist() for polygon in polygons]
    return coco_masks.merge(coco_masks.frPyObjects(pieces, size_wh[1], size_wh[0]))


def filled_outline(polygons: Sequence[Floats], size_wh: tuple[int, int]) -> Floats:
    """(height, width) of 0 and 1."""
    return np.ascontiguousarray(coco_masks.decode(encoded_outline(polygons, size_wh)))


def box_mask(polygons: Sequence[Floats], xyxy: Floats) -> Floats:
    """The covered share of each cell of a grid over the box; NaN for an object with no outline."""
    side = BOX_MASK_SIDE
    if not polygons:
        return np.full((side, side), np.nan, np.float32)
    inside = [(polygon - xyxy[:2]) / (xyxy[2:] - xyxy[:2]) * 2 * side for polygon in polygons]
    fine = filled_outline(inside, (2 * side, 2 * side)).astype(np.float32)
    return cv2.resize(fine, (side, side), interpolation=cv2.INTER_AREA)
