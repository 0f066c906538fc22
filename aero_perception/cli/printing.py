"""Console output that the commands share. Users' names are never read as markup."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

console = Console(markup=False, highlight=False, emoji=False)
messages = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)

SCORE_COLUMNS = {
    "images": "Images",
    "map50": "mAP50",
    "map": "mAP",
    "precision": "Precision",
    "recall": "Recall",
    "false_per_image": "False/image",
}
FURTHER_FIGURES = {
    "mask_map50": "mask mAP50 {:.3f}",
    "mask_map": "mask mAP {:.3f}",
    "axis_error_median_deg": "median axis error {:.1f} degrees",
    "head_told_from_tip": "head told from tip {:.1%}",
    "visibility_error_mean": "mean visibility error {:.2f}",
}


class MessageHandler(logging.Handler):
    """Prints log records above any progress bar."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            messages.print(f"Warning: {record.getMessage()}", style="yellow")
        else:
            messages.print(record.getMessage())


def say(line: str, err: bool = False) -> None:
    # Not through rich, which would take brackets in a file name for markup.
    typer.echo(typer.format_filename(line), err=err)


@contextmanager
def collected_warnings() -> Iterator[list[str]]:
    """The warnings that are printed inside the block, for a file to repeat."""
    warnings: list[str] = []

    def collect(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            warnings.append(record.getMessage())
        return True

    log = logging.getLogger("aero_perception")
    log.addFilter(collect)
    try:
        yield warnings
    finally:
        log.removeFilter(collect)


def print_scores(figures: Mapping[str, Mapping[str, Any]]) -> None:
    table = Table(box=None)
    table.add_column("Set", overflow="fold")
    for heading in SCORE_COLUMNS.values():
        table.add_column(heading, justify="right", no_wrap=True)
    for name, scores in figures.items():
        table.add_row(Text(name), *(_cell(scores[key]) for key in SCORE_COLUMNS))
        for class_name, ap50 in scores["ap50_by_class"].items():
            recall = _cell(scores["recall_by_class"].get(class_name))
            table.add_row(Text(f"  {class_name}"), "", _cell(ap50), "", "", recall, style="dim")
    console.print(table)
    threshold = next(iter(figures.values()))["threshold"]
    console.print(f"Precision, recall and false detections are at a score of {threshold:g}.")
    for line in further_figures(figures):
        console.print(line, soft_wrap=True)


def further_figures(figures: Mapping[str, Mapping[str, Any]]) -> Iterator[str]:
    """A line for each set, with what only some models and labels give."""
    for name, scores in figures.items():
        parts = [
            text.format(scores[key])
            for key, text in FURTHER_FIGURES.items()
            if scores[key] is not None
        ]
        if (point := scores["any_class"]) and scores["objects"]:
            recall, false = _cell(point["recall"]), point["false_per_image"]
            parts.append(f"for any class, recall {recall} with {false:.2f} false an image")
        if pictures := scores["by_picture"]:
            parts += [
                f"{pictures[some]} of {pictures[kind]} {kind} pictures {some} "
                f"({pictures[some] / pictures[kind]:.1%})"
                for kind, some in (("defective", "caught"), ("sound", "flagged"))
                if pictures[kind]
            ]
            if pictures["not_inspected"]:
                parts.append(f"{pictures['not_inspected']} not inspected")
        if parts:
            yield f"{name}: {', '.join(parts)}"


def _cell(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)
