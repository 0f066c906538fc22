"""Reads data sets, recognising the label format from the folder."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from aero_perception.core.errors import LabelError
from aero_perception.data.class_names import first_spellings, respell
from aero_perception.data.formats import bop, coco, dota, labelme, voc, yolo, yolo_config
from aero_perception.data.formats.layout import LABEL_FOLDERS, Layout
from aero_perception.data.formats.parsing import read_json
from aero_perception.data.formats.yolo_files import LabelFiles
from aero_perception.data.good_parts import holds_only_pictures, read_good_parts
from aero_perception.data.samples import LabelledSet

_Reader = Callable[[Layout], LabelledSet]

log = logging.getLogger("aero_perception")


def read_set(path: str | Path, *, good_parts: bool = False) -> LabelledSet:
    """Read a data set's folder, its data.yaml, or one COCO file.

    An image with a faulty label is left out and named in `problems`, which callers should show.
    With `good_parts`, a folder of nothing but pictures is a set without a defect.
    """
    # Not resolved: a link's own name and neighbours are the ones that the user means.
    absolute = Path(os.path.abspath(Path(path).expanduser()))  # noqa: PTH100
    try:
        if good_parts and holds_only_pictures(absolute):
            log.warning("%s has no label files, so all its pictures count as good parts.", path)
            return read_good_parts(absolute)
        labelled = _read_folder(absolute) if absolute.is_dir() else _read_file(absolute)
    except OSError as error:
        raise LabelError(f"{error.filename or path}: {error.strerror}") from error
    return respell(labelled, first_spellings(labelled.class_names))


def read_sets(paths: Iterable[str | Path], *, good_parts: bool = False) -> list[LabelledSet]:
    """Read several sets, with one spelling of each class across them."""
    sets = [read_set(path, good_parts=good_parts) for path in paths]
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
    proposals = set(filter(labelme.is_model_labelled, layout.files(".json")))
    labelled = _reader_for(layout, proposals)(layout)
    if proposals and labelled.label_format != "labelme":
        labelled.problems.append(
            f"{root}: has {labelled.label_format.upper()} labels, so its {len(proposals)} "
            f"model-labelled Labelme files, such as {min(proposals)}, are not used"
        )
    return labelled


def _reader_for(layout: Layout, proposals: set[Path]) -> _Reader:
    """The reader for a set's labels.

    Of several formats, it takes the likeliest result of a conversion.

    `proposals` are a model's Labelme files, which never displace a set's own labels.
    """
    config, yolo_files = _config_within(layout), LabelFiles()
    has_yolo_labels = any(map(yolo_files.of, layout.images))
    if config and has_yolo_labels:
        return partial(_read_yolo, config=config)

    damage: list[LabelError] = []
    scenes = bop.find_scenes(layout)
    labelled_scenes = {scene.folder for scene in scenes if scene.poses.exists()}
    for path in layout.files(".json") + layout.files(".xml"):
        is_bop = path.name.startswith("scene_") and path.parent in labelled_scenes
        if is_bop or path in proposals:
            continue
        try:
            if reader := _reader_of_file(path):
                return reader
        except LabelError as error:
            damage.append(error)

    if labelled_scenes:
        return bop.read_bop
    if dota.label_files(layout):
        return dota.read_dota
    if has_yolo_labels or (config and not proposals):
        return partial(_read_yolo, config=config)
    if proposals:
        return labelme.read_labelme
    if damage:
        raise damage[0]
    if scenes:
        return bop.read_bop  # which says what is missing
    unmatched = [f"; no image has the name of {path}" for path in yolo_files.without_image(layout)]
    raise LabelError(
        f"{layout.root}: found {len(layout.images)} images and no YOLO, Pascal VOC, COCO, "
        f"Labelme, DOTA or BOP labels{''.join(unmatched[:3])}"
    )


def _reader_of_file(path: Path) -> _Reader | None:
    if path.suffix.lower() == ".xml":
        return voc.read_voc if voc.is_voc_file(path) else None
    document = read_json(path)
    if coco.is_coco(document):
        return coco.read_coco
    return labelme.read_labelme if labelme.is_labelme(document) else None


def _read_yolo(layout: Layout, config: Path | None) -> LabelledSet:
    if config is None:
        configs_above = filter(None, map(yolo_config.find_config, layout.folders_above()))
        return yolo.read_yolo(layout, next(configs_above, None))
    return yolo.read_yolo(layout if config.parent == layout.root else Layout(config.parent), config)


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
