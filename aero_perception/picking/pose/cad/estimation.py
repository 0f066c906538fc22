"""The poses of one capture's proposals, from the listed meshes. Only verified ones count."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from copy import deepcopy
from functools import partial

import numpy as np

from aero_perception.core.arrays import Flags
from aero_perception.core.boxes import areas, intersections
from aero_perception.picking.pose.cad.cache import CachedFit
from aero_perception.picking.pose.cad.fit import Fit
from aero_perception.picking.pose.cad.fit_queue import FitQueue
from aero_perception.picking.pose.cad.fitter import Fitter, interpenetration
from aero_perception.picking.pose.cad.pooling import Pool
from aero_perception.picking.pose.cad.priority import priority, unlikeness
from aero_perception.picking.pose.cad.verification import Candidate, verify
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.workspace import Workspace

HOPELESS_VISIBILITY = 0.6  # by the model: no fit of such a part could be verified
SURE_LOG_ODDS = -3.0  # of an error, under which a fit need not wait for the rest of the bin
ENCLOSED_SHARE = 0.8  # of a box, from which it may show a piece of a larger part


class FittedPoses(PoseEstimates):
    def __init__(
        self,
        proposals: Proposals,
        space: Workspace,
        fitter: Fitter,
        wanted: Collection[str],
        last: Collection[str],
        for_fingers: bool,
        threads: int | None,
    ) -> None:
        """The `wanted` parts are fitted first, and the proposals with the ids in `last` last."""
        super().__init__(proposals, space)
        self._fitter = fitter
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
        scores = priority(proposals.detections, parts, space, for_fingers)
        if models := [model for model in fitter.models if model.name in wanted]:
            scores -= unlikeness(parts, models)
        scores -= 1000 * np.array([each in last for each in proposals.ids], bool)
        ranked = np.argsort(-scores, kind="stable").tolist()
        self._order = [row for row in ranked if row not in self.rejected]
        self._wanted = wanted
        self._entries: dict[int, CachedFit] = {}
        self._refuted: set[int] = set()  # early, so it is not worth asking again after each fit
        self._unfitted = dict(self.rejected), self.visibility.copy(), self.sizes.copy()
        self._forget_verdicts()
        fitter.begin_capture(space)
        fit = partial(fitter.fit, space, proposals.detections)
        self._queue = FitQueue(fit, self._order, threads)

    def close(self) -> None:
        # Not earlier, or what a fit recalls would depend on when it ran.
        self._queue.close()
        self._fitter.cache.remember(list(self._entries.values()))

    def early_batches(self) -> Iterator[list[int]]:
        for row in self._order:
            self._fit([row])
            if isinstance(new := self._entries[row].candidates, RejectReason):
                continue
            # Only the verdicts on the meshes that this fit has measured can have changed.
            measured = {each.model for each in new if each.sizes is not None}
            waiting = (each for each, own in self._pending.items() if own[0].model in measured)
            if sure := [
                each for each in waiting if each not in self._refuted and self._is_sure(each)
            ]:
                yield self._verify_early(sure)

    def settle(self) -> list[int]:
        self._forget_verdicts()
        self._fit(self._order)
        return [*self._verify(list(self._pending)), *self._verify_second_looks()]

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

    def _forget_verdicts(self) -> None:
        self.rejected, self.visibility, self.sizes = deepcopy(self._unfitted)
        self.fits = {}
        sizes = self.parts.poses.sizes
        self._pools = {model: Pool(model, self.space, sizes) for model in self._fitter.models}
        self._pending: dict[int, Sequence[Candidate]] = {}  # fitted, and waiting for the verdict

    def _fit(self, rows: list[int]) -> None:
        rows = sorted(set(rows) - {*self.rejected, *self.fits, *self._pending}, key=rows.index)
        self._entries |= {row: self._queue.take(row) for row in rows if row not in self._entries}
        fitted: dict[int, Sequence[Candidate]] = {}
        for row in rows:
            if isinstance(candidates := self._entries[row].candidates, RejectReason):
                self.rejected[row] = candidates
            else:
                fitted[row] = candidates
        every = (each for candidates in fitted.values() for each in candidates)
        for each in sorted(every, key=lambda each: -each.evidence):
            if each.sizes is not None:
                is_whole = each.fit is not None and not each.is_tip_hidden
                self._pools[each.model].add(each.centre, each.evidence, each.sizes, is_whole)
        self._pending |= fitted
        self._verify([row for row in fitted if fitted[row][0].fit is None])

    def _is_sure(self, row: int) -> bool:
        """Whether it is verified so clearly that the rest of the bin would not change that."""
        best = (candidates := self._pending[row])[0]
        is_clear = best.fit is not None and best.other_poses < best.evidence + SURE_LOG_ODDS
        if not (is_clear and self._pools[best.model].is_settled):
            return False
        if not isinstance(fit := verify(candidates, self._pools), Fit):
            self._refuted.add(row)
            return False
        return fit.model is best.model and fit.error_log_odds < SURE_LOG_ODDS

    def _verify_early(self, rows: list[int]) -> list[int]:
        """Each must hold against the proposals that it may be a piece of, sure or not."""
        enclosing = [each for row in rows for each in self._enclosing(row)]
        known = len(self._entries)
        self._fit(enclosing)
        still_sure = rows if len(self._entries) == known else []
        rows = [row for row in dict.fromkeys([*rows, *enclosing]) if row in self._pending]
        doubted = (row for row in rows if not (row in still_sure or self._is_sure(row)))
        unsure = {row: self._pending[row] for row in doubted}
        verified = self._verify(rows)
        for row in unsure.keys() & self.fits.keys():
            del self.fits[row]
            self._pending[row] = unsure[row]
        return [row for row in verified if row in self.fits]

    def _verify(self, rows: list[int]) -> list[int]:
        """Verifies the pending fits among `rows`, and returns the rows that are verified now."""
        rows = [row for row in dict.fromkeys(rows) if row in self._pending]
        # Of two fits of one part, the first stays.
        for row in sorted(rows, key=lambda row: -self._pending[row][0].evidence):
            self._enter(row, verify(self._pending.pop(row), self._pools))
        return [row for row in rows if row in self.fits]

    def _verify_second_looks(self) -> list[int]:
        """Verifies second looks. They favour the mesh, so a first look must have verified it."""
        proven, rows = {fit.model for fit in self.fits.values()}, []
        looks = [(row, each) for row in self._order if (each := self._entries[row].second_look)]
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
