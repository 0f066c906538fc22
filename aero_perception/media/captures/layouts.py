"""Tells by their names which pictures, depth images and calibrations of a folder belong together.

Either each kind has a folder, as rgb/ and depth/, or all lie side by side, as 7_color.png and
7_depth.png. BOP-Industrial adds a sensor's name to each, as in rgb_photoneo/.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from aero_perception.core.errors import InputError
from aero_perception.media.captures.depth_files import DEPTH_SUFFIXES
from aero_perception.media.folders import list_folder
from aero_perception.media.image_files import IMAGE_SUFFIXES

SCENE_CAMERA = "scene_camera"
_BOP_PICTURES = ("rgb", "gray")
_PICTURE_WORDS = (*_BOP_PICTURES, "color", "colour", "grey", "texture", "image", "images", "img")
_DEPTH_WORDS = {"depth", "depths", "depthmap"}
_ALIGNED_WORDS = {"aligned", "registered"}
_CAMERA_WORDS = {"camera", "cam", "k", "intrinsic", "intrinsics", "calib", "calibration", "ost"}
_NOT_INTRINSICS = {"pose", "poses", "extrinsic", "extrinsics", "gt", "t", "r"}
_CAMERA_SUFFIXES = (".json", ".yaml", ".yml", ".txt", ".csv", ".npy")
# What tells the files of one frame apart. The rest of a name tells the frames apart.
_ROLE_WORDS = {*_PICTURE_WORDS, *_DEPTH_WORDS, *_ALIGNED_WORDS, *_CAMERA_WORDS}
_ROLE_WORDS |= {"to", "raw", "map", "info", "matrix", "params", "frame"}
_PICTURE_FOLDER = re.compile(rf"({'|'.join(_PICTURE_WORDS)})(_.+)?", re.IGNORECASE)
_CALIBRATION_KEY = re.compile(rb"camera_matrix|intrinsic_matrix|cam_K|distortion_model|\bfx\b")

_Key = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Layout:
    """The files of one camera in one folder."""

    folder: Path
    sensor: str = ""  # as it ends the names, with its underscore
    pictures: tuple[Path, ...] = ()
    depths: Mapping[_Key, Path] = field(default_factory=dict)
    cameras: Mapping[_Key, list[Path]] = field(default_factory=dict)  # under (), those for all

    @property
    def is_bop(self) -> bool:
        """Whether this is a BOP scene, judged by its pictures' folder, as other files may be
        missing.
        """
        return bool(self.pictures) and self.pictures[0].parent.name in _BOP_PICTURES

    def depth_of(self, picture: Path) -> Path | None:
        return self.depths.get(_key(picture))

    def cameras_of(self, picture: Path) -> list[Path]:
        """The files that may hold a picture's calibration."""
        return self.cameras.get(_key(picture)) or self.cameras.get((), [])

    def companions(self) -> set[Path]:
        """The depth images and calibrations of the pictures."""
        depths = filter(None, map(self.depth_of, self.pictures))
        return {*depths, *(file for each in self.pictures for file in self.cameras_of(each))}


class LayoutIndex:
    """Finds the layout that a file belongs to, and lists each folder only once."""

    def __init__(self) -> None:
        self._listed: set[Path] = set()
        self._by_picture: dict[Path, Layout] = {}
        self._depths: set[Path] = set()
        self._captures: set[Path] = set()

    def layout_of(self, picture: Path) -> Layout | None:
        self._list_around(picture)
        return self._by_picture.get(Path(os.path.normpath(picture)))

    def is_depth_or_mask(self, file: Path) -> bool:
        self._list_around(file)
        holds_no_pictures = file.parent.name.startswith("mask") or _is_depth(file.parent)
        if holds_no_pictures and above(file.parent) in self._captures:
            return self.layout_of(file) is None
        return Path(os.path.normpath(file)) in self._depths

    def _list_around(self, file: Path) -> None:
        for folder in (above(file.parent), above(file)):
            if folder not in self._listed:
                self._listed.add(folder)
                with suppress(InputError):  # a folder above the user's may be closed to them
                    self._add(find_layouts(folder))

    def _add(self, layouts: Iterable[Layout]) -> None:
        for layout in layouts:
            for picture in layout.pictures:
                self._by_picture.setdefault(Path(os.path.normpath(picture)), layout)
            if layout.cameras:  # without one, depth/ may well hold photographs
                self._depths.update(Path(os.path.normpath(p)) for p in layout.depths.values())
                self._captures.add(layout.folder)


def find_layouts(folder: Path) -> list[Layout]:
    """A layout for each camera in a folder. Pictures without depth or a calibration give none."""
    files, folders = list_folder(folder)
    by_sensor: dict[str, tuple[Path, ...]] = {}
    matches = [(m, each) for each in folders if (m := _PICTURE_FOLDER.fullmatch(each.name))]
    for match, each in sorted(matches, key=lambda m: _PICTURE_WORDS.index(m[0][1].lower())):
        if (sensor := match[2] or "") not in by_sensor and not _is_depth(each):
            by_sensor[sensor] = _pictures(list_folder(each)[0])
    by_sensor = {sensor: pictures for sensor, pictures in by_sensor.items() if pictures}

    layouts = []
    for sensor, pictures in by_sensor.items():
        depth_folders = _of_sensor(filter(_is_depth, folders), sensor, by_sensor)
        best = min(depth_folders, key=_depth_rank, default=None)
        depths = _depths(list_folder(best)[0] if best else ())
        cameras = _cameras(_of_sensor(files, sensor, by_sensor), pictures, bool(depths))
        layouts.append(Layout(folder, sensor, pictures, depths, cameras))
    if not any(each.depths or each.cameras for each in layouts):
        layouts += _side_by_side(folder, files)
    return [each for each in layouts if each.depths or each.cameras or each.is_bop]


