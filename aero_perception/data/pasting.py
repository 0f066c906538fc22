"""Pastes outlined objects into other scenes, so that no class is tied to one background."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.boxes import areas, intersections, pairwise_iou
from aero_perception.data.scenes import Scene, SceneObject

# Only boxes are at hand for what lies below, so most of each must stay free to keep it true.
MAX_COVERED_SHARE = 0.35


def paste(
    target: Scene, source: Scene, item: SceneObject, linear: Floats, rng: np.random.Generator
) -> None:
    """Puts the item, turned and scaled by `linear` (2, 2), at a random place if it fits there."""
    assert item.outline is not None
    frame_wh = np.array(target.pixels.shape[1::-1])
    turned = item.hull @ linear.T
    size_wh = np.ceil(np.ptp(turned, axis=0)).astype(int) + 4
    if (size_wh >= frame_wh).any() or size_wh.min() < 12:
        return
    corner = rng.integers(0, frame_wh - size_wh)
    box = np.concatenate([corner, corner + size_wh])[None]
    others = np.array([other.xyxy for other in target.objects]).reshape(-1, 4)
    covered = intersections(box, others)[0] / np.maximum(areas(others), 1)
    if (covered > MAX_COVERED_SHARE).any() or _touches_neighbour(item, source):
        return

    to_patch = np.column_stack([linear, 2 - turned.min(axis=0)])
    patch = Scene(source.pixels, []).warped(to_patch, tuple(size_wh.tolist())).pixels
    outline = item.outline @ linear.T + to_patch[:, 2] - 0.5
    mask = np.zeros(patch.shape[:2], np.uint8)
    cv2.fillPoly(mask, [(outline * 16).round().astype(np.int32)], 255, shift=4)
    # Outlines run a little outside the object, and that rim has the old background's colour.
    alpha = cv2.GaussianBlur(mask, (3, 3), 0.8)[..., None].astype(np.float32) / 255
    alpha **= 2
    left, top, right, bottom = box[0]
    below = target.pixels[top:bottom, left:right]
    shadow = np.roll(cv2.GaussianBlur(mask, (0, 0), 1.5), rng.integers(-1, 2, 2), axis=(0, 1))
    shaded = below * (1 - shadow[..., None] / 255 * rng.uniform(0, 0.5))
    below[:] = alpha * patch + (1 - alpha) * shaded

    target.objects = [
        replace(other, visibility=None) if share > 0 else other
        for other, share in zip(target.objects, covered, strict=True)
    ]
    target.objects.append(item.moved(np.column_stack([linear, to_patch[:, 2] + corner])))


def _touches_neighbour(item: SceneObject, scene: Scene) -> bool:
    """An outline may include what lies on the object, which would come along unlabelled."""
    if item.visibility is not None:
        return False
    boxes = np.array([other.xyxy for other in scene.objects])
    return bool((pairwise_iou(item.xyxy[None], boxes) > 0.02).sum() > 1)
