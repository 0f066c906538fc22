"""What is drawn over the photograph and the heights: parts, fingers and the bin."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.geometry.located import Located
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.media.drawing import Colour
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.result import PickResult
from aero_perception.reporting.picture.style import BEST, BIN, INK, WHITE, draw_tag
from aero_perception.reporting.picture.view import View

_FRACTION_BITS = 3  # of a pixel, for OpenCV's drawing
_MASK_ZOOM = 3  # so that an outline does not show the mask's cells as steps
_BEST_TAG, _TAG = 13, 9  # radii in pixels
_SMALLEST_LETTERED = 30  # pixels across; a letter would hide a smaller part
_NEAREST = 0.01  # metres; what is nearer to the camera cannot be projected


class Mark(NamedTuple):
    colour: Colour
    tag: str  # a rank, a reason's letter, or none


def part_outlines(detections: Detections, row: int) -> list[Floats]:
    """The outlines of a detection's mask, or else of its box, in the camera's pixels."""
    near, far = detections.xyxy[row].reshape(2, 2)
    if detections.masks is not None and detections.has_mask(row):
        fine = cv2.resize(detections.masks[row], None, fx=_MASK_ZOOM, fy=_MASK_ZOOM)
        inside = (fine >= 0.5).astype(np.uint8)
        if rings := cv2.findContours(inside, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            cell = (far - near) / fine.shape[::-1]
            return [near + (cv2.approxPolyDP(r, 0.8, True)[:, 0] + 0.5) * cell for r in rings]
    return [np.array([near, (far[0], near[1]), far, (near[0], far[1])])]


def fitted_outlines(result: PickResult, row: int) -> list[Floats]:
    """The fitted mesh's outline as short strokes if the part is verified, or else its mask's."""
    part = result.located[row].part if row in result.located else None
    if part is None or result.workspace is None:
        return part_outlines(result.detections, row)
    points, normals = part.outline[:, :3], part.outline[:, 3:]
    along = np.cross(normals, points / points[:, 2:])
    pixels = points[:, :2] / points[:, 2:] * points[:, 2].mean()
    gaps = np.sort(np.linalg.norm(pixels[:, None] - pixels, axis=2), axis=1)[:, 2]
    strokes = points[:, None] + np.median(gaps) / 2 * along[:, None] * [[-1], [1]]
    return list(result.workspace.camera.project(strokes))


def draw_parts(panel: Image, view: View, result: PickResult, marks: Mapping[int, Mark]) -> None:
    """Draws the parts' outlines, with the first of `marks` on top."""
    found = result.detections
    for row, mark in reversed(list(marks.items())):
        thickness = 1 + (mark.tag.isdecimal() or _across(view, found, row) >= _SMALLEST_LETTERED)
        draw_lines(panel, view, fitted_outlines(result, row), mark.colour, thickness)


def draw_tags(panel: Image, view: View, result: PickResult, marks: Mapping[int, Mark]) -> None:
    """Draws each tag that covers no earlier one. The best pick's stands clear of its grip."""
    taken = np.empty((0, 2))
    found = result.detections
    for row, mark in marks.items():
        centre, radius = view.to_panel(found.xyxy[row].reshape(2, 2)).mean(axis=0), _TAG
        too_small = not mark.tag.isdecimal() and _across(view, found, row) < _SMALLEST_LETTERED
        if [row] == result.ranked_rows[:1]:
            taken = np.vstack([taken, centre])
            centre, radius = _beside(view, found, row, centre), _BEST_TAG
        elif too_small or (np.abs(taken - centre).max(axis=1) < 1.8 * _TAG).any():
            continue
        if mark.tag:
            draw_tag(panel, mark.tag, centre.tolist(), radius, mark.colour)
            taken = np.vstack([taken, centre])


def draw_best_pick(panel: Image, view: View, result: PickResult) -> None:
    if not result.ranked_rows:
        return
    draw_lines(panel, view, fitted_outlines(result, result.ranked_rows[0]), BEST, 3)
    for tip in fingertip_outlines(result):
        corners = [_fixed_point(view, tip)]
        cv2.polylines(panel, corners, True, INK, 5, cv2.LINE_AA, _FRACTION_BITS)
        cv2.polylines(panel, corners, True, WHITE, 2, cv2.LINE_AA, _FRACTION_BITS)
        cv2.fillPoly(panel, corners, WHITE, cv2.LINE_AA, _FRACTION_BITS)


