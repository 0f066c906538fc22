import re
from pathlib import Path

import cv2
import numpy as np
import pytest

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.data.samples import Instance, Sample
from aero_perception.training import breakdown
from aero_perception.training.evaluation import visible_enough
from aero_perception.training.metrics import best_threshold, score_detections
from aero_perception.training.report import check_report_folder, write_report

A, B, C = (0, 0, 10, 10), (20, 20, 60, 60), (70, 70, 80, 80)


def score(instances, rows, names=("bolt", "nut"), path=Path(), min_visibility=0, **traits):
    found = Detections(
        np.array([box for _, box, _ in rows], float).reshape(-1, 4),
        np.array([value for *_, value in rows], float),
        np.array([names.index(label) for label, *_ in rows], int),
        names,
        **{name: np.array(values) for name, values in traits.items()},
    )
    sample = Sample(path, (100, 100), tuple(instances))
    return score_detections([sample], [found], names, visible_enough(min_visibility))


def test_average_precision_of_a_worked_example():
    rows = [("bolt", A, 0.9), ("bolt", C, 0.8), ("bolt", B, 0.7)]
    scores = score([Instance("bolt", A), Instance("Bolt", B)], rows)
    assert [scores.map50, scores.map] == pytest.approx([(51 + 50 * 2 / 3) / 101] * 2)
    point = scores.at(0.75)
    assert (point.precision, point.recall, point.false_per_image) == (0.5, 0.5, 1)


def test_nothing_found_scores_zero_and_nothing_labelled_has_no_score():
    assert score([Instance("bolt", A)], []).map50 == 0
    empty = score([], [("nut", A, 0.9)])
    assert empty.map50 is None and empty.at(0.5).false_per_image == 1


def test_a_class_that_the_model_lacks_counts_against_it():
    assert score(
        [Instance("bolt", A), Instance("pin", B)], [("bolt", A, 1)]
    ).map50 == pytest.approx(0.5)


def test_more_than_a_hundred_parts_all_count():
    boxes = [(x * 10, 0, x * 10 + 8, 8) for x in range(150)]
    assert (
        score([Instance("nut", b) for b in boxes], [("nut", b, 0.9) for b in boxes]).map50 > 0.999
    )


def test_hidden_parts_and_crowds_are_neither_missed_nor_false():
    truth = [
        Instance("bolt", A),
        Instance("bolt", B, visibility=0.2),
        Instance("bolt", C, ignore=True),
    ]
    for extra in ([], [("bolt", B, 0.95), ("bolt", C, 0.92)]):
        point = score(truth, [*extra, ("bolt", A, 0.9)], min_visibility=0.5).at(0.5)
        assert (point.precision, point.recall) == (1, 1)


def test_the_threshold_lies_between_the_true_and_the_false():
    scores = score([Instance("bolt", A)], [("bolt", A, 0.72), ("bolt", C, 0.38)])
    assert best_threshold([scores]) == 0.55


def test_axis_errors_ignore_the_sign_which_is_scored_apart():
    truth = [Instance("bolt", box, axis=(1, 0), visibility=1) for box in (A, B)]
    turned = [np.cos(np.radians(10)), np.sin(np.radians(10))]
    traits = {"axes": [turned, [-1, 0]], "axis_signed": [True, True], "visibility": [1, 0.8]}
    errors = score(truth, [("bolt", A, 1), ("bolt", B, 1)], **traits).trait_errors(0.5, ["bolt"])
    assert list(errors.values()) == pytest.approx([5, 0.5, 0.1])


def test_breakdowns():
    truth = [Instance("bolt", A, visibility=1), Instance("bolt", B, visibility=0.6)]
    scores = score(truth, [("bolt", A, 0.9), ("nut", B, 0.8), ("nut", C, 0.7)])
    assert breakdown.confusion_matrix(scores, 0.5).tolist() == [[1, 1, 0], [0, 0, 0], [0, 1, 0]]
    for bands, good, bad in [
        (breakdown.by_size(scores), "under 16 px", "32 to 96 px"),
        (breakdown.by_occlusion(scores), "90% visible or more", "50 to 70% visible"),
    ]:
        assert {name: band.map50 for name, band in bands.items()} == pytest.approx(
            {good: 1, bad: 0}
        )


def test_names_stay_text_in_the_report(tmp_path):
    name, path = '"><script>{{ 7*7 }}', tmp_path / "<b onclick=x>.png"
    cv2.imwrite(str(path), np.zeros((100, 100, 3), np.uint8))
    scores = score([Instance(name, A)], [(name, B, 0.9)], (name,), path)
    figures = dict.fromkeys(["model", "device", "split"], name)
    figures |= {"threshold": 0.5, "min_visibility": 0, "sets": {}, "ap50_by_class": {name: 0}}
    page = write_report(tmp_path, scores, figures).read_text(encoding="utf-8")
    assert "&lt;script&gt;{{ 7*7 }}" in page and "&lt;b onclick=x&gt;.png" in page
    assert not re.search("<b onclick|http", re.sub(r"base64,[^\"]*", "", page))
    [own_script] = re.findall("<script.*?</script>", page, re.DOTALL)
    assert page.count("<script") == 1 and "7*7" not in own_script
    check_report_folder(tmp_path)


def test_another_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="not written by aero eval"):
        check_report_folder(tmp_path)
