"""`aero synth bin` as a function."""

from __future__ import annotations

import hashlib
from dataclasses import asdict
from pathlib import Path

from aero_perception.core.errors import InputError
from aero_perception.shapes.catalogue import CATEGORIES, ENTRIES, PAPER_PARTS
from aero_perception.shapes.mesh_files import mesh_files
from aero_perception.synth.bin.assortments import paper_parts
from aero_perception.synth.bin.views import VIEWS_A_SCENE, BinViews
from aero_perception.synth.dataset.coco_folder import CocoFolder
from aero_perception.synth.dataset.filling import Progress, fill
from aero_perception.synth.objects.bodies import Part
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.user_parts import read_part
from aero_perception.synth.settings import BinSettings, LabelBy

# Raise it whenever a seed comes to draw other frames, so that a folder says which drew what.
GENERATOR_VERSION = 2


def _check_distance(distance: float | None, parts: list[Part] | None) -> None:
    """A part that stands on end must not reach the camera."""
    longest_built_in = max(ENTRIES.values(), key=lambda entry: (entry.length, entry.diameter))
    longest = max(
        parts or [catalogue_part(longest_built_in.part_type)], key=lambda part: part.length
    )
    if distance is not None and distance < 1.5 * longest.length:
        raise InputError(
            f"--distance {distance:g} is too near for {longest.part_type}, which is "
            f"{longest.length * 1000:.0f} mm long; it needs {1.5 * longest.length:.2f} m or more"
        )


def write_bin_set(
    out: Path,
    count: int,
    settings: BinSettings,
    workers: int = 1,
    progress: Progress = lambda done: None,
) -> int:
    """Fills `out` up to `count` frames, and returns how many had to be rendered."""
    recipe = {"scene": "bin", "generator_version": GENERATOR_VERSION, **asdict(settings)}
    by_type = settings.label_by is LabelBy.TYPE
    if settings.parts == "catalogue":
        parts, categories = None, list(ENTRIES if by_type else CATEGORIES)
    elif settings.parts == "paper":
        parts, categories = paper_parts(), list(PAPER_PARTS if by_type else CATEGORIES)
    else:
        path = Path(settings.parts).expanduser()
        if not path.is_dir():
            raise InputError(f"{path}: --parts takes `catalogue`, `paper` or a folder of meshes")
        files = mesh_files(path)
        parts = [read_part(path, settings.unit) for path in files]
        categories = [part.part_type for part in parts]
        # By content: the folder may move between runs, but a mesh must not change.
        recipe["parts"] = {
            path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:12] for path in files
        }
    _check_distance(settings.distance, parts)
    folder = CocoFolder(out, recipe, categories, extends_older=True)
    return fill(folder, BinViews(settings, parts), VIEWS_A_SCENE, count, workers, progress)
