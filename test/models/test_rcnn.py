import itertools

import numpy as np
import pytest
import torch

from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.region_merging import Regions, merge_regions
from aero_perception.models.architectures import build_network
from aero_perception.models.rcnn import sampling
from aero_perception.models.rcnn.carafe import Carafe
from aero_perception.models.rcnn.mask_head import mask_targets
from aero_perception.models.rcnn.truth import PaddedTruth
from aero_perception.training.starting_point import inherit
from toy_targets import batch_of


def described(architecture="progressive-rcnn", preset="fast", class_names=("crack", "burn")):
    return ModelDescription(
        architecture=architecture,
        preset=preset,
        trunk="resnet50" if preset == "paper" else "mobilenetv4",
        class_names=class_names,
        input_wh=(96, 64),
        suppression="nms",
        upsampling="carafe" if architecture == "carafe-rcnn" else "nearest",
    )


def test_carafe_is_its_definition():
    torch.manual_seed(0)
    carafe, features = Carafe(3, 2), torch.randn(2, 3, 4, 5)
    torch.nn.init.normal_(carafe.encode.weight)
    logits = carafe.encode(carafe.compress(features))
    expected = torch.zeros(2, 3, 8, 10)
    for image, y, x in itertools.product(range(2), range(8), range(10)):
        row, column = y // 2, x // 2
        kernel = logits[image, :, row, column].view(2, 2, 25)[y % 2, x % 2].softmax(0).view(5, 5)
        for down, across in itertools.product(range(-2, 3), repeat=2):
            if 0 <= row + down < 4 and 0 <= column + across < 5:
                source = features[image, :, row + down, column + across]
                expected[image, :, y, x] += kernel[down + 2, across + 2] * source
    torch.testing.assert_close(carafe(features), expected)


def test_stratified_sampling_keeps_hard_cases_that_chance_would_lose():
    overlaps = torch.cat([torch.zeros(2000), torch.full((50,), 0.45), torch.full((50,), 0.9)])

    def counts(rows):
        return [int((overlaps[rows] == value).sum()) for value in (0, 0.45, 0.9)]

    assert counts(sampling.stratified(overlaps, 0.5, 40)) == [16, 16, 8]
    assert counts(sampling.at_random(overlaps, 0.5, 40))[1] < 8
    assert len(sampling.stratified(overlaps[:2001], 0.5, 40).unique()) == 40


def test_ohem_takes_the_highest_losses_once_each():
    boxes = torch.tensor([[0, 0, 9, 9], [0, 0, 9, 10], [20, 0, 29, 9], [40, 0, 49, 9]]).float()
    assert sampling.hardest(boxes[None], torch.tensor([[5.0, 4, 1, 3]]), 2).tolist() == [[0, 3]]


def test_the_class_stage_asks_more_overlap_than_the_damage_stage():
    network = build_network(described())
    maps = network(torch.rand(2, 3, 64, 96)).maps
    proposals = torch.tensor([[0, 0, 20, 11], [50, 20, 60, 30], [70, 40, 90, 60]]).float()
    batch = batch_of([[], [(0, 0, 20, 20)]], (96, 64))._replace(
        class_ids=torch.tensor([1]),
        ignored_image_ids=torch.tensor([1]),
        ignored_xyxy=torch.tensor([[48.0, 18, 62, 32]]),
    )
    for stage, labels in ((network.damage_stage, [0, 1, 1]), (network.class_stage, [0, 0, 2])):
        _, regions = stage.learn(
            maps, proposals.expand(2, 3, 4), PaddedTruth.of(batch), "stratified", 10
        )
        overlaps, order = regions.overlaps.sort()
        ordered = regions.only(order).labels
        assert [ordered[image, overlaps[image] >= 0].tolist() for image in (0, 1)] == [
            [0, 0, 0],
            labels,
        ]


@pytest.mark.parametrize("choose", [sampling.at_random, sampling.stratified])
def test_padding_is_sampled_last(choose):
    overlaps = torch.tensor([[-1, 0.9, -1, 0.0, 0.8], [0.4, -1, 0.0, 0.0, -1]])
    assert choose(overlaps, 0.5, 3).sort().values.tolist() == [[1, 3, 4], [0, 2, 3]]


