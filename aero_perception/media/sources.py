"""One stream of named frames from image files, folders, clouds, videos and bags."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import Literal

from aero_perception.core.arrays import Image
from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.camera_images import Header, RawImage, Recorded
from aero_perception.media.captures.cloud_formats import CLOUD_SUFFIXES
from aero_perception.media.captures.clouds import is_coloured_cloud, read_cloud
from aero_perception.media.captures.layouts import Layout, LayoutIndex, above
from aero_perception.media.folders import list_files
from aero_perception.media.image_files import IMAGE_SUFFIXES, read_image
from aero_perception.media.image_pages import has_pages, read_pages
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.media.videos import VIDEO_SUFFIXES, read_video

BAG_SUFFIXES = frozenset({".mcap", ".db3"})
# Pictures that cannot be read, and must not be passed over in silence. Most raw formats would open
# as a TIFF, and give their thumbnail.
FOREIGN_SUFFIXES = frozenset(
    {".heic", ".heif", ".hif", ".avif", ".jxl", ".jp2", ".j2k", ".jxr", ".psd", ".tga", ".pcx"}
    | {".pbm", ".pgm", ".ppm", ".pnm", ".exr", ".hdr", ".dcm", ".gif", ".fits", ".cine"}
    | {".raw", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".orf", ".rw2", ".raf", ".pef", ".bag"}
)
MEDIA_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES | BAG_SUFFIXES | CLOUD_SUFFIXES | FOREIGN_SUFFIXES
_PICTURE_STARTS = (b"\xff\xd8\xff", b"\x89PNG")


@dataclass(frozen=True)
class Source:
    path: Path
    name: str  # a relative path, as short as it can be while no other source has it
    kind: Literal["image", "pages", "cloud", "video", "bag", "simulated"]
    layout: Layout | None = field(default=None, compare=False)  # with a picture's depth and camera

    @property
    def is_single(self) -> bool:
        return self.kind in ("image", "cloud")


@dataclass(frozen=True)
class Frame:
    source: Source
    index: int | None  # from 0 within a video, a bag or pages; None for a single image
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
    index: int | None = None  # of the frame, if only that is lost


def find_sources(
    inputs: Iterable[str | Path], other_files: set[Path] | None = None
) -> list[Source]:
    """Every image, video and bag among `inputs` and in their folders, each once and in order.

    What else the folders hold is added to `other_files`.
    """
    found: dict[str, Source] = {}
    layouts, others = LayoutIndex(), set() if other_files is None else other_files
    for path in map(Path, inputs):
        if not (sources := sources_in(path, others, layouts)):
            raise InputError(f"{path}: the folder holds no images, videos or bags")
        for source in sources:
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
    sources: Iterable[Source], topic: str | None = None, bits: int | None = None
) -> Iterator[Frame | Unreadable]:
    """Decode every frame. What cannot be read is reported in its place, and the rest follows."""
    for source in sources:
        start_ns, bit_depth = None, BitDepth(bits)
        for index, item in enumerate(read_recorded(source, topic, bit_depth=bit_depth)):
            if isinstance(item, Unreadable):
                yield replace(item, name=source.name)
                continue
            seconds = None
            if item.time_ns is not None:
                start_ns = item.time_ns if start_ns is None else start_ns
                seconds = round((item.time_ns - start_ns) / 1e9, 3)
            try:
                bgr = item.image.decode(bit_depth=bit_depth)
            except ImageError as error:
                yield Unreadable(f"{source.path}#{index}: {error}", source.name, index)
            else:
                number = None if source.is_single else index
                yield Frame(source, number, bgr, item.header, seconds)


def read_recorded(
    source: Source,
    topic: str | None = None,
    *,
    preferred_topic: str | None = None,
    whole: bool = False,
    bit_depth: BitDepth | None = None,
) -> Iterator[Recorded | Unreadable]:
    """The images of one source as a camera would send them, a bag's in their own encoding."""
    try:
        if not os.path.lexists(source.path):
            raise InputError(f"{source.path}: no such file or folder")
        _refuse_foreign(source)
        if source.kind == "image":
            yield Recorded(RawImage.from_bgr(read_image(source.path, bit_depth)))
        elif source.kind == "cloud":
            yield Recorded(RawImage.from_bgr(read_cloud(source.path).image))
        elif source.kind == "pages":
            pages = read_pages(source.path, bit_depth or BitDepth())
            yield from _named(
                source,
                (p if isinstance(p, ImageError) else Recorded(RawImage.from_bgr(p)) for p in pages),
            )
        elif source.kind == "video":
            yield from _named(source, read_video(source.path))
        elif source.kind == "simulated":
            from aero_perception.media.rgbd_bag import RgbdFrame, as_recorded

            for index, frame in enumerate(read_stored_frames(source.path)):
                yield as_recorded(index, RgbdFrame(frame.image, frame.depth, frame.intrinsics))
        else:
            from aero_perception.media.bags import read_bag  # slow to import, and often not needed

            bag = read_bag(source.path, topic, preferred_topic=preferred_topic, whole=whole)
            yield from _named(source, bag)
    except (ImageError, InputError) as error:
        yield Unreadable(str(error))


