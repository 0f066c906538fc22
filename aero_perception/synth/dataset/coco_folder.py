"""A folder of simulated frames in COCO format, which a later run can carry on filling.

`annotations.json` is the only record of progress. It is replaced in one step and lists only frames
that are wholly on disk, so the folder is a valid data set whenever a run is killed.
"""

from __future__ import annotations

import fcntl
import hashlib
import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.errors import InputError
from aero_perception.core.manifest import MANIFEST_FILE
from aero_perception.core.outputs import draft_file
from aero_perception.synth.render.annotations import pose_record, rounded
from aero_perception.synth.render.frames import Frame

FORMAT_VERSION = 1
DEPTH_UNIT = 1e-4  # metres; 16 bits then reach 6.55 m
JPEG_QUALITY = 92
LABELS, LABELS_DRAFT, CONTACT_SHEET = "annotations.json", "annotations.part", "contact_sheet.jpg"
GENERATOR = "generator_version"

Record = dict[str, Any]


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # the labels must not outlive their pixels in a power cut


class CocoFolder:
    """A simulated set on disk. `recipe` holds all that decides the frames, with `seed` and `scene`.

    With `extends_older`, a folder that an older `generator_version` began is carried on. It keeps
    its recipe, and each new frame records the version that drew it.
    """

    def __init__(
        self,
        root: Path,
        recipe: Record,
        categories: Sequence[str],
        depth_unit: float = DEPTH_UNIT,
        extends_older: bool = False,
    ) -> None:
        self.root, self.categories, self._depth_unit = root, tuple(categories), depth_unit
        self.recipe = json.loads(json.dumps(recipe))
        self.frames: dict[int, tuple[Record, list[Record]]] = {}  # the image and its annotations
        self._extends_older = extends_older
        self._newer_generator: Record = {}

    @property
    def _prefix(self) -> str:
        digest = hashlib.sha256(json.dumps(self.recipe, sort_keys=True).encode()).hexdigest()
        return f"{self.recipe['scene']}_{self.recipe['seed']}_{digest[:8]}"

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Claims the folder and reads what is done. Saves on the way out, after an error too."""
        self.root.mkdir(parents=True, exist_ok=True)
        lock = os.open(self.root, os.O_RDONLY)
        try:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"{self.root}: another run is writing to this folder") from None
            if (self.root / LABELS).exists():
                self._read_labels()
            self._refuse_foreign_files()
            self.save()
            try:
                yield
            finally:
                self.save()
        finally:
            os.close(lock)

    def _read_labels(self) -> None:
        path = self.root / LABELS
        try:
            document = json.loads(path.read_bytes())
            recipe, format_version = document["info"]["recipe"], document["info"]["format_version"]
            categories = [category["name"] for category in document["categories"]]
            frames = {image["id"] - 1: (image, []) for image in document["images"]}  # type: ignore[var-annotated]
            for annotation in document["annotations"]:
                frames[annotation["image_id"] - 1][1].append(annotation)
            files = {
                i: (image["file_name"], image["depth_file"]) for i, (image, _) in frames.items()
            }
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{path}: is damaged or was not written by `aero synth`; choose another --out"
            ) from error
        self._check_recipe(recipe | {"format": format_version})
        if recipe.get(GENERATOR) != self.recipe.get(GENERATOR):
            self._newer_generator = {GENERATOR: self.recipe[GENERATOR]}
        self.recipe = recipe
        self.categories = tuple(dict.fromkeys([*categories, *self.categories]))
        for index, names in files.items():
            if all((self.root / name).is_file() for name in names):
                self.frames[index] = frames[index]

    def _check_recipe(self, stored: Record) -> None:
        wanted = self.recipe | {"format": FORMAT_VERSION}
        if self._extends_older and stored.get(GENERATOR) in range(wanted[GENERATOR]):
            del wanted[GENERATOR]
        changes = [
            f"{key} was {stored.get(key)}, and is now {value}"
            for key, value in wanted.items()
            # A setting that is newer than the folder was off.
            if stored.get(key) != value and (key in stored or value)
        ]
        if changes:
            raise InputError(
                f"{self.root}: holds frames made with other settings ({'; '.join(changes)}); "
                "repeat those, or choose another --out"
            )

    def _refuse_foreign_files(self) -> None:
        frame = rf"{self._prefix}_\d+"
        ours = re.compile(rf"images|depth|images/{frame}\.jpg|depth/{frame}\.png")
        # A first run writes the labels before all else, so without them a sheet is not ours.
        started = (self.root / LABELS).exists()
        sheet = {CONTACT_SHEET, draft_file(self.root / CONTACT_SHEET).name, MANIFEST_FILE}
        fixed = {LABELS, LABELS_DRAFT, *sheet} if started else {LABELS_DRAFT}
        for path in self.root.rglob("*"):
            name = path.relative_to(self.root).as_posix()
            if name not in fixed and not ours.fullmatch(name):
                raise InputError(
                    f"{self.root}: holds {name}, which this command did not write; "
                    "choose a new or empty --out"
                )

    def add(self, index: int, frame: Frame) -> None:
        stem = f"{self._prefix}_{index:06d}"
        width, height = frame.camera.size_wh
        image = {
            "id": index + 1,
            "file_name": f"images/{stem}.jpg",
            "depth_file": f"depth/{stem}.png",
            "width": width,
            "height": height,
            "intrinsics": rounded(frame.camera.matrix.ravel(), 4),
            "camera_pose": pose_record(frame.camera.pose),
            **frame.details,
            **self._newer_generator,
        }
        steps = np.round(frame.depth / self._depth_unit)
        depth = np.where(steps <= np.iinfo(np.uint16).max, steps, 0).astype(np.uint16)
        jpeg = cv2.imencode(".jpg", frame.image, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1]
        _write(self.root / image["file_name"], jpeg.tobytes())
        _write(self.root / image["depth_file"], cv2.imencode(".png", depth)[1].tobytes())
        annotations = [
            {"image_id": index + 1, "category_id": self.categories.index(each["category"]) + 1}
            | {key: value for key, value in each.items() if key != "category"}
            for each in frame.annotations
        ]
        self.frames[index] = image, annotations

    def save(self) -> None:
        frames = [self.frames[index] for index in sorted(self.frames)]
        annotations = [annotation for _, annotations in frames for annotation in annotations]
        document = {
            "info": {
                "description": "Simulated by aero_perception",
                "format_version": FORMAT_VERSION,
                "depth_unit": self._depth_unit,
                "recipe": self.recipe,
            },
            "categories": [{"id": i, "name": name} for i, name in enumerate(self.categories, 1)],
            "images": [image for image, _ in frames],
            "annotations": [each | {"id": i} for i, each in enumerate(annotations, 1)],
        }
        _write(self.root / LABELS_DRAFT, json.dumps(document, separators=(",", ":")).encode())
        (self.root / LABELS_DRAFT).replace(self.root / LABELS)
