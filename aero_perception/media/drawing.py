"""Draws detections so that a crowd of small parts stays readable."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.boxes import intersections
from aero_perception.core.detections import Detections

Colour = tuple[int, int, int]  # BGR

# Light enough for dark text, and far from the greys of metal.
_PALETTE: tuple[Colour, ...] = (
    (40, 176, 255),  # amber
    (255, 208, 64),  # sky
    (120, 230, 90),  # green
    (220, 130, 255),  # pink
    (70, 240, 240),  # yellow
    (255, 150, 170),  # violet
    (115, 115, 255),  # coral
    (205, 240, 120),  # mint
    (150, 200, 225),  # sand
    (60, 215, 170),  # lime
)
_INK: Colour = (24, 24, 24)
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_REFERENCE_SIDE = 900  # up to this size, lines are one pixel wide; beyond it all grows
_MAX_COVERED_SHARE = 0.12  # of a tag's area that may lie on other parts
_TINT = 0.2
_CROWD = 8  # detections
_WIDEST_TAG = 1.4  # box widths
_IN_FULL_VIEW = 0.95  # a part at least this visible gets no gauge


class _Style(NamedTuple):
    line: int
    font_scale: float
    padding: int


def class_colour(class_id: int) -> Colour:
    return _PALETTE[class_id % len(_PALETTE)]


def draw_detections(bgr: Image, detections: Detections, *, captions: bool = True) -> Image:
    """A copy of the image with boxes, masks, axes, visibility gauges, tags and class counts.

    A tag goes only where it hides no other tag and little of any other part, the best scores
    first. It shrinks to the score or is left out in a crowd, where colour still gives the class.
    """
    canvas = np.array(bgr, order="C")
    height, width = canvas.shape[:2]
    zoom = max(1.0, max(width, height) / _REFERENCE_SIDE)
    style = _Style(round(zoom), 0.36 * zoom, round(2 * zoom))
    detections = detections[np.flatnonzero(np.isfinite(detections.xyxy).all(axis=1))]
    if len(detections) == 0:
        return canvas
    boxes = np.clip(detections.xyxy, 0, (width, height) * 2).round().astype(int)
    colours = [class_colour(class_id) for class_id in detections.class_ids]

    for row in reversed(range(len(boxes))):  # the best end up on top
        if detections.has_mask(row):
            _draw_mask(canvas, detections, row, colours[row], style)
        _draw_box(canvas, boxes[row], colours[row], style)
        if detections.visibility is not None and detections.visibility[row] < _IN_FULL_VIEW:
            _draw_gauge(canvas, boxes[row], detections.visibility[row], colours[row], style)
        if detections.axes is not None and np.isfinite(detections.axes[row]).all():
            signed = detections.axis_signed is not None and bool(detections.axis_signed[row])
            _draw_axis(canvas, boxes[row], detections.axes[row], signed, colours[row], style)

    if not captions:
        return canvas
    tags = _draw_legend(canvas, detections, boxes, style)
    for row in range(len(boxes)):
        for text in _tag_texts(detections, row, boxes[row], style):
            spot = _free_spot(_tag_size(text, style), row, boxes, tags, (width, height))
            if spot is not None:
                _draw_tag(canvas, text, spot, colours[row], style)
                tags.append(spot)
                break
    return canvas


def as_jpeg(picture: Image) -> bytes:
    """With colour at full resolution, which thin outlines need."""
    full_colour = cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85, *full_colour])[1].tobytes()


def _draw_box(canvas: Image, box: Floats, colour: Colour, style: _Style) -> None:
    x0, y0, x1, y1 = box.tolist()
    # Nested one-pixel frames keep corners square. The dark one shows on a light table.
    for grow in range(style.line + 1):
        shade = colour if grow < style.line else _darker(colour)
        cv2.rectangle(canvas, (x0 - grow, y0 - grow), (x1 - 1 + grow, y1 - 1 + grow), shade)


def _draw_mask(canvas: Image, found: Detections, row: int, colour: Colour, style: _Style) -> None:
    """Draws a mask as an outline and a light tint, so that the defect can still be judged."""
    window, mask = found.patch(row, (canvas.shape[1], canvas.shape[0]))
    canvas[window][mask] = (1 - _TINT) * canvas[window][mask] + _TINT * np.array(colour)
    corner = window[1].start, window[0].start
    outlines, _ = cv2.findContours(
        mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=corner
    )
    cv2.drawContours(canvas, outlines, -1, colour, style.line)


def _draw_gauge(canvas: Image, box: Floats, share: float, colour: Colour, style: _Style) -> None:
    """A bar along the bottom of the box, filled as far as the part is visible."""
    x0, _, x1, y1 = box.tolist()
    top = y1 - 3 * style.line
    cv2.rectangle(canvas, (x0, top), (x1 - 1, y1 - 1), _INK, cv2.FILLED)
    filled = round(max(float(share), 0.0) * (x1 - 1 - x0))
    cv2.rectangle(canvas, (x0, top), (x0 + filled, y1 - 1), colour, cv2.FILLED)


def _draw_axis(
    canvas: Image, box: Floats, axis: Floats, signed: bool, colour: Colour, style: _Style
) -> None:
    if not axis.any():
        return
    centre, half_wh = (box[:2] + box[2:]) / 2, (box[2:] - box[:2]) / 2
    reach = 0.75 * max(float((half_wh / np.maximum(np.abs(axis), 1e-6)).min()), 1.0)
    tail, tip = ((centre + sign * reach * axis).round().astype(int).tolist() for sign in (-1, 1))
    head = min(0.35, 4 * style.line / reach)  # as a share of the length
    for shade, thickness in ((_INK, style.line + 2), (colour, style.line)):
        if signed:
            cv2.arrowedLine(canvas, tail, tip, shade, thickness, cv2.LINE_AA, tipLength=head)
        else:
            cv2.line(canvas, tail, tip, shade, thickness, cv2.LINE_AA)


def _draw_legend(
    canvas: Image, detections: Detections, boxes: Floats, style: _Style
) -> list[Floats]:
    """Stack a count for each class in the emptiest corner, and return where they went."""
    height, width = canvas.shape[:2]
    class_ids, counts = np.unique(detections.class_ids, return_counts=True)
    texts = [
        f"{detections.class_names[class_id]}: {count}"
        for class_id, count in zip(class_ids, counts, strict=True)
    ]
    sizes = [_tag_size(text, style) for text in texts]
    row_width, row_height = np.max(sizes, axis=0).tolist()
    margin, total_height = 2 * style.padding, row_height * len(texts)
    corners = np.array(
        [
            (x, y, x + row_width, y + total_height)
            for y in (margin, height - margin - total_height)
            for x in (margin, width - margin - row_width)
        ]
    )
    x, y = corners[intersections(corners, boxes).sum(axis=1).argmin(), :2]
    spots = [
        np.array([x, top, x + row_width, top + row_height])
        for top in range(y, y + total_height, row_height)
    ]
    for text, spot, class_id in zip(texts, spots, class_ids, strict=True):
        _draw_tag(canvas, text, spot, class_colour(class_id), style)
    return spots


def _tag_texts(detections: Detections, row: int, box: Floats, style: _Style) -> list[str]:
    """What a tag could say, the fullest first."""
    score = f"{detections.scores[row]:.2f}"
    texts = [f"{detections.class_names[detections.class_ids[row]]} {score}"]
    if detections.visibility is not None and detections.visibility[row] < _IN_FULL_VIEW:
        texts.insert(0, f"{texts[0]}, {detections.visibility[row]:.0%} visible")
    # In a crowd, a tag much wider than its box seems to belong to the neighbours.
    widest = _WIDEST_TAG * (box[2] - box[0]) if len(detections) > _CROWD else np.inf
    return [text for text in texts if _tag_size(text, style)[0] <= widest] + [score]


def _free_spot(
    tag_wh: tuple[int, int], row: int, boxes: Floats, tags: list[Floats], image_wh: tuple[int, int]
) -> Floats | None:
    """A place for a tag that touches its box, or None."""
    tag_width, tag_height = tag_wh
    x0, y0, x1, y1 = boxes[row]
    corners = [(x, y) for y in (y0 - tag_height, y1) for x in (x0, x1 - tag_width)]
    if x1 - x0 >= tag_width and y1 - y0 >= 3 * tag_height:  # large enough to hold it
        corners.append((x0, y0))
    spots = np.array([(x, y, x + tag_width, y + tag_height) for x, y in corners])
    covered = intersections(spots, boxes)
    # A box many times the tag's size loses little under it.
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    covered[:, areas > 12 * tag_width * tag_height] = 0
    covered[:, row] = 0
    free = (
        (spots[:, :2] >= 0).all(axis=1)
        & (spots[:, 2:] <= image_wh).all(axis=1)
        & ~intersections(spots, np.array(tags)).any(axis=1)
        & (covered.sum(axis=1) <= _MAX_COVERED_SHARE * tag_width * tag_height)
    )
    return spots[free.argmax()] if free.any() else None


def _tag_size(text: str, style: _Style) -> tuple[int, int]:
    (width, height), _ = cv2.getTextSize(text, _FONT, style.font_scale, style.line)
    return width + 2 * style.padding, height + 2 * style.padding


def _draw_tag(canvas: Image, text: str, spot: Floats, colour: Colour, style: _Style) -> None:
    x0, y0, x1, y1 = spot.tolist()
    cv2.rectangle(canvas, (x0, y0), (x1 - 1, y1 - 1), colour, cv2.FILLED)
    origin = (x0 + style.padding, y1 - style.padding - 1)
    cv2.putText(canvas, text, origin, _FONT, style.font_scale, _INK, style.line, cv2.LINE_AA)


def _darker(colour: Colour) -> Colour:
    blue, green, red = (channel * 2 // 5 for channel in colour)
    return blue, green, red
