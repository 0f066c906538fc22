"""Pixels with their objects, in a form that can be warped and cut without losing the labels."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.resizing import PADDING_GREY, resize
from aero_perception.core.traits import DOUBLED_AXIS, HEAD_TO_TIP, TRAIT_COUNT, VISIBILITY
from aero_perception.data.axes import axis_of, has_outline
from aero_perception.data.pixels import load_pixels
from aero_perception.data.samples import Instance, Sample

MIN_KEPT_SHARE = 0.3  # an object cut further by a border is ignored, not taught
_ANGLES = np.linspace(0, 2 * math.pi, 16, endpoint=False)
_UNIT_CIRCLE = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)


@dataclass(frozen=True)
class SceneObject:
    label: str
    hull: Floats  # (K, 2) convex; the inscribed ellipse where only a box is labelled
    outline: Floats | None  # (K, 2), where the object is whole and in one piece
    traced: bool  # whether the hull is the object's own, so that any rotation keeps its box tight
    ignore: bool
    axis: Floats | None  # (2,) of any length
    axis_signed: bool
    visibility: float | None
    polygons: tuple[Floats, ...] = ()  # as labelled; a border does not cut them

    @cached_property
    def xyxy(self) -> Floats:
        return np.concatenate([self.hull.min(axis=0), self.hull.max(axis=0)])

    def traits(self) -> Floats:
        """What the head should output for this object; NaN where the labels do not say."""
        traits = np.full(TRAIT_COUNT, np.nan, np.float32)
        if self.axis is not None:
            x, y = self.axis / max(math.hypot(*self.axis), 1e-9)
            traits[DOUBLED_AXIS] = x * x - y * y, 2 * x * y
            if self.axis_signed:
                traits[HEAD_TO_TIP] = x, y
        if self.visibility is not None:
            traits[VISIBILITY] = self.visibility
        return traits

    def moved(self, affine: Floats) -> SceneObject:
        linear, shift = affine[:, :2].T, affine[:, 2]
        return replace(
            self,
            hull=self.hull @ linear + shift,
            outline=None if self.outline is None else self.outline @ linear + shift,
            axis=None if self.axis is None else self.axis @ linear,
            polygons=tuple(polygon @ linear + shift for polygon in self.polygons),
        )

    def cut_to(self, width: int, height: int) -> SceneObject | None:
        """What remains inside an image of this size."""
        left, top, right, bottom = self.xyxy
        if right <= 0 or bottom <= 0 or left >= width or top >= height:
            return None
        if left >= 0 and top >= 0 and right <= width and bottom <= height:
            return self
        frame = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
        hull = self.hull.astype(np.float32)
        area, inside = cv2.intersectConvexConvex(hull, frame)
        if area <= 0:
            return None
        kept = min(1.0, area / max(cv2.contourArea(hull), 1e-6))
        return replace(
            self,
            hull=inside.reshape(-1, 2),
            outline=None,
            ignore=self.ignore or kept < MIN_KEPT_SHARE,
            visibility=None if self.visibility is None else self.visibility * kept,
        )


@dataclass
class Scene:
    pixels: Image
    objects: list[SceneObject]

    @cached_property
    def typical_side(self) -> float:
        """The median of the boxes' longer sides."""
        return float(np.median([np.ptp(item.hull, axis=0).max() for item in self.objects]))

    def warped(self, affine: Floats, size_wh: tuple[int, int]) -> Scene:
        """`affine` (2, 3) maps pixel edges of this scene to those of the new one."""
        pixels, to_new = self.pixels, affine.copy()
        if abs(np.linalg.det(affine[:, :2])) < 0.25:  # under half size, bilinear would alias
            height, width = pixels.shape[:2]
            pixels = resize(pixels, (max(1, width // 2), max(1, height // 2)))
            to_new[:, :2] *= width / pixels.shape[1], height / pixels.shape[0]
        to_new[:, 2] += to_new[:, :2].sum(axis=1) / 2 - 0.5  # OpenCV counts pixel centres
        pixels = cv2.warpAffine(pixels, to_new, size_wh, borderValue=(PADDING_GREY,) * 3)
        cut = (item.moved(affine).cut_to(*size_wh) for item in self.objects)
        return Scene(pixels, [item for item in cut if item is not None])


def load_scene(
    sample: Sample, axis_classes: Collection[str], max_side: int, with_masks: bool = False
) -> Scene:
    pixels = load_pixels(sample)
    objects = [
        _scene_object(item, item.label in axis_classes, with_masks) for item in sample.instances
    ]
    height, width = pixels.shape[:2]
    if (scale := max_side / max(width, height)) < 1:
        size = max(1, round(width * scale)), max(1, round(height * scale))
        shrink = np.array([[size[0] / width, 0, 0], [0, size[1] / height, 0]])
        return Scene(resize(pixels, size), [item.moved(shrink) for item in objects])
    return Scene(pixels, objects)


def _scene_object(instance: Instance, learns_axis: bool, with_masks: bool) -> SceneObject:
    top_left, bottom_right = np.reshape(instance.xyxy, (2, 2))
    hull = (top_left + bottom_right) / 2 + _UNIT_CIRCLE * (bottom_right - top_left) / 2
    outline = None
    if traced := has_outline(instance):
        hull = cv2.convexHull(np.concatenate(instance.polygons).astype(np.float32)).reshape(-1, 2)
        # The labelled box is what gets scored, so the hull is fitted to it.
        spread = np.maximum(np.ptp(hull, axis=0), 1e-3)
        hull = top_left + (hull - hull.min(axis=0)) / spread * (bottom_right - top_left)
        whole = instance.visibility is None or instance.visibility > 0.95
        outline = instance.polygons[0] if whole and len(instance.polygons) == 1 else None
    axis = axis_of(instance) if learns_axis else None
    return SceneObject(
        instance.label,
        hull,
        outline,
        traced,
        instance.ignore,
        None if axis is None else np.array(axis),
        instance.axis is not None,
        instance.visibility,
        instance.polygons if traced and with_masks else (),
    )
