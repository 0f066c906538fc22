"""Assembles the two-stage detectors in both presets."""

from functools import partial

from torch import nn
from torchvision.models.detection.faster_rcnn import TwoMLPHead

from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.region_layout import FAST, PAPER, POOLED_SIDE
from aero_perception.models.fusion import PyramidFusion, nearest_upsampling
from aero_perception.models.rcnn.box_stage import BoxStage, RegionPool
from aero_perception.models.rcnn.carafe import Carafe
from aero_perception.models.rcnn.mask_head import PaperMaskHead, SlimMaskHead
from aero_perception.models.rcnn.network import Counts, Rcnn
from aero_perception.models.rcnn.proposals import FastProposer, PaperProposer
from aero_perception.models.rcnn.pyramid import Pyramid
from aero_perception.models.trunks import LightTrunk

PAPER_WIDTH, PAPER_STAGE_WIDTH = 256, 1024
PAPER_COUNTS = Counts(PAPER.proposals, training_proposals=2000, sampled=512, masks=128)
FAST_WIDTH, FAST_STAGE_WIDTH = 64, 256
FAST_COUNTS = Counts(FAST.proposals, training_proposals=64, sampled=32, masks=3)
FIRST_IOU, PROGRESSIVE_IOU = 0.5, 0.6


def build_rcnn(model: ModelDescription, pretrained: bool, *, masks: bool) -> Rcnn:
    paper, class_count = model.preset == "paper", len(model.class_names)
    trunk = LightTrunk(model.trunk, pretrained, to_stride_32=True)
    width = PAPER_WIDTH if paper else FAST_WIDTH
    carafe = partial(Carafe, width, width // 4)
    upsampler = carafe if model.upsampling == "carafe" else nearest_upsampling
    stage = _paper_stage if paper else _slim_stage
    damage_stage = stage(1, FIRST_IOU) if model.progressive else None
    class_stage = stage(class_count, PROGRESSIVE_IOU if model.progressive else FIRST_IOU)
    if paper:
        parts = Pyramid(trunk.channels, width, upsampler), PaperProposer(width)
        mask_head = PaperMaskHead(width) if masks else None
        return Rcnn(trunk, *parts, damage_stage, class_stage, mask_head, PAPER_COUNTS)
    slim_parts = PyramidFusion(trunk.channels, width, upsampler), FastProposer(width)
    slim_head = SlimMaskHead(width, trunk.channels[0]) if masks else None
    return Rcnn(trunk, *slim_parts, damage_stage, class_stage, slim_head, FAST_COUNTS)


def _paper_stage(class_count: int, positive_iou: float) -> BoxStage:
    body = TwoMLPHead(PAPER_WIDTH * POOLED_SIDE**2, PAPER_STAGE_WIDTH)
    pool = RegionPool(PAPER.box_pooling)
    return BoxStage(pool, body, PAPER_STAGE_WIDTH, class_count, positive_iou)


def _slim_stage(class_count: int, positive_iou: float) -> BoxStage:
    layers: list[nn.Module] = [nn.Flatten()]
    for inputs in (FAST_WIDTH * POOLED_SIDE**2, FAST_STAGE_WIDTH):
        # The norm lets these layers bear the learning rate of the rest.
        layers += [nn.Linear(inputs, FAST_STAGE_WIDTH), nn.LayerNorm(FAST_STAGE_WIDTH), nn.ReLU()]
    pool = RegionPool(FAST.box_pooling)
    return BoxStage(pool, nn.Sequential(*layers), FAST_STAGE_WIDTH, class_count, positive_iou)
