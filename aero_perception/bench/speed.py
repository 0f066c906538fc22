"""Times a whole frame through the Engine beside torchvision's SSD300, in one run."""

from __future__ import annotations

import platform
import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torchvision.models.detection import ssd300_vgg16

from aero_perception.core.bundled import APPROACH_FOLDER, SAMPLE_IMAGES
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.inference.engine import Engine
from aero_perception.media.image_files import read_image

FRAMES_PER_ROUND = 30
# The contenders' thread pools spin for a moment after their work, and would slow each other.
SETTLE_SECONDS = 0.25


def measure_speed(model: str, device: str, threads: int | None, rounds: int) -> dict[str, Any]:
    """The contenders take turns, so that a busy spell on the machine hits both."""
    if threads:
        torch.set_num_threads(threads)
    for_cart = read_description(find_model(model)).architecture == "rd-ssd"
    folder = APPROACH_FOLDER / "images" if for_cart else SAMPLE_IMAGES
    frames = [read_image(path) for path in sorted(folder.iterdir())]
    reference = _ssd300_network()
    engine_ms, reference_ms = [], []
    with Engine(model, device, threads) as engine:
        counts = [len(engine.detect(frame)) for frame in frames]
        reference()
        for _ in range(rounds):
            time.sleep(SETTLE_SECONDS)
            for index in range(FRAMES_PER_ROUND):
                engine_ms.append(_milliseconds(partial(engine.detect, frames[index % len(frames)])))
            time.sleep(SETTLE_SECONDS)
            reference_ms.append(_milliseconds(reference))
    return {
        "processor": _processor_name(),
        "model": model,
        "device": engine.device_summary,
        "frame_wh": frames[0].shape[1::-1],
        "frames": len(engine_ms),
        "detections_per_frame": float(np.mean(counts)),
        "frame_ms_median": float(np.median(engine_ms)),
        "frame_ms_p99": float(np.percentile(engine_ms, 99)),
        "ssd300_threads": torch.get_num_threads(),
        "ssd300_ms_median": float(np.median(reference_ms)),
        "speedup": float(np.median(reference_ms) / np.median(engine_ms)),
    }


def _ssd300_network() -> Callable[[], object]:
    """Trunk and head alone, on the CPU. Their time does not depend on the weights."""
    ssd = ssd300_vgg16(weights=None, weights_backbone=None, num_classes=4).eval()
    image = torch.rand(1, 3, 300, 300)
    return torch.inference_mode()(lambda: ssd.head(list(ssd.backbone(image).values())))


def _milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def _processor_name() -> str:
    named = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    return named[1] if named else platform.machine()
