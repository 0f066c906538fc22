import json

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.bench.poses.scoring import score_poses
from aero_perception.bench.truth.pose_errors import axis_error, mssd
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.errors import InputError
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.shapes.part_list import load_parts

SCREW = "hex_screw_M8x25"


def moved(axis, degrees, position=(0, 0, 0)):
    return pose_matrix(position, Rotation.from_euler(axis, degrees, degrees=True).as_quat())


def test_the_surface_distance_ignores_symmetries_and_nothing_else():
    nut, screw = load_parts(["hex_nut_M6", "hex_screw_M6x30"])
    truth = moved("y", 40, (0.1, 0, 0.5))
    assert mssd(nut, truth @ moved("z", 60) @ moved("x", 180), truth) < 1e-5
    assert mssd(nut, truth @ moved("z", 0, (0.001, 0, 0)), truth) == pytest.approx(0.001)
    corner = 0.010 / np.sqrt(3)
    assert mssd(nut, truth @ moved("z", 30), truth) == pytest.approx(
        2 * corner * np.sin(np.pi / 12)
    )
    assert mssd(screw, truth @ moved("x", 180), truth) > 0.034
    assert axis_error(screw, truth @ moved("x", 180), truth) == pytest.approx(180, abs=0.3)
    assert axis_error(nut, truth @ moved("x", 175), truth) == pytest.approx(5, abs=0.1)


def write_bop_scene(folder, shift_mm):
    frame = next(read_stored_frames(SAMPLE_FOLDER))
    for name, picture in (("rgb", frame.image), ("depth", (frame.depth * 1e4).astype(np.uint16))):
        (folder / name).mkdir(parents=True)
        cv2.imwrite(str(folder / name / "000003.png"), picture)
    camera = {"cam_K": frame.intrinsics.ravel().tolist(), "depth_scale": 0.1}
    poses = [
        pose_matrix(a["pose"]["position"], a["pose"]["orientation"])
        for a in frame.annotations
        if a["part_type"] == SCREW
    ]
    truths = [
        {
            "obj_id": 1,
            "cam_R_m2c": pose[:3, :3].ravel().tolist(),
            "cam_t_m2c": (1000 * pose[:3, 3] + shift_mm).tolist(),
        }
        for pose in poses
    ]
    (folder / "scene_camera.json").write_text(json.dumps({"3": camera}))
    (folder / "scene_gt.json").write_text(json.dumps({"3": truths}))
    (folder / "classes.txt").write_text(SCREW)
    return folder


def figures(folder):
    row = score_poses([folder], {"parts": SCREW}).splitlines()[-1]
    return [cell.strip() for cell in row.split("|")[2:-1]]


def test_a_bop_scene_scores_well_only_against_its_true_poses(tmp_path):
    _, verified, wrong, median, recall, _ = figures(write_bop_scene(tmp_path / "true", 0))
    assert (int(verified) > 0, wrong, float(recall) > 0.3) == (True, "0", True)
    assert float(median.removesuffix("mm")) < 3
    assert figures(write_bop_scene(tmp_path / "off", 100))[2:5] == [verified, "-", "0.000"]


def test_a_simulated_set_is_scored_and_a_wrong_list_is_refused():
    assert float(figures(SAMPLE_FOLDER)[-1]) > 0.5
    with pytest.raises(InputError, match="parts has hex_nut_M6, but"):
        score_poses([SAMPLE_FOLDER], {"parts": "hex_nut_M6"})
    with pytest.raises(InputError, match="-p parts:="):
        score_poses([SAMPLE_FOLDER], {})
