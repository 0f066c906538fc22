import io
import struct
import subprocess
import sys
import tracemalloc
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import trimesh

from aero_perception.core.errors import InputError
from aero_perception.shapes.mesh_files import mesh_files, read_mesh, read_unscaled_mesh
from aero_perception.shapes.units import Unit
from cad_files import rivet

NAME = "Hülse".encode("cp1252")


def exported(file_type):
    content = rivet().export(file_type=file_type)
    return content.encode() if isinstance(content, str) else content


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("text.stl", b"solid " + NAME + b"\r\n" + exported("stl_ascii").partition(b"\n")[2]),
        ("marked.stl", b"\xef\xbb\xbf" + exported("stl_ascii")),
        ("binary.stl", (b"solid " + NAME).ljust(80) + exported("stl")[80:]),
        ("named.obj", b"o " + NAME + b"\n" + exported("obj")),
        ("named.ply", exported("ply").replace(b"comment ", b"comment " + NAME, 1)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_names_in_any_encoding_are_read_and_the_files_frame_is_kept(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    mesh = read_mesh(tmp_path / name, Unit.MILLIMETRE)
    assert (len(mesh.vertices), len(mesh.faces)) == (len(rivet().vertices), len(rivet().faces))
    assert mesh.vertices.min(axis=0) == pytest.approx(rivet().bounds[0] / 1000, abs=1e-6)


@pytest.mark.parametrize(
    ("suffix", "scale"),
    [(".glb", 0.001), (".gltf", 0.001), (".dae", 0.001), (".glb", 1), (".3mf", 1), (".off", 1)],
)
def test_a_stated_unit_is_used_unless_it_cannot_be_true(tmp_path, suffix, scale):
    rivet().apply_scale(scale).export(tmp_path / f"rivet{suffix}")
    (path,) = mesh_files(tmp_path)
    mesh = read_mesh(path, Unit.MILLIMETRE)
    assert mesh.vertices.max(axis=0) == pytest.approx(rivet().bounds[1] / 1000, abs=1e-6)


def test_a_3mf_file_in_inches_needs_no_parts_unit(tmp_path):
    with ZipFile(io.BytesIO(rivet().apply_scale(1 / 25.4).export(file_type="3mf"))) as exported:
        model = exported.read("3D/3dmodel.model").replace(b"millimeter", b"inch")
    with ZipFile(tmp_path / "rivet.3mf", "w") as archive:
        archive.writestr("3D/3dmodel.model", model)
    mesh = read_mesh(tmp_path / "rivet.3mf", Unit.MILLIMETRE)
    assert mesh.vertices.max(axis=0) == pytest.approx(rivet().bounds[1] / 1000, abs=1e-6)


def test_what_a_folder_holds_beside_its_meshes_is_named(tmp_path, caplog):
    for name in ("nut.glb", "screw.stl", "screw.dae", "screw.yaml", "pin.SLDPRT"):
        (tmp_path / name).touch()
    assert [path.name for path in mesh_files(tmp_path)] == ["nut.glb", "screw.stl"]
    assert "not read: pin.SLDPRT, screw.dae." in caplog.text


def test_a_packed_mesh_is_measured_before_it_is_unpacked(tmp_path):
    with ZipFile(tmp_path / "scan.3mf", "w", ZIP_DEFLATED) as archive:
        archive.writestr("3D/3dmodel.model", bytes(10**5))
    with pytest.raises(InputError, match="over 100 triangles"):
        read_unscaled_mesh(tmp_path / "scan.3mf", most_faces=100)


def test_five_million_triangles_are_refused_before_they_are_loaded(tmp_path):
    with (tmp_path / "scan.stl").open("wb") as file:
        file.write(bytes(80) + struct.pack("<I", 5_000_000))
        file.truncate(84 + 50 * 5_000_000)  # sparse, so it takes no room
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="over 500,000 triangles"):
            read_mesh(tmp_path / "scan.stl", Unit.MILLIMETRE)
        assert tracemalloc.get_traced_memory()[1] < 10**6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("file_type", ["stl_ascii", "obj", "ply"])
def test_other_formats_are_counted_before_they_are_loaded_too(tmp_path, monkeypatch, file_type):
    path = tmp_path / f"scan.{file_type[:3]}"
    path.write_bytes(exported(file_type))
    monkeypatch.delattr(trimesh, "load_scene")
    with pytest.raises(InputError, match="over 100 triangles"):
        read_unscaled_mesh(path, most_faces=100)


def test_shapes_need_no_simulator():
    script = "import sys, aero_perception.shapes.mesh_files, aero_perception.shapes.catalogue\n"
    script += "print({'mitsuba', 'mujoco', 'torch'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
