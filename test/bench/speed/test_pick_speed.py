import numpy as np
import pytest

from aero_perception.bench.poses.fit_experiment import PARAMETERS
from aero_perception.bench.speed.panorama import panorama
from aero_perception.bench.speed.pick import STAGES, TimedPick
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.camera_model import ray_grid
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.media.stored_frames import read_stored_frames


@pytest.mark.parametrize("copies", [1, 2, 10])
def test_a_panorama_holds_each_copy_whole_and_at_its_true_range(copies):
    intrinsics = np.array([[700, 0, 79.5], [0, 700, 59.5], [0, 0, 1]])
    rays = np.dstack([*np.indices((120, 160))[::-1], np.ones((120, 160))])
    sphere = 0.5 / np.linalg.norm(rays @ np.linalg.inv(intrinsics).T, axis=2)
    wide = panorama(np.zeros((120, 160, 3), np.uint8), sphere, intrinsics, copies)

    lengths = np.linalg.norm(ray_grid(wide.camera, *wide.size_wh), axis=2)
    seen = np.isfinite(wide.depth)
    np.testing.assert_allclose((wide.depth * lengths)[seen], 0.5, atol=0.0003)
    solid_angle, own = (lengths[seen] ** -3).sum(), ((2 * sphere) ** 3).sum()
    assert solid_angle == pytest.approx(copies * own, rel=0.02)


def test_every_stage_of_a_verified_pick_is_clocked():
    frame = next(read_stored_frames(SAMPLE_FOLDER))
    capture = Capture.from_arrays(frame.image, frame.depth, frame.intrinsics)
    with Engine("parts", "cpu") as engine:
        pick = TimedPick(capture, PARAMETERS | {"parts": "hex_screw_M8x25"}, engine)
        stages = pick.run()
    assert [name for name, ms in stages.items() if ms] == list(STAGES)
