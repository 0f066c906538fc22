"""Finds the ribs and grooves of a bin's floor, which stand out like parts and are none."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.depth_grid import (
    DepthGrid,
    grown,
    has_region,
    opened,
    regions,
    sides,
    square,
)

# A rib or a groove is low, narrow and straight. A screw is higher, or shorter.
RIB_HEIGHT, RIB_WIDTH, RIB_LENGTH = 0.0035, 0.014, 0.05
RIB_ANGLES = np.radians(np.arange(0, 180, 4))  # a rib's ends then stray by under a millimetre
MIN_LINE_SEEN = 0.7  # the share of a line that must lie on the floor
RIB_FILL = 0.9  # the share of a line that must be raised, for noise leaves gaps
FAINT_FILL = 0.75  # enough for a line that runs the way that the ribs do
RIB_CREST = 0.97  # the quantile of the heights along ribs that is their top, noise included
RIB_SPAN = 0.6  # of the floor's width. What is shorter is a pin or a hex key, however low.
MAX_END_GAPS = 0.008  # metres, at both ends together: a lone line that stops sooner is a rod
MIN_PATTERN, MAX_STAGGER = 3, 1.25  # so many lines, which together reach hardly further than one


def find_ribs(relief: Floats, least: float, inside: Flags, grid: DepthGrid) -> Flags:
    """Among the cells that are over `least` high, and beside them."""
    ribs = _straight_and_narrow(relief > least, inside, grid)
    if ribs.any():  # A part that lies on ribs is higher than they are.
        ribs &= relief < min(RIB_HEIGHT, np.nanquantile(relief[ribs], RIB_CREST)) + least
    return ribs


def _straight_and_narrow(raised: Flags, inside: Flags, grid: DepthGrid) -> Flags:
    length, (straight, extended) = grid.cells(RIB_LENGTH), np.zeros((2, *raised.shape), bool)
    if not has_region(raised, length / 2):
        return straight
    # Widened by a cell, so that a line at the nearest angle stays on the thinnest rib.
    values = cv2.dilate(raised.astype(np.float32), square(2))
    found = [_line_fills(values * inside, inside, length, angle) for angle in RIB_ANGLES]
    counts = np.array([(fills > RIB_FILL).sum() for fills, _ in found])
    # Lines at the angles next to the best would fan out over the floor between the ribs.
    for index in np.flatnonzero((counts > np.roll(counts, 1)) & (counts >= np.roll(counts, -1))):
        if counts[index] > counts.max() / 4:
            fills, line = found[index]
            straight |= cv2.dilate((fills > RIB_FILL).astype(np.uint8), line) > 0
            run = cv2.dilate((fills > FAINT_FILL).astype(np.uint8), line)
            # To the ends, beside the walls. Perspective fans ribs out, so the ends stray sideways.
            extended |= grown(cv2.dilate(run, line), 3)
    ribs = _running_across(regions(extended), straight & values.astype(bool), inside, grid)
    gaps = straight & (values == 0)  # that noise left in a rib
    return grown(ribs & (raised | gaps), 3) & ~opened(raised, grid.cells(RIB_WIDTH) + 2)


def _running_across(lanes: list[Flags], lines: Flags, inside: Flags, grid: DepthGrid) -> Flags:
    """The lanes whose line runs from wall to wall, or is one of several that lie abreast."""
    span, ribs = RIB_SPAN * min(sides(inside)), np.zeros_like(lines)
    long = [lane for lane in lanes if max(sides(lane & lines)) >= span]
    together = np.argwhere(lines & np.any(long, axis=0))
    for lane in long:
        cells = np.argwhere(lane & lines)
        along = np.linalg.eigh(np.cov(cells.T))[1][:, -1]
        gaps = max(sides(lane & inside)) - max(sides(lane & lines))
        is_abreast = np.ptp(together @ along) < MAX_STAGGER * np.ptp(cells @ along)
        if gaps * grid.cell <= MAX_END_GAPS or (len(long) >= MIN_PATTERN and is_abreast):
            ribs |= lane
    return ribs


def _line_fills(raised: Floats, inside: Flags, length: int, angle: float) -> tuple[Floats, Flags]:
    """The raised share of a line of so many cells through each; and that line."""
    line = np.zeros((length, length), np.uint8)
    reach = np.round(length // 2 * np.array([np.cos(angle), np.sin(angle)])).astype(int)
    cv2.line(line, (length // 2 - reach).tolist(), (length // 2 + reach).tolist(), 1)
    filled, seen = (
        cv2.filter2D(part, -1, line / np.float32(line.sum()), borderType=cv2.BORDER_CONSTANT)
        for part in (raised, inside.astype(np.float32))
    )
    return (seen > MIN_LINE_SEEN) * filled / seen.clip(MIN_LINE_SEEN), line
