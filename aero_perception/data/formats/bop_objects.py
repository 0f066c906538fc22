"""The names and the meshes of a BOP scene's objects, which its labels only number."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError, LabelError
from aero_perception.data.formats.parsing import read_lines
from aero_perception.shapes.mesh_files import read_unscaled_mesh

_MESH_FOLDERS = ("models", "meshes", "models_cad", "models_eval", "models_reconst")
_MESH_SUFFIXES = (".ply", ".stl", ".obj")
_LEVELS = 3  # the scene, its split and the data set
_MOST_FACES = 2_000_000  # scanned objects are finer than CAD


class SceneObjects:
    """Finds the class name and the mesh for each object id of a scene."""

    def __init__(self, scene: Path, object_ids: Collection[int]) -> None:
        around = [scene, *scene.parents][:_LEVELS]
        folders = [up / name for up in around for name in _MESH_FOLDERS]
        self._files = next(filter(None, map(_mesh_files, folders)), [])
        self._meshes: dict[int, Floats] = {}
        lists = (path for up in around for path in up.glob("classes.txt"))
        if names_file := next(lists, None):
            self._names = {n: name for n, name in enumerate(read_lines(names_file), 1) if name}
        else:
            self._names = {
                number: path.stem
                for number in object_ids
                if (path := self._numbered(number) or self._only_choice(scene, object_ids))
            }

    def is_named(self, number: int) -> bool:
        return number in self._names

    def name(self, number: int) -> str:
        return self._names.get(number, f"obj_{number:06d}")

    def mesh_file(self, number: int) -> Path | None:
        name = self.name(number).casefold()
        called = (path for path in self._files if path.stem.casefold() == name)
        return self._numbered(number) or next(called, None)

    def triangles(self, number: int) -> Floats:
        """The object's mesh as (N, 3, 3) triangles in millimetres."""
        if number not in self._meshes:
            path = self.mesh_file(number)
            if path is None:
                raise LabelError(self._why_no_mesh(number))
            self._meshes[number] = _read_triangles(path)
        return self._meshes[number]

    def _why_no_mesh(self, number: int) -> str:
        cause = "there is no scene_gt_info.json or mask_visib/, so boxes must come from meshes"
        if not self._files:
            return f"{cause}; put obj_{number:06d}.ply (or .stl) in a models/ folder beside it"
        return (
            f"{cause}, and nothing says which in {self._files[0].parent} is object {number}; call "
            f"it obj_{number:06d}, or write its name on line {number} of a classes.txt in the scene"
        )

    def _numbered(self, number: int) -> Path | None:
        pattern = re.compile(rf"(obj_?)?0*{number}", re.IGNORECASE)
        return next((path for path in self._files if pattern.fullmatch(path.stem)), None)

    def _only_choice(self, scene: Path, object_ids: Collection[int]) -> Path | None:
        """The mesh of a scene with one kind of part: the only mesh, or `pipe.stl` for `pipes`."""
        named = [path for path in self._files if not re.fullmatch(r"(?i)(obj_?)?\d+", path.stem)]
        if len(self._files) > 1:
            named = [path for path in named if _is_called_after(scene, path)]
        return named[0] if len(named) == len(object_ids) == 1 else None


def _is_called_after(scene: Path, mesh: Path) -> bool:
    pattern = rf"(^|[\W_]){re.escape(mesh.stem)}(e?s)?($|[\W_\d])"
    return re.search(pattern, scene.name, re.IGNORECASE) is not None


def _mesh_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in _MESH_SUFFIXES)


def _read_triangles(path: Path) -> Floats:
    try:
        mesh = read_unscaled_mesh(path, _MOST_FACES)
    except InputError as error:
        raise LabelError(str(error)) from error
    triangles = mesh.vertices[mesh.faces]
    if (length := np.ptp(triangles, axis=(0, 1)).max()) < 1:
        raise LabelError(f"{path}: is {length:.3g} long, but BOP's meshes are in millimetres")
    return triangles
