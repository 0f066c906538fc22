"""`aero check`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from aero_perception.cli.figures_file import FiguresFile
from aero_perception.cli.printing import console

SHOWN_PROBLEMS = 50


def check(
    data: Annotated[Path, typer.Argument(help="A YOLO, VOC, COCO, Labelme, DOTA or BOP folder.")],
    model: Annotated[
        str, typer.Option(help="Give box sizes at this model's input size.")
    ] = "parts",
    json_file: Annotated[
        Path | None, typer.Option("--json", help="Write the findings to this JSON file.")
    ] = None,
) -> None:
    """Audit a data set: classes, box sizes, faulty labels and look-alike images."""
    from aero_perception.core.model_folder import find_model, read_description
    from aero_perception.data.audit import SMALLEST_SEEN, audit
    from aero_perception.data.reading import read_set

    figures_file = FiguresFile("check", json_file)
    width, height = input_wh = read_description(find_model(model)).input_wh
    found = audit(read_set(data), input_wh)
    splits, problems = found.usable.splits, found.usable.problems

    table = Table(box=None)
    table.add_column(f"Format: {found.usable.label_format}", overflow="fold")
    for heading in (*splits, "Least / median / largest", f"Under {SMALLEST_SEEN} px"):
        table.add_column(heading, justify="right")
    table.add_row("Images", *(str(len(samples)) for samples in splits.values()))
    for name, figures in found.classes.items():
        sides = " / ".join(f"{side:.0f}" for side in figures.sides)
        table.add_row(
            Text(f"  {name}"), *map(str, figures.by_split.values()), sides, str(figures.too_small)
        )
    console.print(table)
    console.print(f"Sizes are a box's longer side, once its image is fitted into {width}x{height}.")
    console.print(f"Images without objects: {found.without_objects}\nProblems: {len(problems)}")
    for problem in problems[:SHOWN_PROBLEMS]:
        console.print(f"  {typer.format_filename(problem)}", soft_wrap=True)
    if len(problems) > SHOWN_PROBLEMS:
        console.print(f"  and {len(problems) - SHOWN_PROBLEMS} more, which --json lists")
    figures_file.write(found.figures())
