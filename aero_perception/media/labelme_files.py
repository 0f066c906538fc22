"""Writes detections as Labelme files, for a person to correct and a model to train on."""

from __future__ import annotations

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.media.image_files import IMAGE_SUFFIXES, read_image, write_image
from aero_perception.media.sources import Frame, Source

LABELME_VERSION = "5.0.1"
MARK = "model-labelled"


class LabelmeFiles:
    """Each file gets its picture beside it. One that exists stays: it may hold corrections."""

    def __init__(self, sources: Sequence[Source], folder: Path, model: str) -> None:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"--labelme needs a folder, and {folder} is a file")
        self._folder, self._model = folder, Path(model).name
        self.written = self.kept = 0
        claimed: dict[Path, str] = {}
        for source in sources:
            labels = self._picture_path(source, 0).with_suffix(".json")
            if claimed.setdefault(labels, source.name) != source.name:
                raise InputError(
                    f"{claimed[labels]} and {source.name} would share the Labelme file "
                    f"{labels.name}; rename one of them"
                )

    def write(self, frame: Frame, detections: Detections) -> None:
        picture = self._picture_path(frame.source, frame.index or 0)
        labels = picture.with_suffix(".json")
        if labels.exists():
            self.kept += 1
            return
        picture.parent.mkdir(parents=True, exist_ok=True)
        self._place(frame, picture)
        shapes = [
            {
                "label": record["label"],
                "group_id": None,
                "description": f"{MARK} by {self._model}, score {record['score']:.2f}",
                "shape_type": "rectangle",
                "points": [record["box"][:2], record["box"][2:]],
                "flags": {},
            }
            | _outline(detections, row, frame)
            for row, record in enumerate(detections.to_records())
        ]
        document = {
            "version": LABELME_VERSION,
            "flags": {MARK: True},
            "shapes": shapes,
            "imagePath": picture.name,
            "imageData": None,
            "imageHeight": frame.bgr.shape[0],
            "imageWidth": frame.bgr.shape[1],
        }
        labels.write_text(json.dumps(document, indent=2), encoding="utf-8")
        self.written += 1

    def _picture_path(self, source: Source, index: int) -> Path:
        if source.kind != "image":
            return self._folder / f"{source.name}_{index:06d}.png"
        known = source.path.suffix.lower() in IMAGE_SUFFIXES
        return self._folder / (source.name if known else f"{source.name}.png")

    def _place(self, frame: Frame, picture: Path) -> None:
        original = frame.source.path
        as_it_is = frame.source.kind == "image" and original.suffix == picture.suffix
        if not picture.exists():
            shutil.copyfile(original, picture) if as_it_is else write_image(picture, frame.bgr)
        elif not np.array_equal(read_image(picture), frame.bgr):
            raise InputError(f"{picture} exists and is another picture; choose another --labelme")


def _outline(detections: Detections, row: int, frame: Frame) -> dict[str, object]:
    """A mask's largest piece, with few enough corners to drag."""
    if not detections.has_mask(row):
        return {}
    (rows, columns), mask = detections.patch(row, (frame.bgr.shape[1], frame.bgr.shape[0]))
    pieces, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    corners = cv2.approxPolyDP(max(pieces, key=cv2.contourArea), 1.0, closed=True)[:, 0]
    points = corners + np.array([columns.start, rows.start]) + 0.5
    return {"shape_type": "polygon", "points": points.tolist()} if len(points) >= 3 else {}
