"""BOP: a folder for each scene, with the pose of every object in every image."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.errors import ImageError, LabelError
from aero_perception.core.masks import trace_outlines
from aero_perception.data.formats.bop_objects import SceneObjects
from aero_perception.data.formats.building import SetBuilder
from aero_perception.data.formats.layout import Layout, most_held_out
from aero_perception.data.formats.mending import Placed, bounds_of
from aero_perception.data.formats.parsing import as_list, as_mapping, as_number, located, read_json
from aero_perception.data.projection import depth_image
from aero_perception.data.samples import Instance, LabelledSet
from aero_perception.media.folders import list_files
from aero_perception.media.image_files import IMAGE_SUFFIXES, read_image_header

POSES_FILE, CAMERA_FILE, INFO_FILE = "scene_gt.json", "scene_camera.json", "scene_gt_info.json"
# Both as in the BOP challenge.
_MIN_VISIBILITY = 0.1
_DEPTH_TOLERANCE_MM = 15

_Record = dict[str, Any]


def scene_folders(layout: Layout) -> list[Path]:
    files = layout.files(".json")
    return list(dict.fromkeys(f.parent for f in files if f.name in (POSES_FILE, CAMERA_FILE)))


def read_bop(layout: Layout) -> LabelledSet:
    builder = SetBuilder(layout.root, "bop")
    for folder in scene_folders(layout):
        if not (folder / POSES_FILE).exists():
            builder.problems.append(f"{folder}: a BOP scene has no labels without {POSES_FILE}")
            continue
        scene = _Scene(folder)
        builder.problems += scene.unnamed_objects()
        for frame in scene.poses:
            with builder.leaving_out_on_error():
                image = scene.image(frame)
                header = read_image_header(image)
                placed = list(scene.instances(frame, header.upright_wh))
                builder.add(most_held_out(layout.split_of(image)), image, header, placed)
        builder.report_unlabelled(
            scene.images.values(), {path for n, path in scene.images.items() if n in scene.poses}
        )
    return builder.finish()


@dataclass(frozen=True)
class _Seen:
    """What is known of an object's visible part."""

    mask: Flags | None = None
    share: float | None = None


class _Scene:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._cameras = _by_frame(folder / CAMERA_FILE)
        self._infos = _by_frame(folder / INFO_FILE)
        poses = _by_frame(folder / POSES_FILE)
        with located(folder / POSES_FILE):
            self.poses = {frame: _records(value, frame) for frame, value in poses.items()}
            self._ids = {_object_id(pose) for each in self.poses.values() for pose in each}
        self._objects = SceneObjects(folder, self._ids)
        self.images = _pictures(folder / "rgb") or _pictures(folder / "gray")
        self._depths = _pictures(folder / "depth")

    def unnamed_objects(self) -> list[str]:
        return [
            f"{self._folder}: nothing names object {number}, so its class is "
            f"{self._objects.name(number)}; write its name on line {number} of a classes.txt"
            for number in sorted(self._ids)
            if not self._objects.is_named(number)
        ]

    def image(self, frame: int) -> Path:
        if frame not in self.images:
            raise LabelError(f"{self._folder}: neither rgb/ nor gray/ has the image {frame:06d}")
        return self.images[frame]

    def instances(self, frame: int, size_wh: tuple[int, int]) -> Iterator[Placed]:
        poses = self.poses[frame]
        with located(self._folder / INFO_FILE):
            infos = _records(self._infos.get(frame, [{}] * len(poses)), frame)
            if len(infos) != len(poses):
                raise LabelError(f"image {frame} has {len(infos)} objects, and {len(poses)} poses")
        for row, seen in enumerate(self._visible_parts(frame, infos, size_wh)):
            name = self._objects.name(_object_id(poses[row]))
            with located(place := f"{self._folder}: image {frame}, object {row}"):
                if instance := _instance(name, infos[row], seen):
                    yield place, instance

    def _visible_parts(
        self, frame: int, infos: list[_Record], size_wh: tuple[int, int]
    ) -> Iterator[_Seen]:
        files = [self._folder / f"mask_visib/{frame:06d}_{n:06d}.png" for n in range(len(infos))]
        if all(path.exists() for path in files):
            return (_Seen(_read_plane(path, size_wh) > 0) for path in files)
        meshes = (self._objects.mesh_file(_object_id(pose)) for pose in self.poses[frame])
        can_project = frame in self._cameras and all(meshes)
        if not can_project and all("bbox_visib" in info for info in infos):
            return (_Seen() for _ in infos)
        return self._projected(frame, size_wh)

    def _projected(self, frame: int, size_wh: tuple[int, int]) -> Iterator[_Seen]:
        """Objects hide each other, and so does whatever the depth image shows in front."""
        with located(self._folder / CAMERA_FILE):
            if frame not in self._cameras:
                raise LabelError(f"has no camera for image {frame}, so no pose can be projected")
            camera = as_mapping(self._cameras[frame], f"image {frame}")
            matrix = _numbers(camera, "cam_K", 9).reshape(3, 3)
            if min(matrix[0, 0], matrix[1, 1]) <= 0 or matrix[2].tolist() != [0, 0, 1]:
                raise LabelError("cam_K must be [fx, 0, cx, 0, fy, cy, 0, 0, 1]")
            depth_scale = as_number(camera.get("depth_scale", 1), "depth_scale")
        nearest = np.full(size_wh[::-1], np.inf, np.float32)
        if frame in self._depths:
            measured = _read_plane(self._depths[frame], size_wh) * depth_scale
            nearest[measured > 0] = measured[measured > 0] + _DEPTH_TOLERANCE_MM
        owners, areas = np.full(nearest.shape, -1), []
        for row, pose in enumerate(self.poses[frame]):
            with located(self._folder):
                triangles = self._objects.triangles(_object_id(pose))
            with located(f"{self._folder / POSES_FILE}: image {frame}, object {row}"):
                depth = depth_image(_posed(triangles, pose), matrix, size_wh)
            owners[depth < nearest] = row
            np.minimum(nearest, depth, out=nearest)
            areas.append(int(np.isfinite(depth).sum()))
        if areas and owners.max() < 0:  # it would pass for a picture of nothing
            raise LabelError(
                f"{self._folder}: no pose of image {frame} is in view; "
                "check cam_K, depth_scale, and that lengths are in millimetres"
            )
        for row, area in enumerate(areas):
            mask = owners == row
            yield _Seen(mask, int(mask.sum()) / max(area, 1))


