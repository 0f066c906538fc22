"""The class names and the splits of a YOLO set, from its data.yaml or else from its folders."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from aero_perception.core.errors import LabelError
from aero_perception.data.formats.layout import Layout, split_called, split_in
from aero_perception.data.formats.parsing import (
    as_mapping,
    as_name,
    as_path,
    located,
    read_bytes,
    read_lines,
)

YAML_SUFFIXES = (".yaml", ".yml")
_USUAL_CONFIG_STEMS = ("data", "dataset")
NAME_LISTS = ("classes.txt", "labels.txt", "_darknet.labels")
_NAMES_KEY = re.compile(rb"^\W{0,3}names\W?\s*:", re.MULTILINE)
_YAML_NULLS = ("", "~", "null", "None")


def find_config(folder: Path) -> Path | None:
    """The YAML file in `folder` that describes a data set."""
    files = sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in YAML_SUFFIXES)
    for path in files:
        if path.stem.casefold() in _USUAL_CONFIG_STEMS:
            return path
    configs = [path for path in files if _NAMES_KEY.search(read_bytes(path))]
    if len(configs) > 1:
        names = ", ".join(path.name for path in configs)
        raise LabelError(f"{folder}: holds several data set files ({names}); give the path of one")
    return configs[0] if configs else None


def read_config(path: Path) -> dict[str, Any]:
    text = read_bytes(path)
    with located(path):
        try:
            # BaseLoader leaves every value as text, so classes called "no" or "010" survive.
            config = as_mapping(yaml.load(text, yaml.BaseLoader), "the file")
        except (yaml.YAMLError, RecursionError, ValueError) as error:
            raise LabelError(f"not valid YAML: {' '.join(str(error).split())}") from error
    return {key.casefold(): value for key, value in config.items() if value not in _YAML_NULLS}


def names_in_config(config: dict[str, Any]) -> dict[int, str]:
    names = config.get("names", [])
    if isinstance(names, list):
        return {index: as_name(name, f"class {index}") for index, name in enumerate(names)}
    if isinstance(names, dict) and all(key.isdecimal() and len(key) < 10 for key in names):
        return {int(key): as_name(names[key], f"class {key}") for key in sorted(names, key=int)}
    raise LabelError("`names` must be a list such as [bolt, nut], or map numbers to names")


def names_in_list_file(layout: Layout) -> dict[int, str]:
    """Names from classes.txt and its like, in which a name's line is its class number."""
    files = [
        path
        for path in layout.files(".txt", ".names", ".labels")
        if path.name.casefold() in NAME_LISTS or path.suffix.lower() == ".names"
    ]
    if not files:
        files = [path for folder in layout.folders_above() for path in folder.glob("classes.txt")]
    lists = sorted(
        (([line for line in read_lines(path) if line], path) for path in files),
        key=lambda entry: -len(entry[0]),
    )
    for names, path in lists[1:]:
        if names != lists[0][0][: len(names)]:
            raise LabelError(f"{path} and {lists[0][1]} number the classes differently")
    return dict(enumerate(lists[0][0])) if lists else {}


def images_by_split(
    layout: Layout, config: dict[str, Any], problems: list[str]
) -> dict[str, list[Path]]:
    """The images that the config or list files name, and the folders' own for the other splits."""
    entries = {split: value for key, value in config.items() if (split := split_called(key))}
    if not entries:
        for path in sorted(layout.root.glob("*.txt")):
            if (split := split_called(path.stem)) and not layout.find_image(path, path.stem):
                entries.setdefault(split, []).append(path.name)
    base = as_name(config.get("path", "."), "`path`")

    splits: dict[str, list[Path]] = defaultdict(list)
    missing: list[tuple[str, str]] = []
    for split, value in entries.items():
        for entry in value if isinstance(value, list) else [value]:
            found = _locate(as_name(entry, f"`{split}`"), base, layout.root)
            if found is None:
                missing.append((split, entry))
            elif found.resolve() in layout.root.resolve().parents:  # "/" would be the whole disk
                raise LabelError(
                    f"`{split}` leads to {found}, above the set; name its image folder"
                )
            elif found.is_dir():
                for image in Layout(found).images:
                    # `train: images` must not swallow images/val.
                    inner = [split_called(name) for name in image.relative_to(found).parts[:-1]]
                    own = next(filter(None, inner), split) if split == "train" else split
                    if own == split or own not in entries:
                        splits[own].append(image)
            else:
                splits[split] += _listed_images(found, base, layout, problems)

    named = {split for split, images in splits.items() if images}
    if not {"train", "val"} <= named:
        taken = {image for images in splits.values() for image in images}
        for image in layout.images:
            split = layout.split_of(image) or "train"
            if split not in named and image not in taken:
                splits[split].append(image)
    problems += [
        f"{layout.root}: the {split} images '{entry}' do not exist"
        for split, entry in missing
        if split in named or not splits.get(split)
    ]
    return splits


def _locate(entry: str, base: str, root: Path) -> Path | None:
    """Finds a data.yaml entry on disk. Exports write `../`, and paths of another machine."""
    path = as_path(entry)
    names = tuple(name for name in path.parts if name not in ("..", "/"))
    as_written = [root / as_path(base) / path, root / path]
    # A tail that has lost its split would find another split's images.
    tails = [
        root.joinpath(*names[start:])
        for start in range(len(names))
        if split_in(names[start:]) == split_in(names)
    ]
    candidates = tails[:1] + as_written + tails if ".." in path.parts else as_written + tails
    # os.path, because Path.exists raises on a name that is too long.
    return next((Path(os.path.normpath(each)) for each in candidates if os.path.exists(each)), None)  # noqa: PTH110


def _listed_images(list_file: Path, base: str, layout: Layout, problems: list[str]) -> list[Path]:
    images = []
    for number, line in enumerate(read_lines(list_file), start=1):
        if not line:
            continue
        image = (
            _locate(line, ".", list_file.parent)
            or _locate(line, base, layout.root)
            or layout.find_image(list_file, line, split_called(list_file.stem))
        )
        if image is None:
            problems.append(f"{list_file}:{number}: the image '{line}' does not exist")
        else:
            images.append(image)
    return images
