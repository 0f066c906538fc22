"""The order of the picks: by this capture, by earlier ones, and by the planner's reports."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.pose.estimation import PoseEstimates

# About twice what noise moves a pick score from one frame to the next.
LEADER_BONUS = 0.2
HEIGHT_SPAN = 0.03  # metres below the highest pick, from where depth in the pile costs no more
# The large ones follow a logistic fit of which candidates were sound, in simulated heaps.
VISIBILITY_WEIGHT, SCORE_WEIGHT, SHADE_WEIGHT = 2.0, 0.9, 2.0
LONG_BONUS = 0.15  # a round part is more often hidden, or of another class, than its scores say
HEIGHT_WEIGHT, RESIDUAL_WEIGHT = 0.08, 0.2
# The surest fit goes first, and one that is whole: a fit sees too little of what covers it.
ODDS_WEIGHT, SURE_LOG_ODDS, COVER_WEIGHT = 0.2, -6.0, 4.0
KNOWN, UNSIGNED, UNKNOWN = range(3)  # tiers; the second is of bolts with an unknown head end


class Merit(NamedTuple):
    """How good a pick is by its own capture. The least comes first."""

    tier: int  # it ranks after all of a lower tier, whatever its cost
    cost: float


class Place(NamedTuple):
    """A pick's Merit, with what earlier captures and reports add. The least comes first."""

    due: float  # when a failed part is to be tried again, and for any other the present
    tier: int
    cost: float


def merits(poses: PoseEstimates, picks: Grasps, prefer_known_direction: bool) -> dict[int, Merit]:
    """The merit of each pick, by row."""
    parts, rows, heights = poses.parts, picks.rows, picks.positions @ poses.space.up
    scores = (
        VISIBILITY_WEIGHT * poses.visibility[rows]
        + SCORE_WEIGHT * poses.proposals.detections.scores[rows]
        - HEIGHT_WEIGHT * ((heights.max(initial=-np.inf) - heights) / HEIGHT_SPAN).clip(0, 1)
        + LONG_BONUS * parts.elongated[rows]
        - SHADE_WEIGHT * np.nan_to_num(parts.overshadowed[rows])
        - picks.costs
    )
    found = {}
    for row, score in zip(rows.tolist(), scores.tolist(), strict=True):
        if fit := poses.fits.get(row):
            doubt = ODDS_WEIGHT * max(fit.error_log_odds, SURE_LOG_ODDS)
            found[row] = Merit(KNOWN, doubt + COVER_WEIGHT * (1 - fit.visibility) - score)
        elif row in poses.objects:
            found[row] = Merit(UNKNOWN, -score)
        else:
            is_unsigned = bool(parts.elongated[row] and not parts.direction_known[row])
            doubt = RESIDUAL_WEIGHT * parts.depth_residual[row]
            found[row] = Merit(
                UNSIGNED if is_unsigned and prefer_known_direction else KNOWN, doubt - score
            )
    return found


class PickOrder:
    """Keeps the best pick in front while it is nearly as good, and failed ones at the back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._leader: str | None = None
        self._retry_at: dict[str, float] = {}

    def report_failure(self, part_id: str, now: float, retry_after: float) -> None:
        with self._lock:
            self._retry_at = {key: due for key, due in self._retry_at.items() if due > now}
            self._retry_at[part_id] = now + retry_after

    def memory(self, now: float) -> dict[str, Any]:
        """The id that leads and the ids that failed, the earliest first, ready for JSON."""
        with self._lock:
            waiting = sorted((due, key) for key, due in self._retry_at.items() if due > now)
            return {"leader": self._leader, "failed": [key for _, key in waiting]}

    def recall(self, memory: Mapping[str, Any], now: float) -> None:
        """Takes on a `memory`, for a ranking at `now`."""
        with self._lock:
            self._leader = memory.get("leader")
            self._retry_at = {key: now + n for n, key in enumerate(memory.get("failed", ()), 1)}

    def places(
        self, picks: Mapping[int, Merit], ids: Sequence[str], now: float
    ) -> dict[int, Place]:
        """The place of each pick, by row.

        Of failed parts, the one that failed first is tried first.
        """
        with self._lock:
            return {
                row: Place(
                    max(self._retry_at.get(ids[row], now), now),
                    tier,
                    cost - LEADER_BONUS * (ids[row] == self._leader),
                )
                for row, (tier, cost) in picks.items()
            }

    def rank(self, picks: Mapping[int, Merit], ids: Sequence[str], now: float) -> list[int]:
        """The rows of the picks by their places. The first one leads from now on."""
        rows = sorted(picks, key=self.places(picks, ids, now).__getitem__)
        with self._lock:
            self._leader = ids[rows[0]] if rows else self._leader
        return rows
