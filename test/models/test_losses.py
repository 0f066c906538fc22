import math
from types import SimpleNamespace

import pytest
import torch
from torchvision.ops import box_convert

from aero_perception.models.heads import HeadOutput
from aero_perception.models.losses import Targets, detection_loss
from aero_perception.models.matching import match_by_overlap, match_by_prediction
from aero_perception.models.repulsion import repulsion, smooth_ln
from aero_perception.models.ssd import FAST_ANCHORS, Prediction

ANCHORS = FAST_ANCHORS.place([(60, 80), (30, 40), (15, 20), (8, 10)])


def gradients(softmax, boxes=(), ignored=(), traits=math.nan):
    head = HeadOutput(*(torch.zeros(1, len(ANCHORS), n, requires_grad=True) for n in (2, 4, 5)))
    targets = Targets(
        torch.tensor(boxes).float().reshape(-1, 4),
        torch.zeros(len(boxes), dtype=torch.long),
        torch.full((len(boxes), 5), traits),
        torch.tensor(ignored).float().reshape(-1, 4),
    )
    network = SimpleNamespace(layout=FAST_ANCHORS, softmax=softmax)
    sum(detection_loss(network, Prediction(head, ANCHORS), [targets], 0.5).values()).backward()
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
        assert all(gradient.isfinite().all() for gradient in found) and found.offsets.any()


def test_a_tiny_washer_and_a_long_bolt_are_both_matched():
    truth = torch.tensor([[29.0, 29, 35, 35], [100, 200, 400, 216]])
    untrained = box_convert(ANCHORS, "cxcywh", "xyxy"), torch.full((2, len(ANCHORS)), 0.01)
    matches, quality = match_by_prediction(ANCHORS, truth, *untrained)
    assert set(matches.tolist()) == set(match_by_overlap(ANCHORS, truth).tolist()) == {-1, 0, 1}
    assert quality[matches == 0].max() > 0 and quality[matches == 1].max() > 0


def test_smooth_ln_follows_its_definition():
    expected = [0, -math.log(0.75), math.log(2), 1 + math.log(2)]
    assert smooth_ln(torch.tensor([0, 0.25, 0.5, 1]), 0.5).tolist() == pytest.approx(expected)


def test_repulsion_pushes_a_box_off_the_neighbour_and_not_off_its_target():
    truth = torch.tensor([[0.0, 0, 10, 10], [10, 0, 20, 10], [50, 50, 60, 60]])
    boxes = torch.tensor([[0.0, 0, 12, 10], [0, 0, 10, 10]], requires_grad=True)
    losses = repulsion(boxes, torch.tensor([0, 0]), truth)
    assert losses.tolist() == pytest.approx([-math.log(0.8), 0])
    losses[0].backward()
    assert boxes.grad[0, 2] > 0
    assert not repulsion(boxes, torch.tensor([0, 0]), truth[:1]).any()
