"""A part as the fit needs it. Preparing a mesh takes a second or so, and the result is cached."""

from __future__ import annotations

import hashlib
import logging
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.caches import user_cache
from aero_perception.shapes.antipodal import antipodal_grips
from aero_perception.shapes.fastener_class import fastener_class
from aero_perception.shapes.flat_patches import flat_patches
from aero_perception.shapes.grips import ELONGATED, Grip, GripTable, default_grips, spare_grips
from aero_perception.shapes.meshes import Mesh
from aero_perception.shapes.resting import outer_vertices, resting_planes
from aero_perception.shapes.solid import Solid
from aero_perception.shapes.symmetry import Symmetry, find_shape_frame, surface_points
from aero_perception.shapes.views import Views, render_views

CACHE_VERSION = 2  # raise it whenever what is stored comes to be other arrays
POINTS, DENSE_POINTS = 6000, 40_000
SLENDER, THICKEST_SHANK = 2.5, 0.025  # length over girth; metres
WIRE_FILL = 0.2  # of its box, in a view. A narrow washer fills a third.
DRAWN_FACES = 1000  # about the most that are drawn, so that a bin of markers stays small

log = logging.getLogger("aero_perception")


class DenseSurface(NamedTuple):
    points: Floats  # (DENSE_POINTS, 3), in no order
    normals: Floats  # of either sign
    spacing: float  # the side of the square that each point stands for


@dataclass(frozen=True, eq=False)
class PartModel:
    """A prepared part, in metres and in its shape frame (see find_shape_frame) unless stated."""

    name: str
    frame: Floats  # (4, 4): the shape frame's pose in the mesh's own
    symmetry: Symmetry
    views: Views
    solid: Solid
    points: Floats  # (POINTS, 3) on the surface
    corners: Floats  # (K, 3) of the convex hull
    coarse_mesh: Mesh
    mesh: Mesh
    own_grips: tuple[Grip, ...] = ()  # the user's
    orientation_matters: bool = False  # the user wants no pick whose pose has alternatives
    is_catalogued: bool = False  # the bundled detector was trained on it

    @cached_property
    def size(self) -> Floats:
        return self.solid.bounds[1] - self.solid.bounds[0]

    @property
    def elongated(self) -> bool:
        return self.views.end > 0

    @cached_property
    def radius(self) -> float:
        """The radius of the ball about the origin that holds the part."""
        return float(np.linalg.norm(self.corners, axis=1).max())

    @cached_property
    def girth(self) -> float:
        """The usual width across its axis: a bolt's shank, and not its head."""
        return 2 * float(np.median(np.hypot(self.points[:, 0], self.points[:, 1])))

    @cached_property
    def width(self) -> float:
        """How wide it looks when it lies on a floor. A bent wire looks as wide as it is thick."""
        least, middle, most = np.sort(self.size).tolist()
        is_wire = self._area / 4 < WIRE_FILL * middle * most  # by Cauchy, its mean silhouette
        return min(self.girth, least if is_wire else middle)

    @cached_property
    def _area(self) -> float:
        a, b, c = self.mesh.vertices[self.mesh.faces].swapaxes(0, 1)
        return float(np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2)

    @cached_property
    def has_shank(self) -> bool:
        """Whether it is a screw, a pin or a shaft: a part that comes in many close sizes."""
        symmetry = self.symmetry
        is_round = symmetry.nearly_round or symmetry.order > 2 or self.fastener_class == "bolt"
        return bool(is_round and self.girth < min(self.size[2] / SLENDER, THICKEST_SHANK))

    @cached_property
    def bore_radius(self) -> float:
        """The radius of the hole along its axis, or 0 if none goes through."""
        radius = float(np.hypot(self.points[:, 0], self.points[:, 1]).min())
        return radius if self.symmetry.order > 2 and radius > 0.15 * self.girth else 0.0

    @cached_property
    def fastener_class(self) -> str | None:
        """The catalogue's category that has this shape, or None for a part like no fastener."""
        return fastener_class(self.points, self.symmetry, has_bore=self.bore_radius > 0)

    @cached_property
    def triangles(self) -> Floats:
        """The (F, 3, 3) triangles of the coarse mesh, in the mesh's own frame."""
        vertices = self.coarse_mesh.vertices @ self.frame[:3, :3].T + self.frame[:3, 3]
        return vertices[self.coarse_mesh.faces]

    @cached_property
    def grips(self) -> tuple[Grip, ...]:
        return self.own_grips or default_grips(self.points, self.symmetry)

    @cached_property
    def spare_grips(self) -> tuple[Grip, ...]:
        return () if self.own_grips else spare_grips(self.points, self.symmetry)

    @cached_property
    def surface(self) -> DenseSurface:
        """Surface points that are dense enough to tell what a fingertip touches."""
        points, normals = surface_points(self.mesh, DENSE_POINTS)
        spacing = (self._area / DENSE_POINTS) ** 0.5
        return DenseSurface(np.asfortranarray(points, "f4"), normals.astype("f4"), spacing)

    @cached_property
    def antipodal_grips(self) -> GripTable:
        return self._stored_grips(
            "antipodal", lambda: antipodal_grips(*self.surface, self.solid.centre_of_mass)
        )

    @cached_property
    def flat_patches(self) -> GripTable:
        return self._stored_grips(
            "patches",
            lambda: flat_patches(self.mesh, self.surface.normals, self.solid.centre_of_mass),
        )

    def _stored_grips(self, kind: str, find: Callable[[], GripTable]) -> GripTable:
        """Grips cached in a file of their own, since most fasteners never need them."""
        arrays = _stored(self.name, self.mesh, f"_{kind}", lambda: find()._asdict())
        return GripTable(*(arrays[field] for field in GripTable._fields))

    @cached_property
    def resting(self) -> Floats:
        """The part's stable poses on a plane, as `resting_planes` gives them."""
        return resting_planes(self.corners, self.solid.centre_of_mass, self.symmetry)

    @cached_property
    def to_shape_frame(self) -> Floats:
        """(4, 4): the mesh's own frame in the shape frame."""
        return np.linalg.inv(self.frame)


