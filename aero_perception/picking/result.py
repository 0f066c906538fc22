"""What the Picker concludes from one capture."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.status import Status
from aero_perception.geometry.located import Located
from aero_perception.picking.advice import Advice
from aero_perception.picking.offers import Offer
from aero_perception.picking.plan import Plan
from aero_perception.picking.ranking import Place
from aero_perception.picking.reasons import Blocker, RejectReason
from aero_perception.picking.scene.remaining import Heap
from aero_perception.picking.scene.workspace import Workspace


@dataclass(frozen=True)
class PickResult:
    """The result of one capture. A row is an index into `detections`."""

    status: Status
    reason: str
    detections: Detections
    ids: list[str]
    located: dict[int, Located] = field(default_factory=dict)  # by row: those with a position
    ranked_rows: list[int] = field(default_factory=list)  # of the picks, best first
    workspace: Workspace | None = None  # with the camera and the bin; None after a fault
    reject_reasons: dict[int, RejectReason] = field(default_factory=dict)  # of all the other rows
    blockers: dict[int, Blocker] = field(
        default_factory=dict
    )  # of those that the tool cannot reach
    fingertips: Floats | None = None  # (pieces, points, 3): the tool's tip at the best pick
    order: Mapping[str, Any] = field(default_factory=dict)  # what earlier frames added to the ranks
    find_remaining: Callable[[], list[Heap]] = list  # a function, because few callers need it
    places: dict[int, Place] = field(default_factory=dict)  # of the picks, by which they are ranked
    find_offers: Callable[[], list[Offer]] = list
    bins: Mapping[str, PickResult] = field(default_factory=dict)  # with `bins`: each one's own
    find_advice: Callable[[float], list[Advice]] = lambda _: []
    advice: Sequence[Advice] = ()  # only after `advised`
    plan: Plan | None = None  # for the viewer; with `bins`, only each one's own result has it

    @classmethod
    def of(cls, plan: Plan, status: Status, reason: str, places: dict[int, Place]) -> PickResult:
        """The result of a plan, without unverified low-confidence proposals.

        `places` are in order.
        """
        proposals, grasps, ranked = plan.poses.proposals, plan.grasps, list(places)
        rows = {row: index for index, row in enumerate(plan.shown_rows)}

        def renumbered(by_row: Mapping[int, Any]) -> dict[int, Any]:
            return {
                index: by_row[row] for row, index in rows.items() if by_row.get(row) is not None
            }

        fingertips = None
        if ranked and plan.tool is not None:
            best = grasps[grasps.rows == ranked[0]]
            fingertips = plan.tool.tip_outlines(best.positions, best.rotations, best.sizes)[0]
        return cls(
            status,
            reason,
            proposals.detections[np.array(plan.shown_rows, int)],
            [proposals.ids[row] for row in rows],
            renumbered(plan.located),
            [rows[row] for row in ranked],
            plan.poses.space,
            renumbered(plan.reasons),
            renumbered(dict(zip(grasps.rows.tolist(), grasps.blockers, strict=True))),
            fingertips,
            places=renumbered(places),
            plan=plan,
        )

    @property
    def picks(self) -> list[Located]:
        """The picks, best first."""
        return [self.located[row] for row in self.ranked_rows]

    @property
    def verified(self) -> list[Located]:
        """The parts that are verified against a mesh, whether they are picks or not."""
        return [each for each in self.located.values() if each.part is not None]

    @cached_property
    def offers(self) -> list[Offer]:
        """Several grasps for each pick, best first, as poses of the tool."""
        return self.find_offers()

    @cached_property
    def remaining(self) -> list[Heap]:
        """Where to stir, if nothing can be picked."""
        return self.find_remaining() if self.status is Status.NOTHING_PICKABLE else []

    def noting(self, note: str | None) -> PickResult:
        """The same result, with a note added to its reason."""
        return replace(self, reason="; ".join(filter(None, (self.reason, note))))

    def advised(self, deadline: float = math.inf) -> PickResult:
        """Without a pick, adds the sizes of the tool that would give some, also to the reason.

        That plans the capture again many times, but begins no plan after the `deadline`, which
        is by time.monotonic().
        """
        if self.status is not Status.NOTHING_PICKABLE:
            return self
        advice = self.find_advice(deadline)
        return replace(self, advice=advice).noting("; ".join(map(str, advice)))

    def answer(self) -> dict[str, Any]:
        """The JSON-ready fields that `detect` adds: the best pick's, and the details."""
        return (self.picks[0].record() if self.ranked_rows else {}) | self.details()

    def details(self) -> dict[str, Any]:
        """Where to stir, the advice, and each bin's own answer, ready for JSON."""
        details: dict[str, Any] = {}
        if self.status is Status.NOTHING_PICKABLE:
            details["remaining"] = [heap.record() for heap in self.remaining]
        if self.advice:
            details["advice"] = [each.record() for each in self.advice]
        if self.bins:
            details["bins"] = {
                name: {"status": each.status.name, "reason": each.reason}
                for name, each in self.bins.items()
            }
        return details

    def records(self, size_wh: tuple[int, int] | None = None) -> list[dict[str, Any]]:
        """One JSON-ready dictionary for each detection, as in snapshots. Masks need the size."""
        pairs = zip(self.ids, self.detections.to_records(size_wh), strict=True)
        records = [{"id": part_id} | record for part_id, record in pairs]
        for row, part in self.located.items():
            records[row] |= part.record()
        for row, reason in self.reject_reasons.items():
            records[row]["passed_over"] = reason.value
        for row, blocker in self.blockers.items():
            records[row]["blocked_by"] = blocker.record()
        for rank, row in enumerate(self.ranked_rows, start=1):
            records[row]["rank"] = rank
        return records
