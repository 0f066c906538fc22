"""From a capture's detections to its verified parts, the most promising first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Integers
from aero_perception.core.boxes import areas, intersections
from aero_perception.core.detections import Detections
from aero_perception.geometry.located import FittedPart
from aero_perception.picking.assessment import PickAssessment, RejectReason
from aero_perception.picking.fitting.fit import Fit
from aero_perception.picking.fitting.fitter import Fitter, clash
from aero_perception.picking.fitting.gripping import (
    GripChoice,
    PlacedGrip,
    as_parts,
    choose_adjusted_grips,
    choose_grips,
    placed_grips,
)
from aero_perception.picking.fitting.memory import Finding
from aero_perception.picking.fitting.promise import promise, unlikeness
from aero_perception.picking.fitting.request import Request
from aero_perception.picking.poses import Parts
from aero_perception.picking.tools.scene import InView, Owners
from aero_perception.picking.workspace import Workspace

HOPELESS_VISIBILITY = 0.6  # by the model: no fit of such a part could be verified
ENCLOSED_SHARE = 0.8  # of a box, from which it may show a piece of a larger part
OUT_OF_REACH = (
    RejectReason.TOO_STEEP,
    RejectReason.NO_ROOM,
    RejectReason.UNSEEN,
    RejectReason.BODY_BLOCKED,
)


class VerifiedPicks:
    """The fits of one capture. `rough` has what each detection alone says."""

    def __init__(
        self,
        fitter: Fitter,
        space: Workspace,
        proposals: Detections,
        rough: Parts,
        request: Request,
    ) -> None:
        self._fitter, self._space, self._request = fitter, space, request
        self._proposals, self._rough = proposals, rough
        self._owners = Owners(proposals, rough, space)
        self._findings: list[Finding] = []
        self._fits: dict[int, Fit] = {}
        self._choices: dict[int, GripChoice] = {}
        self._reasons = self._not_worth_fitting()

    def run(self, last: Integers) -> None:
        """The rows in `last` are tried after all others."""
        self._fitter.memory.begin_capture(self._space)
        rows = [row for row in self._order(last) if row not in self._reasons]
        if self._request.enough:
            self._fit_until_enough(rows, last)
        else:
            found = self._fitter.fit_all(self._space, self._proposals, rows, self._request.threads)
            for row, finding in zip(rows, found, strict=True):
                self._enter(row, finding)
        if all(e.reason or e.placed.row in last for e in self._choose(list(self._fits))):
            self._adjust_grips()
        self._fitter.memory.remember(self._findings)

    @property
    def parts(self) -> dict[int, FittedPart]:
        """By row."""
        return {
            r: fit.described(self._choices[r].placed.grip.name) for r, fit in self._fits.items()
        }

    def assessment(self, rows: Integers) -> PickAssessment:
        """Of some rows. A verified part has the pose of its grip."""
        count, verified = len(self._proposals), list(self._fits)
        reasons = [self._reasons.get(row, RejectReason.NOT_FITTED) for row in range(count)]
        found: list[RejectReason | None] = list(reasons)
        scores, parts = np.zeros(count), self._rough
        for row in verified:
            _, found[row], scores[row] = self._choices[row]
        if verified:
            placed = [self._choices[row].placed for row in verified]
            parts = _with_rows(parts, verified, as_parts(placed, parts, with_covariances=True))
        chosen = [found[row] for row in rows]
        return PickAssessment(
            _rows_of(parts, rows),
            chosen,
            scores[rows],
            np.zeros(len(rows), bool),
            np.zeros(len(rows)),
        )

    def _order(self, last: Integers) -> list[int]:
        tool, names = self._request.tool, self._request.names
        scores = promise(self._proposals, self._rough, self._space, bool(tool and tool.uses_grips))
        if wanted := [model for model in self._fitter.models if model.name in names]:
            scores -= unlikeness(self._rough, wanted)
        scores[last] -= 1000
        return np.argsort(-scores, kind="stable").tolist()

    def _not_worth_fitting(self) -> dict[int, RejectReason]:
        rough, learned = self._rough, self._proposals.visibility
        outside = rough.poses.located & self._space.outside_bin(rough.poses.positions)
        covered = np.zeros_like(outside) if learned is None else learned < HOPELESS_VISIBILITY
        faults = (
            (covered, RejectReason.COVERED),
            (rough.cut, RejectReason.CUT),
            (outside, RejectReason.OUTSIDE_BIN),
        )
        return {row: reason for flags, reason in faults for row in np.flatnonzero(flags).tolist()}

    def _fit_until_enough(self, rows: list[int], last: Integers) -> None:
        """On one thread: a second one that fits ahead delays the first pick by a fifth."""
        picks = 0
        for row in rows:
            self._fit(row)
            if row in self._fits and self._choose([row])[0].reason is None:
                for larger in self._enclosing(row):
                    self._fit(larger)
                picks += row in self._fits and row not in last
                if picks >= self._request.enough:
                    return

    def _fit(self, row: int) -> None:
        if row not in self._reasons and row not in self._fits:
            self._enter(row, self._fitter.fit(self._space, self._proposals, row))

    def _enter(self, row: int, finding: Finding) -> None:
        self._findings.append(finding)
        if isinstance(fit := finding.result, RejectReason):
            self._reasons[row] = fit
            return
        if self._space.outside_bin(fit.pose[None, :, 3])[0]:
            self._reasons[row] = RejectReason.OUTSIDE_BIN
            return
        others = list(self._fits.items())
        self._fits[row] = fit
        centres = np.array([other.pose[:, 3] for _, other in others]).reshape(-1, 3)
        reach = fit.model.radius + max(model.radius for model in self._fitter.models)
        for index in np.flatnonzero(np.linalg.norm(centres - fit.pose[:, 3], axis=1) < reach):
            other_row, other = others[index]
            for loser, lost in zip((row, other_row), clash(fit, other), strict=True):
                if lost and loser in self._fits:
                    del self._fits[loser]
                    self._reasons[loser] = RejectReason.OCCUPIED

    def _choose(self, rows: list[int]) -> list[GripChoice]:
        request, space = self._request, self._space
        fits = {row: self._fits[row] for row in rows if row not in self._choices}
        wanted = {
            r: f for r, f in fits.items() if not request.names or f.model.name in request.names
        }
        if request.tool is not None:
            for some, obstacles in self._with_obstacles(wanted):
                in_view = self._in_view(obstacles)
                self._choices |= choose_grips(some, in_view, space, request.tool, request.rules)
        for row in fits.keys() - self._choices.keys():
            self._choices[row] = GripChoice(self._first_grip(row), RejectReason.OTHER_PART, 0.0)
        return [self._choices[row] for row in rows]

    def _adjust_grips(self) -> None:
        """These hold less surely and are slow to find, so they wait until no other is left."""
        tool, rules, space = self._request.tool, self._request.rules, self._space
        in_view = self._in_view(self._rough)
        has_masks = all(self._proposals.has_mask(row) for row in self._fits)
        if tool is not None and tool.uses_grips and has_masks and not space.on_plane:
            fits = {r: f for r, f in self._fits.items() if self._choices[r].reason in OUT_OF_REACH}
            self._choices |= choose_adjusted_grips(fits, in_view, space, tool, rules)

    def _in_view(self, obstacles: Parts) -> InView:
        return InView(self._proposals, obstacles, self._owners, np.empty(0, int), (), self._fits)

    def _with_obstacles(self, fits: dict[int, Fit]) -> Iterator[tuple[dict[int, Fit], Parts]]:
        """Without depth, the other parts' shapes are all that is in the way of each."""
        if not (self._space.on_plane and fits):
            yield fits, self._rough
            return
        firsts = [self._first_grip(row) for row in self._fits]
        parts = _with_rows(self._rough, list(self._fits), as_parts(firsts, self._rough))
        for row, fit in fits.items():
            sizes = parts.poses.sizes.copy()
            sizes[row, :2] = 0
            yield {row: fit}, replace(parts, poses=replace(parts.poses, sizes=sizes))

    def _first_grip(self, row: int) -> PlacedGrip:
        return placed_grips(row, self._fits[row], self._space.up, self._request.rules.max_tilt)[0]

    def _enclosing(self, row: int) -> list[int]:
        xyxy = self._proposals.xyxy
        shared = intersections(xyxy[[row]], xyxy)[0]
        return np.flatnonzero(shared > ENCLOSED_SHARE * areas(xyxy[[row]])).tolist()


def _rows_of(table: Any, rows: Integers) -> Any:
    """Of an array, or of a data class of arrays."""
    if isinstance(table, np.ndarray):
        return table[rows]
    return replace(table, **{n: _rows_of(getattr(table, n), rows) for n in _columns(table)})


def _columns(table: Any) -> list[str]:
    """The fields that have a row for each part."""
    return [field.name for field in fields(table) if field.name != "filled_points"]


def _with_rows(table: Any, rows: list[int], values: Any) -> Any:
    if isinstance(table, np.ndarray):
        table = table.copy()
        table[rows] = values
        return table
    names = _columns(table)
    columns = {n: _with_rows(getattr(table, n), rows, getattr(values, n)) for n in names}
    return replace(table, **columns)
