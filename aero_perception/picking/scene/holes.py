"""How near to the camera something could be, where there is no reading.

A hole may be polished steel, a shadow of the projector, or something black above the bin. It is
bounded if it is small, if a proposed part fills it, or if a step in depth explains it.
"""

from __future__ import annotations

import math

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.detections import Detections
from aero_perception.core.jit import njit
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.morphology import convex_hull, disc, grown, shrunk

SEAM = 0.003  # metres: structured light leaves gaps this wide on a bare floor
# A thing is no higher than this times its width: a shank, where the bolt rests on its head.
HEIGHT_RATIO = 1.3
# A shadow or a steep face is at most this wide for each metre of its step: the projector's
# baseline is about a quarter of the range, and a wall is seen up to 20 degrees from edge-on.
SHADOW_RATIO = 0.6
# In metres, as they look on the floor: a hole that is wider and longer may be above the bin.
CABLE_WIDTH, FINGERTIP_LENGTH = 0.004, 0.025
LEAST_DEPTH_SHARE = 0.1  # of a region that shows an object in the bin; a black cable has none
OUTWARDS = np.array([-1, -1, 1, 1])
MAX_MARGIN_SHARE = 0.15  # of the image's side: by how much the view of depth may be smaller


def outside_depth_view(grid: DepthGrid) -> Flags:
    """The margin of the picture, for a camera whose depth covers less of it."""
    known = np.isfinite(grid.depth)
    outside = ~convex_hull(known)
    rows, columns = (int(MAX_MARGIN_SHARE * side) for side in known.shape)
    outside[rows : -rows or None, columns : -columns or None] = False
    return outside


def object_cells(grid: DepthGrid, regions: Detections) -> Flags:
    """The cells of the regions that have some depth, so that their holes are their own flanks."""
    cells = np.zeros(grid.depth.shape, bool)
    assert regions.masks is not None
    for xyxy, mask in zip(regions.xyxy, regions.masks, strict=True):
        # A mask is good to one of its own cells, so it is read that far inside and outside.
        window = grid.window(xyxy + np.tile(xyxy[2:] - xyxy[:2], 2) * OUTWARDS / len(mask))
        if (depth := grid.depth[window]).size:
            padded = np.pad(mask > 0.5, 1)
            core, whole = (
                cv2.resize(each.view(np.uint8), depth.shape[::-1]) > 0
                for each in (shrunk(padded, 3), grown(padded, 3))
            )
            if np.isfinite(depth[core]).sum() > LEAST_DEPTH_SHARE * core.sum():
                cells[window] |= whole
    return cells


def unbounded_holes(grid: DepthGrid, holes: Flags, explained: Flags) -> Flags:
    """The holes in which something may hang at any height."""
    kernel = disc(max(CABLE_WIDTH / grid.cell, 3))
    wide = cv2.morphologyEx(holes.astype(np.uint8), cv2.MORPH_OPEN, kernel)
    suspect = cv2.morphologyEx((holes & ~explained).astype(np.uint8), cv2.MORPH_OPEN, kernel)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(suspect)
    is_long = np.hypot(*stats[:, 2:4].T) * grid.cell > FINGERTIP_LENGTH
    is_long[0] = False
    if not is_long.any():
        return np.zeros_like(holes)
    # A cable goes on where it crosses a shadow or a mask.
    count, pieces = cv2.connectedComponents(wide)
    is_touched = np.bincount(pieces[is_long[labels]], minlength=count) > 0
    return holes & (
        cv2.dilate(is_touched[np.asarray(pieces, np.int32)].astype(np.uint8), kernel) > 0
    )


@njit(cache=True, nogil=True)
def bound_holes(
    depth: Floats, instance_ids: Integers, exact: Flags, focal: float
) -> tuple[Floats, Integers, Flags]:
    """Fills each hole from the two readings that lie nearest together across it.

    Returns the filled depth, which is 0 where no reading bounds it; the instance ids, with a narrow
    hole given to the part above it; and where a step explains a hole. `exact` marks a mesh's depth.
    """
    rows, columns = depth.shape
    filled, filled_ids = depth.copy(), instance_ids.copy()
    shadows, shortest = np.zeros((rows, columns), np.bool_), np.full((rows, columns), np.inf)
    for y in range(rows):
        for x in range(columns):
            if not math.isnan(depth[y, x]):
                continue
            for dy, dx in ((0, 1), (1, 0), (1, 1), (1, -1)):
                has_start = y - dy >= 0 and 0 <= x - dx < columns
                if has_start and math.isnan(depth[y - dy, x - dx]):
                    continue
                count, v, u = 0, y, x
                while v < rows and 0 <= u < columns and math.isnan(depth[v, u]):
                    count, v, u = count + 1, v + dy, u + dx
                has_end = v < rows and 0 <= u < columns
                # Beyond the border of the image, the rim is taken to be like the other.
                start = (y - dy, x - dx) if has_start else (v, u)
                end = (v, u) if has_end else start
                if not (has_start or has_end):
                    continue
                first, last = depth[start], depth[end]
                near, far = min(first, last), max(first, last)
                top = start if first <= last else end
                length = count * math.hypot(dy, dx)
                width = length * far / focal
                for step in range(count):
                    cell = y + step * dy, x + step * dx
                    if length >= shortest[cell]:
                        continue
                    shortest[cell], shadows[cell] = length, width < SHADOW_RATIO * (far - near)
                    filled[cell], filled_ids[cell] = near, instance_ids[cell]
                    if instance_ids[cell] or (width > SEAM and not shadows[cell]):
                        filled[cell] = min(near, far - HEIGHT_RATIO * width)
                    elif width < CABLE_WIDTH:
                        filled_ids[cell] = instance_ids[top]
                        if exact[top]:  # no flank is missing, so the hole is the mesh's shadow
                            filled[cell] = first + (last - first) * (step + 1) / (count + 1)
            if math.isnan(filled[y, x]):
                filled[y, x] = 0.0
    return filled, filled_ids, shadows
