"""A part's long axis, from its label or from the shape of its outline."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable
from statistics import median

import cv2
import numpy as np

from aero_perception.data.samples import Instance, Sample

# Length over width. A washer seen obliquely reaches about 2, so its class is judged as a whole.
ELONGATED_CLASS = 2.0
ELONGATED_INSTANCE = 1.6


def has_outline(instance: Instance) -> bool:
    """Whether the polygons say more than the box. Labelling tools save boxes as polygons too."""
    if not instance.polygons:
        return False
    columns = np.concatenate(instance.polygons).round().T.tolist()
    return any(len(set(column)) > 2 for column in columns)


def outline_axis(instance: Instance) -> tuple[tuple[float, float], float]:
    """The unit direction of the outline's long axis, without a sign, and its elongation."""
    pieces = [polygon.astype(np.float32) for polygon in instance.polygons]
    moments = cv2.moments(pieces[0] if len(pieces) == 1 else cv2.convexHull(np.concatenate(pieces)))
    covariance = [[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]]
    (across, along), directions = np.linalg.eigh(covariance)
    elongation = math.sqrt(along / across) if across > 0 else 1.0
    return (float(directions[0, 1]), float(directions[1, 1])), elongation


def axis_of(instance: Instance) -> tuple[float, float] | None:
    """The labelled axis, or else that of an elongated outline."""
    if instance.axis is not None or not has_outline(instance):
        return instance.axis
    direction, elongation = outline_axis(instance)
    return direction if elongation >= ELONGATED_INSTANCE else None


def classes_with_axes(samples: Iterable[Sample]) -> tuple[set[str], set[str]]:
    """The classes whose labels teach an axis, and those among them that teach its sign."""
    signed, stated = set(), set()
    elongations = defaultdict(list)
    for instance in (i for sample in samples for i in sample.instances if not i.ignore):
        if instance.axis is not None:
            stated.add(instance.label)
            if any(instance.axis):
                signed.add(instance.label)
        elif has_outline(instance):
            elongations[instance.label].append(outline_axis(instance)[1])
    elongated = {name for name, values in elongations.items() if median(values) >= ELONGATED_CLASS}
    return signed | (elongated - stated), signed
