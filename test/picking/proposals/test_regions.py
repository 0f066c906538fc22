import numpy as np
import pytest

from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.proposals.regions import RegionProposals
from aero_perception.picking.scene.workspace import Workspace
from toy_bin import FLOOR_THICKNESS, HALF_SIZE, HEIGHT, Scene

BOX = BinBox((0, 0, 0.5 - FLOOR_THICKNESS), (*2 * HALF_SIZE, HEIGHT), wall_flares=(0.004,) * 4)
BARS = [(-0.03, 0.01, 0), (0.025, -0.01, 90)]


@pytest.fixture(scope="module")
def proposals():
    return RegionProposals(threads=1)


def workspace(scene, **known):
    capture = scene.capture(noise=0.0002)
    return Workspace(capture.camera, capture.depth, capture.image, **known)


def matches(found, boxes):
    """For each box, whether a proposal has its edges within 3 pixels."""
    return (np.abs(found.xyxy - boxes[:, None]).max(axis=2) <= 3).any(axis=1).tolist()


def test_the_objects_in_a_bin_come_first_and_nothing_outside_it_is_proposed(proposals):
    scene = Scene().bin(bars=BARS).block((0.1, 0, 0), (0.13, 0.03, 0.02))
    found = proposals.find(workspace(scene, bin=BOX))
    assert matches(found[:2], scene.detections.xyxy) == [True, True]
    assert found.labels == ["object"] * len(found)
    assert found.xyxy[:, 2].max() < 270


def test_an_empty_bin_gives_nothing(proposals):
    assert len(proposals.find(workspace(Scene().bin(), bin=BOX))) == 0


def test_only_the_roi_is_searched(proposals):
    scene = Scene().bin(bars=BARS)
    found = proposals.find(workspace(scene, bin=BOX, roi=(200, 0, 400, 300)))
    assert matches(found, scene.detections.xyxy) == [False, True]


def test_without_a_bin_an_object_on_the_table_is_found_if_its_size_is_wanted(proposals):
    space = workspace(Scene().block((-0.03, -0.02, 0), (0.03, 0.02, 0.02)))
    assert matches(proposals.find(space)[:1], np.array([[167.5, 128.3, 232.5, 171.7]])) == [True]
    assert len(proposals.find(space, (0.005, 0.02))) == 0
