import base64
import json
import re
from dataclasses import replace

import cv2
import numpy as np
import pytest

from aero_perception.picking.merging import merged
from aero_perception.reporting.shown import ShownDecision
from aero_perception.reporting.viewer.document import decision_document
from toy_pile import CAMERA, FLOOR, Pile


def document_of(capture, result, roi=None):
    document = decision_document(ShownDecision.of(capture, result, roi))
    return json.loads(json.dumps(document, allow_nan=False))


def points_of(path):
    return np.array(re.findall(r"-?[\d.]+", path), float).reshape(-1, 2)


def layer(url):
    return cv2.imdecode(np.frombuffer(base64.b64decode(url.partition(",")[2]), np.uint8), -1)


@pytest.mark.parametrize("in_named_bin", [False, True])
def test_a_blocked_part_shows_the_tool_and_names_what_it_meets(in_named_bin):
    pile = Pile().bolt((0, 0)).bolt((0, 0.0085)).bolt((0, -0.0085)).bolt((0.1, 0.06))
    result = pile.pick(tool_length=0.1, body_diameter=0.04)
    if in_named_bin:
        result = merged({"left": result}, {"left": None}, pile.capture())
    parts = document_of(pile.capture(), result)["parts"]
    assert (parts[0]["id"], parts[0]["rank"]) == (result.ids[3], 1) and "blocker" not in parts[0]
    middle = next(part for part in parts if part["id"] == result.ids[0])
    assert middle["verdict"] == "no room for the fingers"
    assert middle["blocker"]["text"] in [
        f"The fingers would meet part #{each}." for each in result.ids[1:3]
    ]
    (x0, y0, x1, y1), (x, y) = middle["box"], points_of(middle["tip"]).T
    assert ((x0 < x) & (x < x1) & ((y < y0) | (y > y1))).all() and len(x) == 8
    width = np.ptp(points_of(middle["body"])[:, 0]) / CAMERA.focal_xy[0] * (FLOOR - 0.1)
    assert width == pytest.approx(0.044, abs=0.002)


def test_unknown_space_lies_on_the_hole_in_a_cropped_view():
    pile = Pile().bolt((-0.05, 0)).without_depth((0.05, 0.02), (0.02, 0.03))
    document = document_of(pile.capture(), pile.pick(roi=[150, 100, 560, 400]))
    x0, y0, x1, y1 = map(int, document["region"])
    hole, unknown = np.isnan(pile.depth)[y0:y1, x0:x1], layer(document["unknown"])[..., 3] > 0
    assert x0 > 0 and (hole & unknown).sum() > 0.9 * (hole | unknown).sum()
    assert layer(document["photograph"]).shape == layer(document["heights"]).shape


def test_parts_are_listed_without_a_tool_and_without_depth():
    pile = Pile().bolt((0, 0))
    blind = replace(pile.capture(), depth=None, camera=None)
    no_tool = document_of(pile.capture(), pile.pick(finger_width=0))
    no_depth = document_of(blind, pile.picker().pick(blind))
    assert (no_tool["status"], no_depth["status"]) == ("NOT_SET_UP", "NO_3D")
    assert "unknown" in no_tool and "heights" not in no_depth
    for document in (no_tool, no_depth):
        assert [part["verdict"] for part in document["parts"]] == ["found, but not judged"]
