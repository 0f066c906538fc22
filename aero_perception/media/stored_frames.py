"""Reads back the frames that `aero synth` wrote, with their depth and truth."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as coco_masks

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import InputError
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.depth_errors import with_depth_errors
from aero_perception.media.image_files import read_image


@dataclass(frozen=True)
class StoredFrame:
    image: Image
    depth: Floats  # metres along the optical axis; 0 where unknown
    intrinsics: Floats  # (3, 3)
    annotations: list[dict[str, Any]]  # as stored, and with the name of their `category`


def _as_sensed(frame: StoredFrame, seed: int, camera: DepthCamera) -> StoredFrame:
    metal = np.zeros(frame.depth.shape, bool)
    if masks := [each["segmentation"] for each in frame.annotations if each.get("metal", True)]:
        metal = coco_masks.decode(coco_masks.merge(masks)).astype(bool)
    rng = np.random.default_rng(seed)
    return replace(
        frame, depth=with_depth_errors(rng, frame.depth, frame.intrinsics, metal, camera)
    )


def is_simulated(folder: Path) -> bool:
    try:
        with (folder / "annotations.json").open("rb") as file:
            return b"Simulated by aero_perception" in file.read(200)
    except OSError:
        return False


def read_stored_frames(
    folder: Path, depth_errors: bool = False, camera: DepthCamera = DepthCamera.STRUCTURED_LIGHT
) -> Iterator[StoredFrame]:
    """Reads the frames in the order of annotations.json. Missing files are refused at once.

    Depth is exact, or with `depth_errors` as `camera` gives it: the same at every reading.
    """
    try:
        document = json.loads((folder / "annotations.json").read_bytes())
        depth_unit, images = document["info"]["depth_unit"], document["images"]
        files = [folder / image[key] for image in images for key in ("file_name", "depth_file")]
        names = {category["id"]: category["name"] for category in document["categories"]}
        annotations = defaultdict(list)
        for each in document["annotations"]:
            annotations[each["image_id"]].append(each | {"category": names[each["category_id"]]})
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder}: is not a folder that `aero synth` wrote") from error
    if missing := [path for path in files if not path.is_file()]:
        raise InputError(f"{missing[0]}: is missing; repeat `aero synth` to render it again")

    def frame(image: dict[str, Any]) -> StoredFrame:
        path = folder / image["depth_file"]
        steps = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)
        if steps is None:
            raise InputError(f"{path}: is damaged; delete it and repeat `aero synth`")
        stored = StoredFrame(
            read_image(folder / image["file_name"]),
            steps * depth_unit,
            np.array(image["intrinsics"], float).reshape(3, 3),
            annotations[image["id"]],
        )
        return _as_sensed(stored, image["id"], camera) if depth_errors else stored

    return map(frame, images)
