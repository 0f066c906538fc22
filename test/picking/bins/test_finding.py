import numpy as np
import pytest

from aero_perception.picking.bins.cloud import Cloud
from aero_perception.picking.bins.finding import find_bins
from toy_bin import FLOOR_THICKNESS, HALF_SIZE, HEIGHT, Scene, floor_on_bench, looking_down, pose


def bins_in(capture):
    return find_bins(Cloud.of(capture.depth, capture.camera))


@pytest.mark.parametrize(
    ("eye", "stand"),
    [
        (looking_down(), pose()),
        (looking_down(tilt=30, roll=20), pose()),
        (looking_down(), pose((0, 0, 0.03), x=25, z=-15)),
        (looking_down(), pose((0, 0, 0.03), x=12)),
    ],
    ids=["from above", "a tilted camera", "a bin on a ramp", "on a gentle one"],
)
def test_the_floor_and_the_walls_are_measured(eye, stand):
    scene = Scene().bin(stand, bars=[(0, 0, 30), (0.04, 0.036, 0), (-0.056, 0, 90)])
    (found,) = bins_in(scene.capture(eye))
    box = found.box
    true_floor = (stand @ [0, 0, FLOOR_THICKNESS, 1])[:3]
    assert floor_on_bench(box, eye) == pytest.approx(true_floor, abs=0.0015)
    assert box.size == pytest.approx([*2 * HALF_SIZE, HEIGHT], abs=0.003)
    assert eye[:3, :3] @ box.axes == pytest.approx(stand[:3, :3], abs=0.015)


def test_a_low_sloping_front_is_told_from_the_other_walls():
    heights, flares = (0.05, 0.05, 0.025, 0.05), (0.003, 0.003, 0.02, 0.003)
    (found,) = bins_in(Scene().bin(heights=heights, flares=flares).capture())
    assert found.box.wall_heights == pytest.approx(heights, abs=0.0015)
    assert found.box.wall_flares == pytest.approx(flares, abs=0.003)
    assert found.box.half_size == pytest.approx(HALF_SIZE, abs=0.0015)


def test_walls_without_depth_are_placed_by_their_rim():
    capture = Scene().bin().capture()
    capture.depth[(capture.depth > 0.458) & (capture.depth < 0.494)] = np.nan
    capture.depth[100:200, 245:265] = np.nan  # the projector's shadow on the floor
    (found,) = bins_in(capture)
    assert found.box.half_size == pytest.approx(HALF_SIZE, abs=0.002)


def test_a_floor_that_a_heap_hides_is_put_at_the_bench():
    capture = Scene().bin().capture()
    rows, columns = np.indices(capture.depth.shape)
    heap = 0.48 + 0.008 * np.sin(rows / 2.5) * np.sin(columns / 2.5)
    inside = (abs(rows - 149.5) < 46) & (abs(columns - 199.5) < 68)
    capture.depth[inside] = np.minimum(capture.depth, heap)[inside]
    (found,) = bins_in(capture)
    assert not found.floor_seen
    assert found.box.floor_centre == pytest.approx([0, 0, 0.5], abs=0.002)


def test_a_bowl_is_no_bin():
    capture = Scene().capture()
    radii = np.hypot(*(np.indices(capture.depth.shape) - [[[150]], [[200]]]))
    capture.depth[(radii > 70) & (radii < 78)] = 0.46
    assert not bins_in(capture)


def test_a_large_part_beside_a_wall_is_not_taken_for_its_rim():
    scene = Scene().bin(heights=(0.06, 0.06, 0.025, 0.06), flares=(0.001, 0.001, 0.02, 0.001))
    (found,) = bins_in(scene.block((0, 0, 0), (0.045, 0.036, 0.034)).capture())
    assert found.box.wall_heights == pytest.approx((0.06, 0.06, 0.025, 0.06), abs=0.0015)
