"""Time the reading of a small and a large data set, and measure the memory of training on them."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2

from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.data.reading import read_set
from aero_perception.media.image_files import read_image, write_image

SET_SIZES = (5_000, 50_000)


def write_set(root: Path, count: int) -> None:
    """YOLO, with five boxes an image. The images are links to one small file."""
    write_image(root / "one.png", cv2.resize(read_image(min(SAMPLE_IMAGES.iterdir())), (64, 48)))
    rows = "".join(f"0 0.{place}5 0.5 0.1 0.2\n" for place in range(5))
    for folder in ("images", "labels"):
        (root / "set" / folder).mkdir(parents=True)
    for number in range(count):
        (root / "set" / "images" / f"{number}.png").hardlink_to(root / "one.png")
        (root / "set" / "labels" / f"{number}.txt").write_text(rows)


def peak_of_training(root: Path) -> float:
    """In MB. The run is stopped at its first checkpoint, before the int8 calibration."""
    aero = Path(sys.executable).with_name("aero")
    options = ["--out", str(root / "model"), "--init", "parts", "--steps", "100"]
    process = subprocess.Popen([aero, "train", root / "set", *options], stderr=subprocess.DEVNULL)
    while process.poll() is None and not any((root / "model").glob("checkpoint*")):
        time.sleep(0.2)
    if process.returncode is not None:
        sys.exit("Training failed.")
    process.kill()
    return os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6


def time_sets() -> None:
    for count in SET_SIZES:
        with tempfile.TemporaryDirectory() as folder:
            write_set(Path(folder), count)
            started = time.process_time()
            read_set(Path(folder, "set"))
            seconds = time.process_time() - started
            peak = peak_of_training(Path(folder))
        print(
            f"{count} images: read in {seconds:.1f} s of CPU time; training peaks at {peak:.0f} MB"
        )


if __name__ == "__main__":
    time_sets()
