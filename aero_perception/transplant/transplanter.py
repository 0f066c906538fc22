"""A library with its way of restyling: what the bulk run and the page share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import InputError
from aero_perception.data.class_names import class_key
from aero_perception.data.samples import Instance, Sample
from aero_perception.transplant.grafting import graft
from aero_perception.transplant.library import Library, pixels_of
from aero_perception.transplant.meta_network import MetaNetwork
from aero_perception.transplant.output_folder import OutputFolder, Record, outlined_instance
from aero_perception.transplant.placement import Placement

# Restyling would wash out the dark inside of these.
OPENING_WORDS = ("crack", "hole", "tear", "missing", "perforat", "裂", "孔", "缺失")
NO_CLASS = "none"


def unstyled_classes(class_names: Sequence[str], asked: Sequence[str]) -> list[str]:
    """The classes that are not restyled: those that the user names, or else cracks and holes."""
    names = {class_key(name): name for name in class_names}
    if not (wanted := {class_key(name) for name in asked}):
        return [name for key, name in names.items() if any(word in key for word in OPENING_WORDS)]
    if unknown := wanted - {*names, NO_CLASS}:
        raise InputError(
            f"--keep-style: there is no class {', '.join(sorted(unknown))}. "
            f"Choose from {', '.join(class_names)}, or {NO_CLASS}."
        )
    return [name for key, name in names.items() if key in wanted]


@dataclass(frozen=True)
class Transplanter:
    library: Library
    restyler: MetaNetwork
    unstyled: Sequence[str]

    def restyles(self, placement: Placement) -> bool:
        return placement.defect.label not in self.unstyled

    def blended(self, target: Image, placement: Placement) -> Image:
        restyle = self.restyler.restyle if self.restyles(placement) else None
        return graft(target, placement, restyle, blend=True)

    def save(
        self,
        folder: OutputFolder,
        name: str,
        background: Sample,
        placements: Sequence[Placement],
        *,
        flush: bool = False,
    ) -> None:
        pixels = reduce(self.blended, placements, pixels_of(background))
        labels: list[tuple[Instance, Record]] = [(item, {}) for item in background.instances]
        for placement in placements:
            defect = placement.defect
            origin = {
                "file_name": self.library.name_of(defect.sample),
                "instance": defect.number,
                "centre": [round(placement.x, 2), round(placement.y, 2)],
                "degrees": round(placement.degrees, 2),
                "scale": round(placement.scale, 4),
                "restyled": self.restyles(placement),
            }
            added = outlined_instance(defect.label, placement.outline(background.size_wh))
            labels.append((added, {"transplanted_from": origin}))
        made_from = [background, *(each.defect.sample for each in placements)]
        self.library.check_unchanged(made_from)
        folder.add(name, pixels, labels, made_from, flush=flush)


def taken_boxes(background: Sample, placements: Sequence[Placement]) -> Floats:
    outlines = filter(None, (each.outline(background.size_wh) for each in placements))
    instances = (*background.instances, *(outlined_instance("", each) for each in outlines))
    return np.reshape([item.xyxy for item in instances], (-1, 4))
