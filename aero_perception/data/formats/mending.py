"""Fits labels to their image, and says what was changed."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.data.samples import Instance
from aero_perception.media.image_files import ImageHeader

Placed = tuple[str, Instance]  # with the file and the line or object that it came from

_MIN_SIDE_PX = 0.5  # anything thinner is a slip of the mouse
_QUIET_OVERHANG_PX = 1.0  # rounding alone puts an edge this far outside


def bounds_of(*outlines: Floats) -> tuple[float, float, float, float]:
    points = np.concatenate(outlines)
    (x0, y0), (x1, y1) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return x0, y0, x1, y1


def fit_to_image(
    placed: list[Placed], stated_wh: tuple[int, int] | None, header: ImageHeader
) -> tuple[list[Placed], str | None]:
    """Move labels drawn on a `stated_wh` picture onto the upright image, and say what was done."""
    width, height = header.upright_wh
    if stated_wh is None or stated_wh == (width, height):
        return placed, None
    sizes = f"states {stated_wh[0]}x{stated_wh[1]} but the image is {width}x{height}"

    if header.transposed and stated_wh == header.stored_wh:

        def move(points: Floats) -> Floats:
            swapped = points[:, ::-1]
            return np.where(header.flips_xy, (width, height) - swapped, swapped)

        note = f"{sizes} after its EXIF turn; the labels were turned with it"
    elif math.isclose(stated_wh[0] / stated_wh[1], width / height, rel_tol=0.01):

        def move(points: Floats) -> Floats:
            return points * (width / stated_wh[0], height / stated_wh[1])

        note = f"{sizes}; the labels were scaled to it"
    else:
        return placed, f"{sizes}; the labels were taken as pixels of the image, so check them"
    return [(place, _moved(instance, move)) for place, instance in placed], note


def mend(
    placed: list[Placed], size_wh: tuple[int, int], problems: list[str]
) -> tuple[Instance, ...]:
    """Instances with ordered corners inside the image, some area, and no repeats."""
    width, height = size_wh
    kept: dict[tuple[object, ...], Instance] = {}
    for place, instance in placed:
        x0, y0, x1, y1 = instance.xyxy
        inverted = x1 < x0 or y1 < y0
        (x0, x1), (y0, y1) = sorted((x0, x1)), sorted((y0, y1))
        overhang = max(-x0, -y0, x1 - width, y1 - height)
        box = (max(x0, 0.0), max(y0, 0.0), min(x1, float(width)), min(y1, float(height)))
        # Two crossed bolts can share a box, so an outline tells them apart.
        outline = b"".join(polygon.tobytes() for polygon in instance.polygons)
        identity = (instance.label.casefold(), box, outline, instance.axis)

        if min(x1 - x0, y1 - y0) < _MIN_SIDE_PX:
            problems.append(f"{place}: the box has no width or no height; dropped")
        elif min(box[2] - box[0], box[3] - box[1]) < _MIN_SIDE_PX:
            problems.append(f"{place}: the box is outside the {width}x{height} image; dropped")
        elif identity in kept:
            problems.append(f"{place}: the box repeats an earlier one; dropped")
        else:
            if inverted:
                problems.append(f"{place}: the box is inverted; its corners were swapped")
            if overhang > _QUIET_OVERHANG_PX:
                problems.append(f"{place}: the box leaves the image by {overhang:.0f} px; clipped")
            polygons = tuple(
                np.clip(polygon, 0, size_wh).astype(np.float32) for polygon in instance.polygons
            )
            kept[identity] = replace(instance, xyxy=box, polygons=polygons)
    return tuple(kept.values())


def _moved(instance: Instance, move: Callable[[Floats], Floats]) -> Instance:
    axis = instance.axis
    if axis is not None and any(axis):
        tail, tip = move(np.array([(0.0, 0.0), axis]))
        dx, dy = ((tip - tail) / np.linalg.norm(tip - tail)).tolist()
        axis = (dx, dy)
    return replace(
        instance,
        xyxy=bounds_of(move(np.reshape(instance.xyxy, (2, 2)))),
        polygons=tuple(move(polygon) for polygon in instance.polygons),
        axis=axis,
    )
