"""`aero synth bin` as a function."""

from __future__ import annotations

import logging
import os
from dataclasses import asdict
from pathlib import Path

from aero_perception.core.errors import InputError
from aero_perception.data.provenance import file_digest
from aero_perception.shapes.catalogue import CATEGORIES, ENTRIES, PAPER_PARTS
from aero_perception.shapes.mesh_files import MESH_SUFFIXES, mesh_files, size_in_words
from aero_perception.synth.bin.views import BinViews
from aero_perception.synth.dataset.coco_folder import CocoFolder
from aero_perception.synth.dataset.filling import Progress, fill
from aero_perception.synth.generated.shapes import CATEGORY
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Part
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.user_bin import read_bin
from aero_perception.synth.objects.user_parts import read_part
from aero_perception.synth.settings import GENERATED, BinSettings, LabelBy

# Raise it whenever a seed comes to draw other frames.
GENERATOR_VERSION = 4

log = logging.getLogger("aero_perception")


def _digest(path: Path) -> str:
    """A short hash of a mesh file, which may move between runs but must not change."""
    return file_digest(path)[:12]


def _names_and_files(listed: str) -> tuple[list[str], list[Path]]:
    """The catalogue names and the mesh files that `--parts` stands for."""
    if listed == "paper":
        return list(PAPER_PARTS), []
    items = [listed]
    # A folder's name may have a comma. Path.exists would raise for a long list.
    if not os.path.exists(Path(listed).expanduser()):  # noqa: PTH110
        items = [item.strip() for item in listed.split(",") if item.strip()]
    if not listed.strip(", "):
        raise InputError("--parts names no part")
    names, files = [], []
    for item in dict.fromkeys(items):
        path = Path(item).expanduser()
        if path.is_dir():
            files += mesh_files(path)
        elif path.suffix.lower() in MESH_SUFFIXES:
            files.append(path)
        elif "/" in item:
            raise InputError(f"{path}: is no mesh file or folder of meshes, which --parts takes")
        else:
            names.append(item)
    taken = {name.casefold() for name in (*names, *(CATEGORIES if names else ()))}
    for path in files:
        if path.stem.casefold() in taken:
            raise InputError(f"{path}: --parts already has a class {path.stem}; rename the file")
        taken.add(path.stem.casefold())
    return names, files


def _check_room(settings: BinSettings, parts: list[Part] | None, own_bin: Bin | None) -> None:
    longest_built_in = max(ENTRIES.values(), key=lambda entry: (entry.length, entry.diameter))
    longest = max(
        parts or [catalogue_part(longest_built_in.part_type)], key=lambda part: part.length
    )
    described = f"{longest.part_type}, which is {longest.length * 1000:.0f} mm long"
    # A part that stands on end must not reach the camera.
    distance, sized_to_fit = settings.distance, settings.parts == GENERATED
    if distance is not None and distance < 1.5 * longest.length and not sized_to_fit:
        raise InputError(
            f"--distance {distance:g} is too near for {described}; "
            f"it needs {1.5 * longest.length:.2f} m or more"
        )
    if own_bin is None:
        return
    if parts and not own_bin.fits(longest):
        raise InputError(f"--bin {settings.bin_mesh} is too small for {described}")
    if distance is not None and distance < 1.2 * own_bin.height:
        raise InputError(
            f"--distance {distance:g} is measured to the floor, and is too near for a --bin "
            f"that is {own_bin.height * 1000:.0f} mm high"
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
    parts, own_bin, categories = None, None, list(ENTRIES if by_type else CATEGORIES)
    if settings.parts == GENERATED:
        categories = [CATEGORY]
    elif settings.parts != "catalogue":
        names, files = _names_and_files(settings.parts)
        try:
            parts = [catalogue_part(name) for name in names]
        except InputError as error:
            raise InputError(f"--parts: {error}. Nor is it a folder of meshes.") from None
        for path in files:
            parts.append(read_part(path, settings.unit))
            log.info("%s is %s", path.name, size_in_words(parts[-1].mesh))
        categories = [*(CATEGORIES if names and not by_type else names), *(p.stem for p in files)]
        if files:
            recipe["parts"] = dict.fromkeys(names) | {path.name: _digest(path) for path in files}
    if settings.bin_mesh is not None:
        path = Path(settings.bin_mesh).expanduser()
        own_bin, recipe["bin_mesh"] = read_bin(path, settings.unit), _digest(path)
        inside = " x ".join(f"{1000 * side:.0f}" for side in own_bin.inner_size)
        log.info("%s is %s mm inside, at the floor", path.name, inside)
    _check_room(settings, parts, own_bin)
    folder = CocoFolder(out, recipe, categories, extends_older=True)
    views = BinViews(settings, parts, own_bin)
    return fill(folder, views, settings.views_a_scene, count, workers, progress)
