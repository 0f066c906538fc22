"""The inspection node: defects on a part's surface, or damage seen through a borescope."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from aero_perception.core.parameters import flag
from aero_perception.core.status import Status
from aero_perception.findings.inspected import UNFAMILIAR
from aero_perception.inference.parameters import MODEL
from aero_perception.media.picture_quality import picture_fault
from aero_perception.ros.detector_node import DetectorNode
from aero_perception.ros.diagnostics.health import FROZEN_IMAGE
from aero_perception.ros.diagnostics.publishing import Diagnostics
from aero_perception.ros.inputs.observation import Observation
from aero_perception.ros.result import Result
from aero_perception.ros.task import Task, detection_records

INSPECT_UNFAMILIAR = flag(
    "inspect_unfamiliar", False, "Whether images unlike those the model learned from are inspected"
)


class InspectionNode(DetectorNode):
    def __init__(self, ros_arguments: list[str] | None = None) -> None:
        own_settings = (replace(MODEL, default="surface"), INSPECT_UNFAMILIAR)
        super().__init__("inspection", InspectionTask, own_settings, ros_arguments)


class InspectionTask(Task):
    publishes_masks = True

    def search(self, seen: Observation, masks: bool) -> Observation:
        """Finds defects. An unusable frame is marked, or it would pass for a sound part."""
        if picture_fault(seen.searched, seen.roi) or seen.frame.frozen:
            return replace(seen, is_usable=False)
        seen = super().search(seen, masks)
        if self._parameters[INSPECT_UNFAMILIAR]:
            return replace(seen, detections=replace(seen.detections, novelty=None))
        if seen.detections.is_unfamiliar:
            return replace(seen, detections=seen.detections[:0], ids=(), is_usable=False)
        return seen

    def decide(self, seen: Observation) -> Result:
        found, details = seen.detections, partial(detection_records, seen, [])
        if fault := picture_fault(seen.searched, seen.roi):
            return Result.fault(Status.BAD_IMAGE, fault)
        if seen.frame.frozen:
            return Result.fault(Status.BAD_IMAGE, FROZEN_IMAGE)
        if found.is_unfamiliar:
            return Result.fault(Status.BAD_IMAGE, UNFAMILIAR)
        if len(found) == 0:
            return Result(Status.EMPTY, "no defect was found")
        (record,) = found[:1].to_records()
        best = {"id": seen.ids[0], "class": record.pop("label"), "count": len(found)} | record
        return Result(Status.FOUND, best=best, details=details)

    def diagnostics(self, latest: Result | None) -> Diagnostics:
        if latest is None:
            return Diagnostics()
        return Diagnostics(
            warnings=[UNFAMILIAR] if latest.reason == UNFAMILIAR else [],
            figures={"defects": f"{latest.status.name} {latest.reason}"},
        )
