"""One decision as the JSON document that the viewer draws. Positions are the camera's pixels."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.core.status import Status
from aero_perception.picking.result import PickResult
from aero_perception.reporting.picture import heights, legend, marks, style
from aero_perception.reporting.picture.view import View
from aero_perception.reporting.shown import ShownDecision
from aero_perception.reporting.viewer.encoding import css_colour, data_url, svg_path
from aero_perception.reporting.viewer.parts import part_entries
from aero_perception.reporting.viewer.unknown_space import unknown_space

Document = dict[str, Any]

LARGEST_SIDE = 1400  # pixels of a layer


def decision_document(shown: ShownDecision) -> Document:
    capture, result = shown.capture, shown.result
    view = _view(capture.size_wh, shown.region)
    photograph = view.photograph(capture.image)
    if shown.roi:
        marks.dim_outside(photograph, view, shown.roi)
    document = _answer(result) | _photograph(view, photograph) | {"parts": part_entries(result)}
    if capture.camera is not None:
        edges = (each for box in shown.bins for each in marks.bin_edges(box, capture.camera))
        document["bin"] = svg_path([line for lines in edges for line in lines], closed=False)
    if (space := shown.space_with_depth()) is not None:
        panel = heights.height_panel(space, view, result.detections)
        document |= {
            "heights": data_url(panel.picture, ".jpg"),
            "height_span_mm": round(1000 * panel.span),
            "height_colours": [css_colour(colour) for colour in heights.scale_colours(9).tolist()],
            "unknown": data_url(unknown_space(space, result, view), ".png"),
        }
    return document


def fault_document(status: Status, reason: str) -> Document:
    """The document of a fault that has no picture."""
    nothing = Detections(np.empty((0, 4)), np.empty(0), np.empty(0, int), ())
    return _answer(PickResult(status, reason, nothing, []))


def picture_document(image: Image) -> Document:
    """The document of a plain picture, for a node that publishes only `annotated`."""
    size_wh = image.shape[1], image.shape[0]
    view = _view(size_wh, (0, 0, *size_wh))
    return _photograph(view, view.photograph(image))


def _answer(result: PickResult) -> Document:
    return {
        "status": result.status.name,
        "colour": css_colour(style.status_colour(result.status)),
        "headline": legend.headline(result),
        "explanation": legend.explanation(result),
    }


def _view(size_wh: tuple[int, int], region: ArrayLike) -> View:
    """A view of the region at the camera's own resolution, unless that is too large to send."""
    edges = View.fitted(size_wh, region, size_wh).xyxy.round()
    side = min(int((edges[2:] - edges[:2]).max()), LARGEST_SIDE)
    return View.fitted(size_wh, edges, (side, side))


def _photograph(view: View, photograph: Image) -> Document:
    return {"region": view.xyxy.tolist(), "photograph": data_url(photograph, ".jpg")}
