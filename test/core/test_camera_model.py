from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from aero_perception.core.camera_model import CameraModel
from aero_perception.core.errors import GeometryError
from aero_perception.geometry.quaternions import to_quaternions

K = np.array([[900.0, 0, 650], [0, 910, 350], [0, 0, 1]])
POINTS = np.array([[0.0, 0, 1], [0.55, 0.3, 1], [-0.6, -0.33, 1], [0.1, -0.3, 1]])


def info(roi=(0, 0, 0, 0), **fields):
    window = dict(zip(("x_offset", "y_offset", "width", "height"), roi, strict=True))
    usual = {"width": 1280, "height": 720, "k": K.ravel(), "d": [], "p": np.zeros(12)}
    usual |= {"distortion_model": "", "binning_x": 0, "binning_y": 0}
    return SimpleNamespace(**usual | fields, roi=SimpleNamespace(**window))


def pixel_edges(d=(), fisheye=False):
    if fisheye:
        pixels = cv2.fisheye.projectPoints(POINTS[None], np.zeros(3), np.zeros(3), K, np.array(d))
    else:
        pixels = cv2.projectPoints(POINTS, np.zeros(3), np.zeros(3), K, np.array(d or [0.0] * 5))
    return pixels[0].reshape(-1, 2) + 0.5


@pytest.mark.parametrize(
    ("model", "d"),
    [
        ("", []),
        ("plumb_bob", [-0.3, 0.1, 0.002, -0.001, 0.0]),
        ("rational_polynomial", [0.4, -0.1, 0.001, 0.0, 0.01, 0.7, -0.05, 0.02]),
        ("equidistant", [0.05, -0.01, 0.0, 0.0]),
    ],
)
def test_rays_undo_the_lens(model, d):
    camera = CameraModel.from_info(info(distortion_model=model, d=d), (1280, 720))
    assert camera.rays(pixel_edges(d, model == "equidistant")) == pytest.approx(POINTS, abs=1e-4)


def test_k_alone_is_enough():
    camera = CameraModel.from_info(info(width=0, height=0), (1280, 720))
    assert camera.rays(pixel_edges()) == pytest.approx(POINTS)


def test_binning_and_roi_are_applied():
    camera = CameraModel.from_info(info((100, 40, 800, 600), binning_x=2, binning_y=4), (400, 150))
    assert camera.rays((pixel_edges() - [100, 40]) / [2, 4]) == pytest.approx(POINTS)


def test_a_roi_is_applied_where_the_driver_gives_its_size_as_the_sensors():
    camera = CameraModel.from_info(info((100, 40, 800, 600), width=800, height=600), (800, 600))
    assert camera.rays(pixel_edges() - [100, 40]) == pytest.approx(POINTS)


def test_a_rectified_image_takes_p_and_no_distortion():
    raw = {"k": (K * [[1.1], [1.1], [1]]).ravel(), "d": [-0.3, 0.1, 0, 0, 0]}
    calibration = info(p=np.c_[K, np.zeros(3)].ravel(), **raw)
    camera = CameraModel.from_info(calibration, (1280, 720), rectified=True)
    assert camera.rays(pixel_edges()) == pytest.approx(POINTS)


@pytest.mark.parametrize("rectified", [False, True])
@pytest.mark.parametrize("roi", [(0, 0, 1279, 719), (200, 100, 600, 400)])
def test_ensensos_rectified_image_has_an_identity_for_k_and_a_roi_that_crops_nothing(
    roi, rectified
):
    calibration = info(roi, k=np.eye(3).ravel(), p=np.c_[K, np.zeros(3)].ravel(), d=[0.0] * 5)
    camera = CameraModel.from_info(calibration, (1280, 720), rectified)
    assert camera.rays(pixel_edges()) == pytest.approx(POINTS)


@pytest.mark.parametrize(
    ("matrix", "cause"),
    [
        (K.T, "transposed"),
        (2 * K, "not a camera matrix"),
        ([900, 650, 0, 910, 350, 0, 0, 0, 1], "not a camera matrix"),
        (np.eye(3), "too short"),
        (K / [[1280], [720], [1]], "too short"),
        ([8, 0, 650, 0, 8, 350, 0, 0, 1], "not in millimetres"),
        ([900, 0, 650, 0, 9100, 350, 0, 0, 1], "unlike focal lengths"),
        ([900, 0, 0, 0, 910, 0, 0, 0, 1], "no principal point"),
    ],
)
def test_a_matrix_that_no_camera_has_is_refused_from_any_source(matrix, cause):
    with pytest.raises(GeometryError, match=cause):
        CameraModel.from_info(info(k=np.ravel(matrix)), (1280, 720))
    with pytest.raises(GeometryError, match=cause):
        CameraModel.from_matrix(matrix, (1280, 720))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"k": np.zeros(9)}, "not calibrated"),
        ({"k": np.full(9, np.nan)}, "not calibrated"),
        ({"width": 640, "height": 360}, "describes a 640x360 image"),
        ({"distortion_model": "omni", "d": [0.1]}, "'omni'"),
        ({"d": [np.inf]}, "not numbers"),
    ],
)
def test_an_unusable_calibration_is_named(fields, cause):
    with pytest.raises(GeometryError, match=cause):
        CameraModel.from_info(info(**fields), (1280, 720))


def test_quaternions_are_right_for_half_turns_too():
    turns = np.vstack([np.random.default_rng(0).normal(0, 1.5, (50, 3)), np.pi * np.eye(3)])
    angles = np.linalg.norm(turns, axis=1, keepdims=True)
    expected = np.hstack([turns / angles * np.sin(angles / 2), np.cos(angles / 2)])
    found = to_quaternions(np.array([cv2.Rodrigues(turn)[0] for turn in turns]))
    assert np.abs((found * expected).sum(axis=1)) == pytest.approx(1)
