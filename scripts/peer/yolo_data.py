"""Writes labelled sets as one YOLO segmentation set, so that the peer learns from our labels."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml

from aero_perception.core.arrays import Floats
from aero_perception.data.outlines import outline_or_box
from aero_perception.data.reading import merged_class_names, read_sets
from aero_perception.data.splits import training_splits


def one_polygon(pieces: Sequence[Floats]) -> Floats:
    """YOLO has one polygon an object, so a cut of no width leads to each further piece."""
    whole, *others = pieces
    for piece in others:
        gaps = np.linalg.norm(whole[:, None] - piece, axis=2)
        here, there = np.unravel_index(gaps.argmin(), gaps.shape)
        whole = np.concatenate([whole[: here + 1], piece[there:], piece[: there + 1], whole[here:]])
    return whole


def write_yolo_set(data: Sequence[Path], folder: Path) -> None:
    sets = read_sets(data)
    names = merged_class_names(sets)
    for number, labelled in enumerate(sets):
        for split, samples in zip(("train", "val"), training_splits(labelled), strict=True):
            for kind in ("images", "labels"):
                (folder / kind / split).mkdir(parents=True, exist_ok=True)
            for index, sample in enumerate(samples):
                stem = f"{number}_{index}"
                shutil.copy(sample.path, folder / "images" / split / (stem + sample.path.suffix))
                rows = []
                # YOLO cannot ignore an object, and these are slivers that no score counts.
                for item in (each for each in sample.instances if not each.ignore):
                    corners = one_polygon(outline_or_box(item)) / sample.size_wh
                    numbers = (names.index(item.label), *corners.round(5).ravel())
                    rows.append(" ".join(map(str, numbers)) + "\n")
                (folder / "labels" / split / f"{stem}.txt").write_text("".join(rows))
    config = {"path": str(folder), "train": "images/train", "val": "images/val"}
    (folder / "data.yaml").write_text(yaml.safe_dump(config | {"names": list(names)}))
