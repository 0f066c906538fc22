"""Transplants without a person: rare classes first, each defect to a place that suits it."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable

import numpy as np

from aero_perception.core.errors import InputError
from aero_perception.data.samples import Sample
from aero_perception.transplant.label_checks import label_fault
from aero_perception.transplant.library import Defect, Library, pixels_of
from aero_perception.transplant.output_folder import OutputFolder
from aero_perception.transplant.placement import Placement
from aero_perception.transplant.sites import Terrain, find_place, placeable
from aero_perception.transplant.transplanter import Transplanter, taken_boxes

ADDED_CHANCES = (0.5, 0.35, 0.15)  # of one, two and three defects an image
DEFECTS_TRIED, BACKGROUNDS_TRIED, CLASSES_TRIED = 4, 8, 12
FLUSH_EVERY = 25


def transplant_in_bulk(
    transplanter: Transplanter,
    folder: OutputFolder,
    count: int,
    seed: int,
    on_image: Callable[[], None] = lambda: None,
) -> Counter[str]:
    """Makes `count` images, and returns the number of added defects by class.

    Image i depends only on the set, the seed and i, so the same call resumes a stopped run. An
    image that the user deleted stays deleted.
    """
    library, present = transplanter.library, {*folder.names, *folder.deleted_names}
    listing = repr([(library.name_of(d.sample), d.number, d.label) for d in library.defects])
    prefix = f"transplant_{hashlib.sha256(listing.encode()).hexdigest()[:6]}_{seed}"
    planner, added = _Planner(library), Counter[str]()
    for index in range(count):
        if (name := f"{prefix}_{index:06d}") not in present:
            background, placements = planner.plan(np.random.default_rng([seed, index]))
            transplanter.save(folder, name, background, placements, flush=index % FLUSH_EVERY == 0)
            added.update(placement.defect.label for placement in placements)
        on_image()
    return added


class _Planner:
    def __init__(self, library: Library) -> None:
        self._images = library.images
        by_class: dict[str, list[Defect]] = {}
        for defect in library.defects:
            by_class.setdefault(defect.label, []).append(defect)
        self._classes = [placeable(defects) for defects in by_class.values()]
        # Plain inverse counts would spend the set on the two examples of its rarest class.
        rarities = np.array([len(defects) ** -0.5 for defects in self._classes])
        self._probabilities = rarities / rarities.sum()

    def plan(self, rng: np.random.Generator) -> tuple[Sample, list[Placement]]:
        # The class is kept while backgrounds are tried, or those easiest to place would win.
        for _ in range(CLASSES_TRIED):
            defects = self._draw_class(rng)
            for index in rng.integers(len(self._images), size=BACKGROUNDS_TRIED):
                background = self._images[index]
                terrain = Terrain(pixels_of(background))
                if placements := _place_one(defects, background, terrain, [], rng):
                    for _ in range(rng.choice(len(ADDED_CHANCES), p=ADDED_CHANCES)):
                        other = self._draw_class(rng)
                        placements += _place_one(other, background, terrain, placements, rng)
                    return background, placements
        raise InputError(
            "No plausible place was found for any defect: the images are too dark or too full, "
            "or lack edges like those that the defects lie on. Place them with --interactive."
        )

    def _draw_class(self, rng: np.random.Generator) -> list[Defect]:
        return self._classes[rng.choice(len(self._classes), p=self._probabilities)]


def _place_one(
    defects: list[Defect],
    background: Sample,
    terrain: Terrain,
    placed: list[Placement],
    rng: np.random.Generator,
) -> list[Placement]:
    taken = taken_boxes(background, placed)
    for index in rng.integers(len(defects), size=DEFECTS_TRIED):
        placement = find_place(defects[index], terrain, taken, rng)
        if placement and not label_fault(background, [*placed, placement]):
            return [placement]
    return []
