"""`aero synth shapes` as a function."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

import trimesh

from aero_perception.core.errors import InputError
from aero_perception.shapes.catalogue import MILLIMETRE
from aero_perception.synth.dataset.coco_folder import LABELS
from aero_perception.synth.generated.shapes import generated_part
from aero_perception.synth.settings import GENERATED


def shapes_in_set(folder: Path) -> tuple[int, list[int]]:
    """The seed and the numbers of the shapes that a simulated set shows."""
    try:
        document = json.loads((folder / LABELS).read_bytes())
        recipe = document["info"]["recipe"]
        if recipe["parts"] == GENERATED:
            names = {each["part_type"] for each in document["annotations"]}
            return recipe["seed"], sorted(int(name.rpartition("_")[2]) for name in names)
    except (OSError, ValueError, KeyError, TypeError):
        pass
    raise InputError(f"{folder}: is not a folder that `aero synth bin --parts generated` wrote")


def save_shapes(out: Path, seed: int, numbers: Iterable[int]) -> None:
    """Saves generated shapes as STL files in millimetres, with outward normals."""
    try:
        if out.exists() and any(out.iterdir()):
            raise InputError(f"{out}: is not empty; choose a new or empty --out")
        out.mkdir(parents=True, exist_ok=True)
        for number in numbers:
            part = generated_part(seed, number)
            solid = trimesh.Trimesh(part.mesh.vertices / MILLIMETRE, part.mesh.faces)
            solid.update_faces(solid.nondegenerate_faces())
            solid.fix_normals(multibody=True)
            (out / f"{part.part_type}.stl").write_bytes(trimesh.exchange.stl.export_stl(solid))
    except OSError as error:
        raise InputError(f"{error.filename or out}: {error.strerror}") from error
