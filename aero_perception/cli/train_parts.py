"""`aero train-parts`: a fastener model from scenes to weights, in one run."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from aero_perception.cli.printing import console
from aero_perception.cli.synth import render_bins
from aero_perception.cli.train import Device, train_and_report
from aero_perception.synth.settings import VIEWS_A_SCENE, BinSettings, Condition, Material
from aero_perception.training.settings import TrainingSettings


class SceneSet(NamedTuple):
    settings: BinSettings
    frames: int
    share: float  # of the crops


# Their coarse threads and countersunk heads are rare in the catalogue's mix.
WOOD_SCREWS = ",".join(
    f"{family}_M{diameter}x{length}"
    for family in ("wood_screw", "star_wood_screw")
    for diameter, length in ((4, 30), (4, 50), (5, 25), (5, 40), (5, 60), (6, 50), (8, 40), (8, 80))
)
SCENE_SETS = {
    "mix": SceneSet(BinSettings(28610), 1000, 0.24),
    "heaps": SceneSet(BinSettings(28611, condition=Condition.STACKED), 600, 0.2),
    "wood_screws": SceneSet(BinSettings(28612, WOOD_SCREWS, condition=Condition.NORMAL), 160, 0.06),
    "small_piles": SceneSet(BinSettings(28613, condition=Condition.SMALL_PILES), 160, 0.05),
    "clutter": SceneSet(BinSettings(28614, condition=Condition.EMPTY), 480, 0.1),
    "look_alikes": SceneSet(BinSettings(28615, condition=Condition.LOOK_ALIKES), 720, 0.16),
    "small": SceneSet(BinSettings(28616, condition=Condition.SMALL), 160, 0.04),
    "polished": SceneSet(
        BinSettings(28617, condition=Condition.BINNED, finish=Material.POLISHED), 160, 0.04
    ),
}
PHOTOGRAPHS_SHARE = 0.11  # of all real sets together
QUALITY = 0.5  # more frames teach more than less grain does
STEPS, BATCH_SIZE = 3600, 32
RATE_FROM_A_MODEL, RATE_FROM_A_TRUNK = 0.0006, 0.002


def train_parts(
    out: Annotated[Path, typer.Option(help="Gets the folders `scenes` and `model`.")],
    photographs: Annotated[
        list[Path] | None, typer.Argument(help="Labelled real sets of fasteners.")
    ] = None,
    init: Annotated[
        str, typer.Option(help="The model to start from, or `none` for an ImageNet trunk.")
    ] = "parts",
    steps: Annotated[int, typer.Option(min=1, help="The budget of the training.")] = STEPS,
    scenes: Annotated[
        float, typer.Option(min=0.001, help="Multiplies the number of simulated frames.")
    ] = 1.0,
    repulsion: Annotated[float, typer.Option(min=0, help="Weight of the repulsion loss.")] = 0.0,
    workers: Annotated[int, typer.Option(min=1, help="Processes that render.")] = 1,
    device: Device = "auto",
) -> None:
    """Render the scenes for a fastener model, and train it. Repeat it to resume."""
    photographs = photographs or []
    for folder in photographs:
        if not folder.exists():  # said now, and not after an hour of rendering
            raise typer.BadParameter(f"{folder} does not exist.")
    folders = [out / "scenes" / name for name in SCENE_SETS]
    for folder, each in zip(folders, SCENE_SETS.values(), strict=True):
        count = VIEWS_A_SCENE * math.ceil(scenes * each.frames / VIEWS_A_SCENE)
        console.print(f"Scenes: {folder.name}")
        render_bins(folder, count, replace(each.settings, quality=QUALITY), workers)
    shares = [each.share for each in SCENE_SETS.values()]
    shares += [PHOTOGRAPHS_SHARE / len(photographs) for _ in photographs]
    from_a_trunk = init == "none"
    settings = TrainingSettings(
        data=(*folders, *photographs),
        out=out / "model",
        shares=tuple(shares),
        init=None if from_a_trunk else init,
        forget=True,
        steps=steps,
        batch_size=BATCH_SIZE,
        optimizer="muon",
        learning_rate=RATE_FROM_A_TRUNK if from_a_trunk else RATE_FROM_A_MODEL,
        repulsion_weight=repulsion,
        device=device,
        resume=True,
    )
    train_and_report(settings)
