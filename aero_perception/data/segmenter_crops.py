"""The segmenter's training crops. Each depends on the frames, the seed and its number alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats, Image, Integers
from aero_perception.core.random_draws import log_uniform
from aero_perception.core.resizing import PADDING_GREY
from aero_perception.core.segmenter_maps import STRIDE, network_input
from aero_perception.data.camera_effects import degrade, relight
from aero_perception.data.segmenter_augmentation import decorated, sensed_depth
from aero_perception.data.segmenter_frames import InstanceFrame

CROP_SIDE, VIEW_SIDE = 192, 224
# Depth errors cost half as much as learning from a crop, so each view serves several.
VIEWS_A_ROUND, CROPS_A_VIEW = 64, 2
OBJECT_SIDES, ZOOMS = (22, 90), (0.5, 1.8)  # pixels: the root of a typical object's area
SMOOTHED_SHARE, DECORATED_SHARE = 0.25, 0.3
NO_DEPTH_SHARE, NO_PICTURE_SHARE = 0.08, 0.04


class View(NamedTuple):
    """An augmented piece of a frame."""

    image: Image
    depth: Floats
    focal: float
    instances: Integers
    visibility: Floats  # by the number in `instances`


class SegmenterCrop(NamedTuple):
    inputs: Image
    instances: Integers  # this and the rest are on the output's cells
    foreground: Floats
    visibility: Floats


class SegmenterCrops:
    def __init__(self, frames: Sequence[InstanceFrame], seed: int) -> None:
        self._frames, self._seed = frames, seed
        # Objects that touch are the hard case, so crowded frames come more often.
        weights = np.array([min(len(frame.centres), 25) + 6 for frame in frames])
        self._shares = weights / weights.sum()
        self._views: dict[int, tuple[int, View]] = {}

    def __getitem__(self, number: int) -> SegmenterCrop:
        turn, slot = number // (VIEWS_A_ROUND * CROPS_A_VIEW), number % VIEWS_A_ROUND
        if slot not in self._views or self._views[slot][0] != turn:
            rng = np.random.default_rng([self._seed, 0, turn, slot])
            frame = self._frames[rng.choice(len(self._frames), p=self._shares)]
            self._views[slot] = turn, _piece(rng, frame)
        return _crop(np.random.default_rng([self._seed, 1, number]), self._views[slot][1])


def _piece(rng: Generator, frame: InstanceFrame) -> View:
    zoom = float(np.clip(log_uniform(rng, *OBJECT_SIDES) / frame.typical_side, *ZOOMS))
    size = np.array(frame.image.shape[1::-1])
    centre = rng.random(2) * size
    if len(frame.centres) > 1 and rng.random() < 0.7:
        centre = rng.choice(frame.centres[1:]) + rng.normal(0, 30 / zoom, 2)
    margin = np.minimum(0.42 * VIEW_SIDE / zoom, size / 2)
    centre = centre.clip(margin, size - margin)
    affine = cv2.getRotationMatrix2D(centre.tolist(), rng.uniform(0, 90) * rng.integers(2), zoom)
    affine[:, 2] += VIEW_SIDE / 2 - centre
    shape = VIEW_SIDE, VIEW_SIDE
    image = cv2.warpAffine(frame.image, affine, shape, borderValue=(PADDING_GREY,) * 3)
    height = cv2.warpAffine(frame.height, affine, shape, borderMode=cv2.BORDER_REPLICATE)
    marks = cv2.warpAffine(frame.instances + 1, affine, shape, flags=cv2.INTER_NEAREST)
    instances = np.maximum(marks, 1) - 1
    depth, focal = sensed_depth(rng, zoom * height, instances, frame.metal)
    depth[marks == 0] = np.nan
    return View(image, depth, focal, instances, frame.visibility)


def _crop(rng: Generator, view: View) -> SegmenterCrop:
    (x, y), (turns, mirrored) = (
        rng.integers(VIEW_SIDE - CROP_SIDE + 1, size=2),
        rng.integers([4, 2]),
    )

    def cut(values: Floats) -> Floats:
        window = np.rot90(values[y : y + CROP_SIDE, x : x + CROP_SIDE], turns)
        return np.ascontiguousarray(window[::-1] if mirrored else window)

    image, instances = cut(view.image), cut(view.instances)
    if rng.random() < SMOOTHED_SHARE:  # or the renderer's grain would give its objects away
        image = cv2.medianBlur(image, rng.choice([3, 5]))
    if rng.random() < DECORATED_SHARE:
        image = decorated(rng, image, instances)
    image, lacking = degrade(relight(image, rng), rng), rng.random()
    if lacking > 1 - NO_PICTURE_SHARE:
        image = image // 32
    inputs = network_input(image, None if lacking < NO_DEPTH_SHARE else cut(view.depth), view.focal)
    cells = (CROP_SIDE // STRIDE,) * 2
    foreground = cv2.resize((instances > 0).astype(np.float32), cells, interpolation=cv2.INTER_AREA)
    # Any one pixel of a cell stands for it, so that no direction is favoured.
    x, y = rng.integers(STRIDE, size=2)
    instances = instances[y::STRIDE, x::STRIDE].astype(np.int16)
    return SegmenterCrop(inputs, instances, foreground, view.visibility[instances])
