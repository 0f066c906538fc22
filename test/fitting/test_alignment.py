import cv2
import numpy as np
import pytest

from aero_perception.fitting.alignment import _add, _step


def moved(pose, twist):
    """Rotated about its own origin, and then shifted."""
    return np.column_stack([cv2.Rodrigues(twist[:3])[0] @ pose[:, :3], pose[:, 3] + twist[3:]])


@pytest.mark.parametrize("seed", range(5))
def test_the_jacobian_is_the_change_of_a_point_along_its_normal(seed):
    rng = np.random.default_rng(seed)
    pose = moved(np.eye(3, 4), rng.normal(0, [1, 1, 1, 0.1, 0.1, 0.1]))
    local, normal = np.append(rng.normal(0, 0.02, 3), 1), rng.normal(size=3)
    normal /= np.linalg.norm(normal)
    system, jacobian = np.zeros((6, 7)), np.empty(6)
    _add(system, jacobian, np.append(pose @ local, normal)[None], 0, pose, 0.003, 2.0, 1.0)
    differences = [
        (moved(pose, e) - moved(pose, -e)) @ local @ normal / 2e-6 for e in 1e-6 * np.eye(6)
    ]
    assert jacobian == pytest.approx(differences, abs=1e-8)
    assert system[:, :6] == pytest.approx(np.tril(2 * np.outer(jacobian, jacobian)))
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
