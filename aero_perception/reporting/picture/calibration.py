"""The picture to check a calibration by: the bin over the photograph and over the heights."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.picking.teaching.calibration import BinCalibration
from aero_perception.reporting.picture import heights, marks, style
from aero_perception.reporting.picture.view import View

_GAP, _CAPTION, _LINE, _TEXT = 16, 34, 24, 14  # in pixels
_LARGEST_PANEL, _NARROWEST_PANEL = (680, 680), 420
_MARGIN = 0.2  # around the roi, as a share of its longer side
_WARNING = (60, 200, 255)


def draw_calibration(calibration: BinCalibration) -> Image:
    space = calibration.space
    assert space.roi is not None and space.bin is not None
    margin = _MARGIN * np.subtract(space.roi[2:], space.roi[:2]).max()
    edges = space.roi + margin * np.array([-1, -1, 1, 1])
    view = View.fitted(space.camera.size_wh, edges, _LARGEST_PANEL)
    photograph = view.photograph(space.image)
    marks.dim_outside(photograph, view, space.roi)
    for row in range(len(calibration.detections)):
        marks.draw_lines(
            photograph, view, marks.part_outlines(calibration.detections, row), style.PICK, 1
        )
    whole_bin = Detections(np.array([space.roi]), np.ones(1), np.zeros(1, int), ())
    relief = heights.height_panel(space, view, whole_bin)

    panel_width, panel_height = max(view.size_wh[0], _NARROWEST_PANEL), view.size_wh[1]
    width, text_top = 2 * panel_width + 3 * _GAP, panel_height + 2 * _CAPTION + _GAP
    lines = [
        (line, _WARNING if remark.is_warning else style.WHITE)
        for remark in calibration.remarks
        for line in style.wrapped(remark.text, width - 2 * _GAP, _TEXT, 4)
    ]
    canvas = style.blank((width, text_top + _LINE * len(lines)))
    panels = {"The bin, the parts, and the roi (bright)": photograph, "Heights": relief.picture}
    for number, (caption, panel) in enumerate(panels.items()):
        left = _GAP + number * (panel_width + _GAP)
        marks.draw_bin(panel, view, space.bin, space.camera)
        canvas[_CAPTION : _CAPTION + panel_height, left : left + view.size_wh[0]] = panel
        style.write(canvas, caption, (left, _CAPTION // 2), 15, style.MUTED)
    heights.draw_scale(canvas, left, panel_height + 3 * _CAPTION // 2, panel_width, relief.span)
    for number, (line, colour) in enumerate(lines):
        style.write(canvas, line, (_GAP, text_top + number * _LINE), _TEXT, colour)
    return canvas
