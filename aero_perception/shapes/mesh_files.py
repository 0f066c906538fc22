"""Reads the user's CAD and mesh files, with trimesh."""

from __future__ import annotations

import io
import logging
import re
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import numpy as np

from aero_perception.core.errors import InputError
from aero_perception.shapes.meshes import Mesh
from aero_perception.shapes.units import METRES, Unit

STEP_SUFFIXES = (".step", ".stp")
_SOLID_SUFFIXES = (".stl", ".obj", ".ply", *STEP_SUFFIXES)
# Often a second copy of a part, for a viewer or a printer.
_SCENE_SUFFIXES = (".glb", ".gltf", ".3mf", ".dae", ".zae", ".3dxml", ".xaml", ".off")
MESH_SUFFIXES = (*_SOLID_SUFFIXES, *_SCENE_SUFFIXES)
FORMATS = "STL, OBJ, PLY, STEP, glTF, 3MF, Collada, 3DXML or OFF"
_COMPANION_SUFFIXES = (".yaml", ".yml", ".mtl", ".bin")  # grips, materials and glTF's buffers
PART_LENGTHS = (0.002, 0.5)  # metres; outside these, the unit is most likely wrong
MOST_FACES = 500_000
THINNEST = 1e-5  # metres
_STL_HEADER, _STL_FACE = 80, 50  # bytes, in a binary file
_MOST_BYTES_A_FACE = 400  # of a format that does not count its faces, once it is unpacked

log = logging.getLogger("aero_perception")


def mesh_files(folder: Path) -> list[Path]:
    """A folder's mesh files, one for each part, named by its stem. The rest is logged."""
    entries = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    files = [path for path in entries if path.suffix.lower() in _SOLID_SUFFIXES]
    taken = {path.stem.casefold() for path in files}
    scenes = [path for path in entries if path.suffix.lower() in _SCENE_SUFFIXES]
    files = sorted(files + [path for path in scenes if path.stem.casefold() not in taken])
    others = ", ".join(
        path.name + "/" * path.is_dir()
        for path in entries
        if path not in files and path.suffix.lower() not in _COMPANION_SUFFIXES
    )
    if not files:
        raise InputError(f"{folder}: holds no {FORMATS} file" + f", only {others}" * bool(others))
    if others:
        _warn_once(f"{folder}: not read: {others}. Each part is one {FORMATS} file.")
    seen: dict[str, Path] = {}
    for path in files:
        if (twin := seen.setdefault(path.stem.casefold(), path)) != path:
            raise InputError(f"{path}: {twin.name} names the same class; keep one of them")
    return files


def read_mesh(
    path: Path,
    unit: Unit,
    unit_option: str = "--unit",
    lengths: tuple[float, float] = PART_LENGTHS,
) -> Mesh:
    """A solid in metres, in the file's own frame, with its triangles joined.

    A mesh outside `lengths` is refused, with the value of `unit_option` that would suit it.
    """
    mesh, stated = _read(path, MOST_FACES)
    is_step = path.suffix.lower() in STEP_SUFFIXES
    extent, (shortest, longest) = float(np.ptp(mesh.vertices, axis=0).max()), lengths
    scale = stated or METRES[unit]
    # glTF and Collada say metres whatever the numbers are, and converters keep the numbers.
    if stated == 1 and not is_step and extent > longest:
        scale = METRES[unit]
        _warn_once(f"{path}: would be {extent:.4g} m long, so it is read in {unit.value}.")
    if not shortest <= extent * scale <= longest:
        cures = [
            f"{unit_option} {each.value}"
            + " (25.4 times that size)" * (each is Unit.INCH and unit is Unit.MILLIMETRE)
            for each in Unit
            if shortest <= extent * METRES[each] <= longest and scale != stated
        ]
        raise InputError(
            f"{path}: it would be {extent * scale * 1000:.4g} mm long, and "
            f"{shortest * 1000:g} to {longest * 1000:g} mm is plausible; "
            + (f"try {' or '.join(cures)}" if cures else "check the unit that it was exported in")
        )
    mesh = mesh.scaled(scale)
    corners = mesh.vertices - mesh.vertices.mean(axis=0)
    if np.ptp(corners @ np.linalg.eigh(corners.T @ corners)[1][:, 0]) < THINNEST:
        raise InputError(f"{path}: the mesh is flat; export a solid")
    return mesh


def read_unscaled_mesh(path: Path, most_faces: int = MOST_FACES) -> Mesh:
    """Reads a mesh in the file's own numbers, except that STEP is converted to metres."""
    return _read(path, most_faces)[0]


