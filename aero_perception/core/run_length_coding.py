"""COCO's compressed run lengths of masks, from the patches that hold them and not whole images.

Runs go down the columns, and the first is of zeros. All masks of an image are coded at once.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Integers

Patch = tuple[Flags, int, int]  # a mask, and its left and top in the image


def encode(patches: Iterable[Patch], size_wh: tuple[int, int]) -> list[tuple[dict[str, Any], int]]:
    """For each patch, the encoding of an image that is otherwise empty, and its count of pixels."""
    width, height = map(int, size_wh)
    edges, layouts = [], []
    for mask, left, top in patches:
        # With a zero at both ends of each column, every run begins and ends in one column.
        columns = cv2.copyMakeBorder(cv2.transpose(mask.view(np.uint8)), 0, 0, 1, 1, 0).ravel()
        edges.append((columns[1:] != columns[:-1]).nonzero()[0])
        layouts.append((len(edges[-1]), len(mask) + 2, left * height + top))
    if not edges:
        return []
    counts, strides, origins = np.array(layouts).T
    places, strides = np.concatenate(edges), strides.repeat(counts)
    places += (places / strides).astype(np.int64) * (height - strides) + origins.repeat(counts)
    owners = np.arange(len(edges)).repeat(counts)
    areas = np.bincount(owners[::2], places[1::2] - places[::2], len(edges)).astype(int).tolist()
    texts = _compressed(*_runs(places, owners, len(edges), width * height))
    coded = ({"size": [height, width], "counts": text} for text in texts)
    return list(zip(coded, areas, strict=True))


def _runs(places: Integers, owners: Integers, count: int, total: int) -> tuple[Integers, Integers]:
    """The run lengths of `count` masks in a row, and the index of each mask's first run."""
    # The images are laid end to end, so that each one's last run ends where the next one starts.
    ends = places + owners * total
    is_end = places < total
    goes_on = np.flatnonzero((places[2::2] == places[1:-1:2]) & (owners[2::2] == owners[1:-1:2]))
    is_end[2 * goes_on + 1] = is_end[2 * goes_on + 2] = False  # from one column into the next
    ends, starts = ends[is_end], np.arange(count + 1) * total
    before = np.searchsorted(ends, starts)
    return np.diff(np.insert(ends, before, starts)), before[:-1] + np.arange(count)


def _compressed(runs: Integers, firsts: Integers) -> list[str]:
    """Each run as characters of five bits and a flag for more, the lowest bits first."""
    # From its fourth run on, a mask stores the difference from the last run of the same kind.
    values, plain = runs.copy(), np.minimum(firsts[:, None] + np.arange(3), len(runs) - 1)
    values[2:] -= runs[:-2]
    values[plain] = runs[plain]
    lengths = np.frexp(values ^ (values >> 63))[1] // 5 + 1  # with room for the sign
    ends = lengths.cumsum()
    starts = ends - lengths
    shifts = 5 * (np.arange(ends[-1]) - starts.repeat(lengths))
    codes = ((values.repeat(lengths) >> shifts) & 31).astype(np.uint8) + (48 + 32)
    codes[ends - 1] -= 32
    text, cuts = codes.tobytes().decode(), starts[firsts].tolist()
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]
