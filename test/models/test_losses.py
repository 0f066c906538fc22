import math
from types import SimpleNamespace

import pytest
import torch
from torchvision.ops import box_convert

from aero_perception.models import matching
from aero_perception.models.heads import HeadOutput
from aero_perception.models.losses import detection_loss
from aero_perception.models.masks import footprints_of
from aero_perception.models.repulsion import repulsion, smooth_ln
from aero_perception.models.ssd import FAST_ANCHORS, Prediction
from toy_targets import batch_of

ANCHORS = FAST_ANCHORS.place([(60, 80), (30, 40), (15, 20), (8, 10)])


def gradients(softmax, boxes=(), ignored=(), traits=math.nan):
    columns = (2, 4, 5, 0, 0)
    head = HeadOutput(*(torch.zeros(1, len(ANCHORS), n, requires_grad=True) for n in columns))
    targets = batch_of([boxes], ignored=ignored, traits=traits)
    network = SimpleNamespace(layout=FAST_ANCHORS, softmax=softmax)
    sum(detection_loss(network, Prediction(head, ANCHORS), targets, 0.5).values()).backward()
    return HeadOutput(*(output.grad for output in head))


@pytest.mark.parametrize("softmax", [False, True])
class TestBothLosses:
    def test_an_empty_image_teaches_background(self, softmax):
        assert gradients(softmax).logits.sum() > 0

    def test_an_ignored_region_teaches_nothing(self, softmax):
        assert not gradients(softmax, ignored=[(0, 0, 640, 512)]).logits.any()

    def test_traits_are_taught_only_where_labelled(self, softmax):
        assert not gradients(softmax, [(10, 10, 50, 50)]).traits.any()
        assert gradients(softmax, [(10, 10, 50, 50)], traits=1.0).traits.any()

    def test_a_washer_inside_a_bolts_box_keeps_gradients_finite(self, softmax):
        found = gradients(softmax, [(10, 10, 200, 200), (100, 100, 106, 106)])
        assert all(gradient.isfinite().all() for gradient in found[:3]) and found.offsets.any()


def test_a_tiny_washer_and_a_long_bolt_are_both_matched():
    truth = batch_of([[(29, 29, 35, 35), (100, 200, 400, 216)]])
    untrained = box_convert(ANCHORS, "cxcywh", "xyxy")[None], torch.full((1, len(ANCHORS), 2), 0.01)
    near = matching.centres_inside(ANCHORS, truth.xyxy)
    claims = matching.claim_by_prediction(truth, *untrained, near)
    assert (matching.granted_quality(claims, len(ANCHORS)).amax(dim=1) > 0).all()
    assert set(matching.match_by_overlap(ANCHORS, truth).objects.tolist()) == {0, 1}


def test_a_default_box_serves_one_object_of_its_own_image():
    twins = [(100, 100, 150, 150), (100, 100, 150, 150)]
    objects, slots, _ = matching.match_by_overlap(ANCHORS, batch_of([twins, twins[:1]]))
    assert len(slots.unique()) == len(slots) > 2
    assert ((slots >= len(ANCHORS)) == (objects == 2)).all() and (objects == 2).any()


def test_a_slanted_bolt_claims_no_corner_of_its_box():
    truth = batch_of([[(100, 100, 200, 200)]])
    y, x = torch.meshgrid(torch.arange(480), torch.arange(640), indexing="ij")
    truth.instances[0, (x - y).abs() > 7] = 0
    footprint = footprints_of(truth.masks(truth.xyxy), truth.xyxy)
    assert footprint[0, :2].tolist() == pytest.approx([150, 150], abs=0.1)
    assert footprint[0, 3] > 0.95 * footprint[0, 2]
    claimed = ANCHORS[matching.centres_on(ANCHORS, footprint)[0]]
    assert len(claimed) > 10 and (claimed[:, 0] - claimed[:, 1]).abs().max() <= 16


def test_smooth_ln_follows_its_definition():
    expected = [0, -math.log(0.75), math.log(2), 1 + math.log(2)]
    assert smooth_ln(torch.tensor([0, 0.25, 0.5, 1]), 0.5).tolist() == pytest.approx(expected)


def test_repulsion_pushes_a_box_off_the_neighbour_and_not_off_its_target():
    truth = batch_of([[(0, 0, 10, 10), (10, 0, 20, 10), (50, 50, 60, 60)]])
    boxes = torch.tensor([[0.0, 0, 12, 10], [0, 0, 10, 10]], requires_grad=True)
    losses = repulsion(boxes, torch.tensor([0, 0]), truth)
    assert losses.tolist() == pytest.approx([-math.log(0.8), 0])
    losses[0].backward()
    assert boxes.grad[0, 2] > 0
    in_two_images = batch_of([[(0, 0, 10, 10)], [(10, 0, 20, 10)]])
    assert not repulsion(boxes, torch.tensor([0, 0]), in_two_images).any()
