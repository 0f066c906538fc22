"""Lays out the answer, the photograph, the heights, a close-up and the legend."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.media.capture import Capture
from aero_perception.picking.result import PickResult
from aero_perception.reporting.picture import heights, legend, marks, style
from aero_perception.reporting.picture.view import View
from aero_perception.reporting.shown import ShownDecision

# In pixels. The lettering is still easy to read when the whole is fitted to a laptop's screen.
_GAP, _HEADER, _CAPTION, _SCALE = 16, 100, 30, 30
_LARGEST_PANEL, _NARROWEST_PANEL = (680, 680), 380
_CLOSE_UP, _SIDEBAR, _FOOTER = (400, 176), 400, 206


def draw_decision(shown: ShownDecision) -> Image:
    """Draws a decision. The size depends only on the camera and the `roi`, so a stream keeps it."""
    capture, result, roi, boxes = shown
    view = View.fitted(capture.size_wh, shown.region, _LARGEST_PANEL)
    panel_width, panel_height = max(view.size_wh[0], _NARROWEST_PANEL), view.size_wh[1]
    top, right = _HEADER + _CAPTION, 2 * _GAP + panel_width
    width, height = right + panel_width + _GAP, top + panel_height + _SCALE + _GAP
    part_marks, entries = legend.part_marks(result)
    if boxes and capture.camera is not None:
        entries.insert(0, legend.Entry("the bin, as you set it", "line", style.BIN))

    if panel_width < 0.8 * panel_height:
        canvas = style.blank((width + _SIDEBAR + _GAP, height))
        notes = canvas[_HEADER:-_GAP, width:-_GAP]
        beside_close_up = notes[_FOOTER + _GAP :]
    else:
        canvas = style.blank((width, height + _FOOTER + _GAP))
        notes = canvas[height:-_GAP, _GAP:-_GAP]
        beside_close_up = notes[:, _CLOSE_UP[0] + 2 * _GAP :]
    _draw_header(canvas, result)
    if result.ranked_rows:
        _draw_close_up(notes, capture, result)
    legend.draw_legend(beside_close_up if result.ranked_rows else notes, entries)

    photograph = view.photograph(capture.image)
    if roi:
        marks.dim_outside(photograph, view, roi)
    if capture.camera is not None:
        for box in boxes:
            marks.draw_bin(photograph, view, box, capture.camera)
    marks.draw_parts(photograph, view, result, part_marks)
    marks.draw_best_pick(photograph, view, result)
    marks.draw_tags(photograph, view, result, part_marks)
    searched = " (dim: not searched)" if roi else ""
    _place(canvas, photograph, (_GAP, top), f"The camera's view{searched}")

    if (space := shown.space_with_depth()) is None:
        _place(canvas, np.zeros_like(photograph), (right, top), "Heights: there is no depth")
        return canvas
    panel = heights.height_panel(space, view, result.detections)
    for box in boxes:
        marks.draw_bin(panel.picture, view, box, space.camera)
    marks.draw_best_pick(panel.picture, view, result)
    _place(canvas, panel.picture, (right, top), "Heights in the same view")
    heights.draw_scale(canvas, right, top + panel_height + _SCALE // 2, panel_width, panel.span)
    return canvas


def _draw_header(canvas: Image, result: PickResult) -> None:
    name, colour = result.status.name, style.status_colour(result.status)
    end = _GAP + style.text_width(name, 16, bold=True) + 20
    cv2.rectangle(canvas, (_GAP, 12), (end, 44), colour, cv2.FILLED)
    style.write(canvas, name, (_GAP + 10, 28), 16, style.INK, bold=True)
    style.write(canvas, legend.headline(result), (end + 14, 28), 21, bold=True)
    lines = style.wrapped(legend.explanation(result), canvas.shape[1] - 2 * _GAP, 15, 2)
    for number, line in enumerate(lines):
        style.write(canvas, line, (_GAP, 63 + 24 * number), 15)


def _draw_close_up(notes: Image, capture: Capture, result: PickResult) -> None:
    row, best = result.ranked_rows[0], result.picks[0]
    points = np.vstack(
        [result.detections.xyxy[row].reshape(2, 2), *marks.fingertip_outlines(result)]
    )
    near, far = points.min(axis=0), points.max(axis=0)
    sides = np.multiply(_CLOSE_UP, 1.25 * ((far - near) / _CLOSE_UP).max())
    corner = ((near + far - sides) / 2).clip(0, np.maximum(capture.size_wh - sides, 0))
    view = View.fitted(capture.size_wh, [*corner, *(corner + sides)], _CLOSE_UP)
    panel = view.photograph(capture.image)
    marks.draw_best_pick(panel, view, result)
    marks.draw_direction(panel, view, result)
    length, width = (f"{1000 * side:.0f}" for side in best.size[:2])
    caption = f"Pick 1: {length} x {width} mm, {best.position[2]:.2f} m away"
    if best.part is not None:
        caption = f"Pick 1, verified: grip '{best.part.grip}'"
    _place(notes, panel, (0, _CAPTION), caption)


def _place(canvas: Image, panel: Image, corner: tuple[int, int], caption: str) -> None:
    x, y = corner
    canvas[y : y + panel.shape[0], x : x + panel.shape[1]] = panel
    style.write(canvas, caption, (x, y - _CAPTION // 2), 15, style.MUTED)
