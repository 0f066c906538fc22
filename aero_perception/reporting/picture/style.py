"""The picture's colours and lettering."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.status import Status
from aero_perception.media.drawing import Colour
from aero_perception.picking.reasons import RejectReason

PAPER: Colour = (44, 38, 34)
INK: Colour = (16, 16, 16)
WHITE: Colour = (255, 255, 255)
MUTED: Colour = (196, 188, 182)
BEST: Colour = (60, 255, 60)
PICK: Colour = (110, 205, 90)
BIN: Colour = (255, 255, 170)

_STATUS_COLOURS = {Status.FOUND: BEST, Status.EMPTY: MUTED, Status.NOTHING_PICKABLE: (60, 200, 255)}
_FAULT_COLOUR = (110, 110, 255)

# A reason keeps its colour and its letter in every picture. None is green.
# The commonest come first, and differ the most.
_REASON_COLOURS: dict[RejectReason, Colour] = {
    RejectReason.COVERED: (30, 160, 255),
    RejectReason.NO_ROOM: (85, 85, 255),
    RejectReason.UNSEEN: (255, 175, 70),
    RejectReason.UNCLEAR: (255, 110, 255),
    RejectReason.TOO_STEEP: (50, 240, 255),
    RejectReason.NO_DEPTH: (255, 130, 165),
    RejectReason.APPROACH_UNSEEN: (240, 235, 40),
    RejectReason.CUT: (150, 190, 215),
    RejectReason.OUTSIDE_BIN: (165, 165, 165),
    RejectReason.TOO_WIDE: (200, 180, 255),
}
_SPARE_COLOURS: tuple[Colour, ...] = (
    *((255, 215, 200), (70, 125, 200), (190, 250, 255), (170, 110, 210)),
    *((200, 140, 110), (130, 170, 255), (230, 170, 215), (60, 175, 185)),
    *((0, 105, 235), (150, 60, 235), (235, 90, 120), (175, 165, 50)),
    *((120, 120, 175), (215, 60, 190), (0, 205, 215), (190, 160, 165)),
    *((255, 200, 130), (150, 215, 255), (225, 225, 225), (110, 60, 180)),
    *((90, 190, 250), (250, 150, 200), (60, 90, 170), (205, 205, 130), (160, 120, 250)),
)
_REASONS = list(dict.fromkeys([*_REASON_COLOURS, *RejectReason]))
_LETTERS = ascii_uppercase + "abdefghmnqrty"  # small ones that look like no capital or digit
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def status_colour(status: Status) -> Colour:
    return _STATUS_COLOURS.get(status, _FAULT_COLOUR)


def reason_colour(reason: RejectReason) -> Colour:
    colours = (*_REASON_COLOURS.values(), *_SPARE_COLOURS)
    return colours[_REASONS.index(reason) % len(colours)]


def reason_letter(reason: RejectReason) -> str:
    return _LETTERS[_REASONS.index(reason) % len(_LETTERS)]


def class_colour(class_id: int) -> Colour:
    """The colour of a part that is not judged. It is never a pick's green."""
    colours = list(_REASON_COLOURS.values())
    return colours[2 * class_id % (len(colours) - 1)]


def blank(size_wh: Sequence[int]) -> Image:
    return cv2.repeat(np.array([[PAPER]], np.uint8), size_wh[1], size_wh[0])


def text_width(text: str, size: int, bold: bool = False) -> int:
    return int(cv2.getTextSize(text, _FONT, _scale(size), 1 + bold)[0][0])


def write(
    canvas: Image,
    text: str,
    left_middle: Sequence[float],
    size: int,
    colour: Colour = WHITE,
    bold: bool = False,
) -> None:
    """Writes a line of text. `size` is the height of a capital, in pixels."""
    origin = round(left_middle[0]), round(left_middle[1] + size / 2)
    cv2.putText(canvas, text, origin, _FONT, _scale(size), colour, 1 + bold, cv2.LINE_AA)


def wrapped(text: str, width: int, size: int, max_lines: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    if len(lines) > max_lines:
        lines[max_lines - 1] = lines[max_lines - 1].rpartition(" ")[0] + " ..."
    return lines[:max_lines]


def draw_tag(
    canvas: Image, text: str, centre: Sequence[float], radius: int, colour: Colour
) -> None:
    """A rank on a disc, or a reason's letter on a square."""
    x, y = round(centre[0]), round(centre[1])
    for grow, shade in ((1, INK), (0, colour)):
        reach = radius + grow
        if text.isdecimal():
            cv2.circle(canvas, (x, y), reach, shade, cv2.FILLED, cv2.LINE_AA)
        else:
            corners = (x - reach + 1, y - reach + 1), (x + reach - 1, y + reach - 1)
            cv2.rectangle(canvas, *corners, shade, cv2.FILLED)
    size = round(radius * (1.25 - 0.15 * len(text)))
    write(canvas, text, (x + 0.5 - text_width(text, size) / 2, y), size, INK)


def _scale(size: int) -> float:
    return size / 21
