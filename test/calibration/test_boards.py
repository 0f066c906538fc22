"""Naming boards, and finding their corners in rendered pictures."""

from dataclasses import replace

import numpy as np
import pytest

from aero_perception.bench.truth.board_scenes import render_board
from aero_perception.calibration.boards import AprilTag, Charuco, Chessboard, parse_board
from aero_perception.calibration.chain import rigid
from aero_perception.core.errors import InputError
from board_views import LENS

WIDE = replace(LENS, distortion=(-0.25, 0.08, 0.001, 0.0, 0.0))
CHARUCO = Charuco(8, 6, 0.03, 0.022, "DICT_4X4_50")
POSE = rigid(np.array([0.4, -0.3, 2.0]), np.array([0.05, 0.01, 0.5]))


def picture(board, pose=POSE, lens=WIDE):
    return render_board(board, lens, pose, np.random.default_rng(0))


def assert_found(board, printed, pose=POSE, lens=WIDE):
    """In one of its numberings, nearer than a slip between pixel centres and edges would be."""
    ((name, corners),) = board.find(picture(printed, pose, lens), lens).items()
    true = lens.project(corners.points @ pose[:3, :3].T + pose[:3, 3])
    assert np.abs(corners.pixels - true).max(axis=(1, 2)).min() < 0.35
    return name, corners


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("chessboard:9x6:25", Chessboard(9, 6, 0.025)),
        ("Chessboard: 9X6: 12,5 mm", Chessboard(9, 6, 0.0125)),
        ("charuco:8x6:30:22:DICT_4X4_50", CHARUCO),
        ("charuco:8x6:30:22:4x4_50", CHARUCO),
        ("apriltag:48", AprilTag(0.048)),
        ("apriltag:48:0", AprilTag(0.048, 0)),
    ],
)
def test_a_description_is_read(text, board):
    assert parse_board(text) == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("circles:9x6:25", "must be given like"),
        ("chessboard:9x6:0.025", "in millimetres"),
        ("chessboard:9x2:25", "3 or more"),
        ("charuco:8x6:22:30:DICT_4X4_50", "square's side comes first"),
        ("charuco:8x6:30:22:DICT_9X9_50", "DICT_4X4_50"),
        ("charuco:12x12:30:22:DICT_4X4_50", "too few markers"),
    ],
)
def test_a_wrong_description_is_explained(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


@pytest.mark.parametrize(("columns", "numberings"), [(8, 2), (6, 4)])
def test_a_chessboard_has_a_numbering_for_each_way_that_it_looks_the_same(columns, numberings):
    board = Chessboard(columns, 6, 0.02)
    assert len(assert_found(board, board)[1].pixels) == numberings


@pytest.mark.parametrize("lens", [WIDE, replace(LENS, distortion=(0.1, 0, 0, 0), fisheye=True)])
def test_a_tags_corners_are_found_though_the_lens_bends_its_sides(lens):
    assert assert_found(AprilTag(0.15), AprilTag(0.15, 7), lens=lens)[0] == "tag 7"


def test_a_charuco_board_may_be_of_the_legacy_pattern_or_counted_the_other_way():
    assert "legacy" not in assert_found(CHARUCO, CHARUCO)[0]
    assert "legacy" in assert_found(CHARUCO, replace(CHARUCO, legacy=True))[0]
    assert "8x6" in assert_found(replace(CHARUCO, columns=6, rows=8), CHARUCO)[0]


def test_a_part_of_a_charuco_board_is_enough():
    half_outside = rigid(np.zeros(3), np.array([0.2, 0, 0.4]))
    assert 4 <= len(assert_found(CHARUCO, CHARUCO, half_outside, LENS)[1].points) < 25


@pytest.mark.parametrize(
    ("given", "printed", "hint"),
    [
        (Chessboard(9, 7, 0.02), Chessboard(8, 6, 0.02), "8x6 inner corners"),
        (replace(CHARUCO, columns=7, rows=5), CHARUCO, "counted in squares"),
        (replace(CHARUCO, dictionary="DICT_6X6_50"), CHARUCO, "DICT_4X4"),
        (AprilTag(0.1, 3), AprilTag(0.1, 7), "the tag 7"),
    ],
)
def test_another_board_is_not_found_but_named(given, printed, hint):
    grey = picture(printed)
    assert not given.find(grey, WIDE) and hint in given.hint(grey)
