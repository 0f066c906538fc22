import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.docking.orientation_filter import OrientationFilter
from aero_perception.geometry.cart_orientation import FACING, Orientation

DEVIATION = np.radians(1)


def follow(steady, time, heading=0.0, error=(0, 0, 0)):
    """The error in degrees that is left, for a camera that is pitched up on a turning cart."""
    camera = Rotation.from_euler("yx", [heading, -0.3]).as_matrix()
    truth, position = camera @ FACING, camera @ [0.1, -0.3, 1.5 - 0.2 * time]
    seen = Orientation(Rotation.from_rotvec(error).as_matrix() @ truth, np.eye(3) * DEVIATION**2)
    found = steady.follow(seen, position, position, time)
    return None if found is None else Rotation.from_matrix(truth.T @ found).as_rotvec(True)


def test_it_steadies_the_yaw_without_lagging_while_the_cart_swerves():
    steady, rng = OrientationFilter(), np.random.default_rng(0)
    times = np.arange(0, 4, 1 / 30)
    yaws = [follow(steady, t, 0.2 * np.sin(2 * t), rng.normal(0, DEVIATION, 3))[1] for t in times]
    assert np.sqrt(np.mean(np.square(yaws[15:]))) < 0.5


def test_one_jump_is_withheld_and_a_lasting_one_is_taken():
    steady, jump = OrientationFilter(), (0, 0.3, 0)
    errors = [(0, 0, 0)] * 5 + [jump, (0, 0, 0), jump, jump]
    found = [follow(steady, 0.1 * step, error=each) for step, each in enumerate(errors)]
    assert [each is None for each in found] == [0] * 5 + [1, 0, 1, 0]
    assert np.linalg.norm(found[6]) < 0.1 and np.linalg.norm(found[8]) > 15
