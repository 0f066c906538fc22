"""`aero experiment`: the papers' comparisons, each as one table."""

from pathlib import Path
from typing import Annotated

import typer

from aero_perception.cli.synth import require_extra

app = typer.Typer(no_args_is_help=True)


@app.callback()
def experiment() -> None:
    """Repeat a paper's comparison. The same command resumes it."""


@app.command()
def fasteners(
    out: Annotated[Path, typer.Option(help="A folder for the scenes and the models.")],
    steps: Annotated[int, typer.Option(min=1, help="The budget of each variant.")] = 1500,
    train_frames: Annotated[int, typer.Option(min=2, help="Frames to train on.")] = 240,
    test_frames: Annotated[int, typer.Option(min=1, help="Frames of each condition.")] = 30,
) -> None:
    """SSD, then with Inception, repulsion and NMW, on the paper's five parts in simulation."""
    require_extra()
    from aero_perception.bench.fastener_experiment import run_experiment

    table = run_experiment(out, steps, train_frames, test_frames)
    typer.echo(f"mAP50 / mAP in int8, for parts at least half visible:\n\n{table}")
