import re
from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.errors import InputError
from aero_perception.core.status import Status
from aero_perception.picking.parameter_file import read_parameter_file
from aero_perception.picking.picker import Picker
from released_files import RELEASED
from toy_bin import Cell, Scene, floor_on_bench, looking_down, pose

BARS = [(-0.035, 0.01, 80), (0.0, -0.015, 10), (0.035, 0.012, 130)]
SHADOW = np.s_[105:195, 242:263]  # along the wall at +x
PART = np.s_[140:160, 248:254]


def shadowed(seed=0, light=0.4):
    capture = (scene := Scene().bin()).capture(seed=seed)
    capture.depth[SHADOW] = np.nan
    capture.image[SHADOW] = capture.image[SHADOW] * light
    return scene, capture


@pytest.mark.parametrize("noise", [0.0003, 0.0012])
def test_the_taught_values_give_picks_and_the_roi_holds_the_parts(noise):
    scene = Scene().bin(bars=BARS)
    cell = Cell(scene, scene.capture(noise=noise))
    assert cell.calibration.values["depth_noise"] == pytest.approx(noise, rel=0.15)
    roi, boxes = cell.calibration.values["roi"], scene.detections.xyxy
    assert (boxes[:, :2] > roi[:2]).all() and (boxes[:, 2:] < roi[2:]).all()
    assert len(cell.pick(scene).picks) == len(BARS) and not cell.warnings


def test_several_bins_need_a_pixel_and_the_message_gives_them():
    scene = Scene().bin(pose((-0.08, 0, 0))).bin(pose((0.08, 0, 0)))
    with pytest.raises(InputError, match=r"2 bins .* --at 11\d 150 or --at 28\d 150"):
        Cell(scene)
    with pytest.raises(InputError, match="no bin at 200 20"):
        Cell(scene, at=(200, 20))
    box = Cell(scene, at=(300, 160)).calibration.space.bin
    assert floor_on_bench(box)[0] == pytest.approx(0.08, abs=0.002)


def test_a_bin_that_the_border_cuts_is_taught_as_far_as_it_is_seen():
    at = pose((0.15, 0, 0))
    cell = Cell(scene := Scene().bin(at), at=(350, 150))
    assert "The image cuts the bin" in cell.warnings
    assert cell.pick(scene).status is Status.NOTHING_PICKABLE
    assert cell.pick(Scene().bin(at, bars=[(-0.01, 0, 0)])).status is Status.FOUND


def test_a_bin_of_large_unknown_things_gets_true_advice_and_is_not_taught_as_empty():
    scene = Scene().bin(bars=[(0.04, 0.03, 0)]).block((-0.05, -0.03, 0), (0.01, 0.02, 0.03))
    capture = scene.capture()
    scene.detections = replace(scene.detections, xyxy=np.array([[200.0, 150, 208, 158]]))
    cell = Cell(scene, capture)
    assert "does not know" in cell.warnings and "too small" not in cell.warnings
    scene.detections = scene.detections[:0]
    assert cell.pick(scene, capture=capture).status is Status.NOTHING_PICKABLE
    assert cell.pick(Scene().bin()).status is Status.EMPTY


def test_a_view_of_no_surface_is_refused():
    capture = (scene := Scene()).capture()
    rows, columns = np.indices(capture.depth.shape)
    capture.depth[:] = 0.4 + ((rows - 150) ** 2 + (columns - 200) ** 2) / 2e5  # a dome
    with pytest.raises(InputError, match="no bin and no table"):
        Cell(scene, capture)


def test_a_bare_table_is_a_workspace():
    scene, eye = Scene(), looking_down(tilt=20)
    cell = Cell(scene, scene.capture(eye))
    assert (
        min(cell.calibration.values["bin_size"][:2]) > 0.25
        and not cell.calibration.values["follow_bin"]
    )
    assert cell.pick(scene, eye).status is Status.EMPTY
    scene.block((0, 0, 0), (0.02, 0.02, 0.01))
    assert cell.pick(scene, eye).status is Status.NOTHING_PICKABLE


