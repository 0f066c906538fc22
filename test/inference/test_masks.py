import json

import numpy as np
import pytest
from pycocotools import mask as coco_masks

from aero_perception.bench.detectors.bootstrap import redrawn_map
from aero_perception.core.detections import Detections
from aero_perception.data.samples import Instance, Sample
from aero_perception.media.drawing import draw_detections
from aero_perception.training.metrics import recall_threshold, score_detections, score_together

SIZE_WH = (100, 60)
TRIANGLE = Instance(
    "crack", (10, 10, 50, 50), (np.array([[10.0, 10], [30, 30], [50, 50], [10, 50]]),)
)


def found(probabilities, boxes=((10, 10, 50, 50),), scores=(0.9,), damage_scores=None):
    return Detections(
        np.array(boxes, float),
        np.array(scores),
        np.zeros(len(boxes), int),
        ("crack", "damage"),
        masks=np.float32(probabilities),
        damage_scores=damage_scores,
    )


LOWER, UPPER, NONE = np.tri(28), 1 - np.tri(28), np.full((28, 28), np.nan)


def test_a_mask_reaches_the_json_the_drawing_and_the_instance_image():
    both = found([LOWER, NONE], [(10, 10, 50, 50), (40, 30, 120, 70)], (0.9, 0.5))
    with_mask, without = json.loads(json.dumps(both.to_records(SIZE_WH)))
    mask, instances = coco_masks.decode(with_mask["mask"]), both.instance_image(SIZE_WH)
    assert mask[45, 15] and not mask[15, 45] and mask.sum() == with_mask["mask_area"]
    assert "mask" not in without
    assert np.array_equal(instances == 1, mask) and instances[59, 99] == 2 and instances[0, 0] == 0
    drawn = draw_detections(np.zeros((60, 100, 3), np.uint8), both, captions=False)
    assert drawn[40, 18].any() and not drawn[18, 40].any()


def test_a_faint_mask_is_never_empty():
    assert found([LOWER * 0.2]).pixel_mask(0, SIZE_WH).sum() == pytest.approx(820, abs=30)


@pytest.mark.parametrize(("probabilities", "mask_map50"), [(LOWER, 1), (UPPER, 0)])
def test_masks_are_scored_apart_from_boxes(probabilities, mask_map50):
    scores = score_detections([Sample("a", SIZE_WH, (TRIANGLE,))], [found([probabilities])], ())
    assert (scores.map50, scores.by_mask().map50) == pytest.approx((1, mask_map50))


def test_a_set_without_masks_leaves_the_joint_mask_score_alone():
    boxed = [Sample("b", SIZE_WH, (Instance("crack", (60, 10, 90, 50)),)), Sample("c", SIZE_WH, ())]
    sets = [
        score_detections([Sample("a", SIZE_WH, (TRIANGLE,))], [found([LOWER], scores=(0.5,))], ()),
        score_detections(boxed, [found([LOWER])] * 2, ()),
    ]
    joint = score_together(sets, ())
    assert joint.map50 < 0.5 and joint.by_mask().map50 == pytest.approx(1)


def test_unnamed_damage_counts_for_any_class_and_has_no_mask():
    unsure = found([LOWER], scores=(0.1,), damage_scores=np.array([0.8]))
    scores = score_detections([Sample("a", SIZE_WH, (TRIANGLE,))], [unsure], ())
    assert (scores.at(0.5).recall, scores.recall_by_class(0.5)) == (0, {"crack": 0})
    assert scores.for_any_class(0.5).recall == 1
    assert not unsure.at_threshold(0.5).has_mask(0)


def test_the_default_threshold_stops_above_too_many_false_detections():
    two = found([LOWER] * 2, [(10, 10, 50, 50), (60, 0, 90, 9)], (0.9, 0.41))
    assert (
        recall_threshold([score_detections([Sample("a", SIZE_WH, (TRIANGLE,))], [two], ())])
        == 0.425
    )


def test_the_bootstrap_starts_from_cocos_figure_and_spreads_around_it():
    rng, samples = np.random.default_rng(0), [Sample("a", SIZE_WH, (TRIANGLE,))] * 30
    guesses = [
        found([LOWER] * 2, TRIANGLE.xyxy + rng.normal(0, 6, (2, 4)), rng.random(2)) for _ in samples
    ]
    scores = score_detections(samples, guesses, ())
    drawn = redrawn_map(scores, 200)
    assert (drawn[0, 0], drawn[0].mean()) == pytest.approx((scores.map50, scores.map))
    assert np.percentile(drawn[1:, 0], 5) < scores.map50 < np.percentile(drawn[1:, 0], 95)
