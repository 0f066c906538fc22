"""DOTA: a text file for each image, with a row for each oriented box in pixels."""

from __future__ import annotations

import re
from pathlib import Path

import numpy as np

from aero_perception.core.errors import LabelError
from aero_perception.data.formats.building import SetBuilder
from aero_perception.data.formats.layout import Layout, most_held_out
from aero_perception.data.formats.mending import Placed, bounds_of
from aero_perception.data.formats.oriented_boxes import outline_of_corners
from aero_perception.data.formats.parsing import (
    MAX_IMAGE_LABEL_BYTES,
    as_number,
    located,
    read_lines,
)
from aero_perception.data.samples import Instance, LabelledSet
from aero_perception.media.image_files import read_image_header

_FOLDERS = ("labeltxt", "annfiles")  # DOTA's own and Roboflow's; MMRotate's
_HEADER = re.compile(r"(imagesource|gsd|acquisition dates)\s*:", re.IGNORECASE)


def label_files(layout: Layout) -> list[Path]:
    return [
        path
        for path in layout.files(".txt")
        if any(name.casefold().startswith(_FOLDERS) for name in path.parts[-3:-1])
        and path.name.casefold() != "classes.txt"
    ]


def read_dota(layout: Layout) -> LabelledSet:
    builder = SetBuilder(layout.root, "dota")
    labelled: set[Path] = set()
    for path in label_files(layout):
        with builder.leaving_out_on_error():
            image = layout.find_image(path, path.stem)
            if image is None:
                raise LabelError(f"{path}: no single image is called '{path.stem}'")
            labelled.add(image)
            split = most_held_out(layout.split_of(path), layout.split_of(image))
            builder.add(split, image, read_image_header(image), _read_rows(path))
    builder.report_unlabelled(layout.images, labelled)
    return builder.finish()


def _read_rows(path: Path) -> list[Placed]:
    placed = []
    for number, line in enumerate(read_lines(path, MAX_IMAGE_LABEL_BYTES), start=1):
        if line and not _HEADER.match(line):
            with located(place := f"{path}:{number}"):
                placed.append((place, _parse_row(line.split())))
    return placed


def _parse_row(words: list[str]) -> Instance:
    if len(words) < 9:
        raise LabelError(
            "a DOTA row needs 4 corners and a class, with spaces between "
            f"(x1 y1 x2 y2 x3 y3 x4 y4 class), and this has {len(words)} values"
        )
    corners = np.reshape([as_number(word, "a coordinate") for word in words[:8]], (4, 2))
    if np.abs(corners).max() <= 1:
        raise LabelError("these look like fractions of the image, but DOTA takes pixels")
    name = words[8:]
    difficult = name.pop() != "0" if len(name) > 1 and name[-1] in ("0", "1", "2") else False
    return Instance(" ".join(name), bounds_of(corners), (outline_of_corners(corners),), difficult)