def draw_direction(panel: Image, view: View, result: PickResult) -> None:
    """Draws an arrow from the best pick's head to its tip, if its direction is known."""
    best, space = result.picks[0], result.workspace
    if space is None or not best.direction_known:
        return
    head, tip = view.to_panel(head_and_tip(best, space.camera)).round().astype(int).tolist()
    for colour, thickness in ((INK, 5), (BEST, 2)):
        cv2.arrowedLine(panel, head, tip, colour, thickness, cv2.LINE_AA, tipLength=0.2)


def head_and_tip(part: Located, camera: CameraModel) -> Floats:
    """The ends of an arrow along a part whose direction is known, in the camera's pixels."""
    angle = part.tool_turn
    axis = pose_matrix(part.position, part.orientation)[:3, :2] @ [np.cos(angle), -np.sin(angle)]
    return camera.project(part.position + np.outer([-0.3, 0.3], axis) * max(part.size[:2]))


def fingertip_outlines(result: PickResult) -> Sequence[Floats]:
    if result.fingertips is None or result.workspace is None:
        return []
    return list(result.workspace.camera.project(result.fingertips))


def bin_edges(box: BinBox, camera: CameraModel) -> tuple[list[Floats], list[Floats]]:
    """The edges of a bin's floor and of its walls, in segments that follow lens distortion."""
    floor = box.corners(box.half_size)
    # Each wall's top runs from one corner to the next, at its own height.
    drops = (box.size[2] - box.heights[[2, 1, 3, 0], None]) * box.axes[:, 2]
    starts, ends = box.rim_corners - drops, np.roll(box.rim_corners, -1, axis=0) - drops

    def edges(starts: Floats, ends: Floats) -> list[Floats]:
        lines = np.linspace(starts, ends, 9, axis=1)
        return [camera.project(line[line[:, 2] > _NEAREST]) for line in lines]

    walls = edges(starts, ends) + edges(floor, starts) + edges(np.roll(floor, -1, axis=0), ends)
    return edges(floor, np.roll(floor, 1, axis=0)), walls


def draw_bin(panel: Image, view: View, box: BinBox, camera: CameraModel) -> None:
    floor, walls = bin_edges(box, camera)
    draw_lines(panel, view, walls, BIN, 1, closed=False)
    draw_lines(panel, view, floor, BIN, 2, closed=False)


def dim_outside(panel: Image, view: View, roi: Sequence[int]) -> None:
    x0, y0, x1, y1 = view.to_panel(np.reshape(roi, (2, 2))).clip(0).round().astype(int).ravel()
    searched = panel[y0:y1, x0:x1].copy()
    panel //= 3
    panel[y0:y1, x0:x1] = searched


def draw_lines(
    panel: Image,
    view: View,
    lines: Sequence[Floats],
    colour: Colour,
    thickness: int,
    closed: bool = True,
) -> None:
    """Draws lines with a dark edge, so that they show on a light floor."""
    points = [_fixed_point(view, line) for line in lines if len(line)]
    for shade, width in ((INK, thickness + 1), (colour, thickness)):
        cv2.polylines(panel, points, closed, shade, width, cv2.LINE_AA, _FRACTION_BITS)


def _fixed_point(view: View, pixels: Floats) -> Floats:
    return ((view.to_panel(pixels) - 0.5) * 2**_FRACTION_BITS).round().astype(np.int32)


def _across(view: View, found: Detections, row: int) -> float:
    return float((found.xyxy[row, 2:] - found.xyxy[row, :2]).max() * view.zoom)


def _beside(view: View, found: Detections, row: int, centre: Floats) -> Floats:
    """A place for a tag beyond the part's upper end, as the fingers are at its sides."""
    outline = view.to_panel(np.vstack(part_outlines(found, row))) - centre
    if found.axes is not None and np.isfinite(axis := found.axes[row]).all() and axis.any():
        outward = -axis if axis[1] > 0 else axis
    else:
        outward = np.array([-0.7, -0.7])
    place = centre + outward * ((outline @ outward).max() + _BEST_TAG)
    return place.clip(_BEST_TAG, np.subtract(view.size_wh, _BEST_TAG))
