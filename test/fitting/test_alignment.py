import cv2
import numpy as np
import pytest

from aero_perception.fitting.alignment import _ERROR, _JACOBIAN, _TABLE, _WEIGHT, _add, _step


def moved(pose, twist):
    """Rotated about its own origin, and then shifted."""
    return np.column_stack([cv2.Rodrigues(twist[:3])[0] @ pose[:, :3], pose[:, 3] + twist[3:]])


@pytest.mark.parametrize("seed", range(5))
def test_the_jacobian_is_the_change_of_a_point_along_its_normal(seed):
    rng = np.random.default_rng(seed)
    pose = moved(np.eye(3, 4), rng.normal(0, [1, 1, 1, 0.1, 0.1, 0.1]))
    local, normal = np.append(rng.normal(0, 0.02, 3), 1), rng.normal(size=3)
    normal /= np.linalg.norm(normal)
    system, table = np.zeros((6, 7)), np.zeros(1, _TABLE)
    point = table["rows"][0, :, 0]
    point[:6], point[_ERROR], point[_WEIGHT] = np.append(pose @ local, normal), 0.003, 2.0
    _add(system, table, 1, pose, 1.0)
    jacobian = point[_JACOBIAN:]
    differences = [
        (moved(pose, e) - moved(pose, -e)) @ local @ normal / 2e-6 for e in 1e-6 * np.eye(6)
    ]
    assert jacobian == pytest.approx(differences, abs=1e-8)
    assert system[:, :6] == pytest.approx(2 * np.outer(jacobian, jacobian))
    assert system[:, 6] == pytest.approx(2 * 0.003 * jacobian)


def test_a_step_moves_the_pose_as_the_jacobian_assumes():
    rng = np.random.default_rng(0)
    pose, twist, root = (
        moved(np.eye(3, 4), rng.normal(size=6)),
        rng.normal(0, 1e-3, 6),
        rng.normal(size=(9, 6)),
    )
    expected = moved(pose, twist)
    _step(np.column_stack([root.T @ root, root.T @ root @ twist]), pose)
    assert pose == pytest.approx(expected, abs=1e-8)
