"""Labelme: a JSON file for each image, which may embed the image."""

from __future__ import annotations

import base64
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import ImageError, LabelError
from aero_perception.core.masks import trace_outlines
from aero_perception.data.formats.building import SetBuilder
from aero_perception.data.formats.layout import Layout, most_held_out
from aero_perception.data.formats.mending import Placed, bounds_of
from aero_perception.data.formats.oriented_boxes import outline_of_corners
from aero_perception.data.formats.parsing import (
    as_flag,
    as_list,
    as_mapping,
    as_name,
    as_points,
    as_stated_size,
    located,
    read_json,
)
from aero_perception.data.samples import Instance, LabelledSet
from aero_perception.media.image_files import (
    ImageHeader,
    decode_image,
    read_header,
    read_image_header,
)

_IGNORE_LABEL = "__ignore__"  # Labelme's own convention
_SHAPES_WITHOUT_AREA = ("point", "points", "line", "linestrip")
_ORIENTED_BOXES = ("oriented_rectangle", "rotation")  # Labelme's, and X-AnyLabeling's
_CIRCLE_CORNERS = 32
_MODEL_FLAG = re.compile(rb'"model-labelled"\s*:\s*true')  # as `aero detect --labelme` sets it


def is_labelme(document: Any) -> bool:
    return isinstance(document, dict) and "shapes" in document


def is_model_labelled(path: Path) -> bool:
    """Whether a Labelme file is flagged as model-labelled. Only its start is read."""
    with suppress(OSError), path.open("rb") as file:
        return _MODEL_FLAG.search(file.read(4096)) is not None
    return False


def read_labelme(layout: Layout) -> LabelledSet:
    builder = SetBuilder(layout.root, "labelme")
    labelled: set[Path] = set()
    # Of two files for one image, the first is kept.
    for path in sorted(layout.files(".json"), key=is_model_labelled):
        with builder.leaving_out_on_error():
            namesake = layout.find_image(path, path.stem)
            if namesake:
                labelled.add(namesake)
            document = read_json(path)
            if not is_labelme(document):
                continue
            image, header = _image_of(path, document, namesake, layout)
            labelled.add(image)
            builder.add(
                most_held_out(layout.split_of(path), layout.split_of(image)),
                image,
                header,
                _instances(document, path, builder.problems),
                as_stated_size(document.get("imageWidth"), document.get("imageHeight")),
            )
    builder.report_unlabelled(layout.images, labelled)
    labelled_set = builder.finish()
    labelled_set.class_names = tuple(
        name for name in labelled_set.class_names if name != _IGNORE_LABEL
    )
    return labelled_set


def read_embedded_image(path: Path) -> Image:
    try:
        return decode_image(_embedded_bytes(as_mapping(read_json(path), "the file")))
    except (ImageError, LabelError) as error:
        raise ImageError(f"{path}: imageData: {error}") from error


def _embedded_bytes(document: dict[str, Any]) -> bytes:
    try:
        return base64.b64decode(document["imageData"])
    except (KeyError, TypeError, ValueError) as error:
        raise ImageError("not valid base64") from error


def _image_of(
    path: Path, document: dict[str, Any], namesake: Path | None, layout: Layout
) -> tuple[Path, ImageHeader]:
    # The embedded copy is surely what was labelled; only a file right beside is as sure.
    if document.get("imageData") and not (namesake and namesake.parent == path.parent):
        try:
            return path, read_header(_embedded_bytes(document))
        except ImageError as error:
            raise ImageError(f"{path}: imageData: {error}") from error
    stated_name = str(document.get("imagePath") or path.stem)
    image = namesake or layout.find_image(path, stated_name)
    if image is None:
        raise LabelError(f"{path}: no single image is called '{stated_name}', and none is embedded")
    return image, read_image_header(image)


def _instances(document: dict[str, Any], path: Path, problems: list[str]) -> list[Placed]:
    objects: dict[object, Placed] = {}
    for number, shape in enumerate(as_list(document["shapes"], f"{path}: shapes"), start=1):
        place = f"{path}: shape {number}"
        with located(place):
            kind = str(as_mapping(shape, "a shape").get("shape_type") or "polygon").casefold()
            if kind in _SHAPES_WITHOUT_AREA:
                problems.append(f"{place}: a {kind} has no area; dropped")
                continue
            instance = _parse_shape(shape, kind)
        # Shapes with one label and one group id are the visible pieces of one object.
        group = shape.get("group_id")
        key = number if group is None else (instance.label.casefold(), str(group))
        if key in objects:
            place, first = objects[key]
            box = bounds_of(np.reshape(first.xyxy + instance.xyxy, (4, 2)))
            instance = Instance(first.label, box, first.polygons + instance.polygons, first.ignore)
        objects[key] = (place, instance)
    return list(objects.values())


def _parse_shape(shape: dict[str, Any], kind: str) -> Instance:
    label = as_name(shape.get("label"), "label")
    ignore = label == _IGNORE_LABEL or as_flag(shape.get("difficult"))
    points = as_points(shape.get("points"), "points")
    if len(points) == 0 or (kind == "circle" and len(points) != 2):
        raise LabelError(f"a {kind} cannot have {len(points)} points")
    if kind == "circle":
        points = _circle_outline(*points)
    elif kind in _ORIENTED_BOXES and len(points) == 4:
        points = outline_of_corners(points)
    elif kind == "mask" and shape.get("mask"):
        outlines = _mask_outlines(shape["mask"], points.min(axis=0))
        return Instance(label, bounds_of(*outlines), outlines, ignore)
    is_outline = kind not in ("rectangle", "mask") and len(points) >= 3
    return Instance(label, bounds_of(points), (points,) if is_outline else (), ignore)


def _mask_outlines(text: Any, top_left: Floats) -> tuple[Floats, ...]:
    """The outlines of a Labelme mask, which is a PNG of the shape's box."""
    try:
        encoded = base64.b64decode(text)
        read_header(encoded)  # for the size limit
    except (TypeError, ValueError, ImageError) as error:
        raise LabelError(f"the mask is not a PNG in base64: {error}") from error
    mask = cv2.imdecode(np.frombuffer(encoded, np.uint8), cv2.IMREAD_ANYDEPTH)
    if mask is None or not mask.any():
        raise LabelError("the mask is empty or damaged")
    return trace_outlines(mask > 0, (int(top_left[0]), int(top_left[1])))


def _circle_outline(centre: Floats, on_rim: Floats) -> Floats:
    angles = np.linspace(0, 2 * np.pi, _CIRCLE_CORNERS, endpoint=False)
    directions = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    return centre + np.linalg.norm(on_rim - centre) * directions
