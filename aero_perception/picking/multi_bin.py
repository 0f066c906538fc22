"""A Picker for each bin in view, and the choice among them for one request."""

from __future__ import annotations

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.core.parameters import FixedParameters, ParameterSource, Setting
from aero_perception.core.segmenter_folder import OBJECT
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.picking import parameters as settings
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.bin_parameters import BinParameters, read_bins
from aero_perception.picking.merging import enclosing, joined, merged, rows_in_bin
from aero_perception.picking.picker import Picker
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.result import PickResult

ONLY_BIN = "bin"  # the name of the one that the parameters describe while `bins` is not set
REMEMBERED_IDS = 10_000


class PickRequest(NamedTuple):
    part: str = ""  # a listed part or a class, in place of pick_parts and pick_classes
    bins: tuple[str, ...] = ()  # none means all


ANY_PICK = PickRequest()


class UnknownNameError(InputError):
    """A request names a part or a bin that there is not."""


@dataclass(frozen=True)
class BinProposals:
    """The proposals of one capture, by the bins' names."""

    by_bin: dict[str, Proposals]
    pickers: dict[str, Picker]  # that made them; `bins` may change before the decision
    camera: CameraModel | None
    are_named: bool  # whether they come from `bins`

    @cached_property
    def published(self) -> tuple[Detections, list[str]]:
        """The confident detections of all bins, the highest score first, and their ids."""
        if not self.are_named:
            only = self.by_bin[ONLY_BIN]
            return only.published, only.ids[: only.confident]
        pieces, ids = [], []
        for each in self.by_bin.values():
            rows = rows_in_bin(each.published, each.bin_pose.box, self.camera)
            pieces.append(each.published[rows])
            ids += [each.ids[row] for row in rows]
        order = np.argsort(-(found := joined(pieces)).scores, kind="stable")
        return found[order], [ids[row] for row in order]

    @property
    def roi(self) -> tuple[int, ...] | None:
        return enclosing([each.bin_pose.roi for each in self.by_bin.values()])

    @property
    def all_boxes(self) -> list[BinBox | None]:
        """Every bin's box. One that was not found is where it was taught."""
        return [each.bin_pose.box for each in self.by_bin.values()]

    @property
    def displacement(self) -> str:
        """How far each bin that has moved is from its taught place."""
        moved = ((name, each.bin_pose.displacement) for name, each in self.by_bin.items())
        return "; ".join(f"{name}: " * self.are_named + words for name, words in moved if words)

    def placed_boxes(self, decision: PickResult) -> dict[str, BinBox]:
        """The bins whose place is known: each that was found, or is given and not contradicted."""
        results = decision.bins or {ONLY_BIN: decision}
        return {
            name: pose.box
            for name, each in self.by_bin.items()
            if (pose := each.bin_pose).box and not pose.fault
            if pose.followed or name not in results or results[name].workspace
        }

    def with_ids(self, identify: Callable[[Detections], list[str]]) -> BinProposals:
        by_bin = {n: replace(p, ids=identify(p.detections)) for n, p in self.by_bin.items()}
        return replace(self, by_bin=by_bin)


