"""The simulated scenes on which fits are scored: each pile once, with the parts that it holds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from aero_perception.shapes.catalogue import CATEGORIES
from aero_perception.synth.bin.assortments import catalogue_assortment
from aero_perception.synth.bin.views import BinViews
from aero_perception.synth.bin.writing import GENERATOR_VERSION
from aero_perception.synth.dataset.coco_folder import CocoFolder
from aero_perception.synth.dataset.filling import fill
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.render.frames import Frame
from aero_perception.synth.settings import VIEWS_A_SCENE, BinSettings, Condition

KIT = ("hex_screw_M6x20", "hex_screw_M6x30", "hex_screw_M8x25", "hex_nut_M6", "plain_washer_M6")
CAP_NUTS = ("low_cap_nut_M8", "domed_cap_nut_M6")
MOST_KINDS = 6


@dataclass(frozen=True)
class SceneSet:
    settings: BinSettings
    parts: tuple[str, ...] = ()  # none draws 1 to 6 kinds for each pile

    def parts_of(self, index: int) -> list[str]:
        if self.parts:
            return list(self.parts)
        rng = np.random.default_rng([self.settings.seed, index])
        drawn = catalogue_assortment(rng, "mixed", 1 + index % MOST_KINDS)
        return sorted({part.part_type for part in drawn})

    def __call__(self, indices: Sequence[int]) -> list[Frame]:
        frames = []
        for index in indices:
            names = self.parts_of(index)
            views = BinViews(self.settings, [catalogue_part(name) for name in names])
            frame = views([VIEWS_A_SCENE * index])[0]
            frames.append(replace(frame, details=frame.details | {"parts": names}))
        return frames

    def render(self, folder: Path, count: int, workers: int = 1) -> None:
        recipe = {"scene": "fits", "generator_version": GENERATOR_VERSION, **asdict(self.settings)}
        recipe["parts"] = self.parts
        fill(CocoFolder(folder, recipe, CATEGORIES), self, 1, count, workers)


def scene_sets(seed: int) -> dict[str, SceneSet]:
    def settings(offset: int, condition: Condition = Condition.STACKED) -> BinSettings:
        return BinSettings(seed=10 * seed + offset, condition=condition, distance=0.5)

    return {
        "heaps": SceneSet(settings(0)),
        "kit": SceneSet(settings(1), KIT),
        "cap_nuts": SceneSet(settings(2), CAP_NUTS),
        "plane": SceneSet(settings(3, Condition.NORMAL), KIT),
    }
