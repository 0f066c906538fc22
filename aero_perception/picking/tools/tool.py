"""The interface of a tool, and the choice of a hold, which is the same for all of them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.parameters import ParameterSource, Setting
from aero_perception.geometry.sampling import cross, unit
from aero_perception.picking.approach import approach_unseen
from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.tools.body import Body
from aero_perception.picking.tools.scene import Scene

LEAN_SHARES = (0.5, 1.0)  # of the most that is allowed, in the order in which they are tried
SLANTING_WAY = 0.06  # metres: how far beside the parts the heights follow a slanting approach


@dataclass(frozen=True)
class Holds:
    """Ways to take hold of parts, in the optical frame. A part may have several."""

    rows: Integers  # of the scene's parts
    positions: Floats  # (N, 3): where the tool's axis meets the part's top
    rotations: Floats  # (N, 3, 3): the tool comes down along z
    scores: Floats  # from 0 to 1
    reasons: np.ndarray  # (N,) of RejectReason, and None for a hold that is free

    @classmethod
    def at_poses(cls, scene: Scene, rows: Integers) -> Holds:
        poses, count = scene.parts.poses, len(rows)
        place = poses.positions[rows], poses.rotations[rows]
        return cls(rows, *place, np.zeros(count), np.full(count, None))

    @classmethod
    def joined(cls, several: list[Holds]) -> Holds:
        return cls(*(np.concatenate([getattr(e, f.name) for e in several]) for f in fields(cls)))

    def __getitem__(self, chosen: Integers | Flags) -> Holds:
        return Holds(*(getattr(self, field.name)[chosen] for field in fields(self)))

    @property
    def free(self) -> Flags:
        return np.array([reason is None for reason in self.reasons], bool)

    def rejecting(self, faulty: Flags, reason: RejectReason) -> Holds:
        """A hold keeps its first reason."""
        reasons = self.reasons.copy()
        reasons[np.flatnonzero(faulty & self.free)] = [reason]
        return replace(self, reasons=reasons)


class Tool(ABC):
    SIZES: ClassVar[tuple[Setting[Any], ...]]  # the parameters that it cannot do without
    OPTIONS: ClassVar[tuple[Setting[Any], ...]] = ()
    uses_grips: ClassVar[bool] = False  # of a fitted part; if not, it is given the part once
    body: Body | None

    @classmethod
    @abstractmethod
    def from_parameters(cls, parameters: ParameterSource) -> Tool:
        """All of its SIZES are set."""

    @property
    @abstractmethod
    def tip_reach(self) -> float:
        """How far from its axis its tip may touch anything."""

    @abstractmethod
    def propose(self, scene: Scene) -> Holds:
        """At least one for each of the scene's rows, with a reason if the part does not suit."""

    @abstractmethod
    def check_room(self, scene: Scene, holds: Holds) -> Holds:
        """Rejects those in which its tip would hit something. It may turn them about z."""

    @abstractmethod
    def tip_outlines(self, positions: Floats, rotations: Floats, sizes: Floats) -> Floats:
        """(N, pieces, points, 3): where its tip ends, on parts of those sizes."""

    @property
    def reach(self) -> float:
        return max(self.tip_reach, self.body.diameter if self.body else 0) + SLANTING_WAY

    def best_holds(self, scene: Scene) -> Holds:
        """One for each of the scene's rows: the best that is free, and leans only if it must."""
        proposed = self.propose(scene)
        suited = proposed[proposed.free]
        holds = Holds.joined([self._checked(scene, suited), proposed[~proposed.free]])
        for share in LEAN_SHARES if self.body and self.body.max_lean else ():
            stuck = suited[~np.isin(suited.rows, holds.rows[holds.free])]
            leaning = self._checked(scene, self._leaning(scene, stuck, share))
            holds = Holds.joined([holds, leaning[leaning.free]])
        order = np.lexsort((-holds.scores * holds.free, ~holds.free, holds.rows))
        return holds[order[np.unique(holds.rows[order], return_index=True)[1]]]

    def _checked(self, scene: Scene, holds: Holds) -> Holds:
        if not len(holds.rows):
            return holds
        holds = self.check_room(scene, holds)
        if not holds.free.any() or (self.body is None and scene.space.on_plane):
            return holds
        failed, holds = holds[~holds.free], holds[holds.free]
        sizes = scene.parts.poses.sizes[holds.rows]
        tips = self.tip_outlines(holds.positions, holds.rotations, sizes).reshape(len(sizes), -1, 3)
        if self.body is not None:
            blocked = self.body.is_blocked(scene, tips.mean(axis=1), holds.rotations)
            holds = holds.rejecting(blocked, RejectReason.BODY_BLOCKED)
        if not scene.space.on_plane:
            # The part comes out along the axis, so that way must be free too.
            starts = np.concatenate([tips, holds.positions[:, None]], axis=1)
            unseen = approach_unseen(starts, holds.rotations[..., 2], scene.space)
            if self.body is not None:
                unseen |= self.body.is_unseen(scene, tips.mean(axis=1), holds.rotations)
            holds = holds.rejecting(unseen, RejectReason.APPROACH_UNSEEN)
        return Holds.joined([holds, failed])

    def _leaning(self, scene: Scene, holds: Holds, share: float) -> Holds:
        """Those near a wall, tilted away from it as far as `max_tilt` allows."""
        assert self.body is not None
        away, normals = self.body.away_from_walls(scene, holds.positions), holds.rotations[..., 2]
        away -= normals * (away * normals).sum(axis=1, keepdims=True)
        lengths, lean = np.linalg.norm(away, axis=1, keepdims=True), share * self.body.max_lean
        z = unit(normals + np.tan(lean) * away / (lengths + 1e-12))
        y = unit(cross(z, holds.rotations[..., 0]))
        # On a shank it rolls about the axis, and so still meets the surface squarely.
        radii = (scene.parts.poses.sizes[:, 1] / 2 * scene.parts.elongated)[holds.rows, None]
        across = holds.rotations[..., 1]
        positions = holds.positions + radii * across * (z * across).sum(axis=1, keepdims=True)
        leaning = replace(holds, positions=positions, rotations=np.stack([cross(y, z), y, z], -1))
        return leaning[(lengths[:, 0] > 0.1) & (z @ scene.space.up > np.cos(scene.max_tilt))]
