import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from aero_perception.core.errors import InputError
from aero_perception.shapes.mesh_files import mesh_files
from aero_perception.shapes.units import Unit
from aero_perception.synth.bin.writing import write_bin_set
from aero_perception.synth.objects.user_parts import read_part
from aero_perception.synth.settings import BinSettings, Condition

HEAD_TO_TIP = np.array([2, -1, 2]) / 3


def rivet():
    """30 mm long, and askew in its file."""
    profile = [(0, 0), (6, 0), (6, 4), (3, 4), (3, 30), (0, 30)]
    mesh = trimesh.creation.revolve(profile, sections=16)
    mesh.vertices = Rotation.align_vectors([HEAD_TO_TIP], [[0, 0, 1]])[0].apply(mesh.vertices) + 70
    return mesh


def step_block(size_mm):
    """A STEP file of a box, as a shell of six flat faces."""
    lines = []

    def add(entity):
        lines.append(f"#{len(lines) + 1}={entity};")
        return f"#{len(lines)}"

    def triple(kind, values):
        return add(f"{kind}('',({','.join(f'{value:.1f}' for value in values)}))")

    faces = []
    for axis, side in np.ndindex(3, 2):
        u, v, normal = np.roll(np.eye(3), -axis - 1, axis=0)
        ring = [
            (side * normal + a * u + b * v) * size_mm for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))
        ]
        points = [triple("CARTESIAN_POINT", each) for each in ring[:: 1 if side else -1]]
        loop = add(f"POLY_LOOP('',({','.join(points)}))")
        bound = add(f"FACE_OUTER_BOUND('',{loop},.T.)")
        axes = triple("DIRECTION", normal * (2 * side - 1)), triple("DIRECTION", u)
        frame = add(f"AXIS2_PLACEMENT_3D('',{points[0]},{axes[0]},{axes[1]})")
        plane = add(f"PLANE('',{frame})")
        faces.append(add(f"FACE_SURFACE('',({bound}),{plane},.T.)"))
    shell = add(f"CLOSED_SHELL('',({','.join(faces)}))")
    solid = add(f"FACETED_BREP('',{shell})")
    unit = add("(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.MILLI.,.METRE.))")
    context = add(
        f"(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT(({unit}))"
        "REPRESENTATION_CONTEXT('',''))"
    )
    shape = add(f"FACETED_BREP_SHAPE_REPRESENTATION('',({solid}),{context})")
    application = add("APPLICATION_CONTEXT('')")
    discipline = add(f"PRODUCT_CONTEXT('',{application},'mechanical')")
    product = add(f"PRODUCT('block','block','',({discipline}))")
    formation = add(f"PRODUCT_DEFINITION_FORMATION('','',{product})")
    stage = add(f"PRODUCT_DEFINITION_CONTEXT('part definition',{application},'design')")
    definition = add(f"PRODUCT_DEFINITION('','',{formation},{stage})")
    defined_shape = add(f"PRODUCT_DEFINITION_SHAPE('','',{definition})")
    add(f"SHAPE_DEFINITION_REPRESENTATION({defined_shape},{shape})")
    header = "FILE_DESCRIPTION((''),'2;1');FILE_NAME('','',(''),(''),'','','');"
    header += "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));"
    parts = ["ISO-10303-21;", "HEADER;", header, "ENDSEC;", "DATA;", *lines, "ENDSEC;"]
    return "\n".join([*parts, "END-ISO-10303-21;", ""])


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
