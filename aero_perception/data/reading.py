"""Reads data sets, recognising the label format from the folder."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from aero_perception.core.errors import LabelError
from aero_perception.data.class_names import first_spellings, respell
from aero_perception.data.formats import coco, labelme, voc, yolo, yolo_config
from aero_perception.data.formats.layout import LABEL_FOLDERS, Layout
from aero_perception.data.formats.parsing import read_json
from aero_perception.data.samples import LabelledSet


def read_set(path: str | Path) -> LabelledSet:
    """Read a data set's folder, its data.yaml, or one COCO file.

    An image with a faulty label is left out and named in `problems`, which callers should show.
    """
    # Not resolved: a link's own name and neighbours are the ones that the user means.
    absolute = Path(os.path.abspath(Path(path).expanduser()))  # noqa: PTH100
    try:
        labelled = _read_folder(absolute) if absolute.is_dir() else _read_file(absolute)
    except OSError as error:
        raise LabelError(f"{error.filename or path}: {error.strerror}") from error
    return respell(labelled, first_spellings(labelled.class_names))


def read_sets(paths: Iterable[str | Path]) -> list[LabelledSet]:
    """Read several sets, with one spelling of each class across them."""
    sets = [read_set(path) for path in paths]
    spellings = first_spellings(merged_class_names(sets))
    return [respell(labelled, spellings) for labelled in sets]


def merged_class_names(sets: Iterable[LabelledSet]) -> tuple[str, ...]:
    """Every class once, in order of appearance and in its first spelling."""
    return tuple(first_spellings(name for each in sets for name in each.class_names).values())


def _read_file(path: Path) -> LabelledSet:
    if not path.exists():
        raise LabelError(f"{path}: no such folder or file")
    if path.suffix.lower() in yolo_config.YAML_SUFFIXES:
        return yolo.read_yolo(Layout(path.parent), path)
    if path.suffix.lower() == ".json":
        in_own_folder = path.parent.name.casefold() in LABEL_FOLDERS
        return coco.read_coco(Layout(path.parent.parent if in_own_folder else path.parent), path)
    raise LabelError(f"{path}: give a data set's folder (unpacked), a data.yaml or a COCO .json")


def _read_folder(root: Path) -> LabelledSet:
    layout = Layout(root)
    config = _config_within(layout)
    has_yolo_labels = any(map(yolo.find_label_file, layout.images))

    damage: list[LabelError] = []
    if not (config and has_yolo_labels):  # else any other labels are what it was converted from
        for path in layout.files(".json") + layout.files(".xml"):
            try:
                reader = _reader_for(path)
            except LabelError as error:
                damage.append(error)
                continue
            if reader:
                return reader(layout)
    if config:
        return yolo.read_yolo(layout if config.parent == root else Layout(config.parent), config)
    if has_yolo_labels:
        configs_above = filter(None, map(yolo_config.find_config, layout.folders_above()))
        return yolo.read_yolo(layout, next(configs_above, None))
    if damage:
        raise damage[0]
    raise LabelError(
        f"{root}: found {len(layout.images)} images and no YOLO, Pascal VOC, COCO or Labelme labels"
    )


def _reader_for(path: Path) -> Callable[[Layout], LabelledSet] | None:
    if path.suffix.lower() == ".xml":
        return voc.read_voc if voc.is_voc_file(path) else None
    document = read_json(path)
    if coco.is_coco(document):
        return coco.read_coco
    return labelme.read_labelme if labelme.is_labelme(document) else None


def _config_within(layout: Layout) -> Path | None:
    """The folder's data.yaml, or the only one below it: archives unpack into a folder."""
    if config := yolo_config.find_config(layout.root):
        return config
    folders = dict.fromkeys(path.parent for path in layout.files(*yolo_config.YAML_SUFFIXES))
    configs = [config for folder in folders if (config := yolo_config.find_config(folder))]
    if len(configs) > 1:  # each numbers its classes in its own way
        names = ", ".join(str(config.parent.relative_to(layout.root)) for config in configs)
        raise LabelError(f"{layout.root}: holds several data sets ({names}); give each one's path")
    return configs[0] if configs else None
