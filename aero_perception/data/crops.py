"""An endless, seeded supply of augmented training crops."""

from __future__ import annotations

import math
from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats, Image, Integers
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.resizing import fitting_scale
from aero_perception.core.traits import TRAIT_COUNT
from aero_perception.data.augmentation import AUGMENTATIONS, Augmentation
from aero_perception.data.camera_effects import degrade, relight
from aero_perception.data.outlines import BOX_MASK_SIDE, box_mask
from aero_perception.data.pasting import paste
from aero_perception.data.samples import Sample
from aero_perception.data.scenes import Scene, load_scene

CACHE_BYTES = 1_200_000_000  # of decoded pictures, however many the sets hold
MIN_TAUGHT_SIDE = 2.0  # pixels; anything thinner, or under MIN_TAUGHT_AREA, is ignored
MIN_TAUGHT_AREA = 16.0
ZOOMED_SIDES = (10, 260)  # zooming stops where a scene's typical object would leave these pixels


class Crop(NamedTuple):
    pixels: Image
    xyxy: Floats
    class_ids: Integers
    traits: Floats
    ignored_xyxy: Floats
    masks: Floats  # (G, BOX_MASK_SIDE, BOX_MASK_SIDE) across each box; NaN where none is taught


class TrainingCrops:
    """Crop i depends only on the seed and i, so a resumed run goes on where it stopped."""

    def __init__(
        self,
        sets: Sequence[Sequence[Sample]],
        description: ModelDescription,
        side: int,
        seed: int,
        shares: Sequence[float] = (),
        upright: bool = False,
        augmentation: Augmentation = AUGMENTATIONS["parts"],
    ) -> None:
        self._samples = [sample for samples in sets for sample in samples]
        self._cumulative_chances = _chances(sets, shares).cumsum()
        self._description, self._changes = description, augmentation
        self._side, self._seed, self._upright = side, seed, upright
        self._cache: OrderedDict[int, Scene] = OrderedDict()
        self._cached_bytes = 0
        self.cache_limit = CACHE_BYTES

    def __getitem__(self, index: int) -> Crop:
        rng = np.random.default_rng([self._seed, index])
        scene = Scene(np.empty((self._side, self._side, 3), np.uint8), [])
        for left, top, right, bottom in self._tiles(rng):
            tile = self._view(self._draw_scene(rng), (right - left, bottom - top), rng)
            scene.pixels[top:bottom, left:right] = relight(
                tile.pixels, rng, self._changes.true_colour
            )
            shift = np.array([[1, 0, left], [0, 1, top]])
            scene.objects += [item.moved(shift) for item in tile.objects]
        return self._crop(
            degrade(scene.pixels, rng) if self._changes.degraded else scene.pixels, scene
        )

    def _tiles(self, rng: np.random.Generator) -> list[tuple[int, int, int, int]]:
        """A mosaic of one, two or four pictures."""
        side = self._side
        x, y = rng.integers(side * 3 // 10, side * 7 // 10, 2).tolist()
        layouts = [
            [(0, 0, side, side)],
            [(0, 0, x, side), (x, 0, side, side)],
            [(0, 0, side, y), (0, y, side, side)],
            [(0, 0, x, y), (x, 0, side, y), (0, y, x, side), (x, y, side, side)],
        ]
        return layouts[rng.choice(4, p=self._changes.mosaic_chances)]

    def _draw_scene(self, rng: np.random.Generator) -> Scene:
        index = int(self._cumulative_chances.searchsorted(rng.random()))
        if index not in self._cache:
            model = self._description
            max_side = 2 * max(model.input_wh)
            self._cache[index] = load_scene(
                self._samples[index], model.axis_classes, max_side, bool(model.mask_classes)
            )
            self._cached_bytes += self._cache[index].pixels.nbytes
            while self._cached_bytes > self.cache_limit and len(self._cache) > 1:
                self._cached_bytes -= self._cache.popitem(last=False)[1].pixels.nbytes
        self._cache.move_to_end(index)
        return self._cache[index]

    def _view(self, scene: Scene, size_wh: tuple[int, int], rng: np.random.Generator) -> Scene:
        """A zoomed and turned window, mostly around one of the objects."""
        source_wh = np.array(scene.pixels.shape[1::-1])
        traced = sum(item.traced for item in scene.objects) >= 0.8 * len(scene.objects)
        any_angle = traced and rng.random() < self._changes.any_angle_share
        linear = self._random_linear(scene, rng, any_angle=any_angle)
        to_source = np.linalg.inv(linear)
        centre = rng.uniform(0, source_wh)
        if scene.objects and rng.random() < 0.85:
            focus = scene.objects[rng.integers(len(scene.objects))].hull.mean(axis=0)
            centre = focus + to_source @ (rng.uniform(-0.35, 0.35, 2) * size_wh)
        # The window may leave the picture a little, because the Engine pads frames too.
        margin = np.minimum(0.8 * np.abs(to_source) @ size_wh, source_wh) / 2
        centre = centre.clip(margin, source_wh - margin)
        shift = np.array(size_wh) / 2 - linear @ centre
        view = scene.warped(np.column_stack([linear, shift]), size_wh)
        if rng.random() < self._changes.paste_share:
            self._paste_into(view, rng)
        return view

    def _paste_into(self, view: Scene, rng: np.random.Generator) -> None:
        source = self._draw_scene(rng)
        whole = [item for item in source.objects if item.outline is not None and not item.ignore]
        for index in rng.permutation(len(whole))[: rng.integers(1, 7)]:
            paste(view, source, whole[index], self._random_linear(source, rng, any_angle=True), rng)

    def _random_linear(self, scene: Scene, rng: np.random.Generator, *, any_angle: bool) -> Floats:
        """(2, 2): zoom, stretch, mirror and turn."""
        height, width = scene.pixels.shape[:2]
        changes = self._changes
        zoom_range = changes.wide_zoom if rng.random() < changes.wide_share else changes.usual_zoom
        zoom = math.exp(rng.uniform(*np.log(zoom_range)))
        scale = fitting_scale((width, height), self._description.input_wh)
        if scene.objects:
            least, most = np.divide(ZOOMED_SIDES, scale * scene.typical_side)
            zoom = min(max(zoom, min(least, 1.0)), max(most, 1.0))
        scale *= zoom
        stretch = math.exp(rng.normal(0, 0.1))
        angle = rng.normal(0, 0.03)
        if not self._upright and any_angle:
            angle = rng.uniform(0, 2 * math.pi)
        elif not self._upright:
            angle += rng.choice(4, p=changes.turn_chances) * math.pi / 2
        turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
        return turn @ np.diag([scale * stretch * rng.choice([-1, 1]), scale / stretch])

    def _crop(self, pixels: Image, scene: Scene) -> Crop:
        objects = scene.objects
        xyxy = np.array([item.xyxy for item in objects], np.float32).reshape(-1, 4)
        traits = np.array([item.traits() for item in objects], np.float32).reshape(-1, TRAIT_COUNT)
        names = self._description.class_names
        class_ids = np.array([names.index(item.label) for item in objects], np.int64)
        sizes = xyxy[:, 2:] - xyxy[:, :2]
        taught = np.array([not item.ignore for item in objects], bool)
        taught &= (sizes.min(axis=1) >= MIN_TAUGHT_SIDE) & (sizes.prod(axis=1) >= MIN_TAUGHT_AREA)
        masks = np.array(
            [box_mask(objects[row].polygons, xyxy[row]) for row in np.flatnonzero(taught)],
            np.float32,
        ).reshape(-1, BOX_MASK_SIDE, BOX_MASK_SIDE)
        return Crop(pixels, xyxy[taught], class_ids[taught], traits[taught], xyxy[~taught], masks)


def _chances(sets: Sequence[Sequence[Sample]], shares: Sequence[float]) -> Floats:
    """Square roots give full images and large sets more turns, without drowning out the rest."""
    chances = []
    for index, samples in enumerate(sets):
        counts = np.array([len(sample.instances) for sample in samples])
        # An empty image is where the things lie that look like parts and are none.
        counts = np.where(counts, counts, counts.mean() / 2) + 2
        share = shares[index] if shares else math.sqrt(counts.sum())
        chances.append(share * np.sqrt(counts) / np.sqrt(counts).sum())
    joined = np.concatenate(chances)
    return joined / joined.sum()
