from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.bundled import REHEARSAL_FOLDER, SAMPLE_FOLDER
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Instance
from aero_perception.training.retention import REHEARSAL_NAME, TrainingData, with_retention
from aero_perception.training.settings import TrainingSettings
from aero_perception.training.starting_point import describe

TRUTH = read_set(SAMPLE_FOLDER).splits["train"]


def boxes_of_bolts(name):
    """As a user labels them: one class, and nothing but boxes."""

    def boxes(sample):
        return tuple(Instance(name, i.xyxy) for i in sample.instances if is_plain_bolt(i))

    return TrainingData({"mine": [replace(s, instances=boxes(s)) for s in TRUTH]}, (), [name])


def is_plain_bolt(item):
    return item.label == "bolt" and item.visibility > 0.8 and any(item.axis or ())


def described(data):
    samples = [sample for each in data.sets.values() for sample in each]
    return describe(TrainingSettings((), None, init="parts"), data.class_names, samples)


@pytest.mark.parametrize("name", ["Bolt", "rivet"])
def test_boxes_get_the_direction_visibility_and_outline_that_the_model_sees(name):
    data = with_retention(boxes_of_bolts(name), "parts", keeps_classes=False)
    guesses = [item for sample in data.sets["mine"] for item in sample.instances]
    truths = [item for sample in TRUTH for item in sample.instances if is_plain_bolt(item)]
    assert [item.xyxy for item in guesses] == [item.xyxy for item in truths]
    cosines = [np.dot(g.axis or (0, 0), t.axis) for g, t in zip(guesses, truths, strict=True)]
    assert np.mean(np.array(cosines) > 0.9) > 0.9
    model = described(data)
    assert model.class_names == model.signed_axis_classes == (name,)
    assert model.visibility_classes == model.mask_classes == (name,)


def test_the_other_classes_are_rehearsed_and_not_taught_as_background():
    data = with_retention(boxes_of_bolts("Bolt"), "parts", keeps_classes=True)
    model = described(data)
    assert model.class_names == ("Bolt", "nut", "washer", "cap_nut")
    assert set(model.mask_classes) == set(model.visibility_classes) == set(model.class_names)
    assert model.signed_axis_classes == ("Bolt",)
    assert list(data.sets) == ["mine", REHEARSAL_NAME]
    assert data.shares[1] / sum(data.shares) == pytest.approx(0.3)
    others = [i for sample in data.sets["mine"] for i in sample.instances if i.label != "Bolt"]
    assert others and all(item.ignore for item in others)


def test_a_class_that_the_model_does_not_see_gets_no_guesses():
    corner = (Instance("label", (0, 0, 30, 12)),)
    own = TrainingData(
        {"mine": [replace(sample, instances=corner) for sample in TRUTH]}, (), ["label"]
    )
    model = described(with_retention(own, "parts", keeps_classes=False))
    assert model.axis_classes == model.visibility_classes == model.mask_classes == ()


def test_a_simulated_set_of_all_classes_needs_nothing_added():
    frames = read_set(REHEARSAL_FOLDER).splits["train"]
    own = TrainingData({"mine": frames}, (), ["bolt", "nut", "washer", "cap_nut"])
    assert with_retention(own, "parts", keeps_classes=True) == own
