"""A COCO set of images that were made from others. It survives a kill."""

from __future__ import annotations

import itertools
import json
import os
import threading
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs, claim_folder, write_whole
from aero_perception.data.formats.coco import is_coco
from aero_perception.data.formats.parsing import read_json
from aero_perception.data.provenance import file_digest
from aero_perception.data.samples import Instance, Sample
from aero_perception.transplant.library import Library, file_version

FORMAT_VERSION = 1
GENERATOR = "aero transplant"
LABELS_FILE, IMAGES = "annotations.json", "images"
# The labels of deleted images, for when they come out of the trash.
DELETED_FILE = ".aero_deleted.json"

Record = dict[str, Any]


@dataclass(frozen=True)
class SavedImage:
    record: Record
    labels: list[tuple[str, Record]]  # each annotation, with the name of its class


class OutputFolder:
    """The output set, for one process at a time. An image is listed from the next `flush` on."""

    def __init__(self, folder: Path, library: Library) -> None:
        if folder.resolve().is_relative_to(library.root.resolve()):
            raise InputError(f"--out must lie outside {library.root}, which is never changed.")
        self.path, self._library = folder, library
        self._outputs = Outputs("transplant", "--out", folder)
        self._lock = threading.RLock()  # the page's requests come in threads
        self._listed: set[str] = set()  # the images in the label file
        self._labels_version: tuple[int, ...] | None = None
        with ExitStack() as stack:
            stack.enter_context(claim_folder(folder))
            self._document = self._read()  # with the deleted images too
            for name in library.class_names:
                _category_id(self._document, name)
            self.flush()
            (folder / IMAGES).mkdir(exist_ok=True)
            self._claim = stack.pop_all()

    def __enter__(self) -> OutputFolder:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._claim:
            self.flush()

    @property
    def names(self) -> list[str]:
        """The names of the images that are on disk, the oldest first."""
        return [Path(image["file_name"]).stem for image in self._present(self._images)]

    @property
    def deleted_names(self) -> set[str]:
        known = {Path(image["file_name"]).stem for image in self._images}
        return known.difference(self.names)

    def saved_images(self, only: str | None = None) -> dict[str, SavedImage]:
        """The saved images by name, the oldest first, without any that the user has moved."""
        with self._lock:
            asked = [i for i in self._images if only is None or i["file_name"] == _file_name(only)]
            document = self._only(self._present(asked))
        labels = _labels_by_image(document)
        return {
            name: SavedImage(image, labels[image["id"]])
            for image in document["images"]
            if image["file_name"] == _file_name(name := Path(image["file_name"]).stem)
        }

    def image_path(self, name: str) -> Path:
        return self.path / _file_name(name)

    def add(
        self,
        name: str,
        pixels: Image,
        labels: Sequence[tuple[Instance, Record]],
        made_from: Sequence[Sample],
        *,
        flush: bool = False,
    ) -> None:
        """Saves an image with its labels and their further fields.

        The first of `made_from` is the background.

        If it fails, nothing of the image stays.
        """
        path, content = self.image_path(name), cv2.imencode(".png", pixels)[1].tobytes()
        with self._lock:
            added = self._with_image(name, pixels, labels, made_from)
            if not (path.is_file() and path.read_bytes() == content):  # as a killed run leaves it
                self._outputs.write(path, content)
            self._document = added
            self._listed.discard(_file_name(name))
            try:
                if flush:
                    self.flush()
            except Exception:
                self._document = self._without(name)
                with suppress(OSError):
                    path.unlink()
                raise

    def delete(self, name: str) -> None:
        with self._lock:
            if name in self.saved_images(only=name):
                self.image_path(name).unlink()
            self.flush()

    def flush(self) -> None:
        """Makes the label file list the images that are there. Edits to it are kept."""
        labels, trash = self.path / LABELS_FILE, self.path / DELETED_FILE
        with self._lock:
            is_as_written = labels.exists() and file_version(labels) == self._labels_version
            if self._labels_version and labels.exists() and not is_as_written:
                unlisted = [i for i in self._images if i["file_name"] not in self._listed]
                self._document = _merged(_read_labels(labels), self._only(unlisted))
            present = self._present(self._images)
            files = {image["file_name"] for image in present}
            if is_as_written and files == self._listed:
                return
            # First, so that a kill between the two loses no label.
            if deleted := [image for image in self._images if image["file_name"] not in files]:
                write_whole(trash, json.dumps(self._only(deleted)).encode())
            write_whole(labels, json.dumps(self._only(present)).encode())
            self._listed, self._labels_version = files, file_version(labels)
            if not deleted:
                with suppress(OSError):
                    trash.unlink()

    @property
    def _images(self) -> list[Record]:
        return self._document["images"]

    def _present(self, images: list[Record]) -> list[Record]:
        return [i for i in images if os.path.lexists(f"{self.path}/{i['file_name']}")]

    def _without(self, name: str) -> Record:
        return self._only([each for each in self._images if each["file_name"] != _file_name(name)])

    def _only(self, images: list[Record]) -> Record:
        ids = {image["id"] for image in images}
        annotations = [each for each in self._document["annotations"] if each["image_id"] in ids]
        return self._document | {"images": images, "annotations": annotations}

    def _with_image(
        self,
        name: str,
        pixels: Image,
        labels: Sequence[tuple[Instance, Record]],
        made_from: Sequence[Sample],
    ) -> Record:
        """A new document that has the image too, so that Ctrl-C cannot leave it without labels."""
        others = self._without(name)
        images, annotations = others["images"], others["annotations"]
        image_id, first_id = _next_id(images), _next_id(annotations)
        records = [
            {"id": number, "image_id": image_id, "category_id": _category_id(others, item.label)}
            | _shape_fields(item)
            | further
            for number, (item, further) in enumerate(labels, first_id)
        ]
        sources = {self._library.name_of(sample): file_digest(sample.path) for sample in made_from}
        image = {"id": image_id, "file_name": _file_name(name)}
        image |= {"width": pixels.shape[1], "height": pixels.shape[0]}
        image["made_from"] = [{"file_name": file, "sha256": sha} for file, sha in sources.items()]
        return others | {"images": [*images, image], "annotations": annotations + records}

    def _read(self) -> Record:
        labels = self.path / LABELS_FILE
        if not any(not path.name.startswith(".") for path in self.path.iterdir()):
            info = {"generator": GENERATOR, "format_version": FORMAT_VERSION}
            return {"info": info, "categories": [], "images": [], "annotations": []}
        document, trash = _read_labels(labels), self.path / DELETED_FILE
        return _merged(document, read_json(trash)) if trash.is_file() else document


