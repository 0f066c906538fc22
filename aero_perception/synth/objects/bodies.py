"""The things in a scene. Lengths are in metres, and poses are 4x4 matrices."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import Mesh
from aero_perception.synth.objects.finishes import Finish


@dataclass(frozen=True, eq=False)
class Part:
    """A shape. One without a category is scenery or clutter, and gets no label."""

    mesh: Mesh
    hulls: tuple[Floats, ...] = ()  # each (K, 3): the convex pieces that collide in its place
    part_type: str = ""
    category: str | None = None
    axis: Floats | None = None  # unit, from head to tip; None without a long axis
    upright_share: float = 0.0  # how often it is put down standing, and not on its side
    standing: Floats = field(default_factory=lambda: np.eye(3))  # the rotation that stands it up
    file_origin: Floats | None = None  # where its mesh file has (0, 0, 0)
    directed: bool = True  # False if both ends are alike, so that the sign of `axis` means nothing
    # `mesh` split by material, if it has several. All but the first are drawn as a piece's inlays.
    components: tuple[Mesh, ...] = ()

    @cached_property
    def length(self) -> float:
        return float(np.ptp(self.mesh.vertices, axis=0).max())


@dataclass(frozen=True, eq=False)
class Piece:
    """A part with its surface and its pose: in its body, or in the world once placed."""

    part: Part
    finish: Finish
    pose: Floats = field(default_factory=lambda: np.eye(4))
    inlays: tuple[tuple[Mesh, Finish], ...] = ()  # further materials, such as a lock nut's nylon


@dataclass(frozen=True, eq=False)
class Body:
    """Pieces that move as one, such as a bolt with its nut screwed on."""

    pieces: tuple[Piece, ...]
    pose: Floats = field(default_factory=lambda: np.eye(4))

    @property
    def hulls(self) -> list[Floats]:
        """The vertices of each convex collision hull, in the body's frame."""
        return [transform(piece.pose, hull) for piece in self.pieces for hull in piece.part.hulls]

    @property
    def placed_pieces(self) -> list[Piece]:
        return [replace(piece, pose=self.pose @ piece.pose) for piece in self.pieces]


def pose_of(rotation: Floats, position: Floats | tuple[float, float, float]) -> Floats:
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = rotation, position
    return pose


def transform(pose: Floats, points: Floats) -> Floats:
    return points @ pose[:3, :3].T + pose[:3, 3]


def outer_points(points: Floats, directions: int = 60) -> Floats:
    """A few of the points whose convex hull is close to that of them all."""
    heights = np.linspace(-1, 1, directions)
    turns = np.arange(directions) * np.pi * (3 - np.sqrt(5))  # a Fibonacci sphere
    rings = np.sqrt(1 - heights**2)
    sphere = np.column_stack([rings * np.cos(turns), rings * np.sin(turns), heights])
    squashed = points / np.ptp(points, axis=0)  # or a long part keeps only its two ends
    return points[np.unique([np.argmax(squashed @ direction) for direction in sphere])]
