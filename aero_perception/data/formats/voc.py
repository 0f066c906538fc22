"""Pascal VOC: an XML file for each image, with optional split lists in ImageSets."""

from __future__ import annotations

import math
from collections import defaultdict
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from aero_perception.core.errors import LabelError
from aero_perception.data.formats.building import SetBuilder
from aero_perception.data.formats.layout import Layout, most_held_out, split_called, split_in
from aero_perception.data.formats.mending import Placed
from aero_perception.data.formats.oriented_boxes import rotated
from aero_perception.data.formats.parsing import (
    MAX_IMAGE_LABEL_BYTES,
    as_flag,
    as_name,
    as_number,
    as_path,
    as_stated_size,
    located,
    read_bytes,
    read_lines,
)
from aero_perception.data.samples import Instance, LabelledSet
from aero_perception.media.image_files import IMAGE_SUFFIXES, read_image_header

_SplitLists = dict[str, set[str]]  # the stems in each split


def is_voc_file(path: Path) -> bool:
    return _is_annotation(_read_xml(path))


def read_voc(layout: Layout) -> LabelledSet:
    builder = SetBuilder(layout.root, "voc")
    split_lists = _read_split_lists(layout)
    labelled: set[Path] = set()
    for path in layout.files(".xml"):
        with builder.leaving_out_on_error():
            # The XML's own name comes first: `filename` goes stale when files are renamed.
            namesake = layout.find_image(path, path.stem)
            if namesake:
                labelled.add(namesake)
            annotation = _read_xml(path)
            if not _is_annotation(annotation):
                continue
            stated_name = annotation.findtext("filename", "").strip()
            image = namesake or layout.find_image(path, stated_name)
            if image is None:
                raise LabelError(f"{path}: no single image is called '{stated_name or path.stem}'")
            labelled.add(image)
            lists = next((split_lists[up] for up in path.parents if up in split_lists), {})
            split = _split_of(path, image, lists, layout)
            stated_wh = as_stated_size(
                annotation.findtext("size/width"), annotation.findtext("size/height")
            )
            builder.add(
                split, image, read_image_header(image), _objects(annotation, path), stated_wh
            )
    builder.report_unlabelled(layout.images, labelled)
    return builder.finish()


def _read_xml(path: Path) -> Element:
    try:
        root: Element = ElementTree.fromstring(read_bytes(path, MAX_IMAGE_LABEL_BYTES).lstrip())
    except DefusedXmlException as error:
        raise LabelError(f"{path}: declares XML entities, which are not expanded") from error
    except (ParseError, ValueError, LookupError) as error:
        raise LabelError(f"{path}: not valid XML: {error}") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].casefold()  # without its namespace
    return root


def _is_annotation(root: Element) -> bool:
    return root.tag == "annotation" or root.find("object/bndbox") is not None


def _objects(annotation: Element, path: Path) -> list[Placed]:
    placed = []
    for number, element in enumerate(annotation.iter("object"), start=1):
        place = f"{path}: object {number}"
        with located(place):
            box, degrees = _box_and_rotation(element)
            label = as_name(element.findtext("name"), "name")
        difficult = as_flag(element.findtext("difficult"))
        placed.append((place, rotated(Instance(label, box, ignore=difficult), degrees)))
    return placed


def _box_and_rotation(element: Element) -> tuple[tuple[float, float, float, float], float]:
    def numbers(parent: str, *tags: str) -> list[float]:
        return [as_number(element.findtext(f"{parent}/{tag}"), tag) for tag in tags]

    if element.find("robndbox") is not None:  # roLabelImg
        x, y, width, height, radians = numbers("robndbox", "cx", "cy", "w", "h", "angle")
        return (x - width / 2, y - height / 2, x + width / 2, y + height / 2), math.degrees(radians)
    x0, y0, x1, y1 = numbers("bndbox", "xmin", "ymin", "xmax", "ymax")
    rotation = element.findtext("attributes/attribute[name='rotation']/value")  # CVAT
    return (x0, y0, x1, y1), as_number(rotation or 0, "rotation")


def _read_split_lists(layout: Layout) -> dict[Path, _SplitLists]:
    """The lists by the folder that they govern: VOCdevkit has a set of them for each year."""
    by_folder: dict[Path, _SplitLists] = defaultdict(lambda: defaultdict(set))
    for path in layout.files(".txt"):
        split = split_called(path.stem)
        names = [name.casefold() for name in path.parts[-3:-1]]
        if split is None or (names[0] == "imagesets" and names[-1] != "main"):
            continue  # lists for single classes, or for segmentation
        depth = 2 if names[0] == "imagesets" else 1 if names[-1] == "imagesets" else 0
        for line in filter(None, read_lines(path)):
            entry = as_path(line)
            if split_in(entry.parts[:-1]) == split:
                continue  # its folder says so already, and another split may reuse the stem
            has_suffix = entry.suffix.lower() in IMAGE_SUFFIXES | {".xml"}
            stem = entry.stem if has_suffix else entry.name
            by_folder[path.parents[depth]][split].add(stem.casefold())
    return dict(by_folder)


def _split_of(path: Path, image: Path, lists: _SplitLists, layout: Layout) -> str:
    stems = {path.stem.casefold(), image.stem.casefold()}
    by_folder = [split for file in (path, image) if (split := layout.split_of(file))]
    by_list = [split for split, listed in lists.items() if not stems.isdisjoint(listed)]
    if "train" in lists and not by_folder and not by_list:
        raise LabelError(f"{path}: is in none of the split lists")
    return most_held_out(*by_list, *by_folder)
