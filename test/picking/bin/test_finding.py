import numpy as np
import pytest

from aero_perception.core.camera_model import ray_grid
from aero_perception.picking.bin.cloud import Cloud
from aero_perception.picking.bin.finding import find_bins
from toy_bin import (
    CAMERA,
    FLOOR_THICKNESS,
    HALF_SIZE,
    HEIGHT,
    Scene,
    floor_on_bench,
    looking_down,
    pose,
)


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


def moulded(eye, half_size=(0.13, 0.09), height=0.07, corner=0.025, fillet=0.01):
    """Gives a tote's depth, and the height of what each pixel shows. Its walls lean out by 7 mm."""
    rays = ray_grid(CAMERA, *CAMERA.size_wh) @ eye[:3, :3].T.astype("f4")
    shown = np.zeros(rays.shape[:2], "f4")
    for z in np.linspace(0, height, 71).tolist():  # a higher slice hides the lower ones
        x, y = (
            np.abs(float(eye[k, 3]) + rays[..., k] / rays[..., 2] * float(z - eye[2, 3]))
            - (half_size[k] - corner)
            for k in (0, 1)
        )
        out = np.hypot(x.clip(0), y.clip(0)) + np.maximum(x, y).clip(None, 0) - corner
        face = 0.007 * z / height + np.sqrt(fillet**2 - max(fillet - z, 0) ** 2) - fillet
        shown[(out > face) & (out < 0.013)] = z
    noise = np.random.default_rng(0).normal(0, 0.0003, shown.shape)
    return ((shown - eye[2, 3]) / rays[..., 2] + noise).astype("f4"), shown


def bins_at(depth):
    return find_bins(Cloud.of(depth, CAMERA))


def test_round_corners_and_wavy_depth_are_still_a_bin():
    eye = looking_down(tilt=25, roll=10)
    depth, _ = moulded(eye)
    rows, columns = np.indices(depth.shape)
    (found,) = bins_at(depth + 0.003 * np.sin(rows / 19) * np.cos(columns / 27))
    assert found.whole
    assert found.floor_seen
    assert floor_on_bench(found.box, eye) == pytest.approx([0, 0, 0], abs=0.004)
    assert found.box.size == pytest.approx([0.26, 0.18, 0.07], abs=0.008)


def test_the_floor_takes_in_the_gentle_part_of_a_wide_fillet():
    (found,) = bins_at(moulded(looking_down(), corner=0.05, fillet=0.06)[0])
    # The flat part ends 60 mm short of the wall, and the slope is 45 degrees 18 mm short of it.
    assert found.box.half_size == pytest.approx([0.115, 0.075], abs=0.01)
    assert found.box.heights == pytest.approx([0.07] * 4, abs=0.003)


def test_walls_that_lose_their_depth_are_as_high_as_the_one_with_a_rim():
    depth, heights = moulded(looking_down())
    rows = np.indices(depth.shape)[0]
    depth[(heights > 0.035) & (rows < 245)] = np.nan
    (found,) = bins_at(depth)
    assert found.whole
    assert found.box.heights == pytest.approx([0.07] * 4, abs=0.003)
    assert found.box.half_size == pytest.approx([0.13, 0.09], abs=0.004)


def test_a_near_wall_without_any_depth_hides_as_much_floor_as_it_would_with_it():
    depth, heights = moulded(looking_down(tilt=30))
    (complete,) = bins_at(depth)
    depth[(heights > 0) & (np.indices(depth.shape)[0] > 160)] = np.nan
    (found,) = bins_at(depth)
    assert found.whole
    assert found.box.heights == pytest.approx([0.07] * 4, abs=0.003)
    assert found.box.hidden_widths == pytest.approx(complete.box.hidden_widths, abs=0.002)


@pytest.mark.parametrize(
    ("eye", "seen"),
    [
        (looking_down(x=-0.13), (True, False, True, True)),
        (looking_down(y=0.12, tilt=25), (True, True, False, True)),
        (looking_down(x=0.12, y=-0.1), (False, True, True, False)),
    ],
    ids=["one end", "the near wall", "a corner"],
)
def test_a_bin_that_the_image_cuts_reaches_out_of_it(eye, seen):
    (found,) = bins_at(moulded(eye)[0])
    box = found.box
    assert found.walls_seen == seen
    assert not found.whole
    assert box.heights == pytest.approx([0.07] * 4, abs=0.003)
    middle = floor_on_bench(box, eye)[:2]
    feet = np.column_stack([box.half_size - middle, box.half_size + middle]).ravel()
    assert feet[[*seen]] == pytest.approx(np.repeat([0.13, 0.09], 2)[[*seen]], abs=0.003)
    pixels = CAMERA.project(box.corners(box.half_size))
    assert ((pixels < 0) | (pixels > CAMERA.size_wh)).any()


def test_a_table_is_no_bin_with_or_without_a_heap():
    scene, rng = Scene(), np.random.default_rng(0)
    assert not bins_in(scene.capture())
    for x, y, height in rng.uniform([-0.1, -0.08, 0.01], [0.07, 0.05, 0.05], (16, 3)):
        scene.block((x, y, 0), (x + 0.035, y + 0.025, height))
    assert not bins_in(scene.capture())


@pytest.mark.parametrize("shape", [(300, 400), (3, 4)])
@pytest.mark.parametrize("reading", [np.nan, 0.5])
def test_depth_that_shows_nothing_has_no_bin(shape, reading):
    assert not bins_at(np.full(shape, reading, "f4"))


def test_an_arm_over_the_rim_is_not_taken_for_a_wall():
    (found,) = bins_in(Scene().bin().block((-0.015, -0.2, 0.1), (0.015, 0.01, 0.13)).capture())
    assert found.box.size == pytest.approx([*2 * HALF_SIZE, HEIGHT], abs=0.003)
