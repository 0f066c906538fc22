"""Draws damaged blades as a borescope would see them, with their outlines, in COCO format.

They make the bundled sample_blades, and the docs' picture of transplanting. No detector learns
from them.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.data.outlines import filled_outline
from aero_perception.media.image_files import write_image

WIDTH, HEIGHT = SIZE_WH = (512, 384)
CLASSES = ("Burn", "Crack", "Material missing")
METALS_BGR = ((150, 172, 186), (188, 172, 166), (128, 178, 168), (150, 160, 196))
ROWS, COLUMNS = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)


def noise(rng: np.random.Generator, across: float, down: float) -> Floats:
    white = rng.standard_normal((HEIGHT, WIDTH), np.float32)
    smooth = cv2.GaussianBlur(white, (0, 0), across, sigmaY=down)
    return (smooth / smooth.std())[..., None]


def soft(polygon: Floats, blur: float) -> Floats:
    filled = filled_outline([polygon], SIZE_WH).astype(np.float32)
    return cv2.GaussianBlur(filled, (0, 0), blur)[..., None]


def damage(label: str, right: float, rng: np.random.Generator) -> Floats:
    """A random outline of a defect. `right` is where the blade's edge runs."""
    y = rng.uniform(160, 290)
    if label == "Burn":
        angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        radii = 1 + 0.18 * np.sin(3 * angles + rng.uniform(0, 6)) + rng.normal(0, 0.05, 24)
        return np.c_[np.cos(angles) * 36, np.sin(angles) * 26] * radii[:, None] + (right - 150, y)
    if label == "Crack":
        path = np.c_[right - np.linspace(0, 90, 12), y + rng.normal(1, 3.5, 12).cumsum()]
        half_widths = np.c_[np.zeros(12), np.linspace(3, 0.9, 12)]
        return np.vstack([path - half_widths, (path + half_widths)[::-1]])
    depths = np.sin(np.linspace(0, np.pi, 9)) * rng.uniform(26, 44, 9)
    return np.c_[right + 1 - depths, y + np.linspace(-32, 32, 9)]


def blade(index: int) -> tuple[Image, str, Floats]:
    rng, label = np.random.default_rng(index), CLASSES[index % len(CLASSES)]
    left, right, top = rng.uniform(40, 90), rng.uniform(370, 430), rng.uniform(60, 90)
    metal = np.array(METALS_BGR[index % len(METALS_BGR)]) * rng.uniform(0.8, 1.1)
    across = np.linspace(left, right, 20)
    tip = np.c_[across, top + 30 * ((across - right + 90) / (right - left)) ** 2]
    body = soft(np.vstack([tip, [[right, HEIGHT], [left - 25, HEIGHT]]]), 1.0)
    casing = (
        metal * 0.42 * (1 + 0.08 * noise(rng, 1, 1)) * np.exp(-((ROWS / 120) ** 4))[..., None] + 14
    )
    shine = 0.55 + 0.55 * np.exp(
        -(((COLUMNS - right + 110) / 130) ** 2) - ((ROWS - 260) / 260) ** 2
    )
    grain = 1 + rng.uniform(0.01, 0.035) * noise(rng, 0.7, 6) + 0.015 * noise(rng, 20, 30)
    surface, outline = metal * shine[..., None] * grain, damage(label, right, rng)
    if label == "Burn":
        scale = (0.34, 0.38, 0.42) * (1 + 0.22 * noise(rng, 1.5, 1.5))
        surface *= 1 - soft(outline, 1.5) * (1 - scale)
    else:
        surface *= 1 + 0.6 * soft(outline, 2.5)  # torn metal glints
        body *= 1 - soft(outline, 0.7)
    picture = body * surface + (1 - body) * casing + 1.5 * noise(rng, 0.5, 0.5)
    return picture.clip(0, 255).astype(np.uint8), label, outline


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--count", type=int, default=6)
    options = parser.parse_args()
    if options.out.is_dir() and any(options.out.iterdir()):
        parser.error(f"{options.out} is not empty")
    categories = [{"id": number, "name": name} for number, name in enumerate(CLASSES, 1)]
    document: dict[str, Any] = {"categories": categories, "images": [], "annotations": []}
    for number in range(1, options.count + 1):
        picture, label, outline = blade(number - 1)
        name = f"images/blade_{number}.jpg"
        write_image(options.out / name, picture)
        document["images"].append(
            {"id": number, "file_name": name, "width": WIDTH, "height": HEIGHT}
        )
        shape = {
            "bbox": np.r_[outline.min(axis=0), np.ptp(outline, axis=0)].round(1).tolist(),
            "segmentation": [outline.ravel().round(1).tolist()],
        }
        ids = {"id": number, "image_id": number, "category_id": CLASSES.index(label) + 1}
        document["annotations"].append(ids | shape)
    (options.out / "annotations.json").write_text(json.dumps(document) + "\n")


if __name__ == "__main__":
    main()
