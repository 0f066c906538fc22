"""Time the bundled models on a GPU, from a frame's bytes on the host to its detections.

If `ultralytics` imports, YOLO26n's bare network takes turns with them: half precision, 640x480,
a captured graph, and no copy to or from the host. It is AGPL, so it is no dependency of ours.
"""

import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch

from aero_perception.bench.timing import spread
from aero_perception.core.arrays import Image
from aero_perception.core.bundled import APPROACH_FOLDER, BLADES_FOLDER, SAMPLE_IMAGES
from aero_perception.inference.engine import Engine
from aero_perception.media.image_files import read_image

sys.path.append(str(Path(__file__).parent / "peer"))
from yolo_loading import FRAME_HW, ultralytics_model

ROUNDS, FRAMES_PER_ROUND = 5, 60
Work = Callable[[], object]


def frames() -> dict[str, tuple[str, Image]]:
    """Each row's model and simulated picture."""
    parts, blade = (
        read_image(min(SAMPLE_IMAGES.iterdir())),
        read_image(BLADES_FOLDER / "images/blade_3.jpg"),
    )
    small = np.tile(cv2.resize(parts, (320, 240), interpolation=cv2.INTER_AREA), (2, 2, 1))
    return {
        "parts": ("parts", parts),
        "mounts": ("mounts", read_image(max((APPROACH_FOLDER / "images").iterdir()))),
        "surface": ("surface", cv2.resize(blade, (200, 200))),
        "borescope": ("borescope", blade),
        "parts, small": ("parts", small),
    }


def captured_peer(layout: torch.memory_format) -> Work:
    with tempfile.TemporaryDirectory() as folder:
        network = ultralytics_model("yolo26n.yaml", Path(folder), "detect").model
    network.model[-1].end2end = False  # one head, with neither top-k nor suppression
    network = network.eval().fuse(verbose=False).requires_grad_(False)
    network = network.cuda().half().to(memory_format=layout)
    pixels = torch.rand(1, 3, *FRAME_HW).cuda().half().contiguous(memory_format=layout)
    for _ in range(3):
        network(pixels)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        network(pixels)

    def replay(*read_by_the_graph: object) -> None:
        graph.replay()
        torch.cuda.synchronize()

    return partial(replay, network, pixels)


def in_turns(*works: Work) -> list[dict[str, float]]:
    """Times the functions in turns, and returns each one's median and 99th percentile in ms."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(ROUNDS):
        for work, laps in zip(works, times, strict=True):
            work()
            for _ in range(FRAMES_PER_ROUND):
                start = time.perf_counter()
                work()
                laps.append(1000 * (time.perf_counter() - start))
    return [spread(laps) for laps in times]


def fastest_peer() -> list[Work]:
    """YOLO26n in its faster memory layout, or nothing."""
    try:
        peers = [captured_peer(each) for each in (torch.contiguous_format, torch.channels_last)]
    except Exception as error:
        print(f"YOLO26n is left out: {error!r}", flush=True)
        return []
    planar, last = (each["median"] for each in in_turns(*peers))
    print(f"YOLO26n: {planar:.3f} ms channels first, {last:.3f} ms channels last", flush=True)
    return [peers[last < planar]]


def print_rows(name: str, engine: Engine, frame: Image, peer: list[Work]) -> None:
    for masks in (False, True) if engine.description.mask_classes else (False,):
        work = partial(engine.detect, frame, masks=masks)
        count, (ours, *theirs) = len(work()), in_turns(work, *peer)
        cells = [f"{name}, with masks" if masks else name, f"{frame.shape[1]}x{frame.shape[0]}"]
        cells += [str(count), f"{ours['median']:.2f}", f"{ours['p99']:.2f}"]
        for each in theirs:
            cells += [f"{each['median']:.2f}", f"{ours['median'] / each['median']:.2f}"]
        print("|", " | ".join(cells), "|", flush=True)


def main() -> int:
    print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}", flush=True)
    peer, engines, failures = fastest_peer(), {}, 0
    print("\n| Model | Frame | Found | Median, ms | 99th, ms | YOLO26n, ms | Ratio |")
    print("|---" * 7 + "|", flush=True)
    for name, (model, frame) in frames().items():
        try:
            engines[name] = Engine(model, "cuda")  # kept, so that rows of one model load it once
            print_rows(name, engines[name], frame, peer)
        except Exception:
            failures += 1
            print(f"{name} failed:\n{traceback.format_exc()}", flush=True)
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main() if torch.cuda.is_available() else "torch sees no CUDA GPU.")
