"""The report's rows: what they hold, where they wait, and the CSV file."""

from __future__ import annotations

import codecs
import csv
import json
from array import array
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

import numpy as np

from aero_perception.findings.finding import Finding

Row = dict[str, Any]

FINDING, NOT_INSPECTED, CLEAN = "finding", "not inspected", "clean"
COLUMNS = (
    *("status", "finding", "file", "class", "score", "width_px", "height_px", "mask_area_px"),
    *("x0", "y0", "x1", "y1", "frame", "time_s", "first_frame", "last_frame", "first_time_s"),
    *("last_time_s", "frames_seen", "picture", "cause", "plain_picture", "frame_picture"),
)
SCORE_DIGITS = 3  # in the CSV file and on the page alike, so that a filter gives the same rows
FORMULA_STARTS = ("=", "+", "-", "@")


class Spool:
    """Rows in a scratch file. Memory holds only each one's place and two ranks."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._index = file, array("d")

    def __len__(self) -> int:
        return len(self._index) // 3

    def add(self, row: Row, number: int, severity: float) -> None:
        offset = self._file.seek(0, 2)
        self._file.write(json.dumps(row).encode() + b"\n")
        self._index.extend((offset, number, severity))

    def rows(self, *, worst_first: bool = False) -> Iterator[Row]:
        offsets, numbers, severities = np.array(self._index).reshape(-1, 3).T
        for offset in offsets[np.lexsort((numbers, -severities * worst_first))]:
            self._file.seek(int(offset))
            yield json.loads(self._file.readline())


def finding_row(number: int, finding: Finding) -> Row:
    x0, y0, x1, y1 = (round(edge) for edge in finding.xyxy.tolist())
    return {
        "status": FINDING,
        "finding": number,
        "file": finding.source,
        "class": finding.label,
        "score": round(finding.score, SCORE_DIGITS),
        "width_px": x1 - x0,
        "height_px": y1 - y0,
        "mask_area_px": finding.mask_area,
        "x0": x0,
        "y0": y0,
        "x1": x1,
        "y1": y1,
        "frame": finding.frame,
        "time_s": finding.seconds,
        "first_frame": finding.first_frame,
        "last_frame": finding.last_frame,
        "first_time_s": finding.first_seconds,
        "last_time_s": finding.last_seconds,
        "frames_seen": finding.frames_seen,
        "size_wh": finding.whole.size_wh,
    }


def write_csv(file: BinaryIO, rows: Iterable[Row]) -> None:
    text = codecs.getwriter("utf-8-sig")(file, "replace")  # the mark makes Excel read UTF-8
    writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC, extrasaction="ignore")
    writer.writeheader()
    writer.writerows({key: _as_text(value) for key, value in row.items()} for row in rows)


def _as_text(value: object) -> object:
    """Escapes a text that a spreadsheet would run as a formula, such as `=cmd|…`."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS)
    return f"'{value}" if is_formula else value
