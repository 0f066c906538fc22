import pytest
import torch
from torch import nn

from aero_perception.core.model_folder import ModelDescription
from aero_perception.models.architectures import build_network
from aero_perception.models.folding import folded
from aero_perception.models.ssd import FAST_ANCHORS, PAPER_ANCHORS
from aero_perception.models.trunks import LIGHT_TRUNKS
from aero_perception.training.starting_point import inherit


def network(architecture="inception-ssd", preset="fast", trunk="mobilenetv4", classes="abc"):
    return build_network(
        ModelDescription(
            architecture=architecture,
            preset=preset,
            trunk=trunk,
            class_names=tuple(classes),
            input_wh=(300, 300),
            suppression="nmw",
        )
    ).eval()


@pytest.mark.parametrize("architecture", ["ssd", "inception-ssd"])
@torch.no_grad()
def test_the_paper_preset_is_ssd300(architecture):
    ssd = network(architecture, "paper")
    maps, head, _ = ssd.outputs(torch.zeros(1, 3, 300, 300))
    assert [level.shape[2] for level in maps] == [38, 19, 10, 5, 3, 1]
    assert [level.shape[1] for level in maps] == [512, 1024, 512, 256, 256, 256]
    assert head.logits.shape == (1, 8732, 3)
    assert len(ssd.layout.place([level.shape[2:] for level in maps])) == 8732


@pytest.mark.parametrize(
    ("architecture", "trunk"),
    [*(("inception-ssd", name) for name in LIGHT_TRUNKS), ("rd-ssd", "mobilenetv4")],
)
@torch.no_grad()
def test_folding_removes_batch_norm_and_changes_nothing(architecture, trunk):
    torch.manual_seed(0)
    images = torch.rand(4, 3, 100, 150) * 255
    ssd = network(architecture, trunk=trunk).train()
    for _ in range(3):
        ssd(images)  # so that the norms hold statistics worth folding
    expected, plain = ssd.eval()(images), folded(ssd)
    assert not any(isinstance(module, nn.BatchNorm2d) for module in plain.modules())
    assert len(expected.anchors) == expected.head.offsets.shape[1]
    torch.testing.assert_close(plain(images).head, expected.head, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("layout", [FAST_ANCHORS, PAPER_ANCHORS])
def test_decoding_undoes_encoding(layout):
    anchors = layout.place([(2, 3)] * len(layout.strides))
    boxes = torch.tensor([5.0, 7.0, 305.0, 17.0]).expand_as(anchors)
    decoded = layout.decode(layout.encode(boxes, anchors), anchors)
    torch.testing.assert_close(decoded, boxes, atol=1e-3, rtol=0)


def test_inception_ssd_inherits_from_ssd_with_classes_matched_by_name():
    parent, child = network("ssd", classes="abc"), network(classes="xyca")
    new_class = child.head.predictor.classes.weight[0].clone()
    inherit(child, ["x", "y", "C ", "a"], parent, ["a", "b", "c"])
    torch.testing.assert_close(child.trunk.state_dict(), parent.trunk.state_dict())
    rows, parent_rows = child.head.predictor.classes.weight, parent.head.predictor.classes.weight
    assert torch.equal(rows[2:], parent_rows[[2, 0]])
    assert torch.equal(rows[0], new_class)


@pytest.mark.parametrize(("preset", "channels"), [("paper", 2048), ("fast", 96)])
@torch.no_grad()
def test_rd_ssd_dilates_to_stay_at_stride_8_and_has_six_boxes_there(preset, channels):
    ssd = network("rd-ssd", preset)
    images = torch.zeros(1, 3, 300, 300)
    assert ssd.trunk(images[..., :64, :64])[-1].shape[1:] == (channels, 8, 8)
    convolutions = [layer for layer in ssd.trunk.modules() if isinstance(layer, nn.Conv2d)]
    assert {layer.dilation[0] for layer in convolutions} == {1, 2, 4}
    ratios = sorted(width / height for width, height in ssd.layout.shapes[0])
    assert ratios == pytest.approx([1 / 3, 1 / 2, 1, 1, 2, 3])
    prediction = ssd(images)
    assert len(prediction.anchors) == prediction.head.logits.shape[1]
    if preset == "paper":
        assert len(convolutions) == 104
        assert len(prediction.anchors) == 8732 + 2 * 38 * 38
        assert (ssd.layout.shapes[0][0][0], ssd.layout.shapes[-1][0][0]) == pytest.approx((60, 285))
