"""Where parts lie: on the bin's floor, which no move of the camera changes, and in the image."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Integers
from aero_perception.core.detections import Detections
from aero_perception.picking.pose.surface.poses import Parts, locate_parts
from aero_perception.picking.scene.workspace import Workspace

MIN_WIDTH_SHARE = 0.3  # of the length: a thin shank's box would not overlap itself 2 mm aside


def footprints(detections: Detections, space: Workspace) -> Detections:
    """The detections with boxes in millimetres along the bin's axes, and not in the image."""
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


def instance_map(detections: Detections, parts: Parts, space: Workspace) -> Integers:
    """For each pixel, 0 or one more than the row of the best detection that shows there.

    One without a mask has a disc of its size, or a strip.
    """
    instances, poses = np.zeros(space.camera.size_wh[::-1], np.uint16), parts.poses
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    disc = np.column_stack([np.cos(angles), np.sin(angles)]) / 2
    # Without depth, nothing else would show a bolt's head.
    strip = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * [0.5, 1 if space.on_plane else 0.5]
    for row in reversed(range(len(detections))):
        if detections.has_mask(row) or not poses.located[row]:
            window, mask = detections.patch(row, space.camera.size_wh)
            instances[window][mask] = row + 1
            continue
        # Depth makes a polished shank too narrow, but it is as wide as high, within its box.
        length, width, height = poses.sizes[row]
        box = np.ptp(detections.xyxy[row].reshape(2, 2), axis=0).min() * poses.positions[row, 2]
        width = max(width, min(height, box / space.camera.focal_xy[0]))
        outline = (strip if parts.elongated[row] else disc) * (length, width)
        pixels = space.camera.project(
            poses.positions[row] + outline @ poses.rotations[row, :, :2].T
        )
        cv2.fillPoly(instances, [pixels.astype(np.int32)], row + 1)
    return instances
