"""An endless, seeded supply of augmented training crops."""

from __future__ import annotations

import math
from collections import Counter, OrderedDict
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image, Integers
from aero_perception.core.boxes import areas
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.part_scale import searched_scale
from aero_perception.core.resizing import fitting_scale
from aero_perception.data import windows
from aero_perception.data.augmentation import AUGMENTATIONS, Augmentation
from aero_perception.data.camera_effects import degrade, relight
from aero_perception.data.outlines import classes_with_true_outlines
from aero_perception.data.pasting import paste
from aero_perception.data.samples import Sample
from aero_perception.data.scenes import Labels, Scene, View, load_scene
from aero_perception.data.sound_regions import boxes_of

CACHE_BYTES = 1_200_000_000  # of decoded pictures, however many the sets hold
MIN_TAUGHT_SIDE = 2.0  # pixels; anything thinner, or under MIN_TAUGHT_AREA, is ignored
MIN_TAUGHT_AREA = 16.0
FOCUSED_SHARE = 0.75  # of views; the others also show what lies around the parts
MAX_MASKS = 255  # of a crop, so that its instances fit in a byte
ZOOMED_SIDES = (10, 260)  # zooming stops where a scene's typical object would leave these pixels
DEFECTIVE_WINDOWS = 0.65  # for each sound one
WINDOW_SIZES_TRIED, SCENES_TRIED = 3, 12
COMMON_SHARE, MAX_REPEATS = 0.1, 4  # of a set's pictures; a rarer kind of object is repeated


class Crop(NamedTuple):
    """One augmented training image with its targets."""

    pixels: Image
    instances: Integers  # (height, width) uint8: 0, or one more than the row of an outlined object
    xyxy: Floats
    class_ids: Integers
    traits: Floats
    outlined: Flags  # whether the object teaches its mask
    ignored_xyxy: Floats