class MultiBinPicker:
    """Picks from the bins that `bins` names. Without them, it answers as one Picker does.

    `propose` and `pick` may each run on a thread of its own, and the rest on any.
    """

    def __init__(
        self, parameters: Mapping[str, Any] | ParameterSource, engine: Engine | None = None
    ) -> None:
        if isinstance(parameters, Mapping):
            parameters = FixedParameters(settings.ALL, parameters)
        self._parameters, self._engine = parameters, engine
        self._lock = threading.Lock()
        self._taught: dict[str, FixedParameters] = {}
        self._pickers: dict[str, Picker] = {}
        self._bins_of_ids: OrderedDict[str, str] = OrderedDict()
        if fault := self._update():
            raise InputError(fault)
        for picker in self._pickers.values():
            picker.prepare()

    @property
    def names(self) -> list[str]:
        return list(self._pickers)

    def for_any_bin(self, predicate: Callable[[ParameterSource], object]) -> bool:
        return any(predicate(picker.parameters) for picker in self._pickers.values())

    def missing_setup(self) -> str | None:
        """What the user must set before there can be picks. It does not wait for meshes to load."""
        if fault := self._update():
            return fault
        for name, picker in self._pickers.items():
            if missing := picker.missing_setup():
                return f"{name}: {missing}" if self._taught else missing
        return None

    def propose(
        self,
        capture: Capture,
        now: float,
        size_wh: tuple[int, int] | None = None,
        masks: bool = True,
    ) -> BinProposals:
        """Finds and searches each bin, as `Picker.propose` does."""
        self._update()
        with self._lock:
            pickers, are_named = self._pickers, bool(self._taught)
        by_bin = {n: each.propose(capture, now, size_wh, masks) for n, each in pickers.items()}
        return BinProposals(by_bin, pickers, capture.camera, are_named)

    def pick(
        self,
        capture: Capture,
        now: float | None = None,
        proposals: BinProposals | None = None,
        request: PickRequest = ANY_PICK,
        enough: int = 0,
    ) -> PickResult:
        """Decides only the bins that can meet the request, each until it has `enough` picks.

        Raises UnknownNameError.
        """
        now = time.monotonic() if now is None else now
        proposals = proposals or self.propose(capture, now)
        try:
            if fault := self._update():
                raise InputError(fault)
            asked = self._asked(proposals, request)
        except UnknownNameError:
            raise
        except InputError as error:  # a file has changed to what cannot be read
            return PickResult(Status.NOT_SET_UP, str(error), *proposals.published)
        results = {
            name: proposals.pickers[name].pick(capture, now, proposals.by_bin[name], wanted, enough)
            for name, wanted in asked.items()
        }
        if not proposals.are_named:
            return results[ONLY_BIN]
        self._remember_ids(results)
        return merged(results, {n: p.bin_pose.box for n, p in proposals.by_bin.items()}, capture)

    def report_failure(self, part_id: str, now: float | None = None) -> str | None:
        """Puts the part at the back of its bin, and returns that bin's name if it is known."""
        with self._lock:
            name = self._bins_of_ids.get(part_id, "") if self._taught else ONLY_BIN
            picker = self._pickers.get(name)
        if picker is None:
            return None
        picker.report_failure(part_id, now)
        return name

    def recall(
        self, order: Mapping[str, Any], now: float, region_ids: Callable[[Detections], list[str]]
    ) -> None:
        """Restores each bin's order of picks, as `Picker.recall` does."""
        for name, picker in self._pickers.items():
            picker.recall(order.get("bins", {}).get(name, order), now, region_ids)

    def reset_proposals(self) -> None:
        for picker in self._pickers.values():
            picker.reset_proposals()

    def reset_decisions(self) -> None:
        for picker in self._pickers.values():
            picker.reset_decisions()

    def close(self) -> None:
        """Frees the Engines that it has made for named bins."""
        for name in self._taught:
            self._pickers[name].engine.close()

    def _update(self) -> str | None:
        """Reloads `bins` and its files.

        If one cannot be read, nothing changes and this says why.
        """
        with self._lock:
            try:
                taught = read_bins(self._parameters[settings.BINS])
            except InputError as error:
                return str(error)
            if taught != self._taught or not self._pickers:
                pickers = {name: self._picker_for(name, each) for name, each in taught.items()}
                self._pickers = pickers or {
                    ONLY_BIN: Picker(self._parameters, self._engine, prepare=False)
                }
                self._taught = taught
        return None

    def _picker_for(self, name: str, taught: FixedParameters) -> Picker:
        """A bin's Picker. Its own Engine keeps that bin's scale, and shares the weights."""
        if self._taught.get(name) is taught:
            return self._pickers[name]
        return Picker(BinParameters(taught, self._parameters), prepare=False)

    def _asked(
        self, proposals: BinProposals, request: PickRequest
    ) -> dict[str, dict[Setting[Any], Any]]:
        """The bins to decide, each with the parameters that the request stands for."""
        pickers = proposals.pickers
        if unknown := [name for name in request.bins if name not in pickers]:
            raise UnknownNameError(f"there is no bin {unknown[0]}, only {', '.join(pickers)}")
        bins = [name for name in pickers if name in request.bins or not request.bins]
        wanted = self._parameters[settings.PICK_PARTS] if proposals.are_named else ()
        if not (wanted := (request.part,) if request.part else wanted):
            return {name: {} for name in bins}

        listed = {name: picker.part_names() for name, picker in pickers.items()}
        parts = dict.fromkeys(part for names in listed.values() for part in names)
        classes = [*pickers[bins[0]].engine.description.class_names]
        classes += [OBJECT] * self.for_any_bin(lambda each: each[settings.PICK_UNKNOWN])
        if request.part in classes and request.part not in parts:
            return {name: {settings.PICK_PARTS: (), settings.PICK_CLASSES: wanted} for name in bins}
        if unknown := [part for part in wanted if part not in parts]:
            known = ", ".join([*parts, *classes * bool(request.part)])
            raise UnknownNameError(
                f"there is no part {unknown[0]}" + f", only {known}" * bool(known)
            )
        any_class = {settings.PICK_CLASSES: ()} if request.part else {}
        asked = {
            name: {settings.PICK_PARTS: own, **any_class}
            for name in bins
            if (own := tuple(part for part in wanted if part in listed[name]))
        }
        if not asked:
            raise UnknownNameError(f"{wanted[0]} is not in the parts of {' or '.join(bins)}")
        return asked

    def _remember_ids(self, results: Mapping[str, PickResult]) -> None:
        with self._lock:
            for name, result in results.items():
                for pick in result.picks:
                    self._bins_of_ids[pick.id] = name
                    self._bins_of_ids.move_to_end(pick.id)
            while len(self._bins_of_ids) > REMEMBERED_IDS:
                self._bins_of_ids.popitem(last=False)
