"""Time Python, the commands and the nodes on small and large inputs, with default settings.

The inputs are made from the bundled simulated pictures. Each row is printed as it is measured.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from aero_perception.bench.local_ros import BIN, memory_mb, running, use_private_domain
from aero_perception.bench.timing import processor_name
from aero_perception.core.arrays import Image
from aero_perception.core.bundled import APPROACH_FOLDER, BLADES_FOLDER, SAMPLE_FOLDER
from aero_perception.inference.engine import Engine
from aero_perception.media.camera_images import RawImage
from aero_perception.media.capture import Capture
from aero_perception.media.image_files import read_image, write_image
from aero_perception.media.stored_frames import StoredFrame, read_stored_frames
from aero_perception.picking.picker import Picker

LARGE_WIDTH = 5184  # 20 megapixels at 4:3
GRIPPER = {"gripper_opening": 0.032, "finger_width": 0.006, "finger_thickness": 0.002}
NODES = {
    "parts": ("parts_detector", "parts"),
    "mounts": ("mount_detector", "cart"),
    "borescope": ("defect_detector", "inspection"),
}
RATE_HZ, WARM_UP_FRAMES, PATIENCE_SECONDS = 2, 4, 30

Result = tuple[int, float, str]  # what was found, the median in ms, and a node's peak memory
Row = tuple[str, Image, Callable[[int], Result]]  # the last takes the number of repeats


def enlarged(pixels: np.ndarray, method: int = cv2.INTER_CUBIC) -> np.ndarray:
    zoom = LARGE_WIDTH / pixels.shape[1]
    return cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=method)


def with_one_part(frame: StoredFrame) -> Image:
    left, top, width, height = map(round, frame.annotations[0]["bbox"])
    picture = np.full_like(frame.image, np.median(frame.image, axis=(0, 1)))
    window = np.s_[top : top + height, left : left + width]
    picture[window] = frame.image[window]
    return picture


def timed(prepare: Callable[[], Callable[[], int]], repeats: int) -> Result:
    """Each repeat is prepared anew, so nothing is remembered. An untimed one fills the caches."""
    times = []
    for _ in range(1 + repeats):
        work, start = prepare(), time.perf_counter()
        count = work()
        times.append(1000 * (time.perf_counter() - start))
    return count, statistics.median(times[1:]), ""


def records(model: str, decode: Callable[[], Image], repeats: int) -> Result:
    def work(engine: Engine) -> int:
        picture = decode()
        found = engine.detect(picture).to_records((picture.shape[1], picture.shape[0]))
        json.dumps(found)
        return len(found)

    with Engine(model):  # keeps the network loaded
        return timed(lambda: partial(work, Engine(model)), repeats)


def picks(frame: StoredFrame, repeats: int) -> Result:
    def work(picker: Picker) -> int:
        return len(
            picker.pick(Capture.from_arrays(frame.image, frame.depth, frame.intrinsics)).detections
        )

    with Engine("parts"):
        return timed(lambda: partial(work, Picker(GRIPPER, Engine("parts"))), repeats)


def command(words: list[str], frame: StoredFrame, repeats: int) -> Result:
    """From the start of the process to its end."""
    with tempfile.TemporaryDirectory() as name:
        folder, out = Path(name, "capture"), Path(name, "found.jsonl")
        folder.mkdir()
        write_image(folder / "0_color.jpg", frame.image)
        if words[0] == "pick":
            np.save(folder / "0_depth.npy", frame.depth.astype(np.float32))
            np.savetxt(folder / "intrinsics.txt", frame.intrinsics)

        def work() -> int:
            subprocess.run(
                [BIN / "aero", *words, folder, "--json", out], check=True, capture_output=True
            )
            return len(json.loads(out.read_text())["detections"])

        return timed(lambda: work, min(repeats, 2))


def node(model: str, picture: Image, repeats: int) -> Result:
    """From publishing a frame to the arrival of its detections."""
    from aero_perception.ros.diagnostics.latency_probe import latency_probe

    (program, namespace), deadline = NODES[model], time.monotonic() + PATIENCE_SECONDS
    start = [str(BIN / program), "--ros-args", "-p", f"model:={model}"]

    def has_enough(wanted: int, count: int) -> bool:
        return count >= wanted or time.monotonic() > deadline

    # Two pictures, because a camera that repeats itself counts as frozen.
    with (
        tempfile.NamedTemporaryFile() as log,
        latency_probe(namespace, [picture, picture ^ 1]) as probe,
        running(start, Path(log.name)) as process,
    ):
        # The first frames queue up while the node starts, and while it takes memory for them.
        probe.stream(RATE_HZ, partial(has_enough, WARM_UP_FRAMES))
        answers = probe.stream(RATE_HZ, partial(has_enough, repeats))[1]
        if not answers:
            raise RuntimeError(f"The node did not answer. {Path(log.name).read_text()}")
        peak = f"{memory_mb(process.pid, peak=True):.0f}"
    return answers[-1].detections, statistics.median(each.milliseconds for each in answers), peak


def rows() -> Iterator[Row]:
    frame = max(read_stored_frames(SAMPLE_FOLDER), key=lambda each: len(each.annotations))
    zoom = LARGE_WIDTH / frame.image.shape[1]
    to_large = np.array([[zoom, 0, (zoom - 1) / 2], [0, zoom, (zoom - 1) / 2], [0, 0, 1]])
    depth = enlarged(frame.depth, cv2.INTER_NEAREST_EXACT)
    large = StoredFrame(enlarged(frame.image), depth, to_large @ frame.intrinsics, [])
    blade = read_image(BLADES_FOLDER / "images/blade_3.jpg")
    pictures = {
        "mounts": read_image(max((APPROACH_FOLDER / "images").iterdir())),
        "surface": blade,
        "borescope": blade,
    }
    small_parts = cv2.resize(frame.image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    crowds = np.tile(small_parts, (2, 2, 1)), np.tile(frame.image, (4, 4, 1))

    for each in (with_one_part(frame), frame.image, *crowds, large.image):
        yield "Engine, `parts`", each, partial(records, "parts", partial(np.asarray, each))
    mosaic = np.ascontiguousarray(large.image[..., 1])
    height, width = mosaic.shape
    bayer = RawImage(mosaic.tobytes(), height, width, width, "bayer_rggb8")
    yield "The same, from Bayer", large.image, partial(records, "parts", bayer.decode)
    for model, picture in pictures.items():
        for each in (picture, enlarged(picture)):
            yield f"Engine, `{model}`", each, partial(records, model, partial(np.asarray, each))
    gripper = [word for name, size in GRIPPER.items() for word in ("-p", f"{name}:={size}")]
    for name, measure in (
        ("Picker, no mesh", picks),
        ("`aero detect`", partial(command, ["detect"])),
        ("`aero pick`", partial(command, ["pick", *gripper])),
    ):
        for capture in (frame, large):
            yield name, capture.image, partial(measure, capture)
    for model, (_, namespace) in NODES.items():
        picture = pictures.get(model, frame.image)
        for each in (picture, enlarged(picture)):
            yield f"The {namespace} node", each, partial(node, model, each)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", default="", help="rows whose name holds this text")
    options, failures = parser.parse_args(), 0
    use_private_domain()
    print(f"{processor_name()}\n\n| Interface | Frame | Found | ms | MB |\n|---|---|---|---|---|")
    for name, picture, measure in rows():
        if options.only in name:
            try:
                cells = "{} | {:.1f} | {}".format(*measure(options.repeats))
            except Exception as error:
                failures, cells = failures + 1, f"| failed: {error} |"
            print(f"| {name} | {picture.shape[1]}x{picture.shape[0]} | {cells} |", flush=True)
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
