"""BOP: a folder for each scene, with the pose of every object in every image."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.errors import GeometryError, ImageError, LabelError
from aero_perception.core.masks import trace_outlines
from aero_perception.data.formats.bop_objects import SceneObjects
from aero_perception.data.formats.building import SetBuilder
from aero_perception.data.formats.layout import Layout, most_held_out, split_called
from aero_perception.data.formats.mending import Placed, bounds_of
from aero_perception.data.formats.parsing import as_list, as_mapping, as_number, located, read_json
from aero_perception.data.projection import depth_image
from aero_perception.data.samples import Instance, LabelledSet
from aero_perception.media.captures import layouts as captures
from aero_perception.media.captures.depth_files import read_depth_file
from aero_perception.media.depth import SATURATED
from aero_perception.media.image_files import read_image_header

POSES_FILE, CAMERA_FILE, INFO_FILE = "scene_gt.json", "scene_camera.json", "scene_gt_info.json"
# BOP-Industrial ends each name with that of a sensor, as in scene_gt_photoneo.json.
_SCENE_FILE = re.compile(r"scene_(?:gt_info|gt_coco|gt|camera)(_.+)?\.json")
_SPLIT_FOLDER = re.compile(r"(train|val|test)(_.+)?")
# Both as in the BOP challenge.
_MIN_VISIBILITY = 0.1
_DEPTH_TOLERANCE_MM = 15

_Record = dict[str, Any]


@dataclass(frozen=True)
class SceneFiles:
    """The label files of one sensor in one BOP scene."""

    folder: Path
    sensor: str

    @property
    def poses(self) -> Path:
        return self._path(POSES_FILE)

    @property
    def cameras(self) -> Path:
        return self._path(CAMERA_FILE)

    @property
    def infos(self) -> Path:
        return self._path(INFO_FILE)

    def _path(self, name: str) -> Path:
        return self.folder / name.replace(".", f"{self.sensor}.")


def find_scenes(layout: Layout) -> list[SceneFiles]:
    matches = ((file, _SCENE_FILE.fullmatch(file.name)) for file in layout.files(".json"))
    return list(
        dict.fromkeys(SceneFiles(f.parent, match[1] or "") for f, match in matches if match)
    )


def read_bop(layout: Layout) -> LabelledSet:
    builder = SetBuilder(layout.root, "bop")
    for files in find_scenes(layout):
        if not files.poses.exists():
            lack = f"a BOP scene has no labels without {files.poses.name}"
            builder.problems.append(f"{files.folder}: {lack}")
            continue
        scene, split = _Scene(files), _split_of_scene(files.folder)
        builder.problems += scene.unnamed_objects()
        for frame in scene.poses:
            with builder.leaving_out_on_error():
                image = scene.image(frame)
                header = read_image_header(image)
                placed = list(scene.instances(frame, header.upright_wh))
                builder.add(most_held_out(layout.split_of(image) or split), image, header, placed)
        builder.report_unlabelled(
            scene.images.values(), {path for n, path in scene.images.items() if n in scene.poses}
        )
    return builder.finish()


def _split_of_scene(scene: Path) -> str | None:
    """The split that a path such as test_primesense/000001 names, if any."""
    if not (scene.name.isdecimal() and (match := _SPLIT_FOLDER.fullmatch(scene.parent.name))):
        return None
    # Someone's only folder may well be called "test".
    is_meant = match[0] != "test" or any(scene.parent.parent.glob("train*"))
    return split_called(match[1]) if is_meant else None


@dataclass(frozen=True)
class _Seen:
    """What is known of an object's visible part."""

    mask: Flags | None = None
    share: float | None = None


