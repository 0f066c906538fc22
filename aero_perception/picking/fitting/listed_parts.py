"""What the Picker does instead of guessing, once `parts` is set."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from difflib import get_close_matches
from typing import NamedTuple

import numpy as np

from aero_perception.core.detections import Detections
from aero_perception.geometry.located import FittedPart
from aero_perception.geometry.tracking import Tracker
from aero_perception.picking.assessment import PickAssessment
from aero_perception.picking.fitting.fitter import Fitter
from aero_perception.picking.fitting.request import Request
from aero_perception.picking.fitting.verified_picks import VerifiedPicks
from aero_perception.picking.poses import locate_parts
from aero_perception.picking.workspace import Workspace
from aero_perception.shapes.part_list import load_parts
from aero_perception.shapes.units import Unit

MOST_FAINT = 40  # bounds the time where the model is unsure of everything


class Verified(NamedTuple):
    detections: Detections  # those that were given, and then the faint ones that are verified
    ids: list[str]
    assessment: PickAssessment
    parts: dict[int, FittedPart]  # by row


class ListedParts:
    def __init__(self, entries: Sequence[str], unit: str) -> None:
        self._fitter = Fitter(load_parts(entries, Unit(unit)))
        self._faint_tracker = Tracker()

    def reset(self) -> None:
        self._fitter.reset()
        self._faint_tracker.reset()

    def not_listed(self, wanted: Sequence[str]) -> str | None:
        names = [model.name for model in self._fitter.models]
        for name in wanted:
            if name not in names:
                nearest = ", ".join(get_close_matches(name, names, cutoff=0))
                return f"pick_parts has {name}, which is not in parts; the nearest are {nearest}"
        return None

    def verify(
        self,
        space: Workspace,
        detections: Detections,
        faint: Detections,
        ids: list[str],
        request: Request,
        failed: Collection[str],
        now: float,
    ) -> Verified:
        """The parts with the ids in `failed` are fitted last, and do not count as enough."""
        faint = faint[:MOST_FAINT]
        proposals = Detections.joined([detections, faint]) if len(faint) else detections
        ids = [*ids, *self._faint_tracker.identify(faint, now)]
        found = VerifiedPicks(
            self._fitter, space, proposals, locate_parts(proposals, space), request
        )
        found.run(last=np.flatnonzero([each in failed for each in ids]))
        parts = found.parts
        rows = np.array(sorted({*range(len(detections)), *parts}), int)
        return Verified(
            proposals[rows],
            [ids[row] for row in rows],
            found.assessment(rows),
            {index: parts[row] for index, row in enumerate(rows.tolist()) if row in parts},
        )
