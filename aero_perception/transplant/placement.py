"""Where a defect goes, and what becomes of its outline there."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.transplant.library import Defect


@dataclass(frozen=True)
class Placement:
    defect: Defect
    x: float  # where the middle of its box goes, in pixel edges
    y: float
    degrees: float  # clockwise
    scale: float

    @property
    def affine(self) -> Floats:
        """The (2, 3) map from the pixel edges of the defect's own image to those of the new one."""
        angle = math.radians(self.degrees)
        cosine, sine = self.scale * math.cos(angle), self.scale * math.sin(angle)
        linear = np.array([[cosine, -sine], [sine, cosine]])
        return np.column_stack([linear, (self.x, self.y) - linear @ self.defect.centre])

    def outline(self, size_wh: tuple[int, int]) -> tuple[Floats, ...]:
        """The placed outline, clipped to an image of this size.

        It is empty if it misses the image.
        """
        return moved_outline(self.defect.polygons, self.affine, size_wh, self.defect.sample.size_wh)


def moved_outline(
    polygons: Sequence[Floats], affine: Floats, size_wh: tuple[int, int], source_wh: tuple[int, int]
) -> tuple[Floats, ...]:
    moved = (_cut(polygon, source_wh) @ affine[:, :2].T + affine[:, 2] for polygon in polygons)
    pieces = (_cut(polygon, size_wh) for polygon in moved)
    return tuple(piece for piece in pieces if len(piece) >= 3 and np.ptp(piece, axis=0).min() > 0)


def _cut(polygon: Floats, size_wh: tuple[int, int]) -> Floats:
    """Clips a polygon along each border in turn. Clamping its corners would bend slanted sides."""
    for axis, limit, sign in ((0, 0, 1), (1, 0, 1), (0, size_wh[0], -1), (1, size_wh[1], -1)):
        depths = sign * (polygon[:, axis] - limit)
        if (depths >= 0).all():
            continue
        kept = []
        for start in range(len(polygon)):
            end = (start + 1) % len(polygon)
            if depths[start] >= 0:
                kept.append(polygon[start])
            if depths[start] * depths[end] < 0:
                share = depths[start] / (depths[start] - depths[end])
                kept.append(polygon[start] + share * (polygon[end] - polygon[start]))
        polygon = np.reshape(kept, (-1, 2))
    return polygon.clip(0, size_wh)
