"""Pastes outlined objects into other scenes, so that no class is tied to one background."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.boxes import areas, intersections, pairwise_iou
from aero_perception.core.traits import VISIBILITY
from aero_perception.data.scenes import Labels, Scene, View

# The boxes of what lies below are not fitted again, so most of each must stay free.
MAX_COVERED_SHARE = 0.35


def paste(target: View, source: Scene, row: int, linear: Floats, rng: np.random.Generator) -> None:
    """Pastes an object, transformed by the (2, 2) `linear`, at a random place if it fits there."""
    frame_wh = np.array(target.pixels.shape[1::-1])
    rotated = source.hulls[row] @ linear.T
    size_wh = np.ceil(np.ptp(rotated, axis=0)).astype(int) + 4
    if (size_wh >= frame_wh).any() or size_wh.min() < 12:
        return
    corner = rng.integers(0, frame_wh - size_wh)
    box, others = np.concatenate([corner, corner + size_wh]), target.labels
    covered = intersections(box[None], others.xyxy)[0] / np.maximum(areas(others.xyxy), 1)
    if (covered > MAX_COVERED_SHARE).any() or _touches_neighbour(source, row):
        return

    to_patch = np.column_stack([linear, 2 - rotated.min(axis=0)])
    patch = source.with_rows(np.array([row])).warped(to_patch, tuple(size_wh.tolist()))
    inside = patch.instances == row + 1
    mask = inside.astype(np.float32)
    # Outlines run a little outside the object, and that rim has the old background's colour.
    alpha = cv2.GaussianBlur(mask, (3, 3), 0.6) ** 2
    shadow = np.roll(cv2.GaussianBlur(mask, (0, 0), 1.5), rng.integers(-1, 2, 2), axis=(0, 1))
    window = np.s_[box[1] : box[3], box[0] : box[2]]
    shaded = target.pixels[window] * (1 - shadow * np.float32(rng.uniform(0, 0.5)))[..., None]
    target.pixels[window] = shaded + alpha[..., None] * (patch.pixels - shaded)

    mark = others.marks.max(initial=target.instances.max()) + 1
    target.instances[window][inside] = mark
    others.traits[covered > 0, VISIBILITY] = np.nan
    own = patch.labels
    own = own._replace(xyxy=own.xyxy + np.tile(corner, 2), marks=(own.marks > 0) * mark)
    target.labels = Labels.joined([others, own])


def _touches_neighbour(scene: Scene, row: int) -> bool:
    """Whether the outline may include another object, which would be pasted without a label."""
    if np.isfinite(scene.visibility[row]):
        return False
    boxes = scene.xyxy
    return bool((pairwise_iou(boxes[[row]], boxes) > 0.02).sum() > 1)
