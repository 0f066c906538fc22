"""Writes detections as Labelme files, for a person to correct and a model to train on."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.detections import Detections
from aero_perception.core.errors import ImageError, InputError
from aero_perception.core.masks import trace_outlines
from aero_perception.core.outputs import check_folder, write_whole
from aero_perception.media.image_files import IMAGE_SUFFIXES, read_image, write_image
from aero_perception.media.sources import Frame, Source

LABELME_VERSION = "5.0.1"
MARK = "model-labelled"
OUTLINE_TOLERANCE_PX = 1.0  # leaves few enough corners to drag


class LabelmeFiles:
    """Writes a Labelme file beside each picture. An existing one stays: it may hold corrections."""

    def __init__(self, sources: Sequence[Source], folder: Path, model: str) -> None:
        check_folder(folder, "--labelme")
        self._folder, self._model = folder, Path(model).name
        self.written = self.kept = 0
        claimed: dict[Path, str] = {}
        for source in sources:
            picture = self._picture_path(source, 0)
            labels = picture.with_suffix(".json")
            if claimed.setdefault(labels, source.name) != source.name:
                raise InputError(
                    f"{claimed[labels]} and {source.name} would share the Labelme file "
                    f"{labels.name}; rename one of them"
                )
            if source.kind == "image" and _has_content(picture) and not _has_content(labels):
                with suppress(ImageError):  # an unreadable input is named when its turn comes
                    _check_same_picture(picture, read_image(source.path))

    def write(self, frame: Frame, detections: Detections) -> None:
        picture = self._picture_path(frame.source, frame.index or 0)
        labels = picture.with_suffix(".json")
        if _has_content(labels):
            self.kept += 1
            return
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
            | outline
            for row, record in enumerate(detections.to_records())
            for outline in _outlines(detections, row, frame) or [{}]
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
        write_whole(labels, json.dumps(document, indent=2).encode())
        self.written += 1

    def _picture_path(self, source: Source, index: int) -> Path:
        if not source.is_single:
            return self._folder / f"{source.name}_{index:06d}.png"
        known = source.path.suffix.lower() in IMAGE_SUFFIXES
        return self._folder / (source.name if known else f"{source.name}.png")

    def _place(self, frame: Frame, picture: Path) -> None:
        original = frame.source.path
        as_it_is = frame.source.kind == "image" and original.suffix == picture.suffix
        if _has_content(picture):
            _check_same_picture(picture, frame.bgr)
        elif as_it_is:
            write_whole(picture, original.read_bytes())
        else:
            write_image(picture, frame.bgr)


def _has_content(path: Path) -> bool:
    """Whether a file exists and is not empty."""
    return path.exists() and path.stat().st_size > 0


def _check_same_picture(picture: Path, bgr: Image) -> None:
    with suppress(ImageError):
        if np.array_equal(read_image(picture), bgr):
            return
    raise InputError(f"{picture} exists and is another picture; choose another --labelme")


def _outlines(detections: Detections, row: int, frame: Frame) -> list[dict[str, object]]:
    """A polygon for each piece of a mask. A group id makes several of them one object."""
    if not detections.has_mask(row):
        return []
    (rows, columns), mask = detections.patch(row, (frame.bgr.shape[1], frame.bgr.shape[0]))
    traced = trace_outlines(mask, (columns.start, rows.start))
    pieces = [piece for piece in map(_simplified, traced) if len(piece) >= 3]
    group = row if len(pieces) > 1 else None
    return [{"shape_type": "polygon", "points": p.tolist(), "group_id": group} for p in pieces]


def _simplified(polygon: Floats) -> Floats:
    """Simplifies an outline. The ends of a cut to a hole stay, so that the cut stays shut."""
    _, kinds, visits = np.unique(polygon, axis=0, return_inverse=True, return_counts=True)
    fixed = {0, len(polygon), *np.flatnonzero(visits[kinds.ravel()] > 1)}
    closed = np.vstack([polygon, polygon[:1]]).astype(np.float32)
    kept = []
    for start, end in pairwise(sorted(fixed)):
        # In halves, as OpenCV takes a stretch that ends where it began for a closed one.
        for first, last in pairwise(sorted({start, (start + end) // 2, end})):
            stretch = cv2.approxPolyDP(closed[first : last + 1], OUTLINE_TOLERANCE_PX, False)
            kept.append(stretch[:-1, 0])
    return np.concatenate(kept)
