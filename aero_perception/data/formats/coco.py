"""COCO: a JSON file for each split, with its images, annotations and categories."""

from __future__ import annotations

import math
import os
from collections import defaultdict
from pathlib import Path
from typing import Any

from aero_perception.core.errors import LabelError
from aero_perception.data.formats.building import SetBuilder
from aero_perception.data.formats.coco_masks import polygons_of
from aero_perception.data.formats.layout import Layout, most_held_out, split_mentioned
from aero_perception.data.formats.mending import bounds_of
from aero_perception.data.formats.oriented_boxes import rotated
from aero_perception.data.formats.parsing import (
    as_flag,
    as_list,
    as_mapping,
    as_name,
    as_number,
    as_path,
    as_points,
    as_stated_size,
    located,
    read_json,
)
from aero_perception.data.samples import Instance, LabelledSet
from aero_perception.media.image_files import read_image_header

# COCO ships these beside its instances_*.json, for the same images.
_OTHER_TASKS = ("captions_", "person_keypoints_", "panoptic_", "stuff_", "image_info_")

_Record = dict[str, Any]


def is_coco(document: Any) -> bool:
    return isinstance(document, dict) and "images" in document and "annotations" in document


def read_coco(layout: Layout, only_file: Path | None = None) -> LabelledSet:
    builder = SetBuilder(layout.root, "coco")
    files = [only_file] if only_file else layout.files(".json")
    files = [path for path in files if not path.name.startswith(_OTHER_TASKS)] or files
    class_names: list[str] = []
    for path in files:
        document = read_json(path)
        if is_coco(document):
            class_names += _read_document(document, path, layout, builder)
        elif only_file or (isinstance(document, dict) and "categories" in document):
            message = f"{path}: not a COCO label file, which has `images` and `annotations`"
            if only_file:
                raise LabelError(f"{message}; for other formats, give the folder")
            builder.problems.append(f"{message}; skipped")
    return builder.finish(dict.fromkeys(class_names))


def _split_of_file(path: Path, layout: Layout) -> str | None:
    return split_mentioned(path.stem) or layout.split_of(path)


def _read_document(document: _Record, path: Path, layout: Layout, builder: SetBuilder) -> list[str]:
    """Add the file's images to `builder`, and return its class names."""
    with located(path):
        images = _by_id(document, "images")
        categories = _by_id(document, "categories")
        names = {
            key: as_name(each.get("name"), f"the name of category {key}")
            for key, each in categories.items()
        }
        annotations: dict[str, list[tuple[str, _Record]]] = defaultdict(list)
        for number, record in enumerate(as_list(document["annotations"], "`annotations`"), start=1):
            what = f"annotation {as_mapping(record, f'annotation {number}').get('id', number)}"
            image_id = as_name(record.get("image_id"), f"the image_id of {what}")
            if image_id in images:
                annotations[image_id].append((f"{path}: {what}", record))
            else:
                builder.problems.append(f"{path}: {what}: no image has the id {image_id}; dropped")

    file_split = _split_of_file(path, layout)
    in_use = set()
    for image_id, record in images.items():
        with builder.leaving_out_on_error():
            with located(f"{path}: image {image_id}"):
                image = _find_image(record, path, file_split, layout)
                sources = as_list(record.get("made_from") or [], "made_from")
                made_from = tuple(
                    str(as_mapping(each, "made_from").get("sha256")) for each in sources
                )
            placed = []
            for place, annotation in annotations[image_id]:
                with located(place):
                    placed.append((place, _parse_annotation(annotation, names)))
            in_use |= {instance.label for _, instance in placed}
            builder.add(
                file_split or most_held_out(layout.split_of(image)),
                image,
                read_image_header(image),
                placed,
                as_stated_size(record.get("width"), record.get("height")),
                made_from,
            )

    # Roboflow lists the project itself as a category, and as the parent of the real ones.
    parents = {
        str(category.get("supercategory"))
        for key, category in categories.items()
        if category.get("supercategory") != names[key]
    }
    return [name for name in names.values() if name in in_use or name not in parents]


def _by_id(document: _Record, key: str) -> dict[str, _Record]:
    records: dict[str, _Record] = {}
    for record in as_list(document.get(key), f"`{key}`"):
        identifier = as_name(as_mapping(record, f"each of `{key}`").get("id"), f"an id in `{key}`")
        if records.setdefault(identifier, record) != record:
            raise LabelError(f"two different `{key}` have the id {identifier}")
    return records


def _find_image(record: _Record, path: Path, split: str | None, layout: Layout) -> Path:
    name = as_name(record.get("file_name"), "file_name")
    as_written = path.parent / as_path(name)
    if os.path.isfile(as_written):  # noqa: PTH113 (Path.is_file raises on an overlong name)
        return Path(os.path.normpath(as_written))
    if image := layout.find_image(path, name, split):
        return image
    # Splits made by dividing the JSON leave every image in one folder, whatever it is called.
    if split not in layout.splits_with_images and (image := layout.find_only_image_called(name)):
        return image
    raise LabelError(f"no single image under {layout.root} is called '{name}'")


def _parse_annotation(record: _Record, names: dict[str, str]) -> Instance:
    category = as_name(record.get("category_id"), "category_id")
    if category not in names:
        raise LabelError(f"no category has the id {category}")
    polygons = polygons_of(record.get("segmentation"))
    bbox = as_points(record.get("bbox") or [], "bbox")
    if polygons and not bbox.any():
        box = bounds_of(*polygons)
    elif len(bbox) == 2:
        (x, y), (width, height) = bbox.tolist()
        box = (x, y, x + width, y + height)
    else:
        raise LabelError("bbox must be [x, y, width, height]")
    ignore = as_flag(record.get("iscrowd")) or as_flag(record.get("ignore"))
    instance = Instance(names[category], box, polygons, ignore, _axis(record), _visibility(record))
    return instance if polygons else rotated(instance, _rotation(record))


def _rotation(record: _Record) -> float:
    """The box's rotation in degrees. CVAT stores the unrotated box, with this as an attribute."""
    attributes = record.get("attributes")
    holder = attributes if isinstance(attributes, dict) and "rotation" in attributes else record
    return as_number(holder.get("rotation") or 0, "rotation")


def _axis(record: _Record) -> tuple[float, float] | None:
    # Where both ends are alike, the outline gives an axis without a sign.
    if record.get("axis") is None or record.get("directed") is False:
        return None
    axis = as_points(record["axis"], "axis")
    if len(axis) != 1:
        raise LabelError("axis must be [dx, dy]")
    dx, dy = axis[0].tolist()
    length = math.hypot(dx, dy)
    return (dx / length, dy / length) if length else (0.0, 0.0)


def _visibility(record: _Record) -> float | None:
    if record.get("visibility") is None:
        return None
    visibility = as_number(record["visibility"], "visibility")
    if not 0 <= visibility <= 1:
        raise LabelError(f"visibility is {visibility:g}, and must be from 0 to 1")
    return visibility
