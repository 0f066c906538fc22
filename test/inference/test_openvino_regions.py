"""The torch-free heads of a two-stage detector, held to the layers that were trained."""

import numpy as np
import pytest
import torch

from aero_perception.core import region_layout
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.inference import region_heads
from aero_perception.inference.engine import Engine
from aero_perception.inference.openvino_backend import as_function
from aero_perception.inference.openvino_regions import OpenVinoRegions
from aero_perception.inference.region_pooling import pool_regions
from aero_perception.media.image_files import read_image
from aero_perception.models.rcnn import presets
from aero_perception.models.rcnn.box_stage import RegionPool
from aero_perception.models.rcnn.mask_head import PaperMaskHead, SlimMaskHead

# Tiny, over the edge, and of every level's size.
BOXES = torch.tensor(
    [[9, 9, 9.5, 10], [-30, 200, 40, 290], [20, 30, 150, 140], [0, 5, 310, 250], [0, 0, 500, 480]]
)


def random_maps(pooling, channels):
    """With their channels first, and last."""
    torch.manual_seed(0)
    strides = [pooling.finest_stride << level for level in range(pooling.levels)]
    maps = [torch.randn(1, channels, 256 // stride, 320 // stride) for stride in strides]
    return maps, [each[0].permute(1, 2, 0).contiguous().numpy() for each in maps]


def layers_of(module):
    for vector in (each for each in module.parameters() if each.ndim == 1):
        vector.data.normal_()
    weights = {f"head.{name}": each.numpy() for name, each in module.state_dict().items()}
    return region_heads.Layers(weights, "head")


@pytest.mark.parametrize("preset", region_layout.LAYOUTS)
@torch.no_grad()
def test_pooling_and_a_box_stage_compute_what_torch_does(preset, monkeypatch):
    pooling, paper = region_layout.LAYOUTS[preset].box_pooling, preset == "paper"
    monkeypatch.setattr(presets, "PAPER_WIDTH" if paper else "FAST_WIDTH", 8)
    maps, channels_last = random_maps(pooling, 8)
    pooled = pool_regions(channels_last, BOXES.numpy(), pooling)
    expected = RegionPool(pooling)(maps, [BOXES]).permute(0, 2, 3, 1)
    np.testing.assert_allclose(pooled, expected, atol=1e-4)

    stage = (presets._paper_stage if paper else presets._slim_stage)(3, 0.5)
    run = as_function(region_heads.box_stage(layers_of(stage), 8, paper=paper), 1)
    (scores, offsets), (logits, wanted) = run(pooled.reshape(len(BOXES), -1)), stage(maps, [BOXES])
    np.testing.assert_allclose(scores, logits.softmax(dim=1), atol=1e-4)
    np.testing.assert_allclose(offsets, wanted, atol=1e-4)


@pytest.mark.parametrize("preset", region_layout.LAYOUTS)
@torch.no_grad()
def test_a_mask_head_computes_what_torch_does(preset):
    pooling, box = region_layout.LAYOUTS[preset].mask_pooling, BOXES[2:3]
    maps, channels_last = random_maps(pooling, 8)
    [detail], detail_last = random_maps(region_layout.DETAIL_POOLING, 6)
    inputs = [pool_regions(channels_last, box.numpy(), pooling)]
    if preset == "paper":
        graph = region_heads.paper_mask_head(layers_of(head := PaperMaskHead(8)), 8)
    else:
        graph = region_heads.slim_mask_head(layers_of(head := SlimMaskHead(8, 6)), 8, 6)
        inputs.append(pool_regions(detail_last, box.numpy(), region_layout.DETAIL_POOLING))
    found = as_function(graph, 1)(*inputs)[0][0]
    np.testing.assert_allclose(found, head(detail, maps, [box]).sigmoid(), atol=1e-3)


def test_the_int8_form_finds_what_the_float_network_finds():
    picture = read_image(BLADES_FOLDER / "images/blade_3.jpg")
    with Engine("borescope", "cpu", 1) as int8, Engine("borescope", "float") as plain:
        found, expected = int8.detect(picture), plain.detect(picture)
        assert not len(int8.detect(picture[:1]))  # too thin for any proposal
    assert found.labels == expected.labels != []
    assert pairwise_iou(found.xyxy, expected.xyxy).diagonal().min() > 0.9
    np.testing.assert_allclose(found.scores, expected.scores, atol=0.03)
    assert np.abs(found.masks - expected.masks).mean() < 0.03
    assert found.novelty == pytest.approx(expected.novelty, rel=0.03)


@pytest.mark.parametrize(
    "change", [{"class_names": ("one",)}, {"architecture": "progressive-rcnn"}]
)
def test_weights_of_another_network_are_refused(change):
    folder = find_model("surface")
    with pytest.raises(ModelError, match="does not fit the described network"):
        OpenVinoRegions(folder, read_description(folder).model_copy(update=change), 1)
