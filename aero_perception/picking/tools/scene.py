"""All that a tool may ask about one capture."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.detections import Detections
from aero_perception.geometry.sampling import sample
from aero_perception.picking.height_map import HeightMap
from aero_perception.picking.poses import Parts
from aero_perception.picking.workspace import Workspace

if TYPE_CHECKING:
    from aero_perception.picking.fitting.fit import Fit


class Owners:
    """For each of the camera's pixels, 0 or one more than the row of its detection."""

    def __init__(self, detections: Detections, parts: Parts, space: Workspace) -> None:
        self._detections, self._filled, self._camera = detections, parts.filled_points, space.camera

    @cached_property
    def image(self) -> Integers:
        return self._detections.instance_image(self._camera.size_wh)

    @cached_property
    def filled(self) -> tuple[Floats, Integers]:
        """The points that stand in for holes in depth, and the owner of each."""
        if self._filled is None or not len(self._filled):
            return np.zeros((0, 3)), np.zeros(0, int)
        x, y = self._camera.project(self._filled).T[:, None]
        return self._filled, sample(self.image, x, y, outside=0).ravel().astype(int)


class InView(NamedTuple):
    """Every part in the capture, and which of them each row that is assessed stands for."""

    detections: Detections
    parts: Parts  # as the detections alone give them
    owners: Owners
    rows: Integers
    fits: Sequence[Fit] = ()  # with `parts` set: one for each of those rows
    verified: Mapping[int, Fit] = {}  # by detection: all that are known so far
    may_adjust: bool = False  # the tool may depart from those grips, to find room

    def obstacles(self) -> Parts:
        """The parts. A verified one has its mesh in place of a guess for its holes in depth."""
        if not self.verified or not len(self.owners.filled[0]):
            return self.parts
        filled, rows = self.owners.filled[0], self.owners.filled[1] - 1
        found = [filled[~np.isin(rows, list(self.verified))]]
        for row in self.verified.keys() & set(rows.tolist()):
            found.append(self.verified[row].placed(self.verified[row].model.points))
        return replace(self.parts, filled_points=np.vstack(found))


@dataclass(frozen=True)
class Scene:
    space: Workspace
    parts: Parts
    rows: Integers  # of the parts that the tool is asked to hold
    in_view: InView
    reach: float  # how far from them the tool looks
    max_tilt: float

    @cached_property
    def heights(self) -> HeightMap:
        obstacles = self.in_view.obstacles()
        return HeightMap.around(self.parts, self.rows, self.space, self.reach, obstacles)
