import pytest

from aero_perception.core.status import Status
from aero_perception.picking.bin import following
from toy_bin import FLOOR_THICKNESS, Cell, Scene, floor_on_bench, looking_down, pose

BARS = [(-0.035, 0.01, 80), (0.0, -0.015, 10), (0.035, 0.012, 130)]
OTHER_BARS = [(-0.03, -0.02, 0), (0.02, 0.015, 20)]
BESIDE = pose((0, 0.104, 0))


def place(result, eye=None):
    return floor_on_bench(result.workspace.bin, eye) - [0, 0, FLOOR_THICKNESS]


@pytest.mark.parametrize("nudge", [0.004, 0.06])
def test_a_bin_that_was_moved_takes_its_roi_and_its_ids_along(nudge):
    cell = Cell(scene := Scene().bin(bars=BARS))
    before = cell.pick(scene)
    after = cell.pick(Scene().bin(pose((nudge, 0, 0), z=200 * nudge), bars=BARS))
    assert place(after) == pytest.approx([nudge, 0, 0], abs=0.0015)
    assert after.ids == before.ids and len(after.picks) == len(BARS)
    assert after.workspace.roi[2] > before.workspace.roi[2] + 900 * nudge


@pytest.mark.parametrize(
    "eye",
    [looking_down(0.04, 0, tilt=15, roll=70), looking_down(0.125, 0.01)],
    ids=["turned", "with a wall out of view"],
)
def test_a_failed_part_stays_last_when_the_camera_moves(eye):
    cell = Cell(scene := Scene().bin(bars=BARS))
    before = cell.pick(scene)
    cell.picker.report_failure(before.ids[1], 1)
    after = cell.pick(scene, eye)
    assert place(after, eye) == pytest.approx([0, 0, 0], abs=0.002)
    assert after.ids == before.ids and len(after.picks) > 1 and after.ranked_rows[-1] == 1


def test_a_bin_that_stands_still_is_not_searched_for_again_even_under_an_arm(monkeypatch):
    cell = Cell(scene := Scene().bin(bars=BARS))
    box = cell.pick(scene).workspace.bin
    assert list(box.floor_centre) == cell.calibration.values["bin_floor"]
    monkeypatch.setattr(following, "find_bins", None)
    scene.block((0.02, -0.2, 0.1), (0.05, 0.2, 0.12))
    assert cell.pick(scene).workspace.bin == box


def test_an_arm_across_the_bin_in_the_first_capture_does_not_lose_it():
    cell = Cell(scene := Scene().bin(bars=BARS))
    result = cell.pick(scene.block((0.01, -0.2, 0.1), (0.035, 0.2, 0.12)))
    assert place(result) == pytest.approx([0, 0, 0], abs=0.0015)


@pytest.mark.parametrize(
    "left", [Scene(), Scene().bin(heights=(0.07,) * 4)], ids=["a bare bench", "another bin"]
)
def test_a_bin_that_is_gone_is_named_and_found_when_it_is_back(left):
    cell = Cell(scene := Scene().bin(bars=BARS))
    cell.pick(scene)
    result = cell.pick(left)
    assert (result.status, result.reason) == (Status.NO_3D, following.GONE)
    assert cell.pick(scene).status is Status.FOUND


def test_the_bin_beside_it_is_never_taken_for_it():
    row, eye = Scene().bin(bars=BARS).bin(BESIDE, bars=OTHER_BARS), looking_down(0, 0.05)
    cell = Cell(row, row.capture(eye), at=(200, 200))
    cell.pick(row, eye)
    assert cell.pick(Scene().bin(BESIDE, bars=OTHER_BARS), eye).reason == following.GONE
    moved = looking_down(0, -0.05)  # so that the neighbour shows where the bin did
    assert place(cell.pick(row, moved), moved) == pytest.approx([0, 0, 0], abs=0.002)


def test_a_view_that_hides_more_of_the_floor_gives_no_empty():
    cell = Cell(scene := Scene().bin())
    assert cell.pick(scene).status is Status.EMPTY
    result = cell.pick(scene, looking_down(tilt=25))
    assert result.status is Status.NOTHING_PICKABLE and "walls hide 14 mm" in result.reason


def test_an_arm_over_the_bin_does_not_hand_it_to_a_twin_that_came_later():
    cell = Cell(Scene().bin())
    beside = pose((0.145, 0, 0))
    eye, both = looking_down(), lambda: Scene().bin(bars=BARS[:1]).bin(beside)
    assert cell.pick(both(), eye).status is Status.FOUND
    covered = cell.pick(both().block((-0.07, -0.3, 0.08), (0.06, 0.3, 0.1)), eye)
    assert (covered.status, covered.reason) == (Status.NO_3D, following.GONE)
    after = cell.pick(both(), eye)
    assert (after.status, after.reason) == (Status.FOUND, "")
    assert cell.pick(Scene().bin(beside), eye).reason == following.GONE


@pytest.mark.parametrize("lift", [0.02, 0.044])
@pytest.mark.parametrize("seen_before", [True, False])
def test_an_empty_bin_stacked_on_it_is_not_taken_for_it(lift, seen_before):
    cell = Cell(scene := Scene().bin(bars=BARS))
    if seen_before:
        cell.pick(scene)
    assert cell.pick(Scene().bin(bars=BARS).bin(pose((0, 0, lift)))).status is Status.NO_3D
    assert cell.pick(scene).status is Status.FOUND


def with_fixtures(at=None):
    scene = Scene().bin(at, bars=BARS)
    for x in (-0.12, -0.1, 0.1, 0.12):
        scene.block((x - 0.005, -0.09, 0), (x + 0.005, 0.09, 0.015))
    return scene


def test_a_move_is_measured_and_the_camera_is_named_if_the_table_moved_too():
    def answer(scene, eye=None, drift=0.0):
        capture = scene.capture(eye, seed=1)
        capture.depth[:] += drift
        return Cell(with_fixtures()).pick(scene, capture=capture).reason

    nudged = answer(with_fixtures(pose((0.012, 0, 0))))
    assert nudged.startswith("the bin is 12 mm") and "camera" not in nudged
    bumped = answer(with_fixtures(), looking_down(0.012))
    assert bumped.startswith("the bin is 12 mm") and "camera" in bumped
    for drift in (0.006, -0.006):
        drifted = answer(with_fixtures(), drift=drift)
        assert drifted.startswith("the bin is 6 mm") and "camera" in drifted


def test_a_bin_is_followed_as_the_camera_comes_straight_down():
    cell, nearer = Cell(scene := Scene().bin(bars=BARS)), looking_down() @ pose((0, 0, 0.08))
    assert place(cell.pick(scene, nearer), nearer) == pytest.approx([0, 0, 0], abs=0.002)


@pytest.mark.parametrize("nudge", [0.001, 0.002, 0.01])
def test_an_empty_bin_stays_empty_after_a_nudge(nudge):
    result = Cell(Scene().bin()).pick(Scene().bin(pose((nudge, 0, 0))))
    assert result.status is Status.EMPTY, result.reason