def cache_folder() -> Path | None:
    return (root := user_cache()) and root / "aero_perception" / "parts"


def part_model(name: str, mesh: Mesh) -> PartModel:
    """Prepares a part from a mesh in metres, with any origin and axes."""
    return _assembled(name, mesh, _stored(name, mesh, "", lambda: _prepared(mesh)))


def _stored(
    name: str, mesh: Mesh, suffix: str, prepare: Callable[[], dict[str, Any]]
) -> dict[str, Any]:
    """The arrays that `prepare` gives, from the cache if they are there."""
    if (folder := cache_folder()) is None:
        return prepare()
    digest = hashlib.sha256(mesh.vertices.tobytes() + mesh.faces.tobytes()).hexdigest()
    path = folder / f"{digest[:24]}_{CACHE_VERSION}{suffix}.npz"
    # Damage surfaces from zipfile, zlib and NumPy alike, and only costs the time to prepare.
    with suppress(Exception), ZipFile(path) as archive, np.load(path) as stored:
        if archive.testzip() is None and stored["digest"] == digest:
            return dict(stored)
    arrays = prepare()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            np.savez(draft := Path(scratch) / path.name, digest=digest, **arrays)
            draft.replace(path)
    except OSError as error:
        log.warning("%s cannot be cached, so it is prepared at each start: %s", name, error)
    return arrays


def _prepared(mesh: Mesh) -> dict[str, Any]:
    frame, symmetry = find_shape_frame(mesh)
    mesh = _in_frame(mesh, frame)
    solid, coarse = Solid.of(mesh), _coarse(mesh)
    *widths, length = solid.bounds[1] - solid.bounds[0]
    views = render_views(mesh, symmetry, length > ELONGATED * max(widths))
    return views._asdict() | {
        "frame": frame,
        "others": symmetry.others,
        "nearly_round": symmetry.nearly_round,
        "filled": solid.filled,
        "bounds": solid.bounds,
        "points": surface_points(mesh, POINTS)[0],
        "corners": outer_vertices(mesh.vertices),
        "vertices": coarse.vertices,
        "faces": coarse.faces,
    }


def _in_frame(mesh: Mesh, frame: Floats) -> Mesh:
    return Mesh((mesh.vertices - frame[:3, 3]) @ frame[:3, :3], mesh.faces)


def _assembled(name: str, mesh: Mesh, arrays: dict[str, Any]) -> PartModel:
    values = {
        key: each if np.ndim(each) else np.asarray(each).item() for key, each in arrays.items()
    }
    return PartModel(
        name,
        values["frame"],
        Symmetry(values["order"], values["others"], values["nearly_round"]),
        Views(*(values[field] for field in Views._fields)),
        Solid(values["filled"], values["bounds"]),
        values["points"],
        values["corners"],
        Mesh(values["vertices"], values["faces"]),
        _in_frame(mesh, values["frame"]),
    )


def _coarse(mesh: Mesh) -> Mesh:
    """Merges the vertices in each cell of a grid, which grows until few faces are left."""
    coarse, cell = mesh, np.ptp(mesh.vertices, axis=0).max() / 64
    while len(coarse.faces) > DRAWN_FACES:
        keys = np.round(mesh.vertices / cell).astype(np.int64) @ [1 << 40, 1 << 20, 1]
        _, cells, counts = np.unique(keys, return_inverse=True, return_counts=True)
        vertices = np.column_stack([np.bincount(cells, each) / counts for each in mesh.vertices.T])
        faces = cells[mesh.faces]
        faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
        coarse = Mesh(vertices, faces[np.unique(np.sort(faces), axis=0, return_index=True)[1]])
        cell *= 1.25
    return coarse
