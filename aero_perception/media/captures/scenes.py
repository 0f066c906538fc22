"""BOP scenes: rgb/ or gray/, depth/, and scene_camera.json."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import calibration_warning
from aero_perception.core.errors import GeometryError, ImageError, InputError
from aero_perception.media.capture import Capture
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.folders import list_files
from aero_perception.media.image_files import IMAGE_SUFFIXES, read_image, read_image_header
from aero_perception.media.sources import Unreadable

CAMERA_FILE, DEPTH_FOLDER, PICTURE_FOLDERS = "scene_camera.json", "depth", ("rgb", "gray")


def scene_pictures(scene: Path) -> tuple[Path, ...]:
    return next(filter(None, (_pictures(scene / name) for name in PICTURE_FOLDERS)), ())


def check_scene(scene: Path, needs_depth: bool) -> None:
    has_pictures, has_camera = bool(scene_pictures(scene)), (scene / CAMERA_FILE).is_file()
    lacking = {
        "no images in rgb/ or gray/": not has_pictures,
        f"no depth images in {DEPTH_FOLDER}/": needs_depth and not _pictures(scene / DEPTH_FOLDER),
        f"no camera file {CAMERA_FILE} with cam_K and depth_scale": not has_camera,
    }
    if missing := [part for part, lacks in lacking.items() if lacks]:
        advice = "A BOP scene needs them, and `aero detect` finds parts in images alone."
        if has_pictures and has_camera:
            advice = "For parts on a plane, add -p pose_source:=plane -p plane_distance:=METRES."
        raise InputError(f"{scene} has {', and '.join(missing)}. {advice}")
    _cameras(scene)


def read_scene(
    source: CaptureSource, parameters: Mapping[str, Any], needs_depth: bool
) -> Iterator[StoredCapture | Unreadable]:
    cameras = _cameras(source.path)
    depths = {_key(path.stem): path for path in _pictures(source.path / DEPTH_FOLDER)}
    for index, path in enumerate(source.pictures):
        key = _key(path.stem)
        try:
            image = read_image(path)
            if not isinstance(camera := cameras.get(key), dict):
                raise InputError(f"{source.path / CAMERA_FILE}: has no camera for {path.name}")
            if needs_depth and key not in depths:
                raise InputError(f"{source.path / DEPTH_FOLDER}: has no depth for {path.name}")
            depth = _read_depth(depths[key]) if needs_depth else None
            capture = _capture(image, depth, camera, f"{source.path / CAMERA_FILE}, image {key}")
        except (ImageError, InputError) as error:
            yield Unreadable(str(error), source.frame_name(index))
        else:
            info = SimpleNamespace(k=np.ravel(camera["cam_K"]).astype(float), width=0, height=0)
            warning = (calibration_warning(info, capture.size_wh) or "").replace(
                "camera_info", "cam_K"
            )
            yield StoredCapture(source, index, capture, parameters, warning=warning)


def _capture(image: Image, depth: Floats | None, camera: dict[str, Any], place: str) -> Capture:
    try:
        without_depth = Capture.from_arrays(image, None, camera["cam_K"])
    except (KeyError, TypeError, ValueError, GeometryError):
        raise InputError(f"{place}: cam_K must be [fx, 0, cx, 0, fy, cy, 0, 0, 1]") from None
    if depth is None:
        return without_depth
    millimetres = 0.0
    with suppress(KeyError, TypeError, ValueError):
        millimetres = float(camera["depth_scale"])
    # Cameras use 1, 0.25 and 0.1 alike, so a guess could put every part ten times too far.
    if not millimetres > 0:
        raise InputError(f"{place}: needs depth_scale, the millimetres in one unit of depth")
    try:
        return Capture.from_arrays(image, depth * np.float32(millimetres / 1000), camera["cam_K"])
    except GeometryError:
        typical = np.median(depth[depth > 0]) * millimetres / 1000
        raise InputError(
            f"{place}: with a depth_scale of {millimetres:g}, the scene is {typical:.4g} m away; "
            "it must be the millimetres in one unit of depth"
        ) from None


def _cameras(scene: Path) -> dict[str, Any]:
    path = scene / CAMERA_FILE
    try:
        document = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: cannot be read: {error}") from error
    if not isinstance(document, dict) or "cam_K" in document:
        raise InputError(f'{path}: needs an entry for each image, as in {{"0": {{"cam_K": ...}}}}')
    return {_key(key): camera for key, camera in document.items()}


def _read_depth(path: Path) -> Floats:
    read_image_header(path)  # a huge or foreign file is refused unread
    values = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)
    if values is None:
        raise ImageError(f"{path}: the image data is damaged or cut short")
    if values.ndim != 2 or values.dtype == np.uint8:
        raise ImageError(f"{path}: is a picture; depth has one channel of 16 or 32 bits")
    return values.astype(np.float32)


def _key(name: str) -> str:
    """000007.png is image 7."""
    return str(int(name)) if name.strip().isdecimal() else name


def _pictures(folder: Path) -> tuple[Path, ...]:
    files = list_files(folder) if folder.is_dir() else ()
    return tuple(f for f in files if f.parent == folder and f.suffix.lower() in IMAGE_SUFFIXES)
