"""The poses of one capture's proposals, from the listed meshes. Only verified ones count."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from aero_perception.core.arrays import Flags
from aero_perception.core.boxes import areas, intersections
from aero_perception.picking.pose.cad.fit import Fit
from aero_perception.picking.pose.cad.fitter import Fitter, interpenetration
from aero_perception.picking.pose.cad.pooling import Pool
from aero_perception.picking.pose.cad.priority import priority, unlikeness
from aero_perception.picking.pose.cad.verification import Candidate, verify
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.workspace import Workspace

HOPELESS_VISIBILITY = 0.6  # by the model: no fit of such a part could be verified
ENCLOSED_SHARE = 0.8  # of a box, from which it may show a piece of a larger part


class FittedPoses(PoseEstimates):
    def __init__(
        self,
        proposals: Proposals,
        space: Workspace,
        fitter: Fitter,
        wanted: Collection[str],
        last: Collection[str],
        one_by_one: bool,
        for_fingers: bool,
        threads: int | None,
    ) -> None:
        """The `wanted` parts are fitted first, and the proposals with the ids in `last` last."""
        super().__init__(proposals, space)
        self._fitter, self._one_by_one, self._threads = fitter, one_by_one, threads
        parts, learned = self.parts, proposals.detections.visibility
        outside = parts.poses.located & space.outside_bin(parts.poses.positions)
        covered = np.zeros_like(outside) if learned is None else learned < HOPELESS_VISIBILITY
        hopeless = {
            RejectReason.COVERED: covered,
            RejectReason.CUT: parts.cut,
            RejectReason.OUTSIDE_BIN: outside,
        }
        for reason, flags in hopeless.items():
            self.rejected |= dict.fromkeys(np.flatnonzero(flags).tolist(), reason)
        scores = priority(proposals.detections, parts, space, for_fingers and one_by_one)
        if models := [model for model in fitter.models if model.name in wanted]:
            scores -= unlikeness(parts, models)
        scores -= 1000 * np.array([each in last for each in proposals.ids], bool)
        self._order = np.argsort(-scores, kind="stable").tolist()
        self._wanted = wanted
        self._pools = {model: Pool(model, space) for model in fitter.models}
        self._pending: dict[int, Sequence[Candidate]] = {}  # fitted, and waiting for the verdict
        self._second_looks: dict[int, Sequence[Candidate]] = {}
        fitter.begin_capture(space)

    def batches(self) -> Iterator[list[int]]:
        if not self._one_by_one:
            self._fit(self._order)
        # On one thread: a second one that fits ahead delays the first pick by a fifth.
        for row in self._order if self._one_by_one else ():
            self._fit([row])
            if ready := self._decided_rows():
                enclosing = [each for row in ready for each in self._enclosing(row)]
                self._fit(enclosing)
                yield self._verify([*ready, *enclosing])
        yield [*self._verify(list(self._pending)), *self._verify_second_looks()]

    def size_mismatches(self) -> list[str]:
        found = {fit.model for fit in self.fits.values()}
        missed = (model for model in self._pools if model not in found)
        wanted = (model for model in missed if model.name in self._wanted or not self._wanted)
        return list(filter(None, (self._pools[model].mismatch() for model in wanted)))

    def faults(self) -> dict[RejectReason, Flags]:
        names = [
            self.fits[row].model.name if row in self.fits else "" for row in range(len(self.sizes))
        ]
        return {
            RejectReason.NOT_FITTED: np.array([not name for name in names], bool),
            RejectReason.OTHER_PART: ~np.isin(names, [*self._wanted, ""]) & bool(self._wanted),
        }

    def _fit(self, rows: list[int]) -> None:
        rows = sorted(set(rows) - {*self.rejected, *self.fits, *self._pending}, key=rows.index)
        entries = self._fitter.fit_all(self.space, self.proposals.detections, rows, self._threads)
        self._fitter.cache.remember(entries)
        fitted: dict[int, Sequence[Candidate]] = {}
        for row, entry in zip(rows, entries, strict=True):
            if isinstance(entry.candidates, RejectReason):
                self.rejected[row] = entry.candidates
            else:
                fitted[row], self._second_looks[row] = entry.candidates, entry.second_look
        every = (each for candidates in fitted.values() for each in candidates)
        for each in sorted(every, key=lambda each: -each.evidence):
            if each.sizes is not None:
                self._pools[each.model].add(each.centre, each.evidence, each.sizes)
        self._pending |= fitted
        self._verify([row for row in fitted if fitted[row][0].fit is None])

    def _decided_rows(self) -> list[int]:
        """Those that are verified without waiting for more of the bin."""
        return [
            row
            for row, candidates in self._pending.items()
            if isinstance(fit := verify(candidates, self._pools), Fit)
            and self._pools[fit.model].is_settled
        ]

    def _verify(self, rows: list[int]) -> list[int]:
        """Returns those that are verified now."""
        rows = [row for row in dict.fromkeys(rows) if row in self._pending]
        # Of two fits of one part, the first stays.
        for row in sorted(rows, key=lambda row: -self._pending[row][0].evidence):
            self._enter(row, verify(self._pending.pop(row), self._pools))
        return [row for row in rows if row in self.fits]

    def _verify_second_looks(self) -> list[int]:
        """They lean towards the mesh, so they count only for one that a first look has verified."""
        proven, rows = {fit.model for fit in self.fits.values()}, []
        looks = [(row, each) for row, each in self._second_looks.items() if each]
        for row, candidates in sorted(looks, key=lambda look: -look[1][0].evidence):
            if self.rejected.get(row, RejectReason.OCCUPIED) is RejectReason.OCCUPIED:
                continue
            fit = verify(candidates, self._pools, tries=2)
            if isinstance(fit, Fit) and fit.model in proven:
                del self.rejected[row]
                self._enter(row, fit)
                rows.append(row)
        return [row for row in rows if row in self.fits]

    def _enter(self, row: int, fit: Fit | RejectReason) -> None:
        if isinstance(fit, RejectReason):
            self.rejected[row] = fit
            return
        if self.space.outside_bin(fit.pose[None, :, 3])[0]:
            self.rejected[row] = RejectReason.OUTSIDE_BIN
            return
        others = list(self.fits.items())
        self.fits[row], self.visibility[row] = fit, fit.visibility
        self.sizes[row] = fit.model.grips[0].size
        centres = np.array([other.pose[:, 3] for _, other in others]).reshape(-1, 3)
        reach = fit.model.radius + max(model.radius for model in self._fitter.models)
        for index in np.flatnonzero(np.linalg.norm(centres - fit.pose[:, 3], axis=1) < reach):
            other_row, other = others[index]
            for loser, lost in zip((row, other_row), interpenetration(fit, other), strict=True):
                if lost and loser in self.fits:
                    del self.fits[loser]
                    self.rejected[loser] = RejectReason.OCCUPIED

    def _enclosing(self, row: int) -> list[int]:
        xyxy = self.proposals.detections.xyxy
        shared = intersections(xyxy[[row]], xyxy)[0]
        return np.flatnonzero(shared > ENCLOSED_SHARE * areas(xyxy[[row]])).tolist()