def outlined_instance(label: str, polygons: tuple[Floats, ...]) -> Instance:
    points = np.concatenate(polygons)
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return Instance(label, (left, top, right, bottom), polygons)


def _file_name(name: str) -> str:
    return f"{IMAGES}/{name}.png"


def _read_labels(labels: Path) -> Record:
    document: Any = read_json(labels) if labels.is_file() else None
    found = document.get("info") if is_coco(document) else None
    if not isinstance(found, dict) or found.get("generator") != GENERATOR:
        raise InputError(
            f"{labels.parent} holds other files, and no {labels.name} from {GENERATOR}. "
            "Choose a new or empty --out."
        )
    if found.get("format_version") != FORMAT_VERSION:
        raise InputError(f"{labels} is of another format version. Update aero_perception.")
    return document


def _merged(document: Record, other: Any) -> Record:
    """Adds the images that only `other` has to `document`, under new ids."""
    images, annotations = document["images"], document["annotations"]
    listed = {image["file_name"] for image in images}
    labels = _labels_by_image(other)
    added = (image for image in other["images"] if image["file_name"] not in listed)
    numbers = itertools.count(_next_id(annotations))
    for image_id, image in enumerate(added, _next_id(images)):
        images.append(image | {"id": image_id})
        for class_name, each in labels[image["id"]]:
            category_id = _category_id(document, class_name)
            ids = {"id": next(numbers), "image_id": image_id, "category_id": category_id}
            annotations.append(each | ids)
    return document


def _labels_by_image(document: Record) -> dict[int, list[tuple[str, Record]]]:
    class_names = {category["id"]: category["name"] for category in document["categories"]}
    labels = defaultdict(list)
    for each in document["annotations"]:
        labels[each["image_id"]].append((class_names[each["category_id"]], each))
    return labels


def _category_id(document: Record, name: str) -> int:
    categories = document["categories"]
    if all(category["name"] != name for category in categories):
        categories.append({"id": _next_id(categories), "name": name})
    return next(category["id"] for category in categories if category["name"] == name)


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
