"""Finds the captures among a user's paths, and reads them one by one."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media import sources as media
from aero_perception.media.captures import scenes
from aero_perception.media.captures.recordings import read_recording
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.folders import list_files
from aero_perception.media.rgbd_bag import IMAGE_TOPIC
from aero_perception.media.snapshot_files import is_snapshot, read_records
from aero_perception.media.stored_frames import is_simulated, read_stored_frames


def find_capture_sources(
    inputs: Iterable[str | Path], needs_depth: bool = True
) -> list[CaptureSource]:
    """Those among `inputs` and in their folders. One that lacks a part is refused at once."""
    found: dict[tuple[Path, ...], CaptureSource] = {}
    for source in (each for path in inputs for each in _sources_in(Path(path))):
        found.setdefault(tuple(map(_absolute, (source.path, *source.pictures))), source)
    sources = list(found.values())
    for source in sources:
        if source.kind == "scene":
            scenes.check_scene(source.path, needs_depth)
        elif source.kind == "snapshot":
            read_records(source.path)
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
    """What cannot be read is reported in its place, and the rest follows.

    `parameters` are a node's, by name: those in media/parameters.py apply to recorded messages.
    Without `needs_depth`, a BOP scene's depth is not read.
    """
    parameters = parameters or {}
    try:
        if source.kind == "scene":
            yield from scenes.read_scene(source, parameters, needs_depth)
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


def _sources_in(path: Path) -> list[CaptureSource]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    above = Path(os.path.normpath(path / ".."))
    if path.is_file():
        if path.name in (scenes.CAMERA_FILE, "annotations.json") or is_snapshot(above):
            return _sources_in(above)
        if _absolute(above).name in scenes.PICTURE_FOLDERS:
            scene = Path(os.path.normpath(above / ".."))
            return [
                CaptureSource(scene, "scene", pictures=(scene / _absolute(above).name / path.name,))
            ]
        if not (bags := _bags_in(path)):
            raise InputError(
                f"{path} comes with no depth and no camera file. "
                "Give a BOP scene, a bag, a snapshot or a simulated set."
            )
        return bags
    if _absolute(path).name in scenes.PICTURE_FOLDERS and (above / scenes.CAMERA_FILE).exists():
        return _sources_in(above)

    files = list_files(path)
    labelled = [file.parent for file in files if file.name == "annotations.json"]
    with_camera = {file.parent for file in files if file.name == scenes.CAMERA_FILE}
    # A scene that lacks its camera file is named, and not passed over.
    with_camera |= {
        file.parent.parent
        for file in files
        if file.parent != path and file.parent.name in scenes.PICTURE_FOLDERS
    }
    sources = [_simulated(folder) for folder in labelled if is_simulated(folder)]
    sources += [_scene(folder) for folder in sorted(with_camera)]
    if any(map(media.is_storage, files)):
        sources += _bags_in(path)
    return sources or [_scene(path)]  # whose check says what is missing


def _scene(folder: Path) -> CaptureSource:
    return CaptureSource(folder, "scene", pictures=scenes.scene_pictures(folder))


def _simulated(folder: Path) -> CaptureSource:
    read_stored_frames(folder)  # refuses a set with files missing
    images = json.loads((folder / "annotations.json").read_bytes())["images"]
    if not images:
        raise InputError(f"{folder}: the simulated set holds no frames yet")
    return CaptureSource(
        folder, "simulated", pictures=tuple(folder / i["file_name"] for i in images)
    )


def _bags_in(path: Path) -> list[CaptureSource]:
    bags = [source.path for source in media.find_sources([path]) if source.kind == "bag"]
    return [CaptureSource(bag, "snapshot" if is_snapshot(bag) else "bag") for bag in bags]


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