def _named(
    source: Source, items: Iterable[Recorded | ImageError]
) -> Iterator[Recorded | Unreadable]:
    for index, item in enumerate(items):
        if isinstance(item, ImageError):
            yield Unreadable(f"{source.path}#{index}: {item}", index=index)
        else:
            yield item


def _refuse_foreign(source: Source) -> None:
    suffix = source.path.suffix.lower()
    if suffix == ".bag" and not source.path.is_dir():
        raise InputError(f"{source.path}: a ROS 1 bag; convert it with rosbags-convert")
    # Phones export JPEG under the old name.
    if (
        source.kind == "image"
        and suffix in FOREIGN_SUFFIXES
        and not _starts_as_picture(source.path)
    ):
        raise InputError(f"{source.path}: {suffix} files are not read; convert it to PNG or JPEG")


def sources_in(
    path: Path, other_files: set[Path], layouts: LayoutIndex | None = None
) -> list[Source]:
    """The sources in one file or folder, without the depth images and masks of captures."""
    layouts = layouts or LayoutIndex()
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises without permission)
        if path.name == "metadata.yaml" and path.is_file():
            return sources_in(path.parent, other_files, layouts)
        source = _file_source(path, path.name, layouts)
        if source.kind == "bag":
            _refuse_foreign(source)
        return [source]

    files = list_files(path)
    with_storage = {file.parent for file in files if is_storage(file)}
    bags = {file.parent for file in files if file.name == "metadata.yaml"} & with_storage
    sources: list[Source] = []
    companions: list[Source] = []
    for file in files:
        if file.parent in bags and file.name == "metadata.yaml":
            name = path.resolve().name if file.parent == path else file.parent.relative_to(path)
            sources.append(Source(file.parent, str(name), "bag"))
        elif file.parent in bags and is_storage(file):
            continue
        elif _is_media(file):
            source = _file_source(file, str(file.relative_to(path)), layouts)
            is_companion = source.kind == "image" and layouts.is_depth_or_mask(file)
            (companions if is_companion else sources).append(source)
        else:
            other_files.add(file)
    if path in bags:  # it is the bag that was asked for, and not what has been put into it
        kept = [each for each in sources if each.path == path]
    else:  # a cloud among a capture's files is the same capture again
        captures = {
            s.layout.folder for s in sources if s.layout and s.layout.cameras and s.layout.depths
        }
        kept = [s for s in sources if not (s.kind == "cloud" and above(s.path) in captures)]
    kept = kept or companions  # as when a folder of masks is asked for
    other_files.update({s.path for s in (*sources, *companions)} - {s.path for s in kept})
    return kept


def _is_media(file: Path) -> bool:
    if (suffix := file.suffix.lower()) in CLOUD_SUFFIXES:
        return is_coloured_cloud(file)
    return suffix in MEDIA_SUFFIXES or is_storage(file) or _starts_as_picture(file)


def is_storage(path: Path) -> bool:
    return PurePath(path.name.lower().removesuffix(".zstd")).suffix in BAG_SUFFIXES


def _starts_as_picture(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4).startswith(_PICTURE_STARTS)
    except OSError:
        return False


def _file_source(path: Path, name: str, layouts: LayoutIndex) -> Source:
    suffix = path.suffix.lower()
    if is_storage(path) or suffix == ".bag":
        return Source(path, name, "bag")
    if suffix in VIDEO_SUFFIXES:
        return Source(path, name, "video")
    if suffix in CLOUD_SUFFIXES:
        return Source(path, name, "cloud")
    if suffix not in FOREIGN_SUFFIXES and os.path.isfile(path) and has_pages(path):  # noqa: PTH113
        return Source(path, name, "pages")
    return Source(path, name, "image", layouts.layout_of(path))
