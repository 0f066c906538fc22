"""A table of grasp candidates."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.picking.reasons import RejectReason

_NONE = np.array(None)


@dataclass(frozen=True)
class Grasps:
    """Grasp candidates in the optical frame, as parallel arrays. A part may have several."""

    rows: Integers  # of the proposals
    positions: Floats  # (N, 3): where the tool's axis meets the part's top
    rotations: Floats  # (N, 3, 3): the tool comes down along z
    sizes: Floats  # (N, 3) of what is held, along those axes
    costs: Floats  # 0 for a first choice; in the units of a pick's score
    tool_angles: Floats  # radians about z by which the tool is turned from those axes
    grips: np.ndarray  # (N,) of Grip, and None without a mesh
    reasons: np.ndarray  # (N,) of RejectReason, and None while nothing speaks against it
    blockers: np.ndarray  # (N,) of Blocker, and None unless it has met something

    @classmethod
    def of(cls, rows: Integers, positions: Floats, rotations: Floats, sizes: Floats) -> Grasps:
        unset = np.empty((3, len(rows)), object)  # which holds None
        return cls(rows, positions, rotations, sizes, *np.zeros((2, len(rows))), *unset)

    @classmethod
    def none(cls) -> Grasps:
        return cls.of(np.empty(0, int), np.empty((0, 3)), np.empty((0, 3, 3)), np.empty((0, 3)))

    @classmethod
    def joined(cls, *several: Grasps) -> Grasps:
        filled = [each for each in several if len(each)] or [cls.none()]
        columns = zip(*(each._columns for each in filled), strict=True)
        return filled[0] if len(filled) == 1 else cls(*map(np.concatenate, columns))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, chosen: Integers | Flags | list[int]) -> Grasps:
        return Grasps(*[column[chosen] for column in self._columns])

    @property
    def _columns(self) -> list[np.ndarray]:
        return list(vars(self).values())

    @property
    def free(self) -> Flags:
        return self.reasons == _NONE

    @property
    def tool_rotations(self) -> Floats:
        return self.rotations @ rotations_about(2, self.tool_angles)

    def rotated(self, tool_angles: tuple[float, ...]) -> Grasps:
        """Each grasp, repeated with the tool rotated about its axis by each of these angles."""
        each = self[np.repeat(np.arange(len(self)), len(tool_angles))]
        return replace(each, tool_angles=np.tile(tool_angles, len(self)))

    def rejecting(self, faulty: Flags, reason: RejectReason) -> Grasps:
        """Rejects the `faulty` grasps. One that is rejected already keeps its first reason."""
        if not faulty.any():
            return self
        reasons = self.reasons.copy()
        reasons[np.flatnonzero(faulty & self.free)] = [reason]
        return replace(self, reasons=reasons)

    def varied(
        self, rotations: Floats, shifts: Floats, costs: Floats, pivot_depths: Floats | float = 0.0
    ) -> Grasps:
        """K variants of each grasp, rotated about a point under it and shifted in its own frame."""
        count = len(costs)
        varied = self[np.repeat(np.arange(len(self)), count)]
        rotations = varied.rotations @ np.tile(rotations, (len(self), 1, 1))
        depths = np.repeat(np.broadcast_to(pivot_depths, len(self)), count)[:, None]
        positions = varied.positions + depths * (rotations - varied.rotations)[..., 2]
        positions += (rotations @ np.tile(shifts, (len(self), 1))[..., None])[..., 0]
        costs = varied.costs + np.tile(costs, len(self))
        return replace(varied, positions=positions, rotations=rotations, costs=costs)


def rotations_about(axis: int, angles: Floats) -> Floats:
    """The (K, 3, 3) rotations by these angles about x, y or z."""
    rotations = np.zeros((len(angles), 3, 3))
    rotations[:, axis, axis] = 1
    first, second = (axis + 1) % 3, (axis + 2) % 3
    rotations[:, first, first] = rotations[:, second, second] = np.cos(angles)
    rotations[:, second, first], rotations[:, first, second] = np.sin(angles), -np.sin(angles)
    return rotations
