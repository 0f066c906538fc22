"""Tells YOLO rows with keypoints from polygons, where no `kpt_shape` says which they are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.errors import LabelError
from aero_perception.data.formats.parsing import MAX_IMAGE_LABEL_BYTES, read_lines

_REACH = 0.6  # of the box's size from its centre: a point on the edge is often a little outside
_AMID = 0.05  # of the points' spread; a bolt's rim is about 0.1 from its middle
_MOST_ROWS = 0.9  # leaves room for slips of the mouse


def has_visibility_flags(values: Sequence[float]) -> bool:
    """Whether a box is surely followed by x, y, visibility. No polygon has a 2, or half a point."""
    return _could_have_flags(values) and (2 in values[6::3] or len(values) % 2 == 1)


def set_has_keypoints(label_files: Iterable[Path]) -> bool:
    """Whether a set's long rows hold keypoints. It raises if they could be polygons too."""
    places: list[str] = []
    rows: list[list[float]] = []
    for place, row in _long_rows(label_files):
        if rows and len(row) != len(rows[0]):
            return False
        places.append(place)
        rows.append(row)
    if not rows:
        return False
    if all(map(_could_have_flags, rows)) and any(map(has_visibility_flags, rows)):
        return True
    values = np.array(rows)
    boxes, rest = values[:, :4], values[:, 4:]
    for step in (3, 2):
        if rest.shape[1] % step:
            continue
        points = rest.reshape(len(rows), -1, step)[..., :2]
        fitting = (_inside(points, boxes) | ~points.any(axis=2)).all(axis=1)  # (0, 0): not labelled
        # A polygon's second corner would lie among its others; a width and a height do not.
        apart = ~_inside(boxes[:, None, 2:], boxes)[:, 0]
        # And its first corner would lie on their rim; a box's centre lies amid them.
        off_centre = np.linalg.norm(points.mean(axis=1) - boxes[:, :2], axis=1)
        amid = off_centre < _AMID * np.ptp(points, axis=1).max(axis=1)
        if fitting.mean() >= _MOST_ROWS and (apart | amid).mean() > 0.5:
            raise LabelError(
                f"{places[0]}: the rows look like boxes with keypoints, but could be polygons. "
                f"In data.yaml, add `kpt_shape: [{points.shape[1]}, {step}]` for keypoints, "
                "or `task: segment` for polygons"
            )
    return False


def _could_have_flags(values: Sequence[float]) -> bool:
    return len(values) >= 7 and len(values) % 3 == 1 and set(values[6::3]) <= {0, 1, 2}


def _inside(points: Floats, boxes: Floats) -> Flags:
    """Whether each of (N, K, 2) points lies in its box. Boxes are (N, 4), as centre and size."""
    return np.all(np.abs(points - boxes[:, None, :2]) <= _REACH * boxes[:, None, 2:], axis=2)


def _long_rows(label_files: Iterable[Path]) -> Iterator[tuple[str, list[float]]]:
    for path in label_files:
        with suppress(LabelError, ValueError):  # the reader proper names what is wrong
            for number, line in enumerate(read_lines(path, MAX_IMAGE_LABEL_BYTES), start=1):
                values = [float(word) for word in line.partition("#")[0].split()[1:]]
                if len(values) > 5 and np.isfinite(values).all():
                    yield f"{path}:{number}", values
