"""`aero train-segmenter`."""

from pathlib import Path
from typing import Annotated

import typer

from aero_perception.cli.printing import console
from aero_perception.cli.train import (
    BatchSize,
    Device,
    Overwrite,
    Pretrained,
    Resume,
    Seed,
    training_progress,
)
from aero_perception.training.settings import TrainingSettings

DEFAULT_STEPS = 11_000


def train_segmenter(
    data: Annotated[
        list[Path], typer.Argument(help="Folders from `aero synth bin --parts generated`.")
    ],
    out: Annotated[Path, typer.Option(help="The model folder to write.")],
    steps: Annotated[
        int, typer.Option(min=1, help="The number of training steps.")
    ] = DEFAULT_STEPS,
    resume: Resume = False,
    overwrite: Overwrite = False,
    seed: Seed = 0,
    batch_size: BatchSize = 8,
    pretrained: Pretrained = True,
    device: Device = "auto",
) -> None:
    """Train the network that proposes any object. The bundled one needs no training."""
    from aero_perception.training.segmenter import run

    settings = TrainingSettings(
        data=tuple(data),
        out=out,
        steps=steps,
        pretrained=pretrained,
        seed=seed,
        batch_size=batch_size,
        device=device,
        resume=resume,
        overwrite=overwrite,
    )
    with training_progress() as show:
        run.train_segmenter(settings, show)
    console.print(f"The model is in {out}.", soft_wrap=True)
