import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.synth.objects.bodies import Body, Piece, pose_of
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.finishes import random_metal
from aero_perception.synth.objects.physics import arrange, settle

FINISH = random_metal(np.random.default_rng(0))


def body(name):
    return Body((Piece(catalogue_part(name), FINISH),))


def test_a_washer_put_on_its_edge_falls_over():
    on_edge = Rotation.from_euler("zx", [15, 90], degrees=True).as_matrix()
    washer = Body(body("plain_washer_M8").pieces, pose_of(on_edge, (0, 0, 0.0078)))
    (rested,) = settle([washer])
    assert abs(rested.pose[2, 2]) > 0.99


def test_rolled_parts_lie_side_by_side():
    def parallel_share(rolled):
        posts, half_size = [body("post_M6x30")] * 24, np.array([0.1, 0.08])
        rested = settle(arrange(np.random.default_rng(0), posts, half_size, 3, rolled=rolled))
        poses = np.array([each.pose for each in rested])
        distances = np.linalg.norm(poses[:, None, :3, 3] - poses[:, :3, 3], axis=2) + np.eye(24)
        cosines = np.abs(poses[:, :3, 2] @ poses[:, :3, 2].T)
        return ((distances < 0.014) & (cosines > 0.95)).any(axis=1).mean()

    assert parallel_share(0.0) < 0.25 and parallel_share(0.8) > 0.6
