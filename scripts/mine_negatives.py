"""Gathers what a model mistakes for parts in pictures without any, as a set to train on.

Random crops of such pictures seldom hold the few things that look like parts.
"""

import argparse
import json
from pathlib import Path

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_sets
from aero_perception.inference.engine import Engine

MIN_SCORE, MOST_A_PICTURE = 0.2, 12
# A blown-out bearing is a washer to any eye, and would only teach the model to doubt washers.
WHITE, MAX_WHITE_SHARE = 245, 0.3
CELL, COLUMNS, ROWS = 128, 5, 4
CONTEXT = 1.6  # times the box's longer side


def cell_around(image: Image, xyxy: Floats) -> Image:
    scale = min(1.0, CELL / (CONTEXT * (xyxy[2:] - xyxy[:2]).max()))
    image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.getRectSubPix(image, (CELL, CELL), scale * (xyxy[:2] + xyxy[2:]) / 2))


def is_blown_out(image: Image, xyxy: Floats) -> bool:
    left, top, right, bottom = xyxy.astype(int)
    return bool((image[top:bottom, left:right] > WHITE).mean() > MAX_WHITE_SHARE)


def mine(sets: list[Path], model: str, out: Path) -> None:
    cells = []
    with Engine(model) as engine:
        for labelled in read_sets(sets):
            for image in (load_pixels(s) for s in labelled.splits["train"] if not s.instances):
                found = engine.detect(image, MIN_SCORE, masks=False)[:MOST_A_PICTURE]
                cells += [cell_around(image, b) for b in found.xyxy if not is_blown_out(image, b)]
    count = len(cells) // (ROWS * COLUMNS)
    mixed = np.random.default_rng(0).permutation(cells)[: count * ROWS * COLUMNS]
    (out / "images").mkdir(parents=True)
    images = []
    for index, sheet in enumerate(mixed.reshape(count, ROWS, COLUMNS, CELL, CELL, 3)):
        name, size = f"images/{index}.png", {"width": COLUMNS * CELL, "height": ROWS * CELL}
        cv2.imwrite(str(out / name), np.vstack([np.hstack(row) for row in sheet]))
        images.append({"id": index + 1, "file_name": name, **size})
    categories = [{"id": 1, "name": engine.description.class_names[0]}]
    document = {"images": images, "annotations": [], "categories": categories}
    (out / "annotations.json").write_text(json.dumps(document))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--model", default="parts")
    parser.add_argument("--out", type=Path, required=True)
    mine(**vars(parser.parse_args()))
