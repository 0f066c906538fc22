"""What the picture's marks mean, in words for someone who has not read the docs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.status import Status
from aero_perception.media.drawing import Colour
from aero_perception.picking.result import PickResult
from aero_perception.reporting.picture import style
from aero_perception.reporting.picture.marks import Mark

HEADLINES = {
    Status.NOTHING_PICKABLE: "Nothing can be picked",
    Status.EMPTY: "There is nothing left to pick",
    Status.NO_IMAGE: "The camera sends no new picture",
    Status.BAD_IMAGE: "The picture cannot be used",
    Status.NO_3D: "Positions cannot be measured",
    Status.NOT_SET_UP: "A setting is missing, so no pick is chosen",
}
_ROW, _SIZE, _INDENT = 29, 15, 34  # pixels


class Entry(NamedTuple):
    text: str
    symbol: Literal["tag", "outline", "solid", "line", "arrow", "heading"] = "heading"
    colour: Colour = style.MUTED
    tag: str = ""


def headline(result: PickResult) -> str:
    if result.ranked_rows:
        best = result.picks[0]
        return (
            f"Pick the {best.part.name if best.part else best.label} marked 1"
            + f" in {best.bin}" * bool(best.bin)
        )
    return HEADLINES.get(result.status, "There is no answer")


def explanation(result: PickResult) -> str:
    if not result.ranked_rows:
        return result.reason[:1].upper() + result.reason[1:]
    seen, picks = len(result.detections), len(result.ranked_rows)
    counted = f"{picks} of the {seen} parts found can be picked"
    counted = counted if seen > 1 else "It is the only part found"
    return f"{counted}. Note: {result.reason}" if result.reason else counted


def part_marks(result: PickResult) -> tuple[dict[int, Mark], list[Entry]]:
    """Each part's mark by its row, the picks first, and the legend's entries for them."""
    marks, entries = {}, []
    for rank, row in enumerate(result.ranked_rows, start=1):
        marks[row] = Mark(style.PICK if rank > 1 else style.BEST, str(rank))
    if marks:
        entries.append(Entry("the best pick", "tag", style.BEST, "1"))
    if result.fingertips is not None:
        entries.append(Entry("where the tool comes down", "solid", style.WHITE))
    if marks and result.picks[0].direction_known:
        entries.append(Entry("from its head to its tip", "arrow", style.BEST))
    if len(marks) > 1:
        entries.append(Entry("the other picks, in order", "tag", style.PICK, "2"))

    rejected = result.reject_reasons
    if rejected:
        entries.append(Entry("Passed over, and why:"))
    for reason, count in Counter(rejected.values()).most_common():
        mark = Mark(style.reason_colour(reason), style.reason_letter(reason))
        marks |= {row: mark for row, own in rejected.items() if own is reason}
        entries.append(Entry(f"{reason.value} ({count})", "tag", *mark))

    found = result.detections
    if unjudged := [row for row in range(len(found)) if row not in marks]:
        entries.append(Entry("Found, but not judged:"))
    for class_id, count in Counter(found.class_ids[unjudged].tolist()).most_common():
        name = found.class_names[class_id]
        entries.append(Entry(f"{name} ({count})", "outline", style.class_colour(class_id)))
    marks |= {row: Mark(style.class_colour(found.class_ids[row]), "") for row in unjudged}
    return marks, entries or [Entry("No part was found.")]


def draw_legend(canvas: Image, entries: Sequence[Entry]) -> None:
    """Draws the legend in columns, shrunk until every entry fits."""
    size_wh = np.array(canvas.shape[1::-1])
    column = _INDENT + max(style.text_width(entry.text, _SIZE) for entry in entries) + _SIZE
    space_wh = size_wh
    while np.prod(space_wh // (column, _ROW)) < len(entries):
        space_wh = np.ceil(1.05 * space_wh).astype(int)
    sheet = style.blank(space_wh.tolist())
    _draw_columns(sheet, entries, space_wh[0] // column)
    canvas[:] = cv2.resize(sheet, size_wh.tolist(), interpolation=cv2.INTER_AREA)


def _draw_columns(canvas: Image, entries: Sequence[Entry], columns: int) -> None:
    """Draws the entries. A heading starts a new column if there is room."""
    rows, width = len(canvas) // _ROW, canvas.shape[1]
    place = 0
    for number, entry in enumerate(entries):
        next_column = -(-place // rows) * rows
        if entry.symbol == "heading" and next_column + len(entries) - number <= rows * columns:
            place = next_column
        column, row = divmod(place, rows)
        _draw_entry(canvas, entry, column * (width // columns), row * _ROW + _ROW // 2)
        place += 1


def _draw_entry(canvas: Image, entry: Entry, left: int, middle: int) -> None:
    if entry.symbol == "heading":
        style.write(canvas, entry.text, (left, middle), _SIZE, entry.colour)
        return
    if entry.symbol == "tag":
        style.draw_tag(canvas, entry.tag, (left + 12, middle), 11, entry.colour)
    elif entry.symbol == "arrow":
        ends = (left + 2, middle), (left + 22, middle)
        cv2.arrowedLine(canvas, *ends, entry.colour, 2, cv2.LINE_AA, tipLength=0.35)
    else:
        half, thickness = {"outline": (8, 2), "solid": (5, -1), "line": (1, -1)}[entry.symbol]
        corners = (left + 2, middle - half), (left + 22, middle + half)
        cv2.rectangle(canvas, *corners, entry.colour, thickness)
    style.write(canvas, entry.text, (left + _INDENT, middle), _SIZE)
