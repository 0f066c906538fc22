"""Two plates of 40x20 mm, before a camera that shows 1 mm as 1 px at 500 mm."""

import json

import cv2
import numpy as np
import pytest

from aero_perception.core.errors import LabelError
from aero_perception.data.outlines import filled_outline
from aero_perception.data.projection import depth_image
from aero_perception.data.reading import read_set
from aero_perception.data.splits import scoring_split

K = [500, 0, 49.5, 0, 500, 39.5, 0, 0, 1]
PLATE = "v -20 -10 0\nv 20 -10 0\nv 20 10 0\nv -20 10 0\nf 1 2 3\nf 1 3 4\n"
LEVEL = {"obj_id": 1, "cam_R_m2c": [1, 0, 0, 0, 1, 0, 0, 0, 1], "cam_t_m2c": [0, 0, 500]}
BEHIND = {"obj_id": 1, "cam_R_m2c": [0, -1, 0, 1, 0, 0, 0, 0, 1], "cam_t_m2c": [0, 20, 1000]}
SCENE = "test/plates/"
FILES = {
    f"{SCENE}gray/000003.png": np.zeros((80, 100), np.uint8),
    f"{SCENE}scene_camera.json": {"3": {"cam_K": K, "depth_scale": 0.1}},
    f"{SCENE}scene_gt.json": {"3": [BEHIND, LEVEL]},
    "models/obj_000001.obj": PLATE,
}
NO_MESH = {"models/obj_000001.obj": None}


def read(folder, files, part=""):
    for name, content in (FILES | files).items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, np.ndarray):
                cv2.imwrite(str(folder / name), content)
            else:
                (folder / name).write_text(
                    content if isinstance(content, str) else json.dumps(content)
                )
    return read_set(folder / part)


def instances(labelled):
    ((sample,),) = labelled.splits.values()
    return sample.instances


def test_poses_give_the_visible_boxes_and_masks(tmp_path):
    labelled = read(tmp_path, {})
    assert (labelled.label_format, list(labelled.splits), labelled.problems) == (
        "bop",
        ["test"],
        [],
    )
    behind, level = instances(labelled)
    assert (level.label, level.xyxy, level.visibility) == ("obj_000001", (30, 30, 70, 50), 1)
    assert (behind.xyxy, behind.visibility) == ((45, 50, 55, 60), 0.5)
    assert filled_outline(level.polygons, (100, 80)).sum() == 800


def test_what_depth_shows_in_front_hides_an_object(tmp_path):
    depth = np.zeros((80, 100), np.uint16)
    depth[:, :60], depth[:40, 60:] = 4000, 4950
    (level,) = instances(read(tmp_path, {f"{SCENE}depth/000003.png": depth}))
    assert (level.xyxy, level.visibility) == ((60, 30, 70, 50), 0.25)


def test_a_scenes_own_boxes_and_masks_need_no_mesh(tmp_path):
    infos = [{"bbox_visib": [-1] * 4}, {"bbox_visib": [1, 2, 30, 20], "visib_fract": 0.05}]
    files = NO_MESH | {f"{SCENE}scene_gt_info.json": {"3": infos}}
    labelled = read(tmp_path, files)
    (found,) = instances(labelled)
    assert (found.xyxy, found.polygons, found.ignore) == ((1, 2, 32, 23), (), True)
    assert "nothing names object 1" in labelled.problems[0]

    masks = np.zeros((2, 80, 100), np.uint8)
    masks[1, 2:22, 1:31] = 255
    files |= {f"{SCENE}mask_visib/000003_00000{n}.png": mask for n, mask in enumerate(masks)}
    (found,) = instances(read(tmp_path, files))
    assert np.array_equal(filled_outline(found.polygons, (100, 80)), masks[1] > 0)
    assert found.xyxy == (1, 2, 31, 22)


def test_each_sensor_of_a_scene_is_read_in_its_split(tmp_path):
    scene, depth = "val/000000/", np.zeros((80, 100), np.uint16)
    depth[:, :60] = 4000
    files = {f"{scene}depth_xyz/000003.png": depth}
    for sensor in ("xyz", "cam1"):
        files[f"{scene}gray_{sensor}/000003.png"] = FILES[f"{SCENE}gray/000003.png"]
        files[f"{scene}scene_camera_{sensor}.json"] = FILES[f"{SCENE}scene_camera.json"]
        files[f"{scene}scene_gt_{sensor}.json"] = {"3": [LEVEL]}
    labelled = read(tmp_path, files)
    boxes = {s.path.parent.name: s.instances[0].xyxy for s in labelled.splits["val"]}
    assert boxes == {"gray_cam1": (30, 30, 70, 50), "gray_xyz": (60, 30, 70, 50)}
    assert not labelled.problems


@pytest.mark.parametrize("part", ["", "test_primesense", "test_primesense/000001"])
def test_a_split_with_a_sensors_name_is_known_from_anywhere_in_it(tmp_path, part):
    moved = {name.replace(SCENE, "test_primesense/000001/"): each for name, each in FILES.items()}
    labelled = read(tmp_path, dict.fromkeys(FILES) | moved, part)
    assert list(labelled.splits) == ["test"] and scoring_split(labelled, "val")


@pytest.mark.parametrize(
    ("files", "name"),
    [
        ({"classes.txt": "shim"}, "shim"),
        (NO_MESH | {"meshes/shim.obj": PLATE}, "shim"),
        (NO_MESH | {"meshes/bolt.obj": "", "meshes/plate.obj": PLATE}, "plate"),
        (NO_MESH | {"meshes/a.obj": "", "meshes/b.obj": PLATE, f"{SCENE}classes.txt": "b"}, "b"),
    ],
)
def test_names_come_from_a_list_or_from_the_one_mesh_that_fits(tmp_path, files, name):
    assert read(tmp_path, files, SCENE).class_names == (name,)


def posed(**changes):
    return {f"{SCENE}scene_gt.json": {"3": [LEVEL | changes]}}


FAULTY = {
    "put obj_000001.ply": NO_MESH,
    "nothing says which": NO_MESH | {"meshes/a.obj": PLATE, "meshes/b.obj": PLATE},
    "no labels without scene_gt.json": {f"{SCENE}scene_gt.json": None},
    "no camera for image 3": {f"{SCENE}scene_camera.json": None},
    "neither rgb/ nor gray/": {f"{SCENE}gray/000003.png": None},
    "meshes are in millimetres": {"models/obj_000001.obj": PLATE.replace("0 ", "0e-3 ")},
    "behind the camera": posed(cam_t_m2c=[0, 0, -500]),
    "no pose of image 3 is in view": posed(cam_t_m2c=[900, 0, 500]),
    "not a rotation": posed(cam_R_m2c=[0] * 9),
    "needs 3 numbers": posed(cam_t_m2c=[0, 0]),
}


@pytest.mark.parametrize("cause", FAULTY)
def test_a_scene_that_gives_no_boxes_says_why(tmp_path, cause):
    with pytest.raises(LabelError, match=cause):
        read(tmp_path, FAULTY[cause])


def test_a_slanted_triangle_has_the_depth_of_its_plane():
    corners = np.array([[[-200.0, -90, 400], [90, -70, 545], [0, 60, 500]]])  # z = 500 + x / 2
    depth = depth_image(corners, np.reshape(K, (3, 3)), (100, 80))
    rows, columns = np.nonzero(np.isfinite(depth))
    assert 4000 < len(rows) < 8000
    assert depth[rows, columns] == pytest.approx(500 / (1 - (columns - 49.5) / 1000), rel=1e-5)