def _read(path: Path, most_faces: int) -> tuple[Mesh, float | None]:
    """Reads a mesh, and the metres in one of its units if the file states them."""
    suffix = path.suffix.lower()
    if suffix not in MESH_SUFFIXES:
        raise InputError(f"{path}: is not an {FORMATS} file")
    if not path.is_file():
        raise InputError(f"{path}: there is no such file")
    if suffix in STEP_SUFFIXES and find_spec("cascadio") is None:
        raise InputError(f"{path}: reading STEP needs `pip install cascadio`; or export it as STL")
    import trimesh  # here, because it takes a second and most commands read no mesh

    try:
        _check_face_count(path, _faces_in_file(path), most_faces)
        scene = trimesh.load_scene(
            io.BytesIO(_with_utf8_names(path.read_bytes(), suffix)),
            suffix[1:],
            trimesh.resolvers.FilePathResolver(str(path)),
            process=False,
            skip_materials=True,
        )
        mesh, stated = scene.to_mesh(), 1.0 if suffix in STEP_SUFFIXES else None
        if suffix in _SCENE_SUFFIXES and scene.units:
            stated = trimesh.units.unit_conversion(scene.units, "meters")
    except InputError:
        raise
    except ImportError as error:
        raise InputError(f"{path}: a library for {suffix} files is missing ({error})") from error
    except Exception as error:  # each of trimesh's parsers has its own ways to fail
        raise InputError(f"{path}: the mesh cannot be read; export it again ({error})") from error
    if len(mesh.faces) == 0:
        raise InputError(f"{path}: holds no triangles; the file is damaged, or only points")
    _check_face_count(path, len(mesh.faces), most_faces)
    if not np.isfinite(mesh.vertices).all():
        raise InputError(f"{path}: some vertices are not numbers; export it again")
    if mesh.faces.min() < 0 or mesh.faces.max() >= len(mesh.vertices):
        raise InputError(f"{path}: some triangles name vertices that are missing; export it again")
    joined = trimesh.Trimesh(mesh.vertices, mesh.faces)  # an STL's triangles share no vertices
    return Mesh(np.array(joined.vertices), np.array(joined.faces)), stated


def size_in_words(mesh: Mesh) -> str:
    """A mesh's size along its own axes, for the user to check, as a wrong unit can be plausible."""
    return " x ".join(f"{side * 1000:.1f}" for side in np.ptp(mesh.vertices, axis=0)) + " mm"


@cache
def _warn_once(message: str) -> None:
    log.warning("%s", message)


def _check_face_count(path: Path, count: int, most: int) -> None:
    if count > most:
        raise InputError(f"{path}: has over {most:,} triangles; export it more coarsely")


def _is_binary_stl(start: bytes) -> bool:
    """Whether an STL is binary. The top byte of its face count is then 0, and no text has one."""
    return b"\0" in start[: _STL_HEADER + _STL_FACE]


def _faces_in_file(path: Path) -> int:
    """Estimates a file's faces without loading them, which takes 500 bytes each. 0 if unknown."""
    suffix = path.suffix.lower()
    if suffix in _SCENE_SUFFIXES:
        if not is_zipfile(path):
            return path.stat().st_size // _MOST_BYTES_A_FACE
        with ZipFile(path) as archive:
            return sum(member.file_size for member in archive.infolist()) // _MOST_BYTES_A_FACE
    with path.open("rb") as file:
        start = file.read(2**16)
        if suffix == ".ply":
            stated = re.search(rb"element\s+face\s+(\d+)", start)
            return int(stated[1]) if stated else 0
        if suffix == ".stl" and _is_binary_stl(start):
            return (path.stat().st_size - _STL_HEADER) // _STL_FACE
        if suffix in STEP_SUFFIXES:
            return 0
        file.seek(0)
        mark = b"endfacet" if suffix == ".stl" else b"\nf "
        return sum(block.lower().count(mark) for block in iter(partial(file.read, 2**22), b""))


def _with_utf8_names(content: bytes, suffix: str) -> bytes:
    """The file with valid UTF-8, as CAD programs write names in the machine's code page."""
    if suffix not in (".stl", ".obj", ".ply", ".off"):
        return content
    if suffix == ".stl" and _is_binary_stl(content):
        return bytes(_STL_HEADER) + content[_STL_HEADER:]
    text, *rest = content.partition(b"end_header") if suffix == ".ply" else (content,)
    return b"".join([text.decode("utf-8-sig", "replace").encode(), *rest])
