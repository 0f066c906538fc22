import json

import numpy as np
import pytest
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.errors import InputError
from aero_perception.data.reading import read_set
from aero_perception.media.bags import read_bag
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.synth.bay.scene import draw_bay
from aero_perception.synth.bay.views import SIZE_WH, random_camera, write_bay_set
from aero_perception.synth.objects.bodies import transform


def test_each_seed_has_its_own_layout_and_the_mounts_share_the_structures_paint():
    bays = [draw_bay(np.random.default_rng(seed)) for seed in (1, 1, 2)]
    first, again, other = (bay.scenery.part.mesh.vertices for bay in bays)
    assert np.array_equal(first, again) and not np.array_equal(first, other)
    for bay in bays:
        front, rear = bay.mounts
        assert front.finish is rear.finish is bay.scenery.finish
        assert front.pose[0, 3] > rear.pose[0, 3] + 1


def test_half_of_the_mounts_are_small_a_fifth_tiny_and_some_views_have_none():
    sizes, rng = [], np.random.default_rng(0)
    for bay in [draw_bay(rng) for _ in range(6)] * 100:
        camera, in_view = random_camera(rng, bay), []
        for mount in bay.mounts:
            points = transform(np.linalg.inv(camera.pose) @ mount.pose, mount.part.mesh.vertices)
            pixels = camera.project(points)
            size = np.ptp(pixels.clip(0, SIZE_WH), axis=0)
            if points[:, 2].min() > 0 and size.prod() > np.ptp(pixels, axis=0).prod() / 4:
                in_view.append(size)
        sizes.append(in_view)
    assert 0.04 < np.mean([not view for view in sizes]) < 0.15
    sizes = np.vstack([view for view in sizes if view])
    assert np.mean(sizes.prod(axis=1) < 0.03 * 640 * 360) == pytest.approx(0.5, abs=0.07)
    assert np.mean(sizes[:, 0] <= 24) == pytest.approx(0.2, abs=0.06)


def test_an_approach_is_a_data_set_and_a_bag_whose_truth_fits_its_pixels(tmp_path):
    out, bag = tmp_path / "frames", tmp_path / "bag"
    arguments = ["synth", "bay", "--out", out, "--count", 3, "--seed", 5, "--approach", bag]
    assert CliRunner().invoke(app, list(map(str, arguments))).exit_code == 0
    assert read_set(out).class_names == ("front_mount", "rear_mount")
    assert all(item.depth and item.info for item in read_bag(bag, whole=True))

    far, near, _ = read_stored_frames(out)
    assert far.image.shape == (360, 640, 3)
    for frame in (far, near):
        (mount,) = (each for each in frame.annotations if each["category"] == "front_mount")
        x, y, width, height = mount["bbox"]
        position = np.array(mount["pose"]["position"])
        u, v, _ = frame.intrinsics @ position / position[2] + 0.5
        assert (u, v) == pytest.approx((x + width / 2, y + height / 2), abs=2)
        assert 480 * mount["mount_size"] / position[2] == pytest.approx(width, abs=2)
        on_the_yoke = frame.depth[y + height // 4, x + width // 3]
        assert on_the_yoke == pytest.approx(position[2], abs=0.04)

    labels = json.loads((out / "annotations.json").read_text())
    with pytest.raises(InputError, match="other settings"):
        write_bay_set(out, 4, seed=5, approach=True)
    assert json.loads((out / "annotations.json").read_text()) == labels
