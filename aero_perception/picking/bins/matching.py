"""Whether a bin that was found has the taught one's shape, and where that puts the taught one."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.bins.finding import FoundBin
from aero_perception.picking.workspace import BinBox

# What two measurements of one bin differ by at most: in metres, or as a share of the length.
SIZE_TOLERANCE, SIZE_SHARE = 0.006, 0.05
FLOOR_AGREEMENT = 0.0025  # with the rim's height, or what was found is the top of the parts
_QUARTER_TURN = np.array([[0.0, -1, 0], [1, 0, 0], [0, 0, 1]])
_SIDES_AFTER_TURN = (2, 3, 1, 0)


def fitting_poses(found: list[FoundBin], box: BinBox) -> list[BinBox]:
    """`box`, moved onto each bin of its shape. Of poses that look alike, the least turned."""
    poses = []
    for each in found:
        if turns := _turns_that_fit(each, box):
            poses.append(max(turns, key=lambda pose: float(np.trace(pose.axes.T @ box.axes))))
    return poses


def offset_of(other: BinBox, box: BinBox) -> Floats:
    """(x, y) in the frame of `box`."""
    return box.to_own_frame(np.array(other.floor_centre))[:2]


def _turns_that_fit(found: FoundBin, box: BinBox) -> list[BinBox]:
    edges, heights = np.array([(w.edge, w.height) if w else (np.nan,) * 2 for w in found.walls]).T
    axes, poses = found.axes, []
    for _ in range(4):
        # The rim places it, since that shows from every side, and however full the bin is.
        shifts = (edges - box.rim_edges).reshape(2, 2) * [-1, 1]
        rises = heights - box.heights
        rise = float(np.nanmedian(rises))
        if not (
            (np.abs(shifts[:, 1] - shifts[:, 0]) > _tolerance(np.array(box.size[:2]))).any()
            or np.nanmax(np.abs(rises - rise)) > _tolerance(box.size[2])
            or (found.floor_seen and rise > _tolerance(box.size[2]))
        ):
            lift = 0.0 if found.floor_seen and abs(rise) < FLOOR_AGREEMENT else rise
            centre = found.origin + axes @ np.append(np.nanmean(shifts, axis=1), lift)
            poses.append(box.placed(centre, axes))
        axes = axes @ _QUARTER_TURN
        edges, heights = edges[list(_SIDES_AFTER_TURN)], heights[list(_SIDES_AFTER_TURN)]
    return poses


def _tolerance(length: Floats | float) -> Floats:
    return np.maximum(SIZE_TOLERANCE, SIZE_SHARE * length)
