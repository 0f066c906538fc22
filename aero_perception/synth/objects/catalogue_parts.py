"""The catalogue's shapes as parts of a scene."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from aero_perception.shapes.catalogue import catalogue_entry, catalogue_shape
from aero_perception.synth.objects.bodies import Part


@lru_cache(maxsize=256)
def catalogue_part(part_type: str) -> Part:
    entry, shape = catalogue_entry(part_type), catalogue_shape(part_type)
    stands = 0.14 if entry.family.startswith("hex") else 0.04
    return Part(
        shape.mesh,
        shape.hulls,
        part_type,
        entry.category,
        axis=np.array([0.0, 0.0, 1.0]) if entry.category == "bolt" else None,
        upright_share={"bolt": stands, "nut": 0.75, "washer": 1.0, "cap_nut": 0.5}[entry.category],
        file_origin=np.zeros(3),
    )
