"""A bare table as a workspace: a bin with no walls."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.morphology import grown, regions, shrunk
from aero_perception.geometry.sampling import sample
from aero_perception.picking.bin.cloud import Cloud
from aero_perception.picking.bin.model import SIDES, BinBox

NO_WALLS = 0.001  # metres: the least height that bin_size takes
MIN_TABLE_SHARE = 0.2  # of the view
MIN_SIDE, STEP = 0.04, 0.002
MAX_SIDE = 3.0  # as bin_size has it


def find_table(cloud: Cloud, at: Floats | None) -> BinBox | None:
    """A rectangle, grown from that pixel or from the table's middle until it meets its edges."""
    if not (planes := cloud.planes()):
        return None
    plane = planes[0]
    level = np.abs(plane.heights(cloud.points)) < 2 * cloud.tolerance
    if level.mean() < MIN_TABLE_SHARE:
        return None
    # Seams in depth do not part a table, and what lies on it is inside its outline.
    largest = regions(shrunk(grown(level, 5), 5))[0].astype(np.uint8)
    outline = cv2.findContours(largest, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    table = cv2.fillPoly(largest, outline, 1)
    table[[0, -1]] = table[:, [0, -1]] = 0
    if at is None:
        clearance = cv2.distanceTransform(table, cv2.DIST_L2, 3)
        cells = np.argwhere(clearance == clearance.max())
        at = (cells[len(cells) // 2, ::-1] + 0.5) / cloud.cells_at(np.ones(2))
    ray = cloud.camera.rays(at)
    start, axes = ray * plane.level / (ray @ plane.up), plane.axes

    def fits(reach: Floats) -> bool:
        corners = reach[[[0, 2], [1, 2], [1, 3], [0, 3]]] * [[-1, -1], [1, -1], [1, 1], [-1, 1]]
        edges = start + np.linspace(corners, np.roll(corners, 1, axis=0), 64) @ axes[:, :2].T
        x, y = np.moveaxis(cloud.cells_at(cloud.camera.project(edges)), -1, 0)
        return bool(sample(table, x, y, outside=0).all() and reach.max() < MAX_SIDE / 2)

    reach, growing = np.zeros(len(SIDES)), list(STEP * np.eye(len(SIDES)))
    while growing:
        if fits(reach + (step := growing.pop(0))):
            reach += step
            growing.append(step)
    size = reach[1::2] + reach[::2]
    if size.min() < MIN_SIDE:
        return None
    centre = start + axes[:, :2] @ (reach[1::2] - reach[::2]) / 2
    return BinBox((), (*size.tolist(), NO_WALLS)).placed(centre, axes)