class TrainingCrops:
    """The training crops. Crop i depends only on the seed and i, so a run can be resumed."""

    def __init__(
        self,
        sets: Sequence[Sequence[Sample]],
        description: ModelDescription,
        side: int,
        seed: int,
        shares: Sequence[float] = (),
        upright: bool = False,
        augmentation: Augmentation = AUGMENTATIONS["parts"],
        diffuse: Collection[str] = (),
    ) -> None:
        self._samples = [sample for samples in sets for sample in samples]
        taught = classes_with_true_outlines(sets, description.mask_classes)
        self._mask_classes = [names for own, names in zip(sets, taught, strict=True) for _ in own]
        self._cumulative_probabilities = _probabilities(
            sets, shares, augmentation.rare_first
        ).cumsum()
        self._diffuse = np.array([name in diffuse for name in description.class_names])
        self._description, self._changes = description, augmentation
        self._side, self._seed, self._upright = side, seed, upright
        self._cache: OrderedDict[int, Scene] = OrderedDict()
        self._cached_bytes = 0
        self.cache_limit = CACHE_BYTES

    def __getitem__(self, index: int) -> Crop:
        rng = np.random.default_rng([self._seed, index])
        pixels = np.empty((self._side, self._side, 3), np.uint8)
        instances = np.empty(pixels.shape[:2], np.uint16)
        labels, marks_used = [], 0
        for left, top, right, bottom in self._tiles(rng):
            tile = self._view(self._draw_picture(rng), (right - left, bottom - top), rng)
            pixels[top:bottom, left:right] = relight(tile.pixels, rng, self._changes.true_colour)
            # The tile's background gets a number too, which is no object's.
            instances[top:bottom, left:right] = tile.instances + marks_used
            xyxy, *_, marks = tile.labels
            xyxy, own = xyxy + np.tile([left, top], 2), (marks + marks_used) * (marks > 0)
            labels.append(tile.labels._replace(xyxy=xyxy, marks=own))
            marks_used += int(marks.max(initial=tile.instances.max())) + 1
        pixels = degrade(pixels, rng) if self._changes.degraded else pixels
        return _crop(View(pixels, instances, Labels.joined(labels)), marks_used)

    def preload(self, limit_bytes: int) -> None:
        """Reads the scenes that fit, so that workers which are forked afterwards share them."""
        self.cache_limit = limit_bytes + CACHE_BYTES
        for index in range(len(self._samples)):
            if self._cached_bytes < limit_bytes:
                self._scene(index)
        self.cache_limit = self._cached_bytes

    def _tiles(self, rng: np.random.Generator) -> list[tuple[int, int, int, int]]:
        """The rectangles of a random mosaic of one, two or four pictures."""
        side = self._side
        x, y = rng.integers(side * 3 // 10, side * 7 // 10, 2).tolist()
        layouts = [
            [(0, 0, side, side)],
            [(0, 0, x, side), (x, 0, side, side)],
            [(0, 0, side, y), (0, y, side, side)],
            [(0, 0, x, y), (x, 0, side, y), (0, y, x, side), (x, y, side, side)],
        ]
        return layouts[rng.choice(4, p=self._changes.mosaic_probabilities)]

    def _draw_picture(self, rng: np.random.Generator) -> Scene:
        """A whole scene or, for inspection, now and then a window of one."""
        share = self._changes.sound_share
        if not share or (lot := rng.random() / share) >= 1 + DEFECTIVE_WINDOWS:
            return self._draw_scene(rng)
        for _ in range(WINDOW_SIZES_TRIED):
            # The size stays while scenes are tried, or sound windows would be the smaller ones.
            side_shares = windows.random_side_shares(rng)
            for _ in range(SCENES_TRIED):
                scene, window = self._draw_scene(rng), None
                if lot >= 1 and len(scene):
                    window = windows.defective_window(scene, side_shares, rng)
                elif lot < 1 and not self._diffuse[scene.class_ids].any():
                    window = windows.sound_window(scene, side_shares, rng)
                if window is not None:
                    piece = windows.cut(scene, window)
                    mirrored = rng.random() < self._changes.mirrored_share
                    return windows.mirrored_out(piece, scene.size_wh) if mirrored else piece
        return self._draw_scene(rng)

    def _draw_scene(self, rng: np.random.Generator) -> Scene:
        return self._scene(int(self._cumulative_probabilities.searchsorted(rng.random())))

    def _scene(self, index: int) -> Scene:
        if index not in self._cache:
            scene = load_scene(self._samples[index], self._description, self._mask_classes[index])
            self._cache[index] = scene
            self._cached_bytes += scene.nbytes
            while self._cached_bytes > self.cache_limit and len(self._cache) > 1:
                self._cached_bytes -= self._cache.popitem(last=False)[1].nbytes
        self._cache.move_to_end(index)
        return self._cache[index]

    def _view(self, scene: Scene, size_wh: tuple[int, int], rng: np.random.Generator) -> View:
        """A random zoomed and rotated window of the scene, usually around one of its objects."""
        source_wh = np.array(scene.pixels.shape[1::-1])
        any_angle = scene.mostly_outlined and rng.random() < self._changes.any_angle_share
        linear = self._random_linear(scene, rng, any_angle=any_angle)
        plain = bool(self._changes.plain_share) and rng.random() < self._changes.plain_share
        if plain and not any_angle:
            quarter_turn = np.sign(linear) * (np.abs(linear) > np.abs(linear[:, ::-1]))
            linear = fitting_scale(scene.size_wh, self._description.input_wh) * quarter_turn
        to_source = np.linalg.inv(linear)
        centre = rng.uniform(0, source_wh)
        if len(scene) and rng.random() < FOCUSED_SHARE:
            focus = scene.hulls[rng.integers(len(scene))].mean(axis=0)
            centre = focus + to_source @ (rng.uniform(-0.35, 0.35, 2) * size_wh)
        # The window may leave the picture a little, because the Engine pads frames too.
        margin = np.minimum((1 if plain else 0.8) * np.abs(to_source) @ size_wh, source_wh) / 2
        centre = centre.clip(margin, source_wh - margin)
        shift = np.array(size_wh) / 2 - linear @ centre
        view = scene.warped(np.column_stack([linear, shift]), size_wh)
        if rng.random() < self._changes.paste_share:
            self._paste_into(view, rng)
        return view

    def _paste_into(self, view: View, rng: np.random.Generator) -> None:
        source = self._draw_scene(rng)
        for row in rng.permutation(np.flatnonzero(source.whole))[: rng.integers(1, 7)].tolist():
            paste(view, source, row, self._random_linear(source, rng, any_angle=True), rng)

    def _random_linear(self, scene: Scene, rng: np.random.Generator, *, any_angle: bool) -> Floats:
        """A random (2, 2) matrix that zooms, stretches, mirrors and rotates."""
        height, width = scene.pixels.shape[:2]
        changes = self._changes
        zoom_range = changes.wide_zoom if rng.random() < changes.wide_share else changes.usual_zoom
        zoom = math.exp(rng.uniform(*np.log(zoom_range)))
        scale = fitting_scale((width, height), self._description.input_wh)
        if len(scene):
            if self._description.looks_closer:
                scale = searched_scale(scene.part_size, scale)
            least, most = np.divide(ZOOMED_SIDES, scale * scene.typical_side)
            zoom = min(max(zoom, min(least, 1.0)), max(most, 1.0))
        scale *= zoom
        stretch = math.exp(rng.normal(0, 0.1))
        angle = rng.normal(0, 0.03)
        if not self._upright and any_angle:
            angle = rng.uniform(0, 2 * math.pi)
        elif not self._upright:
            angle += rng.choice(4, p=changes.rotation_probabilities) * math.pi / 2
        cosine, sine = math.cos(angle), math.sin(angle)
        rotation = np.array([[cosine, -sine], [sine, cosine]])
        return rotation @ np.diag([scale * stretch * rng.choice([-1, 1]), scale / stretch])


def _crop(view: View, marks_used: int) -> Crop:
    sizes = view.labels.xyxy[:, 2:] - view.labels.xyxy[:, :2]
    large = (sizes.min(axis=1) >= MIN_TAUGHT_SIDE) & (sizes.prod(axis=1) >= MIN_TAUGHT_AREA)
    taught, ignored = (view.labels.only(flag == (large & ~view.labels.ignore)) for flag in (1, 0))
    numbers = np.arange(1, len(taught.marks) + 1)
    outlined = (taught.marks > 0) & (numbers <= MAX_MASKS)
    renumbered = np.zeros(marks_used + 1, np.uint8)
    renumbered[taught.marks[outlined]] = numbers[outlined]
    return Crop(
        view.pixels,
        renumbered.take(view.instances),
        taught.xyxy.astype(np.float32),
        taught.class_ids,
        taught.traits,
        outlined,
        ignored.xyxy.astype(np.float32),
    )


def _probabilities(
    sets: Sequence[Sequence[Sample]], shares: Sequence[float], rare_first: bool
) -> Floats:
    """The probability of drawing each image.

    Square roots favour full images and large sets without drowning out the rest.
    """
    weights = []
    for index, samples in enumerate(sets):
        counts = np.array([len(sample.instances) for sample in samples])
        # An empty image is where the things lie that look like parts and are none.
        counts = np.where(counts, counts, counts.mean() / 2) + 2
        share = shares[index] if shares else math.sqrt(counts.sum())
        frequencies = np.sqrt(counts) * (_repeats(samples) if rare_first else 1)
        weights.append(share * frequencies / frequencies.sum())
    joined = np.concatenate(weights)
    return joined / joined.sum()


def _repeats(samples: Sequence[Sample]) -> Floats:
    """LVIS's repeat factors (Gupta et al., 2019), with each octave of a class's sizes as a kind."""
    kinds = []
    for sample in samples:
        octaves = np.log2(np.maximum(areas(boxes_of(sample)), 1) / np.prod(sample.size_wh)) // 2
        kinds.append(set(zip((item.label for item in sample.instances), octaves, strict=True)))
    pictures = Counter(kind for own in kinds for kind in own)
    rarest = np.array([min((pictures[kind] for kind in own), default=np.inf) for own in kinds])
    return np.sqrt(COMMON_SHARE * len(samples) / rarest).clip(1, MAX_REPEATS)
