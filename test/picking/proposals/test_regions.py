import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.errors import ModelError
from aero_perception.core.segmenter_folder import BUNDLED_SEGMENTER
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.picking.bin.background import CELL, Background
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.proposals.regions import RegionProposals
from aero_perception.picking.scene.workspace import WorkPlane, Workspace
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


def test_on_a_work_plane_the_picture_alone_is_searched(proposals):
    frame = next(read_stored_frames(SAMPLE_FOLDER))
    camera = CameraModel.from_matrix(frame.intrinsics, frame.image.shape[1::-1])
    found = proposals.find(Workspace(camera, WorkPlane(np.median(frame.depth)), frame.image))
    boxes = np.array([each["bbox"] for each in frame.annotations if each["visibility"] > 0.9])
    boxes[:, 2:] += boxes[:, :2]
    assert sum(matches(found, boxes)) >= len(boxes) / 4 > 0


def test_a_picture_of_an_object_on_the_floor_is_not_proposed(proposals):
    painted = replace(
        workspace(Scene().bin(), bin=BOX), image=workspace(Scene().bin(bars=BARS)).image
    )
    assert len(proposals.find(painted)) == 0


def test_what_was_taught_as_the_bin_is_not_proposed(proposals):
    taught = workspace(Scene().bin(bars=BARS[:1]), bin=BOX)
    grid = taught.grid(CELL)
    background = Background.of(BOX, grid, taught.image, np.ones(grid.depth.shape, bool))
    scene = Scene().bin(bars=BARS)
    found = proposals.find(workspace(scene, bin=BOX, background=background))
    assert matches(found, scene.detections.xyxy) == [False, True]


def test_boxes_count_the_cameras_pixels_whatever_the_sizes_of_picture_and_depth(proposals):
    scene = Scene().bin(bars=BARS)
    space = workspace(scene, bin=BOX)
    space = replace(
        space, image=space.image.repeat(2, 0).repeat(2, 1), surface=space.depth[::2, ::2]
    )
    assert matches(proposals.find(space, (0.03, 0.03)), scene.detections.xyxy) == [True, True]


@pytest.mark.parametrize("roi", [(0, 0, 60, 60), (200, 150, 203, 153)])
def test_an_roi_that_can_hold_nothing_of_the_bin_gives_nothing(proposals, roi):
    found = proposals.find(workspace(Scene().bin(bars=BARS), bin=BOX, roi=roi))
    assert (found.xyxy.shape, found.masks.shape) == ((0, 4), (0, 28, 28))


def test_a_reversed_size_range_is_refused(proposals):
    with pytest.raises(ValueError, match="size_range"):
        proposals.find(workspace(Scene()), (0.3, 0.005))


def test_the_model_is_read_at_first_use_and_a_damaged_one_is_refused(tmp_path):
    folder = shutil.copytree(BUNDLED_SEGMENTER, tmp_path / "model")
    (folder / "int8.bin").write_bytes(b"short")
    proposals = RegionProposals(model=folder)
    with pytest.raises(ModelError, match="damaged"):
        proposals.find(workspace(Scene()))


def test_the_cpu_needs_no_torch():
    code = (
        "import sys, numpy; from aero_perception.picking.proposals.regions import RegionProposals;"
        "RegionProposals('cpu').engine.predict(numpy.zeros((40, 50, 3), 'u1'), None, 500);"
        "sys.exit('torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
