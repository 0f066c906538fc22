"""Where parts lie on the bin's floor, which no move of the camera changes."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from aero_perception.core.detections import Detections
from aero_perception.picking.poses import locate_parts
from aero_perception.picking.workspace import Workspace

MIN_WIDTH_SHARE = 0.3  # of the length: a thin shank's box would not overlap itself 2 mm aside


def footprints(detections: Detections, space: Workspace) -> Detections:
    """With boxes in millimetres along the bin's axes, in place of those in the image."""
    box = space.bin
    assert box is not None
    parts = locate_parts(detections, space)
    poses = parts.poses
    length, width, _ = poses.sizes.T
    width = np.maximum(width, MIN_WIDTH_SHARE * length)
    along = np.abs(poses.rotations[..., 0] @ box.axes[:, :2])
    reach = (along * (length - width)[:, None] * parts.elongated[:, None] + width[:, None]) / 2
    middles = box.to_own_frame(poses.positions)[:, :2]
    measured = np.hstack([middles - reach, middles + reach])

    # A part without depth is taken to lie on the floor.
    rays = space.camera.rays(detections.xyxy[:, [[0, 1], [2, 1], [2, 3], [0, 3]]])
    corners = box.on_floor(rays)
    on_floor = np.hstack([corners.min(axis=1), corners.max(axis=1)])
    known = poses.located & np.isfinite(measured).all(axis=1)
    return replace(detections, xyxy=1000 * np.where(known[:, None], measured, on_floor))
