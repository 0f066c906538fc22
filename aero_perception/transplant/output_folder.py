"""A COCO set of images that were made from others. It only grows, and survives a kill."""

from __future__ import annotations

import fcntl
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import InputError
from aero_perception.data.formats.parsing import read_json
from aero_perception.data.provenance import file_digest
from aero_perception.data.samples import Instance, Sample
from aero_perception.transplant.library import Library

FORMAT_VERSION = 1
GENERATOR = "aero transplant"
LABELS_FILE, IMAGES = "annotations.json", "images"

Record = dict[str, Any]


class OutputFolder:
    """One process at a time. An image counts once `flush` has listed it."""

    def __init__(self, folder: Path, library: Library) -> None:
        if folder.resolve().is_relative_to(library.root.resolve()):
            raise InputError(f"--out must lie outside {library.root}, which is never changed.")
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file. --out needs a folder.")
        self.path, self._library = folder, library
        folder.mkdir(parents=True, exist_ok=True)
        self._lock = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._document = self._read()
        except BaseException as error:
            os.close(self._lock)
            if isinstance(error, BlockingIOError):
                raise InputError(f"Another aero transplant is writing to {folder}.") from error
            raise
        for name in library.class_names:
            self._category_id(name)
        self.flush()
        (folder / IMAGES).mkdir(exist_ok=True)

    def __enter__(self) -> OutputFolder:
        return self

    def __exit__(self, *exception: object) -> None:
        try:
            self.flush()
        finally:
            os.close(self._lock)

    @property
    def names(self) -> list[str]:
        return [Path(image["file_name"]).stem for image in self._document["images"]]

    def image_path(self, name: str) -> Path:
        return self.path / IMAGES / f"{name}.png"

    def add(
        self,
        name: str,
        pixels: Image,
        labels: Sequence[tuple[Instance, Record]],
        made_from: Sequence[Sample],
    ) -> None:
        """Each label comes with further fields. The first of `made_from` is the background."""
        write_whole(self.image_path(name), cv2.imencode(".png", pixels)[1].tobytes())
        images, annotations = self._document["images"], self._document["annotations"]
        image_id, first_id = _next_id(images), _next_id(annotations)
        records = [
            {"id": number, "image_id": image_id, "category_id": self._category_id(item.label)}
            | _shape_fields(item)
            | further
            for number, (item, further) in enumerate(labels, first_id)
        ]
        sources = {self._library.name_of(sample): file_digest(sample.path) for sample in made_from}
        image = {"id": image_id, "file_name": f"{IMAGES}/{name}.png"}
        image |= {"width": pixels.shape[1], "height": pixels.shape[0]}
        image["made_from"] = [{"file_name": file, "sha256": sha} for file, sha in sources.items()]
        # One assignment, so that Ctrl-C cannot leave an image without its labels.
        self._document |= {"images": [*images, image], "annotations": annotations + records}

    def flush(self) -> None:
        write_whole(self.path / LABELS_FILE, json.dumps(self._document).encode())

    def _read(self) -> Record:
        labels = self.path / LABELS_FILE
        if not any(not path.name.startswith(".") for path in self.path.iterdir()):
            info = {"generator": GENERATOR, "format_version": FORMAT_VERSION}
            return {"info": info, "categories": [], "images": [], "annotations": []}
        document = read_json(labels) if labels.is_file() else None
        found = document.get("info") if isinstance(document, dict) else None
        if not isinstance(found, dict) or found.get("generator") != GENERATOR:
            raise InputError(f"{self.path} holds other files. Choose a new or empty --out.")
        if found.get("format_version") != FORMAT_VERSION:
            raise InputError(f"{labels} is of another format version. Update aero_perception.")
        assert isinstance(document, dict)
        return document

    def _category_id(self, name: str) -> int:
        categories = self._document["categories"]
        if all(category["name"] != name for category in categories):
            categories.append({"id": _next_id(categories), "name": name})
        return next(category["id"] for category in categories if category["name"] == name)


def outlined_instance(label: str, polygons: tuple[Floats, ...]) -> Instance:
    points = np.concatenate(polygons)
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return Instance(label, (left, top, right, bottom), polygons)


def write_whole(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def _next_id(records: Sequence[Record]) -> int:
    return max((record["id"] for record in records), default=0) + 1


def _shape_fields(item: Instance) -> Record:
    left, top, right, bottom = item.xyxy
    area = sum(cv2.contourArea(polygon.astype(np.float32)) for polygon in item.polygons)
    return {
        "bbox": np.round([left, top, right - left, bottom - top], 3).tolist(),
        "area": round(area or (right - left) * (bottom - top), 2),
        "segmentation": [polygon.ravel().round(3).tolist() for polygon in item.polygons],
        "iscrowd": int(item.ignore),
    }
