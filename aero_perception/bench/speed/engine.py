"""Times a frame stage by stage, beside the same model in eager PyTorch and torchvision's own."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import torch

from aero_perception.bench.speed.ceiling import ceiling_gops, network_gops
from aero_perception.bench.speed.references import reference_network
from aero_perception.bench.timing import Stopwatch, in_turns, processor_name, spread
from aero_perception.core.bundled import APPROACH_FOLDER, SAMPLE_FOLDER
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.stage_timer import StageTimer, timing_stages
from aero_perception.geometry.tracking import Tracker
from aero_perception.inference.engine import Engine
from aero_perception.inference.float_backend import float_backend
from aero_perception.media.camera_images import RawImage
from aero_perception.media.stored_frames import StoredFrame, read_stored_frames
from aero_perception.models.architectures import load_network
from aero_perception.picking.filters import Filters
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.plan import Plan
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.scene.workspace import Workspace

FRAMES_PER_ROUND = 30
ENGINE_STAGES = ("resize", "network", "heads", "merging")
GRIPPER = Gripper(opening=0.03, finger_width=0.006, finger_thickness=0.002)


def frames_for(model: ModelDescription) -> Path:
    return APPROACH_FOLDER if model.architecture == "rd-ssd" else SAMPLE_FOLDER


def measure_speed(model: str, device: str, threads: int | None, rounds: int) -> dict[str, Any]:
    if threads:
        torch.set_num_threads(threads)
    with Engine(model, device, threads) as engine:
        description, on_gpu = engine.description, engine.device_summary.startswith("CUDA")
        stored = read_stored_frames(frames_for(description))
        frames = [replace(frame, depth=frame.depth.astype(np.float32)) for frame in stored]
        counts = [len(engine.detect(frame.image)) for frame in frames]
        network = load_network(engine.folder, description)
        operations = network_gops(network, description.input_wh)
        eager = float_backend(network.cuda() if on_gpu else network, description)
        pictures = itertools.cycle([frame.image for frame in frames])
        watch, (peak_operations, peak_work) = Stopwatch(), ceiling_gops(on_gpu, threads)
        reference, reference_work = reference_network(description)
        times = in_turns(
            {
                "whole": (_staged(engine, frames, watch), FRAMES_PER_ROUND),
                "eager": (lambda: eager.detect(next(pictures), description.score_threshold), 3),
                "reference": (reference_work, 1),
                "ceiling": (peak_work, 5),
            },
            rounds,
        )
    stages = {name: values[-len(times["whole"]) :] for name, values in watch.laps.items()}
    frame = spread(np.sum([stages[name] for name in ENGINE_STAGES if name in stages], axis=0))
    ceiling = peak_operations / np.median(times["ceiling"]) * 1000
    achieved = operations / np.median(stages["network"]) * 1000
    return {
        "processor": processor_name(),
        "model": model,
        "device": engine.device_summary,
        "frame_wh": frames[0].image.shape[1::-1],
        "frames": len(times["whole"]),
        "detections_per_frame": float(np.mean(counts)),
        "stages_ms": {name: spread(values) for name, values in stages.items()},
        "frame_ms_median": frame["median"],
        "frame_ms_p99": frame["p99"],
        "network_gop": operations,
        "ceiling_gop_per_s": float(ceiling),
        "share_of_ceiling": float(achieved / ceiling),
        "eager_device": eager.summary,
        "eager_ms_median": float(np.median(times["eager"])),
        "eager_speedup": float(np.median(times["eager"]) / frame["median"]),
        "reference": reference,
        "reference_threads": torch.get_num_threads(),
        "reference_ms_median": float(np.median(times["reference"])),
        "speedup": float(np.median(times["reference"]) / frame["median"]),
    }


def _staged(engine: Engine, frames: list[StoredFrame], watch: Stopwatch) -> Callable[[], None]:
    """What a node does with one rgb8 message. Poses are for parts, and messages need ROS 2."""
    raw = [replace(RawImage.from_bgr(f.image[..., ::-1]), encoding="rgb8") for f in frames]
    coming, tracker = itertools.cycle(zip(raw, frames, strict=True)), Tracker()
    if has_ros := find_spec("vision_msgs"):
        from aero_perception.ros.diagnostics.latency_probe import serialised_detections

    def work() -> None:
        message, frame = next(coming)
        lap = watch.start()
        bgr = message.decode()
        lap("decode")
        with timing_stages(lap):
            found = engine.detect(bgr)
        ids = tracker.identify(found, time.monotonic())
        lap("ids")
        if has_ros:
            serialised_detections(found, ids)
            lap("messages")
        if engine.description.axis_classes:
            _geometry(found, frame, lap)

    return work


def _geometry(found: Detections, frame: StoredFrame, lap: StageTimer) -> None:
    (fx, _, cx), (_, fy, cy), _ = frame.intrinsics.tolist()
    camera = CameraModel(frame.image.shape[1::-1], (fx, fy), (cx, cy))
    proposals = Proposals.of(found)
    poses = PoseEstimates(proposals, Workspace(camera, frame.depth, frame.image))
    Plan.of(poses, GRIPPER, Filters())
    lap("geometry")
