import numpy as np
import pytest

from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.cart_ranging import measure_mount
from aero_perception.geometry.cart_tracking import HOLD_PLACE, LOST_AFTER, MountTracker, Target
from aero_perception.geometry.image_regions import cut_sides

CAMERA = CameraModel((640, 360), (480.0, 480.0), (319.5, 179.5))
SIZE = np.array([0.2, 0.16])


def box_at(position):
    middle, half = np.array(position[:2]), SIZE / 2
    corners = np.concatenate([middle - half, middle + half]) * 480 / position[2] + [320, 180] * 2
    return corners.clip(0, [640, 360] * 2)


def sighted(position, width=0.2, depth=None, jitter=0.0, known_size=None):
    box = box_at(position) + jitter
    return measure_mount(
        box, cut_sides(box[None], CAMERA.size_wh, None)[0], CAMERA, depth, width, known_size
    )


def depth_of(position):
    """The mount fills the upper half of its box, and the bay lies a metre behind."""
    depth = np.full((360, 640), position[2] + 1, np.float32)
    left, top, right, bottom = box_at(position).astype(int)
    depth[top : (top + bottom) // 2, left:right] = position[2]
    return depth


def test_size_and_depth_give_the_same_position():
    position = (0.3, -0.2, 1.5)
    assert sighted(position).position == pytest.approx(position)
    assert sighted(position, None, depth_of(position)).position == pytest.approx(position, abs=1e-4)
    assert "mount_size at 3.00 m" in sighted(position, 0.4, depth_of(position))
    assert "no depth" in sighted(position, None, np.full((360, 640), np.nan, np.float32))


def test_a_cut_box_gives_no_range_from_size_and_needs_its_full_size_with_depth():
    position = (0, -0.2, 0.55)
    assert "no range from its size" in sighted(position, known_size=SIZE)
    assert "middle is unknown" in sighted(position, None, depth_of(position))
    found = sighted(position, None, depth_of(position), known_size=SIZE)
    assert found.position == pytest.approx(position, abs=1e-4)


@pytest.mark.parametrize("hidden_for", [1.2, 2 * HOLD_PLACE])
def test_a_cut_mount_is_confirmed_again_after_it_was_hidden(hidden_for):
    tracker = MountTracker()

    def follow(z, time):
        position = (0, -0.2, z)
        seen = sighted(position, None, depth_of(position), known_size=tracker.known_size)
        return tracker.follow([] if isinstance(seen, str) else [seen], time, confirm=3)

    for step, z in enumerate(np.linspace(1.0, 0.55, 10)):
        follow(z, 0.1 * step)
    for time in np.arange(1.0, 0.9 + hidden_for, 0.1):
        assert isinstance(tracker.follow([], time, confirm=3), str)
    answers = [follow(0.55, 1.0 + hidden_for + 0.1 * step) for step in range(3)]
    assert "confirming" in answers[1]
    assert answers[2].position == pytest.approx((0, -0.2, 0.55), abs=0.002)


def test_a_cut_box_of_another_size_is_not_the_mount():
    position = (0, -0.2, 0.55)
    assert "not of the size" in sighted(position, None, depth_of(position), known_size=SIZE / 2)


def test_a_target_needs_frames_in_a_row_and_is_never_guessed():
    tracker, seen = MountTracker(), [sighted((0, 0, 3))]
    frames = [seen, seen, [], seen, seen, seen, [], seen]
    answers = [tracker.follow(frame, 0.1 * index, confirm=3) for index, frame in enumerate(frames)]
    assert [isinstance(answer, Target) for answer in answers] == [0, 0, 0, 0, 0, 1, 0, 1]
    assert answers[6] == "the mount is lost"
    assert "confirming" in tracker.follow(seen, 0.8 + LOST_AFTER, confirm=3)


def test_a_surer_mount_elsewhere_does_not_take_over():
    tracker, first, other = MountTracker(), sighted((0, 0, 3)), sighted((0.6, 0, 2))
    for step in range(3):
        tracker.follow([first], 0.1 * step, confirm=3)
    assert tracker.follow([other, first], 0.3, confirm=3).index == 1
    for time in np.arange(0.4, 1.5, 0.1):
        assert "lost" in tracker.follow([other], time, confirm=3)
    answers = [tracker.follow([other], HOLD_PLACE + 1 + 0.1 * step, confirm=3) for step in range(3)]
    assert answers[-1].position == pytest.approx(other.position)


def test_the_filter_steadies_the_range_without_lagging():
    tracker, rng, raw, filtered = MountTracker(), np.random.default_rng(0), [], []
    for time in np.arange(0, 6, 1 / 30):
        position = (0.1, -0.2, 5 - 0.6 * time)
        seen = sighted(position, jitter=rng.normal(0, 0.7, 4))
        if isinstance(target := tracker.follow([seen], time, confirm=3), Target):
            raw.append(seen.position[2] / position[2] - 1)
            filtered.append(target.position[2] / position[2] - 1)
    assert len(filtered) == 178
    assert np.std(filtered) < 0.6 * np.std(raw)
    assert abs(np.mean(filtered[-30:])) < 0.01
