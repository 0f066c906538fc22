import logging

import numpy as np
import pytest
import trimesh
from pycocotools import mask as coco_masks
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from aero_perception.core.errors import InputError
from aero_perception.data.axes import classes_with_axes
from aero_perception.data.reading import read_set
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.shapes.mesh_files import mesh_files
from aero_perception.shapes.units import Unit
from aero_perception.synth.bin.views import BinViews, random_camera
from aero_perception.synth.bin.writing import write_bin_set
from aero_perception.synth.objects.user_parts import read_part
from aero_perception.synth.settings import BinSettings, Condition
from cad_files import HEAD_TO_TIP, rivet, step_block


@pytest.mark.parametrize("name", ["rivet.stl", "rivet.obj", "rivet.ply", "rivet.STL"])
def test_a_mesh_is_read_in_metres_with_its_axis(tmp_path, name):
    rivet().export(tmp_path / name)
    part = read_part(tmp_path / name, Unit.MILLIMETRE)
    assert part.category == "rivet"
    assert part.axis == pytest.approx(HEAD_TO_TIP, abs=0.02)
    assert np.ptp(part.mesh.vertices @ HEAD_TO_TIP) == pytest.approx(0.030, abs=1e-5)
    assert part.standing @ part.axis == pytest.approx([0, 0, 1])
    assert np.linalg.det(part.standing) == pytest.approx(1)


def test_step_keeps_its_own_unit(tmp_path):
    (tmp_path / "block.step").write_text(step_block((20, 18, 5)))
    part = read_part(tmp_path / "block.step", Unit.INCH)
    assert np.ptp(part.mesh.vertices, axis=0) == pytest.approx([0.020, 0.018, 0.005], abs=1e-6)


def test_a_square_plate_has_no_long_axis(tmp_path):
    trimesh.creation.box((20, 19, 2)).export(tmp_path / "plate.stl")
    assert read_part(tmp_path / "plate.stl", Unit.MILLIMETRE).axis is None


