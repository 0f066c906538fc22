"""Pieces of scenes that serve as pictures of their own: sound ones, and as many with a defect.

Both kinds are enlarged or mirrored alike, so that neither a zoom nor a seam tells them apart.
"""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.boxes import areas
from aero_perception.data.scenes import MIN_KEPT_SHARE, Scene, inscribed_hulls
from aero_perception.data.sound_regions import clear_of

SIDE_SHARES = (0.28, 0.8)  # of the picture's
STRETCH_SPREAD = 0.3
PLACES_TRIED = 48
FILLING_SHARE = 0.3  # a defect that covers so much of a window is taught, however it is cut


def random_side_shares(rng: np.random.Generator) -> Floats:
    stretch = rng.normal(0, STRETCH_SPREAD) * np.array([1, -1])
    return np.exp(rng.uniform(*np.log(SIDE_SHARES)) + stretch).clip(0.15, 1)


def sound_window(scene: Scene, side_shares: Floats, rng: np.random.Generator) -> Integers | None:
    size_wh = np.ceil(side_shares * scene.size_wh).astype(int)
    room = scene.size_wh - size_wh
    # Room is most often left along the borders.
    corners = (rng.uniform(-0.15, 1.15, (PLACES_TRIED, 2)).clip(0, 1) * room).round().astype(int)
    windows = np.hstack([corners, corners + size_wh])
    free = windows[clear_of(windows, scene.xyxy, scene.size_wh)]
    return free[0] if len(free) else None


def defective_window(scene: Scene, side_shares: Floats, rng: np.random.Generator) -> Integers:
    size_wh = np.ceil(side_shares * scene.size_wh).astype(int)
    middle = scene.hulls[rng.integers(len(scene))].mean(axis=0)
    corner = (middle - rng.uniform(0.15, 0.85, 2) * size_wh).clip(0, scene.size_wh - size_wh)
    return np.concatenate([corner.astype(int), corner.astype(int) + size_wh])


def cut(scene: Scene, window: Integers) -> Scene:
    left, top, right, bottom = window.tolist()
    size_wh, instances = window[2:] - window[:2], scene.instances[top:bottom, left:right]
    uncut = scene.xyxy - np.tile(window[:2], 2)
    xyxy, pixel_counts = uncut.clip(0, np.tile(size_wh, 2)), scene.pixel_counts.copy()
    kept = areas(xyxy) / np.maximum(areas(uncut), 1e-6)
    filled = areas(xyxy) / size_wh.prod()
    was_cut = kept < 0.999
    for row in np.flatnonzero(was_cut & (kept > 0) & (pixel_counts > 0)).tolist():
        inside = (instances == row + 1).view(np.uint8)
        pixel_counts[row] = np.count_nonzero(inside)
        kept[row] = pixel_counts[row] / scene.pixel_counts[row]
        filled[row] = pixel_counts[row] / size_wh.prod()
        x, y, width, height = cv2.boundingRect(inside)
        xyxy[row] = x, y, x + width, y + height
    rows = np.flatnonzero(kept > 0)
    renumbered = np.zeros(len(scene) + 1, np.uint16)
    renumbered[rows + 1] = np.arange(1, len(rows) + 1)
    return replace(
        scene,
        pixels=scene.pixels[top:bottom, left:right],
        instances=renumbered.take(instances) if len(rows) else np.zeros_like(instances),
        hulls=np.where(was_cut[:, None, None], inscribed_hulls(xyxy), scene.hulls - window[:2]),
        pixel_counts=pixel_counts,
        whole=scene.whole & ~was_cut,
        ignore=scene.ignore | ((kept < MIN_KEPT_SHARE) & (filled < FILLING_SHARE)),
    ).with_rows(rows)


def mirrored_out(scene: Scene, size_wh: tuple[int, int]) -> Scene:
    """Fills a picture of that size at the scene's own scale. Outlines become boxes."""
    for axis in (0, 1):
        while scene.size_wh[axis] < size_wh[axis]:
            scene = _doubled(scene, axis)
    return cut(scene, np.array([0, 0, *size_wh]))


def _doubled(scene: Scene, axis: int) -> Scene:
    """The scene with its mirror image beside it. A defect on the seam gets one box."""
    seam, xyxy, near, far = scene.size_wh[axis], scene.xyxy, axis, axis + 2
    mirrored, joined = xyxy.copy(), xyxy[:, far] >= seam - 1
    mirrored[:, [near, far]] = 2 * seam - xyxy[:, [far, near]]
    xyxy[joined, far] = mirrored[joined, far]
    rows = np.concatenate([np.arange(len(scene)), np.flatnonzero(~joined)])
    pixels = np.concatenate([scene.pixels, cv2.flip(scene.pixels, 1 - axis)], axis=1 - axis)
    return replace(
        scene.with_rows(rows),
        pixels=pixels,
        instances=np.zeros(pixels.shape[:2], np.uint16),
        hulls=inscribed_hulls(np.vstack([xyxy, mirrored[~joined]])),
        pixel_counts=np.zeros_like(rows),
        teaches_mask=np.zeros(len(rows), bool),
        whole=np.zeros(len(rows), bool),
    )
