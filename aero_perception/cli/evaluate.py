"""`aero eval`."""

from pathlib import Path
from typing import Annotated

import typer

from aero_perception.cli.figures_file import FiguresFile
from aero_perception.cli.printing import collected_warnings, console, further_figures, print_scores
from aero_perception.core.errors import InputError


def evaluate(
    data: Annotated[
        list[Path], typer.Argument(help="YOLO, VOC, COCO, Labelme, DOTA or BOP folders.")
    ],
    model: Annotated[str, typer.Option(help="A bundled model's name, or a folder.")] = "parts",
    split: Annotated[str, typer.Option(help="The split to score: train, val or test.")] = "val",
    json_file: Annotated[
        Path | None, typer.Option("--json", help="Write the figures to this JSON file.")
    ] = None,
    report: Annotated[Path | None, typer.Option(help="A folder for an HTML report.")] = None,
    threshold: Annotated[
        float | None,
        typer.Option(
            min=0.03, max=1, help="The score for precision and recall. Default: the model's."
        ),
    ] = None,
    min_visibility: Annotated[
        float, typer.Option(min=0, max=1, help="Do not count parts labelled as less visible.")
    ] = 0.0,
    tile_width: Annotated[
        int | None, typer.Option(min=64, help="Also search tiles of this many pixels across.")
    ] = None,
    device: Annotated[
        str, typer.Option(help="auto, cpu (int8), cuda, or float (the plain network).")
    ] = "auto",
) -> None:
    """Score a model on labelled images, as COCO does."""
    from aero_perception.inference.engine import Engine
    from aero_perception.training import evaluation
    from aero_perception.training.report import REPORT_FILE, check_report_folder, write_report

    figures_file = FiguresFile("eval", json_file)
    if report:
        check_report_folder(report)
        page = report.resolve() / REPORT_FILE
        if json_file and page.is_relative_to(json_file.resolve()):
            raise InputError(f"--json and --report both need {json_file}. Choose another --json.")
    with Engine(model, device) as engine, collected_warnings() as warnings:
        overall, by_set = evaluation.evaluate(engine, data, split, min_visibility, tile_width)
    description = engine.description
    threshold = description.score_threshold if threshold is None else threshold
    total = evaluation.summarise(overall, description, threshold)
    sets = {name: evaluation.summarise(s, description, threshold) for name, s in by_set.items()}
    rows = sets | {"all sets": total} if len(sets) > 1 else sets
    print_scores(rows)
    figures = total | {
        "model": model,
        "device": engine.device_summary,
        "split": split,
        "min_visibility": min_visibility,
        "sets": sets,
        "warnings": warnings,
    }
    figures_file.write(figures)
    if report:
        page = write_report(report, overall, figures | {"sets": rows}, list(further_figures(rows)))
        console.print(f"The report is {page}", soft_wrap=True)
