"""From corners and poses to the camera's pose, or to the cause why there is none."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.calibration.chain import rigid
from aero_perception.calibration.solution import solve
from aero_perception.core.errors import InputError
from board_views import LENS, computed_views, poses_of


def with_poses(views, **changes):
    return replace(views, poses=replace(views.poses, **changes))


def with_flanges(views, flanges):
    return replace(views, poses=poses_of(flanges))


def facing(*rotations):
    """Poses of the board at various places, with these rotation vectors."""
    places = np.random.default_rng(0).uniform(-0.08, 0.08, (len(rotations), 3))
    return [
        rigid(np.array(rotation, float), place + np.array([0, 0, 0.5]))
        for rotation, place in zip(rotations, places, strict=True)
    ]


@pytest.mark.parametrize("mounting", ["flange", "fixed"])
@pytest.mark.parametrize("tag", [False, True])
def test_exact_corners_give_the_true_pose(mounting, tag):
    cell, views = computed_views(mounting, tag=tag, noise=0)
    solution = solve(views, mounting)
    assert solution.camera_pose == pytest.approx(cell.camera_pose, abs=1e-6)
    assert solution.left_out_metres < 1e-5 and not (solution.dropped or solution.warnings)


def test_half_turns_and_a_board_that_squarely_faces_the_camera_do_no_harm():
    seen = facing((0, 0, 0), (0, 0, np.pi), (0.4, 0, 0), (0, 0.4, 0), (0, 0, np.pi), (0, 0, 1))
    cell, views = computed_views("fixed", seen, tag=True, noise=0)
    assert solve(views, "fixed").camera_pose == pytest.approx(cell.camera_pose, abs=1e-6)


def test_a_small_tag_that_seems_tilted_the_other_way_keeps_its_view():
    cell, views = computed_views("fixed", 12, tag=True, noise=0.5)
    solution = solve(views, "fixed")
    assert any(np.ptp(view.board_poses[:, :3, 2], axis=0).max() > 0.3 for view in views.usable)
    assert (
        not solution.dropped and cell.error_at_bin(solution.camera_pose) < 5 * solution.uncertainty
    )
    assert solution.fit_pixels < solution.left_out_pixels


def test_bad_views_are_dropped_and_named():
    cell, views = computed_views("flange", 12, noise=0)
    flanges = views.poses.matrices
    flanges[[0, 7]] = flanges[[7, 0]]
    flanges[3, 0, 3] += 0.01
    solution = solve(with_flanges(views, flanges), "flange")
    assert list(solution.dropped) == ["00.png", "03.png", "07.png"]
    assert "10.0 mm" in solution.dropped["03.png"]
    assert solution.camera_pose == pytest.approx(cell.camera_pose, abs=1e-6)


@pytest.mark.parametrize("angle", [0, 0.4])
def test_turning_about_one_axis_is_refused(angle):
    _, views = computed_views(
        "flange", facing(*[(0, 0.005 * (n % 2), angle * n) for n in range(6)])
    )
    with pytest.raises(InputError, match="one axis only"):
        solve(views, "flange")


def test_a_second_axis_in_a_bad_view_alone_is_refused():
    _, views = computed_views("fixed", facing(*[(0, 0, 0.4 * n) for n in range(8)]))
    flanges = views.poses.matrices
    flanges[2] = flanges[2] @ rigid(np.array([0.5, 0, 0]), np.zeros(3))
    with pytest.raises(InputError, match=r"one axis only.*02\.png"):
        solve(with_flanges(views, flanges), "fixed")


def in_degrees(views):
    angles = Rotation.from_quat(views.poses.rotations).as_euler("xyz", degrees=True)
    return with_poses(views, rotations=angles, rotation_columns=("roll", "pitch", "yaw"))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda v: with_poses(v, positions=v.poses.positions * 1000), "are in millimetres"),
        (lambda v: with_poses(v, rotations=np.roll(v.poses.rotations, 1, 1)), "qw,qx,qy,qz"),
        (in_degrees, "are in degrees: name their columns roll_deg"),
        (lambda v: with_flanges(v, np.linalg.inv(v.poses.matrices)), "likely, the poses are given"),
        (lambda v: with_poses(v, inverted=True), "leave out --invert-poses"),
        (lambda v: with_flanges(v, np.roll(v.poses.matrices, 1, 0)), "each pose is its picture's"),
        (lambda v: replace(v, usable=v.usable[:3]), "at least 4 views"),
    ],
)
def test_the_cause_of_a_misfit_is_named(spoil, message, monkeypatch):
    monkeypatch.setattr("aero_perception.calibration.consensus.TRIPLES", 5)  # for speed
    with pytest.raises(InputError, match=message):
        solve(spoil(computed_views("flange", 7)[1]), "flange")


def test_the_wrong_mounting_is_named_and_doubted_even_where_inverted_poses_hide_it():
    _, views = computed_views("fixed", 6)
    with pytest.raises(InputError, match="Most likely, --camera is wrong: use --camera fixed"):
        solve(views, "flange")
    (doubt,) = solve(with_poses(views, inverted=True), "flange").doubts
    assert "m from the flange" in doubt


def test_a_tag_that_was_measured_with_its_white_border_is_refused():
    with pytest.raises(InputError, match=r"size is not 48 mm: by the robot's motion it is 38\.4"):
        solve(computed_views("fixed", tag=True, noise=0, scale=0.8)[1], "fixed")


@pytest.mark.parametrize(
    ("truth", "doubt"),
    [
        ({"scale": 0.96}, "a board of 46.08 mm"),
        (
            {"lens": replace(LENS, focal_xy=(630.0, 631.0), centre_xy=(310.0, 236.0))},
            "a lens other",
        ),
    ],
)
def test_a_shrunken_print_or_a_wrong_lens_is_warned_of(truth, doubt):
    solution = solve(computed_views("flange", noise=0, **truth)[1], "flange")
    assert any(doubt in warning for warning in solution.warnings)
