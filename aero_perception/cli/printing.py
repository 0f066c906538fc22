"""Console output that the commands share. Users' names are never read as markup."""

from __future__ import annotations

import json
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from aero_perception.core.errors import InputError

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


def print_scores(figures: Mapping[str, Mapping[str, Any]]) -> None:
    def cell(value: float | None) -> str:
        return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)

    table = Table(box=None)
    table.add_column("Set", overflow="fold")
    for heading in SCORE_COLUMNS.values():
        table.add_column(heading, justify="right", no_wrap=True)
    for name, scores in figures.items():
        table.add_row(Text(name), *(cell(scores[key]) for key in SCORE_COLUMNS))
        for class_name, ap50 in scores["ap50_by_class"].items():
            recall = cell(scores["recall_by_class"].get(class_name))
            table.add_row(Text(f"  {class_name}"), "", cell(ap50), "", "", recall, style="dim")
    console.print(table)
    threshold = next(iter(figures.values()))["threshold"]
    console.print(f"Precision, recall and false detections are at a score of {threshold:g}.")
    for name, scores in figures.items():
        lines = [
            text.format(scores[key])
            for key, text in FURTHER_FIGURES.items()
            if scores[key] is not None
        ]
        if point := scores["any_class"]:
            recall, false = cell(point["recall"]), point["false_per_image"]
            lines.append(f"for any class, recall {recall} with {false:.2f} false an image")
        if lines:
            console.print(f"{name}: {', '.join(lines)}", soft_wrap=True)


def check_json_path(path: Path, data: Sequence[Path], own_key: str) -> None:
    """Earlier figures, which have that key, may be replaced, but no file of a set."""
    in_a_set = any(path.resolve().is_relative_to(root.resolve()) for root in data)
    if in_a_set and path.is_file() and f'"{own_key}"'.encode() not in path.read_bytes():
        raise InputError(f"{path} belongs to the data set. Choose another --json file.")


def write_json(path: Path, figures: Mapping[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
