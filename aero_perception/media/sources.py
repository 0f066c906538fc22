"""One stream of named frames from image files, folders, videos and bags."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Literal

from aero_perception.core.arrays import Image
from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.camera_images import Header, RawImage, Recorded
from aero_perception.media.folders import list_files
from aero_perception.media.image_files import IMAGE_SUFFIXES, read_image
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.media.videos import VIDEO_SUFFIXES, read_video

BAG_SUFFIXES = frozenset({".mcap", ".db3"})
MEDIA_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES | BAG_SUFFIXES


@dataclass(frozen=True)
class Source:
    path: Path
    name: str  # a relative path, as short as it can be while no other source has it
    kind: Literal["image", "video", "bag", "simulated"]


@dataclass(frozen=True)
class Frame:
    source: Source
    index: int | None  # from 0 within a video or a bag; None for an image file
    bgr: Image
    header: Header | None = None
    seconds: float | None = None  # since the first frame of its video or bag

    @property
    def name(self) -> str:
        return self.source.name if self.index is None else f"{self.source.name}#{self.index}"


@dataclass(frozen=True)
class Unreadable:
    """Stands in for a frame, or for the rest of a source, that could not be read."""

    message: str  # names the file and the cause
    name: str = ""  # of the source


def find_sources(inputs: Iterable[str | Path]) -> list[Source]:
    """Every image, video and bag among `inputs` and in their folders, each once and in order."""
    found: dict[str, Source] = {}
    for path in map(Path, inputs):
        for source in _sources_in(path):
            found.setdefault(os.path.abspath(source.path), source)  # noqa: PTH100 (links stay)
    if not any(map(os.path.lexists, found)):
        raise InputError(
            f"no such file or folder: {', '.join(str(s.path) for s in found.values())}"
        )

    names = {PurePath(source.name) for source in found.values()}
    if len(names) == len(found) and not any(names.intersection(name.parents) for name in names):
        return list(found.values())
    shared = os.path.commonpath([PurePath(path).parent for path in found])
    return [replace(source, name=os.path.relpath(path, shared)) for path, source in found.items()]


def read_frames(
    sources: Iterable[Source], topic: str | None = None
) -> Iterator[Frame | Unreadable]:
    """Decode every frame. What cannot be read is reported in its place, and the rest follows."""
    for source in sources:
        start_ns = None
        for index, item in enumerate(read_recorded(source, topic)):
            if isinstance(item, Unreadable):
                yield replace(item, name=source.name)
                continue
            seconds = None
            if item.time_ns is not None:
                start_ns = item.time_ns if start_ns is None else start_ns
                seconds = round((item.time_ns - start_ns) / 1e9, 3)
            try:
                bgr = item.image.decode()
            except ImageError as error:
                yield Unreadable(f"{source.path}#{index}: {error}", source.name)
            else:
                number = None if source.kind == "image" else index
                yield Frame(source, number, bgr, item.header, seconds)


def read_recorded(
    source: Source,
    topic: str | None = None,
    *,
    preferred_topic: str | None = None,
    whole: bool = False,
) -> Iterator[Recorded | Unreadable]:
    """The images of one source as a camera would send them, a bag's in their own encoding."""
    try:
        if not os.path.lexists(source.path):
            raise InputError(f"{source.path}: no such file or folder")
        if source.kind == "image":
            yield Recorded(RawImage.from_bgr(read_image(source.path)))
        elif source.kind == "video":
            yield from read_video(source.path)
        elif source.kind == "simulated":
            from aero_perception.media.rgbd_bag import RgbdFrame, as_recorded

            for index, frame in enumerate(read_stored_frames(source.path)):
                yield as_recorded(index, RgbdFrame(frame.image, frame.depth, frame.intrinsics))
        else:
            from aero_perception.media.bags import read_bag  # slow to import, and often not needed

            for index, item in enumerate(
                read_bag(source.path, topic, preferred_topic=preferred_topic, whole=whole)
            ):
                yield (
                    Unreadable(f"{source.path}#{index}: {item}")
                    if isinstance(item, ImageError)
                    else item
                )
    except (ImageError, InputError) as error:
        yield Unreadable(str(error))


def _sources_in(path: Path) -> list[Source]:
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises without permission)
        if path.suffix.lower() == ".bag":
            raise InputError(f"{path}: a ROS 1 bag; convert it with rosbags-convert")
        if path.name == "metadata.yaml" and path.is_file():
            return _sources_in(path.parent)
        return [_file_source(path, path.name)]

    files = list_files(path)
    with_storage = {file.parent for file in files if BAG_SUFFIXES.intersection(file.suffixes)}
    bags = {file.parent for file in files if file.name == "metadata.yaml"} & with_storage
    if path in bags:
        return [Source(path, path.resolve().name, "bag")]
    sources = []
    for file in files:
        if file.parent not in bags and file.suffix.lower() in MEDIA_SUFFIXES:
            sources.append(_file_source(file, str(file.relative_to(path))))
        elif file.parent in bags and file.name == "metadata.yaml":
            sources.append(Source(file.parent, str(file.parent.relative_to(path)), "bag"))
    if not sources:
        raise InputError(f"{path}: the folder holds no images, videos or bags")
    return sources


def _file_source(path: Path, name: str) -> Source:
    suffix = path.suffix.lower()
    if suffix in BAG_SUFFIXES:
        return Source(path, name, "bag")
    return Source(path, name, "video" if suffix in VIDEO_SUFFIXES else "image")
