import numpy as np

from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.bin.slabs import slabs


def test_the_slabs_hold_the_floor_and_the_walls_and_nothing_of_the_inside():
    heights, flares = (0.05, 0.08, 0.08, 0.03), (0.0, 0.02, 0.01, 0.005)
    box = BinBox((0, 0, 0.5), (0.2, 0.1, 0.08), wall_heights=heights, wall_flares=flares)
    points = np.random.default_rng(0).uniform(
        [-0.13, -0.08, -0.003], [0.13, 0.08, 0.09], (40_000, 3)
    )
    is_held = np.zeros(len(points), bool)
    for pose, sides in slabs(box):
        assert np.isclose(np.linalg.det(pose[:3, :3]), 1)
        is_held |= (np.abs((points - pose[:3, 3]) @ pose[:3, :3]) < np.divide(sides, 2)).all(axis=1)

    z = points[:, 2:]
    faces = np.repeat(box.half_size, 2) + (z / heights).clip(0, 1) * np.array(flares)
    beyond = points[:, [0, 0, 1, 1]] * [-1, 1, -1, 1] - faces
    assert not is_held[(beyond < 0).all(axis=1) & (z[:, 0] > 0)].any()
    in_a_wall = ((beyond > 0) & (z < np.array(heights) - 0.002) & (z > 0)).any(axis=1)
    in_the_floor = (beyond < 0).all(axis=1) & (z[:, 0] < 0)
    assert is_held[(in_a_wall & (beyond < 0.003).all(axis=1)) | in_the_floor].all()
