import numpy as np
import pytest

from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.postprocessing import Candidates, to_detections

UP_AND_HALF_VISIBLE = [-1, 0, 0, -1, 0.5]


def detect(rows, threshold=0.5, traits=UP_AND_HALF_VISIBLE, **description):
    model = ModelDescription(
        **{"suppression": "nmw", **description},
        architecture="ssd",
        preset="fast",
        trunk="mobilenetv4",
        class_names=("bolt", "nut"),
        input_wh=(640, 480),
    )
    scores, xyxy = (np.array(column, np.float32) for column in zip(*rows, strict=True))
    candidates = Candidates(scores, xyxy, np.tile(np.float32(traits), (len(rows), 1)))
    return to_detections(candidates, model, threshold, np.array([640, 360]))


BOLT_AND_NUT = [([0.9, 0], [0, 0, 10, 10]), ([0, 0.8], [50, 50, 60, 60])]


def test_a_box_does_not_move_with_the_threshold():
    rows = [([0.9, 0], [0, 0, 10, 10]), ([0.3, 0], [0, 0, 8, 10])]
    assert detect(rows, 0.1).xyxy.tolist() == detect(rows, 0.8).xyxy.tolist() != [[0, 0, 10, 10]]
    assert detect(rows, suppression="nms").xyxy.tolist() == [[0, 0, 10, 10]]


def test_one_part_gets_one_class():
    rows = [([0.6, 0.7], [0, 0, 10, 10])]
    assert detect(rows, 0.26).labels == ["nut"]
    assert detect(rows, 0.1).scores.tolist() == pytest.approx([0.7, 0.6 * 0.3])


def test_boxes_stop_at_the_padding():
    rows = [([0.9, 0], [0, 350, 20, 380]), ([0.9, 0], [100, 400, 120, 420])]
    assert detect(rows).xyxy.tolist() == [[0, 350, 20, 360]]


def test_nothing_above_the_threshold_gives_empty_arrays():
    found = detect(BOLT_AND_NUT, 0.95, axis_classes=("bolt",), visibility_classes=("bolt",))
    assert (found.xyxy.shape, found.axes.shape, found.to_records()) == ((0, 4), (0, 2), [])


def test_a_model_trained_on_boxes_reports_no_traits():
    found = detect(BOLT_AND_NUT)
    assert found.axes is None and found.visibility is None
    assert set(found.to_records()[0]) == {"label", "score", "box"}


def test_traits_are_reported_only_for_the_classes_that_learned_them():
    learned = dict.fromkeys(
        ["axis_classes", "signed_axis_classes", "visibility_classes"], ("bolt",)
    )
    bolt, nut = detect(BOLT_AND_NUT, **learned).to_records()
    assert bolt["axis"] == pytest.approx([0, -1])
    assert (bolt["axis_signed"], bolt["visibility"]) == (True, 0.5)
    assert set(nut) == {"label", "score", "box"}


def test_an_axis_learned_from_outlines_has_no_sign():
    bolt = detect(BOLT_AND_NUT, axis_classes=("bolt",)).to_records()[0]
    assert abs(bolt["axis"][1]) == 1 and bolt["axis_signed"] is False


def test_a_bolt_seen_end_on_has_no_axis():
    found = detect(BOLT_AND_NUT, traits=[0.05, 0, 0, 0, 1], axis_classes=("bolt",))
    assert "axis" not in found.to_records()[0]
