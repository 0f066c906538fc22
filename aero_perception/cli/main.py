"""The `aero` command."""

import gc
import io
import logging
import sys

import typer

from aero_perception.cli import experiment, synth
from aero_perception.cli.bench import bench
from aero_perception.cli.calibrate import calibrate
from aero_perception.cli.check import check
from aero_perception.cli.detect import detect
from aero_perception.cli.evaluate import evaluate
from aero_perception.cli.export import export
from aero_perception.cli.pick import pick
from aero_perception.cli.printing import MessageHandler, messages
from aero_perception.cli.replay import replay
from aero_perception.cli.teach import teach
from aero_perception.cli.threshold import threshold
from aero_perception.cli.train import train
from aero_perception.cli.train_parts import train_parts
from aero_perception.cli.train_segmenter import train_segmenter
from aero_perception.cli.transplant import transplant
from aero_perception.cli.view import view
from aero_perception.core.errors import AeroError
from aero_perception.core.pytorch import PYTORCH_MODULES, needs_pytorch

app = typer.Typer(
    help="Pick parts from bins, find defects, and train and score the detectors.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(detect)
app.command()(calibrate)
app.command()(teach)
app.command()(pick)
app.command()(view)
app.command()(check)
app.command()(train)
app.command()(train_parts)
app.command()(train_segmenter)
app.command("eval")(evaluate)
app.command()(threshold)
app.command()(replay)
app.command()(bench)
app.command()(export)
app.command()(transplant)
app.add_typer(synth.app, name="synth")
app.add_typer(experiment.app, name="experiment")


def main() -> None:
    gc.set_threshold(20_000)  # the default of 700 spends over a second on importing PyTorch
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # users' names print in any locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    log = logging.getLogger("aero_perception")
    log.setLevel(logging.INFO)
    log.addHandler(MessageHandler())
    log.propagate = False
    try:
        app()
    except (AeroError, OSError) as error:
        messages.print(f"Error: {error}", style="red")
        sys.exit(1)
    except ModuleNotFoundError as error:
        missing = (error.name or "").partition(".")[0]
        if missing not in PYTORCH_MODULES:
            raise
        messages.print(f"Error: {needs_pytorch('This command', missing)}", style="red")
        sys.exit(1)
