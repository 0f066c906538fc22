"""Outlines as masks. They are filled as COCO's scoring fills them."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from pycocotools import mask as coco_masks

from aero_perception.core.arrays import Floats
from aero_perception.core.masks import has_hole
from aero_perception.data.samples import Instance, Sample

OUTLINES_JUDGED = 300  # of a class in a set
# Covered and slanted washers show no hole, so a set that draws holes has them in about half.
HOLED_SHARE = 0.15


def outline_or_box(item: Instance) -> Sequence[Floats]:
    left, top, right, bottom = item.xyxy
    return item.polygons or [np.array([[left, top], [right, top], [right, bottom], [left, bottom]])]


def encoded_outline(polygons: Sequence[Floats], size_wh: tuple[int, int]) -> dict[str, Any]:
    pieces = [polygon.ravel().tolist() for polygon in polygons]
    return coco_masks.merge(coco_masks.frPyObjects(pieces, size_wh[1], size_wh[0]))


def filled_outline(polygons: Sequence[Floats], size_wh: tuple[int, int]) -> Floats:
    """The polygons as a (height, width) mask of 0 and 1."""
    return np.ascontiguousarray(coco_masks.decode(encoded_outline(polygons, size_wh)))


def classes_with_true_outlines(
    sets: Sequence[Sequence[Sample]], class_names: Collection[str]
) -> list[set[str]]:
    """For each set, the classes whose outlines may teach masks.

    People draw around a washer and leave its hole out, which must not undo what other sets teach.
    """
    holed = [{name for name in class_names if _shows_holes(samples, name)} for samples in sets]
    return [set(class_names) - (set().union(*holed) - own) for own in holed]


def _shows_holes(samples: Sequence[Sample], name: str) -> bool:
    items = [i for s in samples for i in s.instances if i.label == name and not i.ignore]
    judged = items[:: len(items) // OUTLINES_JUDGED + 1]
    return sum(any(map(has_hole, item.polygons)) for item in judged) > HOLED_SHARE * len(judged)
