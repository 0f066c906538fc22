"""Reads a folder of the user's own meshes: one class a file."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import trimesh

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.synth.bodies import Part, outer_points
from aero_perception.synth.meshes import Mesh
from aero_perception.synth.settings import Unit

STEP_SUFFIXES = (".step", ".stp")
MESH_SUFFIXES = (".stl", ".obj", ".ply", *STEP_SUFFIXES)
METRES = {Unit.MILLIMETRE: 0.001, Unit.CENTIMETRE: 0.01, Unit.METRE: 1.0, Unit.INCH: 0.0254}
PLAUSIBLE_LENGTH = (0.002, 0.5)  # metres
MOST_FACES = 500_000
ELONGATED = 1.3  # length over width, from which a part has a long axis
FLAT = 0.3  # thickness over width, under which a part does not rest on its edge
SLICES = 3  # convex pieces along a long part, so that others can lie against its shank


def mesh_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"{folder}: --parts takes `catalogue`, `paper` or a folder of meshes")
    files = sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in MESH_SUFFIXES and not path.name.startswith(".")
    )
    if not files:
        raise InputError(f"{folder}: holds no STL, OBJ, PLY or STEP file")
    seen: dict[str, Path] = {}
    for path in files:
        if (twin := seen.setdefault(path.stem.casefold(), path)) != path:
            raise InputError(f"{path}: {twin.name} names the same class; keep one of them")
    return files


def _read_mesh(path: Path) -> trimesh.Trimesh:
    try:
        mesh = trimesh.load_scene(path, process=False).to_mesh()
    except Exception as error:  # each of trimesh's parsers has its own ways to fail
        raise InputError(f"{path}: the mesh cannot be read; export it again ({error})") from error
    if len(mesh.faces) == 0:
        raise InputError(f"{path}: holds no triangles; the file is damaged, or only points")
    if len(mesh.faces) > MOST_FACES:
        raise InputError(f"{path}: has over {MOST_FACES:,} triangles; export it more coarsely")
    if not np.isfinite(mesh.vertices).all():
        raise InputError(f"{path}: some vertices are not numbers; export it again")
    if mesh.faces.min() < 0 or mesh.faces.max() >= len(mesh.vertices):
        raise InputError(f"{path}: some triangles name vertices that are missing; export it again")
    return trimesh.Trimesh(mesh.vertices, mesh.faces)  # joins the separate triangles of an STL


def _check_length(path: Path, extent: float, unit: Unit) -> None:
    shortest, longest = PLAUSIBLE_LENGTH
    if shortest <= extent * METRES[unit] <= longest:
        return
    fitting = [
        f"--unit {each.value}" for each in Unit if shortest <= extent * METRES[each] <= longest
    ]
    helps = fitting and path.suffix.lower() not in STEP_SUFFIXES
    raise InputError(
        f"{path}: the part would be {extent * METRES[unit] * 1000:.4g} mm long, and "
        f"{shortest * 1000:g} to {longest * 1000:g} mm is plausible; "
        + (f"try {' or '.join(fitting)}" if helps else "check the unit that it was exported in")
    )


def _long_axis(points: Floats, directions: Floats) -> Floats | None:
    """From the thicker end, taken as the head, to the thinner one."""
    local = (points - points.mean(axis=0)) @ directions.T
    length, *widths = np.ptp(local, axis=0)
    if length < ELONGATED * max(widths):
        return None
    along, radii = (local[:, 0] - local[:, 0].min()) / length, np.hypot(local[:, 1], local[:, 2])
    first, last = radii[along < 0.3].max(), radii[along > 0.7].max()
    return directions[0] if first >= last else -directions[0]


def read_part(path: Path, unit: Unit) -> Part:
    """The part in metres, around the middle of its bounding box, with the file's own axes."""
    loaded = _read_mesh(path)
    if path.suffix.lower() in STEP_SUFFIXES:
        unit = Unit.METRE  # STEP states its unit, and its reader converts
    _check_length(path, float(loaded.extents.max()), unit)
    middle = loaded.bounds.mean(axis=0)
    mesh = Mesh(np.array(loaded.vertices), np.array(loaded.faces)).moved(-middle)
    mesh = mesh.scaled(METRES[unit])
    # CAD meshes have no vertices along their straight stretches, so sample the surface.
    samples = (trimesh.sample.sample_surface(loaded, 20_000, seed=0)[0] - middle) * METRES[unit]
    directions = np.linalg.eigh(np.cov(samples.T))[1].T[::-1]
    if loaded.area == 0 or np.ptp(samples @ directions[2]) < 1e-5:
        raise InputError(f"{path}: the mesh is flat; export a solid")
    axis = _long_axis(samples, directions)
    points = np.vstack([samples, mesh.vertices])
    slices = [points]
    if axis is not None:
        along = (points @ axis - (points @ axis).min()) / np.ptp(points @ axis) * SLICES
        slices = [points[np.abs(along - 0.5 - index) <= 0.52] for index in range(SLICES)]
    solid = [
        each for each in slices if len(each) > 3 and np.linalg.matrix_rank(each - each[0]) == 3
    ]
    hulls = tuple(outer_points(each, directions=120) for each in solid or [points])
    # A long part stands on its head, and any other on its broadest side.
    up, upright_share = (directions[2], 0.8) if axis is None else (axis, 0.05)
    _, width, thickness = np.ptp(samples @ directions.T, axis=0)
    if thickness < FLAT * width:
        up, upright_share = directions[2], 1.0
    standing = np.array([directions[1], np.cross(up, directions[1]), up])
    return Part(mesh, hulls, path.stem, path.stem, axis, upright_share, standing)