@pytest.mark.parametrize("bars", [BARS, []], ids=["full", "empty"])
def test_depth_out_of_register_is_named(bars):
    capture = (scene := Scene().bin(bars=bars)).capture()
    shifted = replace(capture, depth=np.roll(capture.depth, 12, axis=1))
    assert "out of register" in Cell(scene, shifted).warnings


def test_parts_that_are_too_small_are_named():
    scene = Scene().bin(bars=BARS)
    far = looking_down() @ pose((0, 0, -0.5))
    assert "too small" in Cell(scene, scene.capture(far)).warnings


def test_a_shadow_that_was_taught_no_longer_keeps_the_bin_from_being_empty():
    scene, capture = shadowed(seed=1)
    assert Cell(scene).pick(scene, capture=capture).status is Status.NOTHING_PICKABLE
    cell = Cell(*shadowed())
    assert any("% of the floor has no depth" in remark.text for remark in cell.calibration.remarks)
    assert cell.pick(scene, capture=capture).status is Status.EMPTY
    dimmer = replace(capture, image=(capture.image * 0.7).astype(np.uint8))
    assert cell.pick(scene, capture=dimmer).status is Status.EMPTY


@pytest.mark.parametrize("sign", ["brighter", "darker", "depth", "a new hole"])
def test_no_part_hides_in_a_shadow_that_was_taught(sign):
    cell, (scene, capture) = Cell(*shadowed()), shadowed(seed=1)
    if sign == "depth":
        capture.depth[PART] = 0.491
    elif sign == "a new hole":
        capture.depth[140:160, 232:242] = np.nan
    else:
        capture.image[PART] = 85 if sign == "brighter" else 40
    assert cell.pick(scene, capture=capture).status is Status.NOTHING_PICKABLE


def test_a_shadow_too_dark_to_show_a_part_is_never_bare():
    cell, (scene, capture) = Cell(*shadowed(light=0.03)), shadowed(seed=1, light=0.03)
    assert "Add light" in cell.warnings
    assert cell.pick(scene, capture=capture).status is Status.NOTHING_PICKABLE


def test_a_shiny_part_is_not_remembered_as_the_floor_unless_the_user_says_so():
    capture = (scene := Scene().bin()).capture()
    capture.depth[140:165, 190:200], capture.image[140:165, 190:200] = np.nan, 60
    cell = Cell(scene, capture)
    assert any("--empty" in remark.text for remark in cell.calibration.remarks)
    assert cell.pick(scene, capture=capture).status is Status.NOTHING_PICKABLE
    assert (
        Cell(scene, capture, known_empty=True).pick(scene, capture=capture).status is Status.EMPTY
    )


def test_a_damaged_background_is_refused_by_name():
    text = Cell(Scene().bin()).calibration.values["bin_background"]
    for damaged in (text[:-400], text[400:], "no", text[:8]):
        with pytest.raises(InputError, match="bin_background must be") as error:
            Picker({"bin_background": damaged})
        assert len(str(error.value)) < 300


def test_a_file_with_blind_spots_still_follows_its_bin_and_guards_its_shadow():
    (scene, capture), cell = shadowed(seed=1), Cell(Scene().bin())
    values = read_parameter_file(RELEASED.with_name("c050fd6") / "taught.yaml")
    cell.picker = Picker(values, cell.picker.engine)
    assert cell.pick(scene, capture=capture).status is Status.EMPTY
    capture.image[PART] = 85
    assert cell.pick(scene, capture=capture).status is Status.NOTHING_PICKABLE
    moved = cell.pick(Scene().bin(pose((0.03, 0, 0)), bars=[(0, 0, 0)]))
    assert moved.status is Status.FOUND
    assert int(re.search(r"the bin is (\d+) mm", moved.reason)[1]) == pytest.approx(30, abs=1)
