"""What a training run is asked to do."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

DEFAULT_ARCHITECTURE = "inception-ssd"
DEFAULT_MINUTES = 45.0
DEFAULT_TRUNK = "mobilenetv4"


@dataclass(frozen=True)
class TrainingSettings:
    data: tuple[Path, ...]
    out: Path
    architecture: str | None = None  # None: that of `init`, or else the default
    preset: Literal["fast", "paper"] | None = None  # None: that of `init`, or else `fast`
    trunk: str | None = None
    input_wh: tuple[int, int] | None = None
    minutes: float | None = None
    steps: int | None = None
    init: str | None = None
    forget: bool = False  # the classes of `init` that the data lacks
    gentle: bool = False  # the run sets it, when it keeps what `init` knew
    pretrained: bool = True
    select: Literal["map", "recall"] = "map"
    seed: int = 0
    batch_size: int = 8
    echoes: int = 1  # the steps that each batch serves
    optimizer: Literal["adamw", "muon"] = "adamw"
    learning_rate: float | None = None
    repulsion_weight: float | None = None
    box_weight: float = 1.0  # multiplies the box loss
    upsampling: Literal["nearest", "carafe"] | None = None  # None: as `init`, or the architecture
    sampling: Literal["random", "stratified", "ohem"] | None = None
    shares: tuple[float, ...] = ()
    sound_share: float | None = None  # None: as suits the architecture
    diffuse: tuple[str, ...] = ()  # none: the classes whose boxes are large
    upright: bool | None = None  # None: as suits the architecture
    device: Literal["auto", "cpu", "cuda"] = "auto"
    resume: bool = False
    overwrite: bool = False

    def progress(self, step: int, seconds: float) -> float:
        """The used share of the budget. With both limits, the first one reached ends the run."""
        minutes = self.minutes or (None if self.steps else DEFAULT_MINUTES)
        by_time = seconds / 60 / minutes if minutes else 0.0
        return min(1.0, max(by_time, step / self.steps if self.steps else 0.0))
