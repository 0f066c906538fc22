"""A folder of pictures of good parts, which needs no label files."""

from __future__ import annotations

from pathlib import Path

from aero_perception.core.errors import ImageError, LabelError
from aero_perception.data.formats.layout import LABEL_FOLDERS, Layout, most_held_out
from aero_perception.data.formats.yolo_files import LabelFiles
from aero_perception.data.samples import LabelledSet, Sample
from aero_perception.media.folders import list_files
from aero_perception.media.image_files import read_image_size

NO_LABELS = "none"  # as a label format
_LABEL_SUFFIXES = (".xml", ".json", ".jsonl", ".csv", ".yaml", ".yml")
_MASK_ENDINGS = ("_mask", "-mask", "_gt", "-gt", "_label", "-label")
_TRUTH_FOLDERS = LABEL_FOLDERS | {"mask", "masks", "gt", "ground_truth"}


def holds_only_pictures(root: Path) -> bool:
    """Whether a folder has pictures and no sign of labels.

    If labels merely could not be read, defects would pass as good parts.
    """
    layout = Layout(root)
    if not root.is_dir() or not layout.images:
        return False
    pictures, names = set(layout.images), {path.stem for path in layout.images}
    others = [path for path in list_files(root) if path not in pictures]
    if any(path.stem in names or path.suffix.lower() in _LABEL_SUFFIXES for path in others):
        return False
    finder = LabelFiles()
    if any(map(finder.of, layout.images)) or finder.without_image(layout):
        return False
    if any(name.casefold().endswith(_MASK_ENDINGS) for name in names):
        return False
    folders = {name for path in (*pictures, *others) for name in path.relative_to(root).parts[:-1]}
    for path in (path for folder in layout.folders_above() for path in folder.iterdir()):
        if path.suffix.lower() in _LABEL_SUFFIXES:
            return False
        folders.add(path.name)
    return _TRUTH_FOLDERS.isdisjoint(name.casefold() for name in folders)


def read_good_parts(root: Path) -> LabelledSet:
    layout, labelled = Layout(root), LabelledSet(root, NO_LABELS, (), {})
    for path in layout.images:
        try:
            sample = Sample(path, read_image_size(path), ())
        except ImageError as error:
            labelled.problems.append(f"{error}; the image was left out")
        else:
            labelled.splits.setdefault(most_held_out(layout.split_of(path)), []).append(sample)
    if not labelled.splits:
        raise LabelError(f"{root}: holds no picture that can be read")
    return labelled
