"""Runs the Picker over stored captures, with the memory that the node would have."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.detections import Detections
from aero_perception.core.errors import ImageError, InputError, ModelError
from aero_perception.core.parameters import FixedParameters
from aero_perception.core.segmenter_folder import OBJECT
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.inference.parameters import DEVICE, MODEL, THREADS
from aero_perception.media.capture import Capture
from aero_perception.media.captures.sources import read_captures
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.parameters import NOISELESS_CAMERA
from aero_perception.media.sources import Unreadable
from aero_perception.picking import parameters as settings
from aero_perception.picking.multi_bin import (
    ANY_PICK,
    BinProposals,
    MultiBinPicker,
    PickRequest,
    UnknownNameError,
)
from aero_perception.picking.parameters import picker_parameters
from aero_perception.picking.result import PickResult
from aero_perception.picking.scene.checks import FROZEN
from aero_perception.picking.scene.frozen_depth import FROZEN_DEPTH
from aero_perception.reporting.shown import ShownDecision

_SAME_PART_IOU = 0.5
_SAME_POSITION = 0.001  # metres; another device rounds differently

log = logging.getLogger("aero_perception")


@dataclass(frozen=True)
class Decision:
    """A stored capture with the Picker's result for it."""

    stored: StoredCapture
    result: PickResult
    proposals: BinProposals | None  # with where the bins are

    @property
    def shown(self) -> ShownDecision:
        roi, boxes = (
            (self.proposals.roi, self.proposals.all_boxes) if self.proposals else (None, [])
        )
        return ShownDecision.of(self.stored.capture, self.result, roi, *boxes)

    def record(self) -> dict[str, Any]:
        """The `detect` service's answer, with the detections as a snapshot has them."""
        stored, result = self.stored, self.result
        record = {"image": stored.name, "status": result.status.name}
        answer: dict[str, Any] = dict.fromkeys(("stamp", "frame_id", "id", "class", "pose"))
        if stored.header is not None:
            seconds, nanoseconds = divmod(stored.header.stamp_ns, 10**9)
            answer["stamp"] = {"sec": seconds, "nanosec": nanoseconds}
            answer["frame_id"] = stored.header.frame_id
        answer |= result.answer()
        detections = result.records(stored.capture.size_wh)
        return record | answer | {"reason": result.reason, "detections": detections}

    def difference(self) -> str:
        """What the node answered, if this is a snapshot's frame and the answer was another."""
        record, picks = self.stored.record, self.result.picks
        if (status := record.get("status")) in (None, Status.INACTIVE.name):
            return ""
        if status != self.result.status.name:
            return f"the node answered {status} {record.get('reason', '')}".strip()
        if picks and (pose := record.get("pose")):
            apart = np.linalg.norm(np.subtract([*pose["position"].values()], picks[0].position))
            if apart > _SAME_POSITION:
                return f"the node's pick was {apart * 1000:.0f} mm from this one"
        return ""


def needs_depth(values: Mapping[str, Any]) -> bool:
    return not settings.on_plane(picker_parameters(values))


class OfflinePicker:
    """Decides on stored captures. `values` are the user's parameters, and override a snapshot's."""

    def __init__(self, values: Mapping[str, Any], topic: str | None = None) -> None:
        self._values, self._topic = values, topic
        self._engines: dict[tuple[object, ...], Engine] = {}

    def decisions(self, sources: Sequence[CaptureSource]) -> Iterator[Decision | Unreadable]:
        for source in sources:
            picker, last_stamp = None, 0
            for stored in read_captures(
                source, self._values, self._topic, needs_depth(self._values)
            ):
                if isinstance(stored, Unreadable):
                    yield stored
                    continue
                parameters = self._parameters(stored)
                stamp = stored.header.stamp_ns if stored.header else 0
                # Only a bag's frames follow one another, and then not where it loops.
                if picker is None or source.kind != "bag" or stamp < last_stamp:
                    picker = MultiBinPicker(parameters, self._engine(parameters, stored))
                last_stamp = stamp
                try:
                    yield _decide(picker, stored)
                except ImageError as error:  # such as a roi beside the image
                    yield Unreadable(f"{stored.name}: {error}", stored.name)

    def _parameters(self, stored: StoredCapture) -> FixedParameters:
        if stored.record and settings.POSE_SOURCE.name not in stored.record["parameters"]:
            raise InputError(
                f"{stored.source.path} is a snapshot of another node than the parts node."
            )
        # The robot's hardware need not be here.
        hardware = {
            each.name: self._values.get(each.name, each.default) for each in (DEVICE, THREADS)
        }
        return picker_parameters({**stored.parameters, **hardware})

    def _engine(self, parameters: FixedParameters, stored: StoredCapture) -> Engine:
        choice = parameters[MODEL], parameters[DEVICE], parameters[THREADS]
        from_snapshot = stored.record and MODEL.name not in self._values
        try:
            engine = self._engines[choice] = self._engines.get(choice) or Engine(*choice)
        except ModelError as error:
            if not from_snapshot:
                raise
            raise ModelError(
                f"{stored.source.path} names its model, and -p model:=FOLDER gives another. {error}"
            ) from error
        changed = stored.record.get("model_sha256") != engine.description.sha256
        if from_snapshot and changed and stored.index == 0:
            log.warning(
                "%s was made with other weights than '%s' has now, so answers may differ.",
                *(stored.source.path, parameters[MODEL]),
            )
        return engine


def _decide(picker: MultiBinPicker, stored: StoredCapture) -> Decision:
    capture, now, request = stored.capture, stored.seconds, ANY_PICK
    if stored.record:
        proposals = picker.propose(capture := _as_the_node_had_it(stored), now)
        records = stored.record.get("detections", [])
        fresh = count(1 + max((int(record["id"]) for record in records), default=0))
        recorded_ids = partial(_recorded_ids, records=records, fresh=fresh)
        picker.recall(stored.record.get("order", {}), now, recorded_ids)
        proposals = proposals.with_ids(recorded_ids)
        if asked := stored.record.get("request"):
            request = PickRequest(asked["part"], tuple(asked["bins"]))
    else:
        proposals = picker.propose(capture, now)
    try:
        result = picker.pick(capture, now, proposals, request)
    except UnknownNameError as error:
        result = PickResult(Status.NOT_SET_UP, str(error), *proposals.published)
    return Decision(stored, result.noting(stored.warning), proposals)


def _as_the_node_had_it(stored: StoredCapture) -> Capture:
    """The capture, marked as frozen if the node found it so. A snapshot lacks the frames before."""
    reason, capture = stored.record.get("reason", ""), stored.capture
    if stored.parameters.get(NOISELESS_CAMERA.name):
        return capture
    if FROZEN_DEPTH in reason:
        return replace(capture, depth=None, missing=FROZEN_DEPTH)
    return replace(capture, frozen=FROZEN in reason)


def _recorded_ids(
    found: Detections, records: Sequence[Mapping[str, Any]], fresh: Iterator[int]
) -> list[str]:
    """The ids that the node gave these parts, matched by overlap. Other parts get fresh ones."""
    are_regions = found.class_names == (OBJECT,)
    records = [record for record in records if (record["label"] == OBJECT) == are_regions]
    boxes = np.array([record["box"] for record in records], np.float32).reshape(-1, 4)
    overlaps = pairwise_iou(found.xyxy.astype(np.float32), boxes)
    ids = []
    for row in overlaps:
        if row.size and row.max() >= _SAME_PART_IOU:
            ids.append(records[match := int(row.argmax())]["id"])
            overlaps[:, match] = 0
        else:
            ids.append(str(next(fresh)))
    return ids
