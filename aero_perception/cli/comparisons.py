"""The commands of `aero experiment` that repeat a paper's comparison."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from aero_perception.cli.extras import require_extra

app = typer.Typer()

Models = Annotated[Path, typer.Option(help="A folder for the models.")]
OutlinedSet = Annotated[Path, typer.Argument(help="A set with outlines and a val split, as AEBIS.")]
Preset = Annotated[
    Literal["fast", "paper"], typer.Option(help="The size of the networks. `paper` needs a GPU.")
]
ScenesAndModels = Annotated[Path, typer.Option(help="A folder for the scenes and the models.")]
Seeds = Annotated[int, typer.Option(min=1, help="How many seeds to train each variant from.")]
Steps = Annotated[int, typer.Option(min=1, help="The steps of each training.")]
TrainFrames = Annotated[int, typer.Option(min=2, help="Frames to train on.")]
Workers = Annotated[int, typer.Option(min=1, help="Processes that render or train side by side.")]


@app.command()
def fasteners(
    out: ScenesAndModels,
    steps: Steps = 1100,
    train_frames: TrainFrames = 200,
    test_frames: Annotated[int, typer.Option(min=1, help="Frames of each condition.")] = 24,
    seeds: Seeds = 1,
    preset: Preset = "fast",
    workers: Workers = 1,
) -> None:
    """Compare SSD with its Inception, repulsion and NMW variants on five simulated parts."""
    require_extra("synth")
    from aero_perception.bench.detectors.comparison import Budget
    from aero_perception.bench.detectors.fastener_experiment import prepare

    typer.echo(prepare(out, Budget(steps, seeds, preset, workers), train_frames, test_frames).run())


@app.command()
def mounts(
    out: ScenesAndModels,
    steps: Steps = 1400,
    train_frames: TrainFrames = 800,
    test_frames: Annotated[int, typer.Option(min=1, help="Frames to score on.")] = 200,
    seeds: Seeds = 1,
    preset: Preset = "fast",
    workers: Workers = 1,
) -> None:
    """Compare R-D SSD, plain SSD and the bundled model on simulated engine bays."""
    require_extra("synth")
    from aero_perception.bench.detectors.comparison import Budget
    from aero_perception.bench.detectors.mount_experiment import bundled_table, prepare

    typer.echo(prepare(out, Budget(steps, seeds, preset, workers), train_frames, test_frames).run())
    typer.echo(bundled_table(out))


@app.command()
def surface(
    data: Annotated[Path, typer.Argument(help="A labelled set with a val split, as NEU-DET.")],
    out: Models,
    steps: Steps = 1600,
    seeds: Seeds = 1,
    preset: Preset = "fast",
    workers: Workers = 1,
) -> None:
    """Compare plain Faster R-CNN with CARAFE, stratified sampling and OHEM."""
    from aero_perception.bench.detectors.comparison import Budget
    from aero_perception.bench.detectors.inspection_experiment import SURFACE_VARIANTS, prepare

    typer.echo(prepare(data, out, SURFACE_VARIANTS, Budget(steps, seeds, preset, workers)).run())


@app.command()
def borescope(
    data: OutlinedSet,
    out: Models,
    steps: Steps = 1200,
    seeds: Seeds = 1,
    preset: Preset = "fast",
    workers: Workers = 1,
) -> None:
    """Compare progressive Mask R-CNN with the plain one."""
    from aero_perception.bench.detectors.comparison import Budget
    from aero_perception.bench.detectors.inspection_experiment import BORESCOPE_VARIANTS, prepare

    typer.echo(prepare(data, out, BORESCOPE_VARIANTS, Budget(steps, seeds, preset, workers)).run())


@app.command()
def transplant(
    data: OutlinedSet,
    out: Annotated[Path, typer.Option(help="A folder for the sets and the models.")],
    images: Annotated[int, typer.Option(min=2, help="Training images to start from.")] = 60,
    steps: Steps = 1300,
    seeds: Seeds = 1,
    preset: Preset = "fast",
    workers: Workers = 1,
) -> None:
    """Enlarge a small set tenfold, and compare transplanting with flips and crops."""
    from aero_perception.bench.detectors.comparison import Budget
    from aero_perception.bench.detectors.transplant_experiment import prepare

    typer.echo(prepare(data, out, images, Budget(steps, seeds, preset, workers)).run())
