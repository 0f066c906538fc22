from pathlib import Path

import numpy as np
import pytest

from aero_perception.core.detections import Detections
from aero_perception.data.samples import Instance, Sample
from aero_perception.training.class_odds import fit_class_odds, rescored
from aero_perception.training.metrics import recall_threshold, score_detections
from aero_perception.training.thresholds import choose_threshold, share_interval


def test_the_threshold_keeps_its_promise_and_its_interval_holds_the_true_one():
    rng = np.random.default_rng(0)
    choices = [choose_threshold(rng.random(199), 0.05) for _ in range(100)]
    assert 1 - np.mean([choice.threshold for choice in choices]) == pytest.approx(0.05, abs=0.004)
    low, high = np.transpose([choice.threshold_interval for choice in choices])
    assert np.mean((low <= 0.95) & (high >= 0.95)) >= 0.92 and np.mean(high - low) < 0.08


def test_too_few_pictures_leave_the_interval_open_and_say_how_many_it_takes():
    choice = choose_threshold(np.array([0, 0, 0.2, 0.5]), 0.01)
    assert (choice.threshold, choice.flagged, choice.threshold_interval[1]) == (0.501, 0, None)
    assert (choice.pictures_for_threshold, choice.pictures_for_interval) == (99, 368)
    assert choose_threshold(np.zeros(368), 0.01).threshold_interval == (0.03, 0.03)
    assert share_interval(0, 10) == pytest.approx((0, 1 - 0.025**0.1))


@pytest.mark.parametrize(("sound", "expected"), [(0.1, 0.15), (0.31, 0.325), (0.7, 0.6)])
def test_a_default_threshold_quiets_sound_pictures_unless_it_would_silence_all(sound, expected):
    box = (0, 0, 9, 9)
    samples = [Sample(Path(), (20, 20), own) for own in ((Instance("dent", box),), ())]
    found = [
        Detections(np.array([box], float), np.array([score]), np.array([0]), ("dent",))
        for score in (0.61, sound)
    ]
    assert recall_threshold([score_detections(samples, found, ("dent",))]) == expected


def test_class_odds_bring_a_class_that_scores_low_level_with_the_others():
    names, box = ("crazing", "patch", "rare"), (0, 0, 9, 9)
    rows = [(0, 0.2)] * 40 + [(1, 0.5)] * 40 + [(2, 0.9)] * 5
    samples = [Sample(Path(), (20, 20), (Instance(names[kind], box),)) for kind, _ in rows]
    found = [
        Detections(np.array([box], float), np.array([score]), np.array([kind]), names)
        for kind, score in rows
    ]
    scores = score_detections(samples, found, names)
    odds = fit_class_odds([scores], names)
    assert odds == {"crazing": 2, "patch": 0.5}
    levelled = rescored(scores, odds).alarm_scores(defective=True)
    assert levelled[[0, 40, 80]] == pytest.approx([1 / 3, 1 / 3, 0.9])
