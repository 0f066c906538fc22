"""The space that a part fills."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.shapes.meshes import Mesh
from aero_perception.shapes.rasteriser import rasterise

CELLS = 24  # along each side of the bounding box
SAMPLES = 200


@dataclass(frozen=True, eq=False)
class Solid:
    filled: Flags  # (CELLS, CELLS, CELLS)
    bounds: Floats  # (2, 3): the lowest corner and the highest

    @classmethod
    def of(cls, mesh: Mesh) -> Solid:
        """What lies between two faces along all three axes, so the mesh need not be closed."""
        bounds = np.array([mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)])
        cells = (mesh.vertices - bounds[0]) / (bounds[1] - bounds[0]) * CELLS - 0.5
        faces, filled = np.ascontiguousarray(mesh.faces, np.int64), np.ones((CELLS,) * 3, bool)
        for axis in range(3):
            rows, columns = (other for other in range(3) if other != axis)
            for sign in (1, -1):
                depth = np.full((CELLS, CELLS), np.inf, np.float32)
                seen = np.ascontiguousarray(cells[:, [columns, rows, axis]] * (1, 1, sign))
                rasterise(seen, faces, depth)
                filled &= np.moveaxis(sign * np.arange(CELLS) + 0.5 >= depth[..., None], 2, axis)
        return cls(filled, bounds)

    @cached_property
    def points(self) -> Floats:
        """Some points that are spread through the solid."""
        cells = np.argwhere(self.filled) if self.filled.any() else np.full((1, 3), CELLS // 2)
        some = np.random.default_rng(0).permutation(cells)[:SAMPLES]
        return self.bounds[0] + (some + 0.5) / CELLS * (self.bounds[1] - self.bounds[0])

    @property
    def centre_of_mass(self) -> Floats:
        cell = np.argwhere(self.filled).mean(axis=0) if self.filled.any() else (CELLS - 1) / 2
        return self.bounds[0] + (cell + 0.5) / CELLS * (self.bounds[1] - self.bounds[0])

    def contains(self, points: Floats) -> Flags:
        cells = np.floor((points - self.bounds[0]) / (self.bounds[1] - self.bounds[0]) * CELLS)
        within = ((cells >= 0) & (cells < CELLS)).all(axis=1)
        within[within] = self.filled[tuple(cells[within].astype(int).T)]
        return within
