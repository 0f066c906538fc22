"""`aero train`."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

from aero_perception.cli.printing import console, messages, print_scores
from aero_perception.training.settings import DEFAULT_MINUTES, DEFAULT_TRUNK, TrainingSettings

# Options that the training commands share.
Resume = Annotated[bool, typer.Option("--resume", help="Go on from the checkpoint.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace --out's model.")]
Seed = Annotated[int, typer.Option(min=0, help="Seeds the weights and the crops.")]
BatchSize = Annotated[int, typer.Option(min=2, help="Crops per training step.")]
Pretrained = Annotated[bool, typer.Option(help="Fetch the trunk's ImageNet weights.")]
Device = Annotated[Literal["auto", "cpu", "cuda"], typer.Option(help="Where to train.")]


def train(
    data: Annotated[list[Path], typer.Argument(help="YOLO, VOC, COCO or Labelme folders.")],
    out: Annotated[Path, typer.Option(help="The model folder to write.")],
    arch: Annotated[
        str | None,
        typer.Option(
            help="ssd, inception-ssd, rd-ssd, carafe-rcnn, mask-rcnn or progressive-rcnn. "
            "Default: inception-ssd, or that of --init."
        ),
    ] = None,
    preset: Annotated[
        Literal["fast", "paper"] | None,
        typer.Option(help="The network's size. Default: fast, or that of --init."),
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(min=0.001, help=f"Time budget. Default: {DEFAULT_MINUTES:g}.")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(min=1, help="A budget in steps, for a repeatable run.")
    ] = None,
    init: Annotated[str | None, typer.Option(help="A model to start from.")] = None,
    forget: Annotated[
        bool, typer.Option("--forget", help="Drop the classes of --init that the data lacks.")
    ] = False,
    resume: Resume = False,
    overwrite: Overwrite = False,
    select: Annotated[
        Literal["map", "recall"], typer.Option(help="The metric that selects the best checkpoint.")
    ] = "map",
    seed: Seed = 0,
    share: Annotated[
        list[float] | None, typer.Option(min=0.001, help="Each set's weight, once for each set.")
    ] = None,
    upright: Annotated[
        bool | None,
        typer.Option(help="Never rotate images in augmentation. Default: only for rd-ssd."),
    ] = None,
    trunk: Annotated[
        str | None, typer.Option(help=f"The fast preset's trunk. Default: {DEFAULT_TRUNK}.")
    ] = None,
    input_size: Annotated[
        tuple[int, int] | None,
        typer.Option(
            metavar="WIDTH HEIGHT",
            help="The fast preset's input. Default: that of --arch or of --init.",
        ),
    ] = None,
    pretrained: Pretrained = True,
    batch_size: BatchSize = 8,
    echoes: Annotated[
        int,
        typer.Option(
            min=1, max=8, help="Learn from each batch in this many orientations, for a fast GPU."
        ),
    ] = 1,
    optimizer: Annotated[
        Literal["adamw", "muon"],
        typer.Option(help="The optimiser. muon is for batches of 32 or more."),
    ] = "adamw",
    learning_rate: Annotated[
        float | None, typer.Option(min=1e-9, help="The peak learning rate.")
    ] = None,
    repulsion: Annotated[
        float | None,
        typer.Option(min=0, help="Weight of the repulsion loss; only `paper` has one by default."),
    ] = None,
    box_weight: Annotated[float, typer.Option(min=0.01, help="Multiplies the box loss.")] = 1.0,
    upsampling: Annotated[
        Literal["nearest", "carafe"] | None,
        typer.Option(help="The upsampling in an R-CNN's feature pyramid."),
    ] = None,
    sampling: Annotated[
        Literal["random", "stratified", "ohem"] | None,
        typer.Option(help="Which proposals an R-CNN learns from."),
    ] = None,
    sound_share: Annotated[
        float | None,
        typer.Option(
            min=0,
            max=0.5,
            help="The share of an R-CNN's crops that are regions without a label. Default: 0.2.",
        ),
    ] = None,
    diffuse: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CLASS",
            help="A class that goes on beyond its labels, so that its pictures have no sound "
            "region; repeat it, or give `none`. Default: those with large boxes.",
        ),
    ] = None,
    device: Device = "auto",
) -> None:
    """Train a detector on labelled images."""
    if input_size and not all(64 <= side <= 4096 for side in input_size):
        raise typer.BadParameter("Each side must be 64 to 4096 pixels.", param_hint="--input-size")

    settings = TrainingSettings(
        data=tuple(data),
        out=out,
        architecture=arch,
        preset=preset,
        trunk=trunk,
        input_wh=input_size,
        minutes=minutes,
        steps=steps,
        init=init,
        forget=forget,
        pretrained=pretrained,
        select=select,
        seed=seed,
        batch_size=batch_size,
        echoes=echoes,
        optimizer=optimizer,
        learning_rate=learning_rate,
        repulsion_weight=repulsion,
        box_weight=box_weight,
        upsampling=upsampling,
        sampling=sampling,
        shares=tuple(share or ()),
        sound_share=sound_share,
        diffuse=tuple(diffuse or ()),
        upright=upright,
        device=device,
        resume=resume,
        overwrite=overwrite,
    )
    train_and_report(settings)


def train_and_report(settings: TrainingSettings) -> None:
    from aero_perception.training import run

    follows = int(os.environ.get("RANK", 0)) > 0  # under torchrun, the first process speaks for all
    if follows:
        logging.getLogger("aero_perception").setLevel(logging.ERROR)
    with training_progress(hidden=follows) as show:
        figures = run.train(settings, show)
    if follows:
        return
    print_scores(figures)
    where = f"The model is in {settings.out}."
    console.print(f"{where} The figures are of its int8 form.", soft_wrap=True)


@contextmanager
def training_progress(hidden: bool = False) -> Iterator[Callable[[float, int, float], None]]:
    """Shows a progress bar, and yields the function that takes the progress, step and loss."""
    columns = BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), "{task.description}"
    with Progress(*columns, console=messages, refresh_per_second=2, disable=hidden) as bar:
        task = bar.add_task("starting", total=1)

        def show(progress: float, step: int, loss: float) -> None:
            bar.update(task, completed=progress, description=f"step {step}, loss {loss:.2f}")

        try:
            yield show
        except KeyboardInterrupt:
            messages.print("Stopped. The same command with --resume goes on from the checkpoint.")
            raise
