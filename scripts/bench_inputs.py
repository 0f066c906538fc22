"""Time large camera frames beside a small one, and large data sets beside a small one."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from aero_perception.bench.timing import in_turns, spread
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.data.reading import read_set
from aero_perception.inference.engine import Engine
from aero_perception.media.camera_images import RawImage
from aero_perception.media.image_files import read_image, write_image

LARGE_WH = (2592, 1944)
SET_SIZES = (5_000, 50_000)
ROUNDS, REPEATS = 3, 50


def time_frames() -> None:
    """Times a stream of each kind of frame, from a message's bytes to boxes."""
    picture = read_image(min(SAMPLE_IMAGES.iterdir()))
    (width, height), large = LARGE_WH, cv2.resize(picture, LARGE_WH)
    rows, columns = np.mgrid[:height, :width]
    mosaic = large[rows, columns, np.array([[2, 1], [1, 0]])[rows % 2, columns % 2]]
    deep = mosaic.astype("<u2") * 16
    frames = {
        "640x480 rgb8": RawImage(picture[..., ::-1].tobytes(), 480, 640, 3 * 640, "rgb8"),
        "5 MP bayer_rggb8": RawImage(mosaic.tobytes(), height, width, width, "bayer_rggb8"),
        "5 MP bayer_rggb16": RawImage(deep.tobytes(), height, width, 2 * width, "bayer_rggb16"),
    }
    with Engine("parts", "cpu") as engine:

        def detect(frame: RawImage) -> None:
            engine.detect(frame.decode(engine.description.input_wh))

        contenders = {name: (partial(detect, frame), REPEATS) for name, frame in frames.items()}
        laps = in_turns(contenders, ROUNDS)
    medians = [spread(each)["median"] for each in laps.values()]
    for name, median in zip(laps, medians, strict=True):
        print(f"{name}: {median:.1f} ms ({median / medians[0]:.2f})")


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["frames", "sets"])
    {"frames": time_frames, "sets": time_sets}[parser.parse_args().what]()