def test_a_wrong_unit_names_the_file_and_the_cure(tmp_path):
    rivet().apply_scale(0.001).export(tmp_path / "rivet.stl")
    with pytest.raises(InputError, match=r"rivet\.stl.*mm long.*--unit m\b"):
        read_part(tmp_path / "rivet.stl", Unit.MILLIMETRE)
    assert 0.02 < read_part(tmp_path / "rivet.stl", Unit.METRE).length < 0.03


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.stl", b""),
        ("cut.stl", rivet().export(file_type="stl")[:300]),
        ("text.ply", b"not a mesh"),
        ("text.step", b"not a model"),
        ("points.obj", b"v 0 0 0\nv 9 0 0\nv 0 9 0\n"),
        ("flat.obj", b"v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n"),
        ("line.obj", b"v 0 0 0\nv 9 0 0\nv 5 0 0\nf 1 2 3\n"),
        ("nan.obj", b"v 0 0 nan\nv 9 0 0\nv 0 9 0\nf 1 2 3\n"),
        ("index.obj", b"v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 7\n"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_mesh_is_named_before_anything_is_written(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=name):
        write_bin_set(tmp_path / "out", 1, BinSettings(parts=str(tmp_path)))
    assert not (tmp_path / "out").exists()


def test_a_folder_needs_meshes_with_different_names(tmp_path):
    with pytest.raises(InputError, match="folder of meshes"):
        write_bin_set(tmp_path / "out", 1, BinSettings(parts=str(tmp_path / "missing")))
    with pytest.raises(InputError, match="holds no STL"):
        mesh_files(tmp_path)
    for name in ("rivet.obj", "rivet.stl"):
        rivet().export(tmp_path / name)
    with pytest.raises(InputError, match="same class"):
        mesh_files(tmp_path)


def test_a_camera_nearer_than_a_part_is_long_is_refused(tmp_path):
    rivet().apply_scale(10).export(tmp_path / "rivet.stl")
    with pytest.raises(InputError, match="rivet"):
        write_bin_set(tmp_path / "out", 1, BinSettings(parts=str(tmp_path), distance=0.2))


def test_each_file_is_a_class_and_a_changed_file_is_noticed(tmp_path, read_labels):
    meshes, out = tmp_path / "meshes", tmp_path / "out"
    meshes.mkdir()
    rivet().export(meshes / "rivet.stl")
    (meshes / "block.stp").write_text(step_block((20, 18, 5)))
    settings = BinSettings(
        parts=str(meshes), condition=Condition.NORMAL, size_wh=(160, 120), quality=0.25
    )
    write_bin_set(out, 5, settings)  # the second pile is the second mesh's
    labels = read_labels(out)
    assert [each["name"] for each in labels["categories"]] == ["block", "rivet"]
    found = {(each["category_id"], each["part_type"]) for each in labels["annotations"]}
    assert found == {(1, "block"), (2, "rivet")}
    rivet().apply_scale(1.1).export(meshes / "rivet.stl")
    with pytest.raises(InputError, match="parts was"):
        write_bin_set(out, 6, settings)


def test_each_parts_size_is_logged(tmp_path, caplog, monkeypatch):
    trimesh.creation.box((5, 1, 1)).export(tmp_path / "bar.stl")
    monkeypatch.setattr(logging.getLogger("aero_perception"), "propagate", True)
    caplog.set_level(logging.INFO, "aero_perception")
    settings = BinSettings(parts=str(tmp_path / "bar.stl"), unit=Unit.INCH, distance=0.1)
    with pytest.raises(InputError, match="too near"):
        write_bin_set(tmp_path / "out", 1, settings)
    assert "bar.stl is 127.0 x 25.4 x 25.4 mm" in caplog.text


def test_the_part_pose_takes_the_files_own_points_to_the_depth(tmp_path):
    rivet().export(tmp_path / "rivet.stl")
    settings = BinSettings(
        parts=str(tmp_path), condition=Condition.NORMAL, size_wh=(160, 120), quality=0.25
    )
    write_bin_set(tmp_path / "out", 1, settings)
    (frame,) = read_stored_frames(tmp_path / "out")
    part = max(frame.annotations, key=lambda each: each["area"])
    rows, columns = np.nonzero(coco_masks.decode(part["segmentation"]))
    rays = np.c_[columns, rows, np.ones(len(rows))] @ np.linalg.inv(frame.intrinsics).T
    points, pose = rays * frame.depth[rows, columns, None], part["part_pose"]
    in_file = Rotation.from_quat(pose["orientation"]).inv().apply(points - pose["position"])
    surface = KDTree(trimesh.sample.sample_surface(rivet(), 30_000, seed=0)[0])
    assert len(points) > 30 and surface.query(in_file * 1000)[0].max() < 0.5


@pytest.mark.parametrize(
    ("profile", "directed"),
    [
        ([(3, 0), (3, 30)], False),
        ([(5, 0), (5, 3), (3, 3), (3, 27), (5, 27), (5, 30)], False),
        ([(4, 0), (4, 1.5), (3, 1.5), (3, 30)], True),
        ([(3, 0), (3, 25), (0.5, 30)], True),
    ],
    ids=["dowel", "spool", "post", "pointed pin"],
)
def test_only_ends_that_differ_give_a_direction(tmp_path, profile, directed):
    trimesh.creation.revolve([(0, 0), *profile, (0, 30)], sections=16).export(tmp_path / "a.stl")
    part = read_part(tmp_path / "a.stl", Unit.MILLIMETRE)
    assert part.directed == directed
    assert (part.axis[2] if directed else abs(part.axis[2])) > 0.99


def test_a_dowel_teaches_an_axis_without_a_sign(tmp_path):
    trimesh.creation.cylinder(3, 30).export(tmp_path / "dowel.stl")
    settings = BinSettings(
        parts=str(tmp_path), condition=Condition.NORMAL, size_wh=(160, 120), quality=0.25
    )
    write_bin_set(tmp_path / "out", 1, settings)
    assert classes_with_axes(read_set(tmp_path / "out").splits["train"]) == ({"dowel"}, set())


def test_a_small_mesh_beside_a_large_one_gets_its_own_piles_and_scale(tmp_path):
    rivet().export(tmp_path / "large.stl")
    rivet().apply_scale(0.15).export(tmp_path / "small.stl")
    parts = [read_part(path, Unit.MILLIMETRE) for path in mesh_files(tmp_path)]
    settings = BinSettings(condition=Condition.NORMAL)
    for number, part in enumerate(parts):
        scene = BinViews(settings, parts).scene(number)
        assert {body.pieces[0].part for body in scene.bodies} == {part}
        camera = random_camera(np.random.default_rng(0), scene, settings)
        assert camera.focal * part.length / np.linalg.norm(camera.pose[:3, 3]) > 30
