"""Where a fit starts. A box is several pixels off, and a bay is full of edges that are as near."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.jit import njit
from aero_perception.fitting.pixels import Pixels
from aero_perception.shapes.views import Views

POINTS = 150
RANGES = np.exp(np.linspace(-0.05, 0.05, 5))  # times that of the box
SHIFT, SHIFTS = 0.01, 7  # a step as a share of the mount's width, and the steps to each side
STRONG_EDGE = np.float32(3)  # times the usual gradient; no edge counts for more


def best_placements(views: Sequence[Views], pixels: Pixels, poses: Floats, width: float) -> Floats:
    """Each of the (K, 3, 4) poses moved to where most of its edges are seen. The best is first."""
    tried = np.repeat(poses, len(RANGES), axis=0)
    tried[:, :, 3] *= np.tile(RANGES, len(poses))[:, None]
    edges = np.array([np.resize(view.outlines[0], (POINTS, 8)) for view in views], float)
    edges = np.repeat(edges, len(RANGES), axis=0)
    points = edges[..., :3] @ tried[:, :, :3].swapaxes(1, 2) + tried[:, None, :, 3]
    normals = edges[..., 3:6] @ tried[:, :2, :3].swapaxes(1, 2)
    places = points[..., :2] / points[..., 2:] * pixels.focal + (pixels.centre_x, pixels.centre_y)
    step = max(1, round(SHIFT * width * pixels.focal / poses[0, 2, 3]))
    scores = np.zeros((len(tried), 2 * SHIFTS + 1, 2 * SHIFTS + 1), np.float32)
    _add_edges(pixels.gradients, places, normals.astype(np.float32), step, scores)

    by_pose = scores.reshape(len(poses), -1)
    lengths = [view.outlines.shape[1] for view in views]
    order = np.argsort((by_pose.mean(axis=1) - by_pose.max(axis=1)) * lengths)
    shape = len(RANGES), *scores.shape[1:]
    ranges, down, right = np.unravel_index(by_pose[order].argmax(axis=1), shape)
    found = tried[order * len(RANGES) + ranges]
    shifts = (np.column_stack([right, down]) - SHIFTS) * step
    found[:, :2, 3] += shifts * found[:, 2:, 3] / pixels.focal
    return found


@njit(cache=True, nogil=True, fastmath=True)
def _add_edges(
    gradients: Floats, places: Floats, normals: Floats, step: int, scores: Floats
) -> None:
    """For each pose and each shift, sums the picture's gradient across the edges."""
    rows, columns = gradients.shape[:2]
    for pose in range(len(places)):
        for point in range(places.shape[1]):
            u, v = int(places[pose, point, 0] + 0.5), int(places[pose, point, 1] + 0.5)
            du, dv = normals[pose, point, 0], normals[pose, point, 1]
            for i in range(2 * SHIFTS + 1):
                y = np.uint32(min(max(v + (i - SHIFTS) * step, 0), rows - 1))
                for j in range(2 * SHIFTS + 1):
                    x = np.uint32(min(max(u + (j - SHIFTS) * step, 0), columns - 1))
                    across = du * gradients[y, x, 0] + dv * gradients[y, x, 1]
                    scores[pose, i, j] += min(abs(across), STRONG_EDGE)
