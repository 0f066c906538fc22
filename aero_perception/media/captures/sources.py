"""Finds the captures among a user's paths, and reads them one by one."""

from __future__ import annotations

import json
import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media import sources as media
from aero_perception.media.captures import scenes
from aero_perception.media.captures.clouds import read_cloud
from aero_perception.media.captures.layouts import Layout, above, find_layouts
from aero_perception.media.captures.recordings import read_recording
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.folders import log_passed_over
from aero_perception.media.rgbd_bag import IMAGE_TOPIC
from aero_perception.media.snapshot_files import is_snapshot, read_records
from aero_perception.media.stored_frames import is_simulated, read_stored_frames

log = logging.getLogger("aero_perception")


def find_capture_sources(
    inputs: Iterable[str | Path], needs_depth: bool = True
) -> list[CaptureSource]:
    """Finds the captures among `inputs` and in their folders, and logs what else those hold.

    A capture that lacks a part is refused at once.
    """
    found: dict[tuple[Path, ...], CaptureSource] = {}
    others: set[Path] = set()
    for source in (each for path in inputs for each in _sources_in(Path(path), others)):
        found.setdefault(tuple(map(_absolute, (source.path, *source.pictures))), source)
    sources = _complete(list(found.values()), needs_depth)
    for source in sources:
        if source.kind == "snapshot":
            read_records(source.path)
    used = {
        file for layout in {s.layout for s in sources} if layout for file in layout.companions()
    }
    whole = {source.path for source in sources if source.kind in ("snapshot", "simulated")}
    log_passed_over(file for file in others - used if whole.isdisjoint(file.parents))

    paths = [_absolute(source.path) for source in sources]
    if len(set(paths)) == 1 and sources[0].pictures:
        return sources
    shared = os.path.commonpath([path.parent for path in paths])
    return [
        replace(s, name=os.path.relpath(p, shared)) for s, p in zip(sources, paths, strict=True)
    ]


def read_captures(
    source: CaptureSource,
    parameters: Mapping[str, Any] | None = None,
    topic: str | None = None,
    needs_depth: bool = True,
) -> Iterator[StoredCapture | media.Unreadable]:
    """Reads a source's captures. One that cannot be read is reported in its place.

    `parameters` are a node's, by name: those in media/parameters.py say how to read a camera.
    Without `needs_depth`, depth files are not read.
    """
    parameters = parameters or {}
    try:
        if source.kind == "scene":
            yield from scenes.read_scene(source, parameters, needs_depth)
            return
        if source.kind == "cloud":
            yield StoredCapture(source, 0, read_cloud(source.path), parameters)
            return
        # A simulated set is read as `aero replay` sends it, so that a node gets the same frames.
        recorded = media.Source(source.path, source.name, "simulated" if source.pictures else "bag")
        records = read_records(source.path) if source.kind == "snapshot" else []
        if records or source.pictures:
            topic = None
        preferred = IMAGE_TOPIC if records else None
        messages = media.read_recorded(recorded, topic, preferred_topic=preferred, whole=True)
        yield from read_recording(source, messages, parameters, records)
    except (ImageError, InputError) as error:
        yield media.Unreadable(str(error), source.name)


def _sources_in(path: Path, others: set[Path]) -> list[CaptureSource]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if path.is_file() and _stands_for_its_folder(path):
        return _sources_in(above(path), others)
    other_files: set[Path] = set()
    found = media.sources_in(path, other_files)
    labelled = [file.parent for file in sorted(other_files) if file.name == "annotations.json"]
    sources = [_simulated(folder) for folder in labelled if is_simulated(folder)]
    simulated = {source.path for source in sources}
    pictures: dict[Layout, list[Path]] = {}
    rest = []
    for each in found:
        if each.layout and each.layout.folder not in simulated and _is_capture(each.layout, path):
            pictures.setdefault(each.layout, []).append(Path(os.path.normpath(each.path)))
        elif each.kind == "bag":
            rest.append(CaptureSource(each.path, "snapshot" if is_snapshot(each.path) else "bag"))
        elif each.kind == "cloud":
            rest.append(CaptureSource(each.path, "cloud"))
        else:
            other_files.add(each.path)
    for layout, files in pictures.items():
        # The cameras of one scene number their images alike, so each goes by its own folder.
        is_shared = sum(other.folder == layout.folder for other in pictures) > 1
        folder = files[0].parent if is_shared else layout.folder
        sources.append(CaptureSource(folder, "scene", "", tuple(files), layout))
    if not (sources or rest):
        if path.is_dir():
            held = f" It holds {min(other_files).relative_to(path)}." if other_files else ""
            raise InputError(f"{scenes.what_is_lacking(Layout(path), True)}{held}")
        raise InputError(
            f"{path} comes with no depth and no camera file. Give a folder that has all three, "
            "a cloud file, a bag, a snapshot or a simulated set."
        )
    others |= other_files
    return sources + rest


def _stands_for_its_folder(file: Path) -> bool:
    if file.name == "annotations.json" or is_snapshot(above(file)):
        return True
    if file.suffix.lower() in media.MEDIA_SUFFIXES or media.is_storage(file):
        return False
    layouts = find_layouts(above(file))
    return any(file.name == f.name for each in layouts for f in each.cameras.get((), ()))


def _is_capture(layout: Layout, asked: Path) -> bool:
    """Whether a layout counts as a capture. Deep in a folder, it needs a calibration to count."""
    is_asked = _absolute(asked).is_relative_to(_absolute(layout.folder))
    return is_asked or layout.is_bop or bool(layout.cameras)


def _complete(sources: list[CaptureSource], needs_depth: bool) -> list[CaptureSource]:
    """The sources that lack nothing. A scene's further cameras without depth are left out."""
    faults = [s.layout and scenes.what_is_lacking(s.layout, needs_depth) for s in sources]
    kept = [source for source, fault in zip(sources, faults, strict=True) if not fault]
    served = {source.layout.folder for source in kept if source.layout}
    for source, fault in zip(sources, faults, strict=True):
        if fault and source.layout:
            if source.layout.folder not in served:
                raise InputError(fault)
            log.warning("%s is passed over: %s", source.path, fault)
    return kept


def _simulated(folder: Path) -> CaptureSource:
    read_stored_frames(folder)  # refuses a set with files missing
    images = json.loads((folder / "annotations.json").read_bytes())["images"]
    if not images:
        raise InputError(f"{folder}: the simulated set holds no frames yet")
    return CaptureSource(
        folder, "simulated", pictures=tuple(folder / i["file_name"] for i in images)
    )


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
