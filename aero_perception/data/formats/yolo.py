"""YOLO: a text file for each image, with a row for each object in fractions of the image."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from aero_perception.core.errors import LabelError
from aero_perception.data.formats import yolo_config
from aero_perception.data.formats.building import SetBuilder
from aero_perception.data.formats.layout import Layout
from aero_perception.data.formats.mending import Placed, bounds_of
from aero_perception.data.formats.parsing import (
    MAX_IMAGE_LABEL_BYTES,
    as_number,
    located,
    read_lines,
)
from aero_perception.data.formats.yolo_files import LabelFiles
from aero_perception.data.formats.yolo_keypoints import has_visibility_flags, set_has_keypoints
from aero_perception.data.samples import Instance, LabelledSet
from aero_perception.media.image_files import read_image_header

_MAX_FRACTION = 2.0  # a box may overhang the image, but a value beyond this is in pixels


def read_yolo(layout: Layout, config_file: Path | None = None) -> LabelledSet:
    builder = SetBuilder(layout.root, "yolo")
    config = yolo_config.read_config(config_file) if config_file else {}
    # A config above the folder still names the classes, but its splits are not what was asked for.
    own_config = config if config_file and config_file.parent == layout.root else {}
    with located(config_file or layout.root):
        names = yolo_config.names_in_config(config) or yolo_config.names_in_list_file(layout)
        splits = yolo_config.images_by_split(layout, own_config, builder.problems)

    finder = LabelFiles()
    labels_of = {image: finder.of(image) for images in splits.values() for image in images}
    builder.problems += [
        f"{path}: no image has this name, so its labels are not used"
        for path in finder.without_image(layout, labels_of)
    ]
    has_keypoints = "kpt_shape" in config or config.get("task") == "pose"
    if not has_keypoints and config.get("task") not in ("segment", "obb"):
        has_keypoints = set_has_keypoints(filter(None, labels_of.values()))

    for split, images in splits.items():
        label_files = [labels_of[image] for image in images]
        if images and not any(label_files):
            builder.problems.append(
                f"{images[0].parent}: no {split} image has a label file; the split was left out"
            )
            continue
        for image, label_file in zip(images, label_files, strict=True):
            with builder.leaving_out_on_error():
                header = read_image_header(image)
                placed = []
                if label_file is None:
                    builder.problems.append(f"{image}: has no label file; taken as background")
                else:
                    placed = _read_rows(label_file, header.upright_wh, names, has_keypoints)
                builder.add(split, image, header, placed)

    labelled = builder.finish(names.values() if names else None)
    if not names:
        labelled.problems.append(
            f"{layout.root}: no data.yaml or classes.txt names the classes; they go by number"
        )
    return labelled


def _read_rows(
    path: Path, size_wh: tuple[int, int], names: dict[int, str], has_keypoints: bool
) -> list[Placed]:
    placed = []
    for number, line in enumerate(read_lines(path, MAX_IMAGE_LABEL_BYTES), start=1):
        if words := line.partition("#")[0].split():
            place = f"{path}:{number}"
            with located(place):
                instance = _parse_row(words[:5] if has_keypoints else words, size_wh, names)
            placed.append((place, instance))
    return placed


def _parse_row(words: list[str], size_wh: tuple[int, int], names: dict[int, str]) -> Instance:
    if len(words) < 5:
        raise LabelError(
            f"a row needs 5 values with spaces between (class, x, y, width, height), "
            f"and this has {len(words)}"
        )
    label = _label_of(words[0], names)
    values = [as_number(word, "a coordinate") for word in words[1:]]
    # A fifth is the confidence of the model that proposed the box.
    if len(values) == 5 or has_visibility_flags(values):
        del values[4:]
    if len(values) % 2:
        raise LabelError(
            f"a polygon needs x, y pairs, and this has {len(values)} values; "
            "for keypoints, add `kpt_shape` to data.yaml"
        )
    if (largest := max(values, key=abs)) > _MAX_FRACTION or largest < -_MAX_FRACTION:
        raise LabelError(
            f"{largest:g} looks like pixels, but YOLO takes fractions of the image from 0 to 1"
        )
    if len(values) > 4:
        polygon = np.reshape(values, (-1, 2)) * size_wh
        return Instance(label, bounds_of(polygon), (polygon,))
    x, y, width, height = (value * side for value, side in zip(values, size_wh * 2, strict=True))
    return Instance(label, (x - width / 2, y - height / 2, x + width / 2, y + height / 2))


def _label_of(word: str, names: dict[int, str]) -> str:
    number = as_number(word, "the class")
    if number < 0 or not number.is_integer():
        raise LabelError(f"the class is {word}, which is not a whole number from 0 up")
    if not names:
        return str(int(number))
    if number not in names:
        raise LabelError(f"class {int(number)} has no name; {len(names)} are named, from 0")
    return names[int(number)]
