"""How many real pictures the quality check refuses, and how many spoiled copies it catches.

python scripts/picture_quality.py DATA_SET... [--split val]
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from aero_perception.bench.tables import markdown_table
from aero_perception.core.arrays import Image
from aero_perception.data.reading import read_set
from aero_perception.media.image_files import read_image
from aero_perception.media.picture_quality import picture_fault


def noisy(bgr: Image, deviation: float) -> Image:
    noise = np.random.default_rng(0).standard_normal(bgr.shape, np.float32)
    return (bgr + deviation * noise).round().clip(0, 255).astype(np.uint8)


def defocused(bgr: Image, sigma: float) -> Image:
    return cv2.GaussianBlur(bgr, (0, 0), sigma)


def as_jpeg(bgr: Image) -> Image:
    encoded = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))


SPOILERS: dict[str, Callable[[Image], Image]] = {
    "Sigma 6": lambda bgr: defocused(bgr, 6),
    "Sigma 6, noise 3, JPEG": lambda bgr: as_jpeg(noisy(defocused(bgr, 6), 3)),
    "Sigma 14, noise 2": lambda bgr: noisy(defocused(bgr, 14), 2),
    "Moved 25 px": lambda bgr: noisy(cv2.blur(bgr, (25, 1)), 2),
    "20% light": lambda bgr: noisy(0.2 * bgr, 2),
    "10% light, black level 40": lambda bgr: noisy(0.1 * bgr + 40, 6),
    "4 times the light": lambda bgr: cv2.convertScaleAbs(bgr, alpha=4),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--split", default="val")
    parser.add_argument("--spoiled", type=int, default=30, help="pictures of each set to spoil")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    rows = []
    for folder in options.sets:
        paths = [sample.path for sample in read_set(folder).splits[options.split]]
        refused, seconds = 0, []
        for bgr in map(read_image, paths):
            start = time.process_time()
            refused += picture_fault(bgr) is not None
            seconds.append(time.process_time() - start)
        chosen = np.random.default_rng(0).permutation(len(paths))[: options.spoiled]
        caught = [
            [picture_fault(spoil(bgr)) is not None for spoil in SPOILERS.values()]
            for bgr in (read_image(paths[index]) for index in chosen)
        ]
        shares = [f"{share:.0%}" for share in np.mean(caught, axis=0)]
        cost = 1000 * np.median(seconds)
        rows.append([folder.name, f"{refused} of {len(paths)}", f"{cost:.1f}", *shares])
    print(markdown_table(["Set", "Real pictures refused", "CPU ms", *SPOILERS], rows))


if __name__ == "__main__":
    main()
