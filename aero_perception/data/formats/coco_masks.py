"""Turns COCO segmentations, run-length encoded ones too, into polygons."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import LabelError
from aero_perception.core.masks import trace_outlines
from aero_perception.data.formats.parsing import as_list, as_number, as_points
from aero_perception.media.limits import MAX_PIXELS


def polygons_of(segmentation: Any) -> tuple[Floats, ...]:
    if not segmentation:
        return ()
    if isinstance(segmentation, dict):
        return _trace_run_lengths(segmentation)
    pieces = as_list(segmentation, "segmentation")
    if not isinstance(pieces[0], list):  # one polygon without its outer list
        pieces = [pieces]
    polygons = (as_points(piece, "segmentation") for piece in pieces)
    return tuple(polygon for polygon in polygons if len(polygon) >= 3)


def _trace_run_lengths(rle: dict[str, Any]) -> tuple[Floats, ...]:
    size = [int(as_number(side, "mask size")) for side in as_list(rle.get("size"), "mask size")]
    if len(size) != 2 or min(size) <= 0 or size[0] * size[1] > MAX_PIXELS:
        raise LabelError(f"a mask cannot have the size {size}")
    height, width = size
    counts = rle.get("counts")
    if isinstance(counts, str):
        runs = _unpack_counts(counts)
    else:
        runs = [int(as_number(run, "a mask run")) for run in as_list(counts, "mask counts")]
    if sum(runs) != height * width or min(runs) < 0:
        raise LabelError(f"the mask's runs do not add up to its size, {width}x{height}")

    # Runs go down the columns and alternate, starting with background. Empty columns are skipped.
    left, runs[0] = divmod(runs[0], height)
    if len(runs) % 2:
        runs[-1] %= height
    columns = np.repeat((np.arange(len(runs)) % 2).astype(np.uint8), runs).reshape(-1, height)
    if not columns.any():
        return ()
    top, _, rows, _ = cv2.boundingRect(columns)
    return trace_outlines(columns[:, top : top + rows].T.view(bool), (left, top))


def _unpack_counts(text: str) -> list[int]:
    """Decode compressed counts. pycocotools does this in C without checking what it is given.

    A character carries 5 bits, low ones first, and a sixth bit that says more follow. From the
    fourth run on, a value is the signed difference to the run two before.
    """
    codes = np.frombuffer(text.encode(errors="replace"), np.uint8).astype(np.int64) - ord("0")
    ends = np.flatnonzero(codes & 0x20 == 0)
    lengths = np.diff(ends, prepend=-1)
    if not len(ends) or codes.min() < 0 or codes.max() >= 64 or lengths.max() > 7:
        raise LabelError("the mask's counts are not COCO run-length text")
    starts, codes = ends + 1 - lengths, codes[: ends[-1] + 1]
    places = np.arange(len(codes)) - starts.repeat(lengths)
    runs = np.add.reduceat((codes & 0x1F) << 5 * places, starts)
    runs -= (codes[ends] >> 4) << 5 * lengths
    runs[1::2], runs[2::2] = runs[1::2].cumsum(), runs[2::2].cumsum()
    return runs.tolist()
