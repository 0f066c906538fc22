"""What the Picker concludes from one capture."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.status import Status
from aero_perception.geometry.located import Located
from aero_perception.picking.assessment import PickAssessment, RejectReason
from aero_perception.picking.remains import Heap, find_heaps
from aero_perception.picking.workspace import Workspace


@dataclass(frozen=True)
class PickResult:
    """A row is an index into `detections`. After a fault, nothing is located."""

    status: Status
    reason: str
    detections: Detections
    ids: list[str]
    located: dict[int, Located] = field(default_factory=dict)  # by row: those with a position
    ranked_rows: list[int] = field(default_factory=list)  # of the picks, best first
    workspace: Workspace | None = None  # with the camera and the bin; None after a fault
    assessment: PickAssessment | None = None  # None without a tool too
    fingertips: Floats | None = None  # (pieces, points, 3): the tool's tip at the best pick
    order: Mapping[str, Any] = field(default_factory=dict)  # what earlier frames added to the ranks

    @property
    def picks(self) -> list[Located]:
        """Best first."""
        return [self.located[row] for row in self.ranked_rows]

    @property
    def verified(self) -> list[Located]:
        """Those with a `part`, whether they are picks or not."""
        return [each for each in self.located.values() if each.part is not None]

    @property
    def reject_reasons(self) -> dict[int, RejectReason]:
        """By row: why each of the other detections is no pick."""
        reasons = self.assessment.reasons if self.assessment else []
        return {row: reason for row, reason in enumerate(reasons) if reason}

    @property
    def remaining(self) -> list[Heap]:
        """Where to stir, if nothing can be picked."""
        if self.status is not Status.NOTHING_PICKABLE or not (self.assessment and self.workspace):
            return []
        return find_heaps(self.detections, self.assessment.poses, self.workspace)

    def answer(self) -> dict[str, Any]:
        """The JSON-ready fields that `detect` adds: the best pick's, or where to stir."""
        if self.status is Status.NOTHING_PICKABLE:
            return {"remaining": [heap.record() for heap in self.remaining]}
        return self.picks[0].record() if self.ranked_rows else {}

    def records(self, size_wh: tuple[int, int] | None = None) -> list[dict[str, Any]]:
        """One JSON-ready dictionary for each detection, as in snapshots. Masks need the size."""
        pairs = zip(self.ids, self.detections.to_records(size_wh), strict=True)
        records = [{"id": part_id} | record for part_id, record in pairs]
        for row, part in self.located.items():
            records[row] |= part.record()
        for row, reason in self.reject_reasons.items():
            records[row]["passed_over"] = reason.value
        for rank, row in enumerate(self.ranked_rows, start=1):
            records[row]["rank"] = rank
        return records
