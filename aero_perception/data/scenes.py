"""Pixels with their objects, in a form that can be warped and cut without losing the labels."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image, Integers
from aero_perception.core.boxes import areas
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.part_scale import WANTED_PART_SIZE, part_size
from aero_perception.core.resizing import PADDING_GREY, resize
from aero_perception.core.traits import DOUBLED_AXIS, HEAD_TO_TIP, TRAIT_COUNT, VISIBILITY
from aero_perception.data.axes import axis_of, has_outline
from aero_perception.data.outlines import filled_outline
from aero_perception.data.pixels import load_pixels
from aero_perception.data.samples import Instance, Sample

MIN_KEPT_SHARE = 0.3  # an object cut further by a border is ignored, not taught
# Its farthest points in 32 directions give an object's box at any angle, to 0.5% of its size.
_ANGLES = np.linspace(0, 2 * math.pi, 32, endpoint=False)
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)


class Labels(NamedTuple):
    """What a view shows, with a row for each object."""

    xyxy: Floats
    class_ids: Integers
    traits: Floats  # what the head should output; NaN where the labels do not say
    ignore: Flags
    marks: Integers  # its value in the view's `instances`; 0 if it teaches no mask

    def only(self, rows: Flags) -> Labels:
        return Labels(*(column[rows] for column in self))

    @staticmethod
    def joined(parts: Sequence[Labels]) -> Labels:
        return Labels(*map(np.concatenate, zip(*parts, strict=True)))


@dataclass
class View:
    """A warped scene: its pixels, its instance map and its labels."""

    pixels: Image
    instances: Integers  # (height, width) uint16
    labels: Labels


@dataclass(frozen=True)
class Scene:
    """One labelled picture. The arrays after `instances` have a row for each object."""

    pixels: Image
    instances: Integers  # (height, width) uint16: 0, or one more than an outlined object's row
    class_ids: Integers
    hulls: Floats  # (N, 32, 2); the inscribed ellipse where only a box is labelled
    pixel_counts: Integers  # in `instances`; 0 for an object with no outline
    teaches_mask: Flags
    whole: Flags  # outlined, in one piece and uncovered, so that it can be pasted elsewhere
    ignore: Flags
    axes: Floats  # (N, 2); NaN where the labels do not say
    axis_signed: Flags
    visibility: Floats  # NaN where the labels do not say

    def __len__(self) -> int:
        return len(self.class_ids)

    def with_rows(self, rows: Integers) -> Scene:
        """The scene with only these objects. The numbers in `instances` stay as they are."""
        names = {field.name for field in fields(self)} - {"pixels", "instances"}
        return replace(self, **{name: getattr(self, name)[rows] for name in names})

    @property
    def size_wh(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def xyxy(self) -> Floats:
        return np.hstack([self.hulls.min(axis=1), self.hulls.max(axis=1)])

    @property
    def nbytes(self) -> int:
        return self.pixels.nbytes + self.instances.nbytes + self.hulls.nbytes

    @cached_property
    def typical_side(self) -> float:
        """The median of the boxes' longer sides."""
        return float(np.median(np.ptp(self.hulls, axis=1).max(axis=1)))

    @cached_property
    def part_size(self) -> float:
        return part_size(self.xyxy)

    @cached_property
    def mostly_outlined(self) -> bool:
        """Whether most objects have outlines, so that their boxes stay tight under rotation."""
        return bool(np.count_nonzero(self.pixel_counts) >= 0.8 * len(self))

    def warped(self, affine: Floats, size_wh: tuple[int, int]) -> View:
        """Warps the scene. The (2, 3) `affine` maps its pixel edges to those of the view."""
        (xx, xy, _), (yx, yy, _) = affine.tolist()
        growth, pixels, to_view = abs(xx * yy - xy * yx), self.pixels, affine
        if growth < 0.25:  # under half size, bilinear would alias
            height, width = pixels.shape[:2]
            pixels = resize(pixels, (max(1, width // 2), max(1, height // 2)))
            to_view = affine * (width / pixels.shape[1], height / pixels.shape[0], 1)
        grey = (PADDING_GREY,) * 3
        pixels = cv2.warpAffine(pixels, _for_centres(to_view), size_wh, borderValue=grey)
        instances = cv2.warpAffine(
            self.instances, _for_centres(affine), size_wh, flags=cv2.INTER_NEAREST
        )
        return View(pixels, instances, self._labels(affine, instances, growth))

    def _labels(self, affine: Floats, instances: Integers, growth: float) -> Labels:
        moved = (affine[:, :2] @ self.hulls.reshape(-1, 2).T).reshape(2, len(self), len(_ANGLES))
        uncut = np.concatenate([moved.min(axis=2), moved.max(axis=2)]).T + np.tile(affine[:, 2], 2)
        xyxy = uncut.clip(0, np.tile(instances.shape[::-1], 2))
        kept = areas(xyxy) / np.maximum(areas(uncut), 1e-6)
        # What a border leaves of a slanted part can be far smaller than what it leaves of its box.
        for row in np.flatnonzero((kept > 0) & (kept < 0.999) & (self.pixel_counts > 0)).tolist():
            left, top, right, bottom = (round(edge) for edge in xyxy[row].tolist())
            inside = (instances[top:bottom, left:right] == row + 1).view(np.uint8)
            kept[row] = min(1, np.count_nonzero(inside) / (growth * self.pixel_counts[row]))
            if kept[row]:
                x, y, width, height = cv2.boundingRect(inside)
                xyxy[row] = left + x, top + y, left + x + width, top + y + height

        axes = self.axes @ affine[:, :2].T
        axes /= np.maximum(np.hypot(*axes.T), 1e-9)[:, None]
        x, y = axes.T
        traits = np.empty((len(self), TRAIT_COUNT), np.float32)
        traits[:, DOUBLED_AXIS] = np.stack([x * x - y * y, 2 * x * y], axis=1)
        traits[:, HEAD_TO_TIP] = np.where(self.axis_signed[:, None], axes, np.nan)
        traits[:, VISIBILITY] = self.visibility * kept
        marks = np.arange(1, len(self) + 1) * self.teaches_mask
        ignore = self.ignore | (kept < MIN_KEPT_SHARE)
        return Labels(xyxy.astype(np.float32), self.class_ids, traits, ignore, marks).only(kept > 0)


def _for_centres(affine: Floats) -> Floats:
    """Converts an affine map between pixel edges to one between pixel centres, as OpenCV needs."""
    shifted = np.array(affine, np.float64)
    shifted[:, 2] += affine[:, :2].sum(axis=1) / 2 - 0.5
    return shifted


def load_scene(sample: Sample, model: ModelDescription, mask_classes: Collection[str]) -> Scene:
    """Loads a sample, no larger than training needs. The outlines of `mask_classes` teach masks."""
    pixels, items = load_pixels(sample), sample.instances
    source_wh = np.array(pixels.shape[1::-1])
    shrink = min(1, 2 * max(model.input_wh) / source_wh.max())
    if model.looks_closer and items:
        size = part_size(np.array([item.xyxy for item in items]))
        shrink = min(1, max(shrink, WANTED_PART_SIZE / max(size, 1)))
    size_wh = np.maximum(1, (source_wh * shrink).round()).astype(int)
    scale = size_wh / source_wh
    outlined = [has_outline(item) for item in items]
    instances = _instance_image(items, outlined, scale, size_wh)
    pixel_counts = np.bincount(instances.ravel(), minlength=len(items) + 1)[1:]
    axes = (axis_of(item) if item.label in model.axis_classes else None for item in items)
    hulls = np.reshape(list(map(_hull, items, outlined)), (-1, len(_ANGLES), 2))
    visibility = np.array([item.visibility for item in items], float)
    in_one_piece = np.array([len(item.polygons) == 1 and not item.ignore for item in items], bool)
    return Scene(
        resize(pixels, tuple(size_wh.tolist())),
        instances,
        np.array([model.class_names.index(item.label) for item in items], np.int64),
        hulls * scale,
        pixel_counts,
        np.array([item.label in mask_classes for item in items], bool) & (pixel_counts > 0),
        in_one_piece & (pixel_counts > 0) & ~(visibility <= 0.95),
        np.array([item.ignore for item in items], bool),
        np.array([axis or (math.nan, math.nan) for axis in axes], float).reshape(-1, 2),
        np.array([item.axis is not None for item in items], bool),
        visibility,
    )


def inscribed_hulls(xyxy: Floats) -> Floats:
    near, far = xyxy[:, None, :2], xyxy[:, None, 2:]
    return (near + far) / 2 + _DIRECTIONS * (far - near) / 2


def _hull(item: Instance, outlined: bool) -> Floats:
    if not outlined:
        return inscribed_hulls(np.array([item.xyxy]))[0]
    near, far = np.reshape(item.xyxy, (2, 2))
    points = np.concatenate(item.polygons)
    hull = points[(_DIRECTIONS @ points.T).argmax(axis=1)]
    # The labelled box is what gets scored, so the hull is fitted to it.
    hull -= hull.min(axis=0)
    return near + hull / np.maximum(hull.max(axis=0), 1e-3) * (far - near)


def _instance_image(
    items: Sequence[Instance], outlined: Sequence[bool], scale: Floats, size_wh: Integers
) -> Integers:
    """The instance map of the outlines. Where they overlap, the smaller object lies on top."""
    image = np.zeros(size_wh[::-1], np.uint16)
    xyxy = np.reshape([item.xyxy for item in items], (-1, 4)) * np.tile(scale, 2)
    nears = np.floor(xyxy[:, :2]).clip(0, size_wh - 1).astype(int)
    fars = np.ceil(xyxy[:, 2:]).clip(nears + 1, size_wh).astype(int)
    for row in np.argsort(-areas(xyxy)).tolist():
        if outlined[row]:
            near, far = nears[row], fars[row]
            pieces = [polygon * scale - near for polygon in items[row].polygons]
            inside = filled_outline(pieces, tuple((far - near).tolist())).view(bool)
            image[near[1] : far[1], near[0] : far[0]][inside] = row + 1
    return image