def test_a_mask_target_is_cut_from_the_true_mask():
    batch = batch_of([[], [(10, 10, 38, 38), (50, 10, 70, 30)]], (96, 64))
    batch.instances[1] = 0
    batch.instances[1, 10:38, 10:24] = 1
    batch = batch._replace(marks=torch.tensor([1, 0]))
    boxes = torch.tensor([[17.0, 10, 45, 38], [50, 10, 70, 30]]).expand(2, 2, 4)
    regions, wanted = mask_targets(boxes, PaddedTruth.of(batch), batch, 5)
    assert [len(each) for each in regions] == [0, 1]
    assert (wanted[0, 14] > 0.5).tolist() == [True] * 7 + [False] * 21


@pytest.mark.parametrize("method", ["random", "stratified", "ohem"])
def test_images_without_defects_teach_and_reach_every_weight(method):
    network = build_network(described())
    terms = network.losses(torch.rand(2, 3, 64, 96) * 255, batch_of([[], []], (96, 64)), method)
    sum(terms.values()).backward()
    assert min(terms["proposals"], terms["damage"], terms["class"]) > 0 == terms["mask"]
    # torchrun would hang on a weight that got no gradient.
    assert all(
        weight.grad is not None and weight.grad.isfinite().all() for weight in network.parameters()
    )


@pytest.mark.parametrize("architecture", ["carafe-rcnn", "progressive-rcnn"])
def test_the_loss_of_paper_falls(architecture):
    torch.manual_seed(0)
    network = build_network(described(architecture, "paper"))
    network.counts = network.counts._replace(sampled=8, masks=1, proposals=5)
    images, truth = torch.rand(2, 3, 64, 64) * 255, batch_of([[(8, 8, 40, 40)]] * 2, (64, 64))
    fused = torch.__version__ >= "2.4"
    optimizer, losses = torch.optim.AdamW(network.parameters(), 1e-4, fused=fused), []
    for _ in range(4):
        torch.manual_seed(1)  # the same regions in each step, so that the losses compare
        optimizer.zero_grad()
        (loss := sum(network.losses(images, truth, "random").values())).backward()
        optimizer.step()
        losses.append(loss.item())
    assert losses[-1] < 0.9 * losses[0]
    assert network.eval().judge(network(images[:1]), (64, 64)).class_scores.shape == (5, 2)


def test_damage_that_cannot_be_named_is_reported_at_every_threshold():
    xyxy = np.array([[0, 0, 10, 10], [0, 0, 10, 11], [50, 0, 60, 10], [90, 0, 99, 9]], float)
    damage, classes = (
        np.array([0.9, 0.5, 0.8, 0.01]),
        np.array([[0.1, 0.7], [0.4, 0], [0.2, 0], [0, 0]]),
    )
    found = merge_regions(Regions(xyxy, np.ones(4), damage, classes), described(preset="paper"))
    assert found.at_threshold(0.15).labels == ["burn", "crack"]
    assert found.at_threshold(0.5).labels == ["damage", "burn"]
    assert found.at_threshold(0.75).scores.tolist() == [0.9, 0.8]
    assert found.at_threshold(0.03).at_threshold(0.5).labels == ["damage", "burn"]
    nothing = merge_regions(Regions(xyxy[:0], damage[:0], damage[:0], classes[:0]), described())
    assert len(nothing.at_threshold(0.5)) == 0


def test_classes_are_inherited_by_name():
    parent = build_network(described())
    network = build_network(described(class_names=("dent", "nick", "Crack")))
    inherit(network, ("dent", "nick", "Crack"), parent, ("crack", "burn"))
    own, given = network.class_stage.classes.weight, parent.class_stage.classes.weight
    assert torch.equal(own[[0, 3]], given[[0, 1]])
    assert torch.equal(network.damage_stage.classes.weight, parent.damage_stage.classes.weight)
