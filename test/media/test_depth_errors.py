import numpy as np
import pytest

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.depth_errors import MATCHERS, with_depth_errors
from aero_perception.media.stored_frames import read_stored_frames

MATRIX = np.array([[1800, 0, 119.5], [0, 1800, 119.5], [0, 0, 1]])
FLOOR = np.full((240, 240), 0.5)


def sensed(depth, metal=None, seed=0):
    metal = np.zeros(depth.shape, bool) if metal is None else metal
    return with_depth_errors(np.random.default_rng(seed), depth, MATRIX, metal)


def rod():
    """6 mm thick, down the middle of the picture: across the baseline."""
    across = (np.arange(240) - 119.5) * 0.5 / 1800
    squared = np.tile(0.003**2 - across**2, (240, 1))
    return FLOOR - (squared > 0) * (0.003 + np.sqrt(squared.clip(0))), squared > 0


def test_a_matt_floor_is_whole_and_nearly_exact():
    assert np.abs(sensed(FLOOR) - FLOOR).max() < 0.001


def test_a_wall_shades_the_floor_on_its_left_only():
    depth = FLOOR.copy()
    depth[:, 120:140] = 0.45
    holes = (sensed(depth) == 0).mean(axis=0)
    # 1800 px * 0.1 m * (1 / 0.45 - 1 / 0.5) is 40 px.
    assert holes[82:118].min() == 1
    assert holes[:78].max() == holes[150:].max() == 0


def test_metal_loses_most_depth_across_the_baseline():
    depth, mask = rod()
    across = (sensed(depth, mask)[mask] == 0).mean()
    along = (sensed(depth.T, mask.T)[mask.T] == 0).mean()
    matt = (sensed(depth)[mask] == 0).mean()
    assert across > 0.4 and along < across - 0.15 and matt < across - 0.15


def test_averaging_neighbours_does_not_remove_the_bias_on_metal():
    depth = sensed(FLOOR, np.ones(FLOOR.shape, bool))
    blocks = np.ma.masked_equal(depth, 0).reshape(24, 10, 24, 10).mean(axis=(1, 3))
    assert 0.0003 < blocks.std() < 0.0015


def test_a_low_edge_has_flying_pixels():
    depth = FLOOR.copy()
    depth[120:] = 0.496
    between = np.abs(sensed(depth) - 0.498) < 0.001
    assert between[116:124].sum(axis=0).min() >= 1 and not between[:110].any()


@pytest.mark.parametrize("rows", [np.s_[:100], np.s_[:]])
def test_unknown_depth_stays_unknown(rows):
    depth = FLOOR.copy()
    depth[rows] = 0
    assert not sensed(depth)[rows].any()


def test_a_stored_set_gets_the_same_errors_at_every_reading():
    exact, first, second = (
        next(read_stored_frames(SAMPLE_FOLDER, errors)) for errors in (False, True, True)
    )
    assert np.array_equal(first.depth, second.depth)
    assert exact.depth.all() and 0.005 < (first.depth == 0).mean() < 0.2


def matched(depth, camera):
    matrix = np.array([[580, 0, 119.5], [0, 580, 119.5], [0, 0, 1]])
    metal = np.zeros(depth.shape, bool)
    return with_depth_errors(np.random.default_rng(0), depth, matrix, metal, camera)


@pytest.mark.parametrize("camera", MATCHERS)
def test_a_block_matchers_floor_is_whole_and_wavy_by_millimetres(camera):
    depth = matched(FLOOR + 0.3, camera)
    assert depth.all() and depth.mean() == pytest.approx(0.8, abs=0.002)
    assert 0.0005 < depth.reshape(24, 10, 24, 10).mean(axis=(1, 3)).std() < 0.004


def test_a_consumer_cameras_levels_widen_with_the_square_of_depth():
    levels = np.unique(matched(FLOOR + np.linspace(0.15, 0.45, 240), DepthCamera.CONSUMER))
    levels = levels[(levels > 0.66) & (levels < 0.94)]
    assert np.diff(levels) / levels[1:] ** 2 == pytest.approx(0.0029, rel=0.02)


@pytest.mark.parametrize("camera", MATCHERS)
def test_a_block_matcher_smears_a_low_step_and_keeps_a_high_one(camera):
    def on_the_slope(height):
        depth = FLOOR + 0.3
        depth[120:] -= height
        profile = matched(depth, camera) - matched(FLOOR + 0.3, camera)
        return (np.abs(np.median(profile, axis=1) / height + 0.5) < 0.35).sum()

    assert on_the_slope(0.008) >= 2 and on_the_slope(0.1) == 0


@pytest.mark.parametrize("camera", MATCHERS)
def test_a_block_matcher_invents_no_depth(camera):
    depth = FLOOR.copy()
    depth[:100] = 0
    assert not matched(depth, camera)[:100].any()