class _Scene:
    def __init__(self, files: SceneFiles) -> None:
        self._files, self._folder = files, files.folder
        self._cameras, self._infos = _by_frame(files.cameras), _by_frame(files.infos)
        poses = _by_frame(files.poses)
        with located(files.poses):
            self.poses = {frame: _records(value, frame) for frame, value in poses.items()}
            self._ids = {_object_id(pose) for each in self.poses.values() for pose in each}
        self._objects = SceneObjects(files.folder, self._ids)
        own = (each for each in captures.find_layouts(files.folder) if each.sensor == files.sensor)
        self._capture = next(own, captures.Layout(files.folder))
        self.images = {int(p.stem): p for p in self._capture.pictures if p.stem.isdecimal()}

    def unnamed_objects(self) -> list[str]:
        return [
            f"{self._folder}: nothing names object {number}, so its class is "
            f"{self._objects.name(number)}; write its name on line {number} of a classes.txt"
            for number in sorted(self._ids)
            if not self._objects.is_named(number)
        ]

    def image(self, frame: int) -> Path:
        if frame not in self.images:
            folders = f"rgb{self._files.sensor}/ nor gray{self._files.sensor}/"
            raise LabelError(f"{self._folder}: neither {folders} has the image {frame:06d}")
        return self.images[frame]

    def instances(self, frame: int, size_wh: tuple[int, int]) -> Iterator[Placed]:
        poses = self.poses[frame]
        with located(self._files.infos):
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
        masks = self._folder / f"mask_visib{self._files.sensor}"
        files = [masks / f"{frame:06d}_{n:06d}.png" for n in range(len(infos))]
        if all(path.exists() for path in files):
            return (_Seen(_read_mask(path, size_wh)) for path in files)
        meshes = (self._objects.mesh_file(_object_id(pose)) for pose in self.poses[frame])
        can_project = frame in self._cameras and all(meshes)
        if not can_project and all("bbox_visib" in info for info in infos):
            return (_Seen() for _ in infos)
        return self._projected(frame, size_wh)

    def _projected(self, frame: int, size_wh: tuple[int, int]) -> Iterator[_Seen]:
        """Each object's visible mask, rendered from its mesh and pose.

        Objects occlude each other, and so does whatever the depth image shows in front.
        """
        with located(self._files.cameras):
            if frame not in self._cameras:
                raise LabelError(f"has no camera for image {frame}, so no pose can be projected")
            camera = as_mapping(self._cameras[frame], f"image {frame}")
            try:
                matrix = CameraModel.from_matrix(_numbers(camera, "cam_K", 9), size_wh).matrix
            except GeometryError as error:
                raise LabelError(f"image {frame}: {error}") from error
            depth_scale = as_number(camera.get("depth_scale", 1), "depth_scale")
        nearest = np.full(size_wh[::-1], np.inf, np.float32)
        if depth_file := self._capture.depth_of(self.images[frame]):
            if (values := read_depth_file(depth_file)).shape != nearest.shape:
                raise ImageError(f"{depth_file}: has another size than its image")
            known = (values > 0) & (values != SATURATED)
            nearest[known] = values[known] * np.float32(depth_scale) + _DEPTH_TOLERANCE_MM
        instance_map, areas = np.full(nearest.shape, -1), []
        for row, pose in enumerate(self.poses[frame]):
            with located(self._folder):
                triangles = self._objects.triangles(_object_id(pose))
            with located(f"{self._files.poses}: image {frame}, object {row}"):
                depth = depth_image(_posed(triangles, pose), matrix, size_wh)
            instance_map[depth < nearest] = row
            np.minimum(nearest, depth, out=nearest)
            areas.append(int(np.isfinite(depth).sum()))
        if areas and instance_map.max() < 0:  # it would pass for a picture of nothing
            raise LabelError(
                f"{self._folder}: no pose of image {frame} is in view; "
                "check cam_K, depth_scale, and that lengths are in millimetres"
            )
        for row, area in enumerate(areas):
            mask = instance_map == row
            yield _Seen(mask, int(mask.sum()) / max(area, 1))


def _instance(name: str, info: _Record, seen: _Seen) -> Instance | None:
    """The label of one object, or None if nothing of it is visible."""
    polygons = () if seen.mask is None else trace_outlines(seen.mask)
    if "bbox_visib" in info:
        x, y, width, height = _numbers(info, "bbox_visib", 4).tolist()
        if min(width, height) < 0 or not (width or height):
            return None
        # BOP's sets measure from the first pixel to the last. Some writers count both, and then
        # the mask tells.
        box = (x, y, x + width + 1, y + height + 1)
        if polygons and np.abs(np.subtract(bounds_of(*polygons), box)).max() <= 1:
            box = bounds_of(*polygons)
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
    """Reads `count` numbers from a flat list, or from a matrix by rows."""
    rows = [each if isinstance(each, list) else [each] for each in as_list(record.get(key), key)]
    numbers = [as_number(value, key) for row in rows for value in row]
    if len(numbers) != count:
        raise LabelError(f"{key} needs {count} numbers, and has {len(numbers)}")
    return np.array(numbers)


def _read_mask(path: Path, size_wh: tuple[int, int]) -> Flags:
    if (stored := read_image_header(path).stored_wh) != size_wh:
        raise ImageError(f"{path}: is {stored[0]}x{stored[1]}, which is not its image's size")
    plane = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_ANYDEPTH)
    if plane is None:
        raise ImageError(f"{path}: the image data is damaged or cut short")
    return plane > 0
