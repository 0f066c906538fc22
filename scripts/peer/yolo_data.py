"""Writes labelled sets as one YOLO set, so that the peer learns from exactly our labels."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml

from aero_perception.data.reading import merged_class_names, read_sets
from aero_perception.data.splits import training_splits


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
                for item in sample.instances:
                    low, high = np.reshape(item.xyxy, (2, 2)) / sample.size_wh
                    numbers = (names.index(item.label), *(low + high) / 2, *(high - low))
                    rows.append(" ".join(map(str, numbers)) + "\n")
                (folder / "labels" / split / f"{stem}.txt").write_text("".join(rows))
    config = {"path": str(folder), "train": "images/train", "val": "images/val"}
    (folder / "data.yaml").write_text(yaml.safe_dump(config | {"names": list(names)}))
