"""What a bin may hold, from catalogue names, and mesh files and folders by path or URI."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from aero_perception.core.errors import InputError
from aero_perception.shapes.catalogue import ENTRIES, catalogue_shape, names_a_family
from aero_perception.shapes.grip_file import grip_file_of, with_grip_file
from aero_perception.shapes.mesh_files import MESH_SUFFIXES, mesh_files, read_mesh, size_in_words
from aero_perception.shapes.mesh_paths import mesh_path
from aero_perception.shapes.part_model import PartModel, part_model
from aero_perception.shapes.units import METRES, Unit

log = logging.getLogger("aero_perception")


def load_parts(entries: Sequence[str], unit: Unit = Unit.MILLIMETRE) -> list[PartModel]:
    """Loads the listed parts. `unit` is that of grip files, and of meshes that state none."""
    sources: dict[str, str | Path] = {}
    for source in (source for entry in entries for source in _sources(entry)):
        name = source if isinstance(source, str) else source.stem
        if sources.setdefault(name, source) != source:
            raise InputError(f"parts has two called {name}: {sources[name]} and {source}")
    # All are read before any is prepared, so that a mistake shows at once.
    meshes = {
        name: catalogue_shape(source).mesh
        if isinstance(source, str)
        else read_mesh(source, unit, "parts_unit")
        for name, source in sources.items()
    }
    models = []
    for name, source in sources.items():
        model = part_model(name, meshes[name])
        if isinstance(source, str):
            model = replace(model, is_catalogued=True)
        elif path := grip_file_of(source):
            model = with_grip_file(model, path, METRES[unit])
        grips = ", ".join(dict.fromkeys(grip.name for grip in model.grips))
        _log_once(f"Part {name} is {size_in_words(meshes[name])}, with the grips: {grips}")
        models.append(model)
    return models


def parts_version(entries: Sequence[str]) -> tuple[object, ...]:
    """A value that changes when a listed mesh or its grips do.

    It is quick enough for each frame.
    """
    version: list[object] = []
    for entry in entries:
        # What is missing has no version, and `load_parts` names it.
        with suppress(InputError, OSError):
            if not _is_name(entry, path := mesh_path(entry)):
                files = path.iterdir() if path.is_dir() else (path, grip_file_of(path))
                for file in sorted(filter(None, files)):
                    with suppress(OSError):
                        status = file.stat()
                        version.append((file, status.st_ino, status.st_size, status.st_ctime_ns))
    return tuple(version)


@cache
def _log_once(message: str) -> None:
    log.info("%s", message)


def _sources(entry: str) -> Iterator[str | Path]:
    try:
        path = mesh_path(entry)
        if _is_name(entry, path):
            yield entry
        elif path.is_dir():
            yield from (file.absolute() for file in mesh_files(path))
        elif path.exists():
            yield path.absolute()
        else:
            raise InputError(f"{path.absolute()}: there is no such file or folder{_nearest(path)}")
    except OSError as error:
        raise InputError(f"{entry}: cannot be read ({error})") from error


def _is_name(entry: str, path: Path) -> bool:
    is_path = (path.suffix or len(path.parts) > 1) and not names_a_family(entry)
    return entry in ENTRIES or not (path.is_dir() or is_path)


def _nearest(path: Path) -> str:
    beside = path.parent.iterdir() if path.parent.is_dir() else ()
    names = [each.name for each in beside if each.is_dir() or each.suffix.lower() in MESH_SUFFIXES]
    nearest = get_close_matches(path.name, [*names, *ENTRIES])
    return f"; the nearest are {', '.join(nearest)}" if nearest else ""