def _instance(name: str, info: _Record, seen: _Seen) -> Instance | None:
    """None for an object of which nothing is visible."""
    polygons = () if seen.mask is None else trace_outlines(seen.mask)
    if "bbox_visib" in info:
        x, y, width, height = _numbers(info, "bbox_visib", 4).tolist()
        if min(width, height) <= 0:
            return None
        box = (x, y, x + width, y + height)
    elif polygons:
        box = bounds_of(*polygons)
    else:
        return None
    share = seen.share
    if "visib_fract" in info:
        share = min(max(as_number(info["visib_fract"], "visib_fract"), 0.0), 1.0)
    ignore = share is not None and share < _MIN_VISIBILITY
    return Instance(name, box, polygons, ignore, visibility=share)


def _posed(triangles: Floats, pose: _Record) -> Floats:
    rotation = _numbers(pose, "cam_R_m2c", 9).reshape(3, 3)
    if not np.allclose(rotation @ rotation.T, np.eye(3), atol=0.02):
        raise LabelError("cam_R_m2c is not a rotation")
    posed = triangles @ rotation.T + _numbers(pose, "cam_t_m2c", 3)
    if posed[..., 2].min() < 1e-3:
        raise LabelError("the object reaches behind the camera; cam_t_m2c must be in millimetres")
    return posed


def _by_frame(path: Path) -> dict[int, Any]:
    if not path.exists():
        return {}
    document = as_mapping(read_json(path), str(path))
    with located(path):
        return {int(as_number(key, "an image's id")): value for key, value in document.items()}


def _records(value: Any, frame: int) -> list[_Record]:
    what = f"image {frame}"
    return [as_mapping(each, f"an object of {what}") for each in as_list(value, what)]


def _object_id(pose: _Record) -> int:
    return int(as_number(pose.get("obj_id"), "obj_id"))


def _numbers(record: _Record, key: str, count: int) -> Floats:
    """Flat, or a matrix by rows."""
    rows = [each if isinstance(each, list) else [each] for each in as_list(record.get(key), key)]
    numbers = [as_number(value, key) for row in rows for value in row]
    if len(numbers) != count:
        raise LabelError(f"{key} needs {count} numbers, and has {len(numbers)}")
    return np.array(numbers)


def _pictures(folder: Path) -> dict[int, Path]:
    return {
        int(path.stem): path
        for path in (list_files(folder) if folder.is_dir() else ())
        if path.suffix.lower() in IMAGE_SUFFIXES and path.stem.isdecimal()
    }


def _read_plane(path: Path, size_wh: tuple[int, int]) -> Integers:
    """A mask's or a depth image's values, as they are stored."""
    if (stored := read_image_header(path).stored_wh) != size_wh:
        raise ImageError(f"{path}: is {stored[0]}x{stored[1]}, which is not its image's size")
    plane = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_ANYDEPTH)
    if plane is None:
        raise ImageError(f"{path}: the image data is damaged or cut short")
    return plane
