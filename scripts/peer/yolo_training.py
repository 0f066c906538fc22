"""Trains YOLO26n-seg for so many minutes of CPU time, and exports it. See yolo_loading.py.

Short pilots chose its settings. Crops of 256 px without mosaics keep parts at the size that they
have in use, and gave better boxes than crops of 192 px. AdamW learned faster than MuSGD. NMS at an
overlap of 0.5 gave the best boxes.
"""

import argparse
import math
import time
from functools import partial
from pathlib import Path
from typing import Any

import torch
import yaml

from yolo_loading import FRAME_HW, ultralytics_model

WARM_UP_STEPS = 30
CALIBRATION_IMAGES = 64


class DepthwiseInFloat(torch.nn.Conv2d):
    """As in our own training: oneDNN's depthwise gradients are slow in bfloat16."""

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        with torch.autocast("cpu", enabled=False):
            return super().forward(features.float()).to(features.dtype)


def in_float(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: in_float(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(in_float, value))
    return value.float().contiguous()


def use_fast_arithmetic(trainer: Any) -> None:
    """Channels last, bfloat16 and a fused optimiser: ours has them on a CPU, and it does not."""
    network = trainer.model.to(memory_format=torch.channels_last)
    has_bfloat16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()
    for module in network.modules():
        if type(module) is torch.nn.Conv2d and module.groups > 1:
            module.__class__ = DepthwiseInFloat

    def forward(batch: dict[str, torch.Tensor]) -> Any:
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            outputs = network.predict(batch["img"].contiguous(memory_format=torch.channels_last))
        return network.loss(batch, in_float(outputs))

    network.forward = forward
    if isinstance(trainer.optimizer, torch.optim.AdamW):
        for group in trainer.optimizer.param_groups:
            group["fused"] = True


def use_crops(side: int, trainer: Any) -> None:
    """The pictures are cached at full size by now, so parts keep the size that they have in use."""
    dataset = trainer.train_loader.dataset
    dataset.imgsz = side
    dataset.transforms = dataset.build_transforms(trainer.args)


def skip_scoring(is_pilot: bool, trainer: Any) -> None:
    """compare.py scores the last weights. A pilot is scored here, once."""
    trainer.final_eval = lambda: None
    if not is_pilot:
        trainer.validate = lambda: ({}, 0.0)


class CpuBudget:
    """Its own `time` counts the wall clock, and lowers the rate only between epochs."""

    def __init__(self, minutes: float) -> None:
        self._seconds, self._started, self.steps = 60 * minutes, 0.0, 0

    def before_step(self, trainer: Any) -> None:
        self._started, self.steps = self._started or time.process_time(), self.steps + 1
        progress = min((time.process_time() - self._started) / self._seconds, 1)
        share = min(self.steps / WARM_UP_STEPS, 1) * (0.51 + 0.49 * math.cos(math.pi * progress))
        for group in trainer.optimizer.param_groups:
            group["lr"] = group["initial_lr"] * share
        trainer.stop = progress == 1


def untrained_model(name: str, folder: Path, task: str) -> Any:
    """Without the head that needs no NMS: it is no quicker in use, and slows every step."""
    layers = ultralytics_model(f"{name}.yaml", folder, task).model.yaml
    classes = yaml.safe_load((folder / "data/data.yaml").read_text())["names"]
    described = folder / f"{name}-nms.yaml"
    described.write_text(yaml.safe_dump(layers | {"end2end": False, "nc": len(classes)}))
    return ultralytics_model(described, folder, task)


def train(options: argparse.Namespace) -> None:
    folder, budget = options.folder, CpuBudget(options.minutes)
    model = untrained_model("yolo26n-seg", folder, "segment")
    model.add_callback("on_train_start", use_fast_arithmetic)
    model.add_callback("on_train_start", partial(use_crops, options.crop))
    model.add_callback("on_train_batch_start", budget.before_step)
    model.add_callback("on_train_start", partial(skip_scoring, options.pilot))
    model.train(
        data=folder / "data" / "data.yaml",
        fraction=[1.0, 16] if options.pilot else 1.0,
        epochs=100_000,
        patience=0,
        imgsz=max(FRAME_HW),
        batch=options.batch,
        nbs=options.batch,  # a step for each batch: the default gathers 64 images
        optimizer=options.optimizer,
        lr0=options.rate,
        momentum=0.9,
        warmup_epochs=0,
        mosaic=0.0,
        close_mosaic=0,
        translate=(max(FRAME_HW) - options.crop) / 2 / options.crop * 0.8,
        scale=(0.6, 1.15),
        flipud=0.5,
        cache="ram",
        deterministic=False,
        val=False,
        plots=False,
        amp=False,
        device="cpu",
        project=folder,
        name="pilot" if options.pilot else "yolo",
        exist_ok=True,
    )
    print(f"{budget.steps} steps")


def export(folder: Path, is_trained: bool) -> None:
    """Without the mask branch it is a plain YOLO26n, whose bare network is our unit of time."""
    settings = {"format": "openvino", "quantize": 8, "imgsz": FRAME_HW, "split": "train"}
    settings |= {"data": folder / "data" / "data.yaml", "fraction": CALIBRATION_IMAGES}
    models = {"boxes": untrained_model("yolo26n", folder, "detect")}
    if is_trained:
        models["boxes"].load(weights := folder / "yolo/weights/last.pt")
        models["seg"] = ultralytics_model(weights, folder, "segment")
    for name, model in models.items():
        Path(model.export(**settings)).rename(folder / f"{name}_openvino_model")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the --out of train_both.py")
    parser.add_argument("minutes", type=float, help="0 exports a YOLO26n with random weights")
    parser.add_argument("--pilot", action="store_true", help="score held-out images; no export")
    parser.add_argument("--crop", type=int, default=256)
    parser.add_argument("--batch", type=int, default=4)
    parser.add_argument("--optimizer", default="AdamW")
    parser.add_argument("--rate", type=float, default=0.002)
    options = parser.parse_args()
    options.folder = options.folder.resolve()
    if options.minutes:
        train(options)
    if not options.pilot:
        export(options.folder, options.minutes > 0)


if __name__ == "__main__":
    main()
