"""Poses on the bundled approach, whose pictures are path-traced."""

from dataclasses import replace

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from aero_perception.core.bundled import APPROACH_FOLDER
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.core.parameters import FixedParameters
from aero_perception.docking.measurements import Shot, measure_mounts
from aero_perception.docking.parameters import MOUNT_SETTINGS, described_mount
from aero_perception.geometry.image_regions import cut_sides
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.synth.bay.scene import CATEGORIES, draw_bay

FRONT, REAR = CATEGORIES
BAY = draw_bay(np.random.default_rng([7003, 0, 0]))
WITH_A_MESH = (1, 2, 0.02)  # see `errors`. This bay is lit from ahead, which hides most edges.
BOX_ERROR = np.array([0.05, -0.02, 0.01, 0.03])  # of its width, as the network's may be


@pytest.fixture(scope="module")
def frames():
    return list(read_stored_frames(APPROACH_FOLDER))


@pytest.fixture
def mesh_file(tmp_path):
    def write(index=0, matrix=None):
        mesh, path = BAY.mounts[index].part.mesh, tmp_path / f"mount_{index}.stl"
        vertices = mesh.vertices @ (1000 * np.eye(3) if matrix is None else matrix).T + 70
        trimesh.Trimesh(vertices, mesh.faces).export(path)
        return str(path)

    return write


def described(**values):
    parameters = FixedParameters(MOUNT_SETTINGS, {"target_class": FRONT, **values})
    return described_mount(parameters, CATEGORIES)


def sighted(frame, mount, with_depth=False, rows=np.s_[:], error=BOX_ERROR):
    """The target's measurement, and its true pose. `rows` are the picture's that are kept."""
    first = rows.start or 0
    image, matrix = frame.image[rows], frame.intrinsics - [[0, 0, 0], [0, 0, first], [0, 0, 0]]
    camera = CameraModel.from_matrix(matrix, image.shape[1::-1])
    boxes = np.array([each["bbox"] for each in frame.annotations], float)
    boxes = np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]]) + boxes[:, 2:3] * error
    boxes = (boxes - [0, first] * 2).clip(0, camera.size_wh * 2)
    classes = np.array([CATEGORIES.index(each["category"]) for each in frame.annotations])
    found = Detections(boxes, np.ones(len(boxes)), classes, CATEGORIES)
    depth = np.where(frame.depth > 0, frame.depth, np.nan)[rows] if with_depth else None
    cuts, row = cut_sides(boxes, camera.size_wh, None), list(found.labels).index(mount.label)
    truth = pose_matrix(*frame.annotations[row]["pose"].values())
    return measure_mounts(Shot(image, depth, camera), found, cuts, mount)[row], truth


def errors(measurement, truth):
    """Sideways in millimetres, the yaw in degrees, and the range as a share."""
    shift = (measurement.position - truth[:3, 3]) @ truth[:3, :3]
    turn = Rotation.from_matrix(truth[:3, :3].T @ measurement.orientation.rotation).as_rotvec(True)
    return np.abs([1000 * shift[0], turn[1], shift[2] / truth[2, 3]])


@pytest.mark.parametrize("with_depth", [False, True])
def test_a_mesh_gives_the_pose_though_the_box_is_off(frames, mesh_file, with_depth):
    mount = described(mount_mesh=mesh_file())
    for frame in frames[-3:]:
        measurement, truth = sighted(frame, mount, with_depth)
        assert measurement.source == "mesh"
        assert (errors(measurement, truth) < WITH_A_MESH).all()
        assert errors(measurement, truth)[1] < 4 * np.degrees(measurement.orientation.yaw_deviation)


def test_a_mesh_may_have_any_axes_and_unit(frames, mesh_file):
    z_up = np.array([[0, 0, -1], [-1, 0, 0], [0, 1, 0]]) / 0.0254
    mount = described(mount_mesh=mesh_file(0, z_up), mount_mesh_axes="-x z", mount_mesh_unit="inch")
    assert (errors(*sighted(frames[-1], mount)) < WITH_A_MESH).all()


def test_a_mesh_makes_up_for_a_side_that_is_cut_off(frames, mesh_file):
    measurement, truth = sighted(frames[-1], described(mount_mesh=mesh_file()), rows=np.s_[30:])
    assert not measurement.whole and (errors(measurement, truth) < WITH_A_MESH).all()


def test_neither_another_mesh_nor_a_box_nor_a_far_mount_gives_an_orientation(frames, mesh_file):
    cases = [(-1, {"mount_mesh": mesh_file(1)}), (-1, {"mount_size": 0.19})]
    for index, values in [*cases, (8, {"mount_mesh": mesh_file()})]:
        assert sighted(frames[index], described(**values))[0].orientation is None


def test_depth_overrules_a_mesh_of_another_size(frames, mesh_file):
    mount = described(mount_mesh=mesh_file(0, 1150 * np.eye(3)))
    measurement, truth = sighted(frames[-1], mount, with_depth=True)
    assert measurement.source == "depth" and errors(measurement, truth)[2] < 0.02


def test_depth_alone_gives_the_face_and_its_own_middle(frames):
    for frame in frames[-3:]:
        assert (errors(*sighted(frame, described(), with_depth=True)) < (1.5, 0.3, 0.02)).all()


def test_rough_depth_gives_no_orientation(frames):
    noise = np.random.default_rng(0).normal(0, 0.03, frames[-1].depth.shape).astype(np.float32)
    rough = replace(frames[-1], depth=frames[-1].depth + noise)
    assert sighted(rough, described(), with_depth=True)[0].orientation is None


@pytest.mark.parametrize(("target", "other"), [(0, 1), (1, 0)])
def test_the_line_to_the_other_mount_gives_the_yaw_from_afar(frames, target, other):
    place = (np.linalg.inv(BAY.mounts[target].pose) @ BAY.mounts[other].pose)[:3, 3]
    values = {"target_class": CATEGORIES[target], "other_class": CATEGORIES[other]}
    width = np.ptp(BAY.mounts[target].part.mesh.vertices[:, 0])
    for with_depth in (False, True):
        mount = described(**values, other_position=place.tolist(), mount_size=width)
        assert errors(*sighted(frames[9], mount, with_depth, error=0))[1] < 1
    # A place that depth contradicts is not used.
    mounts = (
        described(**values, other_position=(0.3 * place).tolist()),
        described(target_class=CATEGORIES[target]),
    )
    wrong, plain = (sighted(frames[9], each, True, error=0)[0].orientation for each in mounts)
    assert (wrong and wrong.yaw_deviation) == (plain and plain.yaw_deviation)


def test_mistakes_in_the_description_are_named(mesh_file, tmp_path):
    assert "no such file" in described(mount_mesh=str(tmp_path / "none.stl"))
    assert "try mount_mesh_unit mm" in described(mount_mesh=mesh_file(), mount_mesh_unit="m")
    assert "0.189 m wide" in described(mount_mesh=mesh_file(), mount_size=0.3)
    assert "set both" in described(other_class=REAR)
    assert "besides front_mount" in described(other_class=FRONT, other_position=[0, 0, 2])
    for values in ({"mount_mesh_axes": "+z -z"}, {"other_position": [2, 0, 0]}):
        with pytest.raises(InputError, match="must be"):
            described(**values)