def above(path: Path) -> Path:
    """The parent folder, also of "." and "..", without following links."""
    return Path(os.path.normpath(path / ".."))


def _side_by_side(folder: Path, files: list[Path]) -> list[Layout]:
    arrays = DEPTH_SUFFIXES - IMAGE_SUFFIXES
    depths = _depths(
        file
        for file in files
        if _is_depth(file) or (file.suffix.lower() in arrays and not _is_camera(file))
    )
    pictures = _pictures(file for file in files if not _is_depth(file))
    if len(pictures) == 1 and list(depths) == [()]:  # bin.png and depth.png
        depths = {_key(pictures[0]): depths[()]}
    paired = tuple(picture for picture in pictures if _key(picture) in depths)
    cameras = _cameras(files, paired or pictures, bool(paired)) if pictures else {}
    return [Layout(folder, "", paired or pictures, depths if paired else {}, cameras)]


def _of_sensor(paths: Iterable[Path], sensor: str, sensors: Iterable[str]) -> list[Path]:
    """The paths that end in a sensor's name. The rest serve the unnamed camera, or the only one."""
    by_sensor: dict[str, list[Path]] = {name: [] for name in ("", *sensors)}
    for path in paths:
        by_sensor[max(filter(path.stem.endswith, by_sensor), key=len)].append(path)
    return by_sensor[sensor] or (by_sensor[""] if len(list(sensors)) == 1 else [])


def _cameras(
    files: list[Path], pictures: Iterable[Path], has_depth: bool
) -> dict[_Key, list[Path]]:
    if scene := [f for f in files if f.name.startswith(SCENE_CAMERA) and f.suffix == ".json"]:
        return {(): [min(scene, key=lambda file: len(file.name))]}
    named = list(filter(_is_camera, files))
    if not has_depth:  # cam_7.txt beside a photograph may well be its labels
        named = [file for file in named if not _key(file)]
    elif not named:  # ROS names a calibration after its camera
        named = list(filter(_starts_as_calibration, files))
    frames, cameras = set(map(_key, pictures)), dict[_Key, list[Path]]()
    # Where some frames have a file of their own, none may borrow another frame's.
    by_frame = any(_key(file) and _key(file) in frames for file in named)
    for file in named:
        key = _key(file)
        is_own = key in frames or (by_frame and any(map(str.isdecimal, key)))
        cameras.setdefault(key if is_own else (), []).append(file)
    # Registered depth has the colour camera's calibration, and not its own sensor's.
    return {
        key: [file for file in each if not _words(file) & {*_DEPTH_WORDS, "ir"}] or each
        for key, each in cameras.items()
    }


def _pictures(files: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(file for file in files if file.suffix.lower() in IMAGE_SUFFIXES)


def _depths(files: Iterable[Path]) -> dict[_Key, Path]:
    usable = (file for file in files if file.suffix.lower() in DEPTH_SUFFIXES)
    return {_key(file): file for file in sorted(usable, key=_depth_rank, reverse=True)}


def _depth_rank(path: Path) -> tuple[bool, bool, int]:
    """A sort key: aligned depth first, then arrays, since an image is often only a preview."""
    return not _words(path) & _ALIGNED_WORDS, path.suffix.lower() in IMAGE_SUFFIXES, len(path.name)


def _is_depth(path: Path) -> bool:
    return bool(_words(path) & _DEPTH_WORDS) and not _is_camera(path)


def _is_camera(file: Path) -> bool:
    words = _words(file)
    if file.suffix.lower() == ".npy" and words & _DEPTH_WORDS and words & {"cam", "camera"}:
        return False  # cam1_depth.npy
    is_named = bool(words & _CAMERA_WORDS) and not words & _NOT_INTRINSICS
    return is_named and file.suffix.lower() in _CAMERA_SUFFIXES


def _starts_as_calibration(file: Path) -> bool:
    if file.suffix.lower() in (".json", ".yaml", ".yml"):
        with suppress(OSError), file.open("rb") as stream:
            return _CALIBRATION_KEY.search(stream.read(4096)) is not None
    return False


def _words(path: Path) -> set[str]:
    return set(_tokens(path))


def _key(file: Path) -> _Key:
    """The key of a file's frame, equal for 000007.png, depth_7.npy and frame-07.color.jpg."""
    tokens = (token for token in _tokens(file) if token not in _ROLE_WORDS)
    return tuple(token.lstrip("0") or "0" if token.isdecimal() else token for token in tokens)


def _tokens(path: Path) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", path.stem)
    return re.findall(r"\d+|[^\W\d_]+", spaced.casefold())
