"""The inspection node's task: masks beside the detections, and whether a frame is clean."""

from __future__ import annotations

from functools import partial

from rclpy.node import Node
from sensor_msgs.msg import Image

from aero_perception.core import arrays
from aero_perception.inference.engine import Engine
from aero_perception.media.picture_quality import picture_fault
from aero_perception.ros.diagnostics import Report
from aero_perception.ros.health import FROZEN_IMAGE
from aero_perception.ros.messages import instance_image_message
from aero_perception.ros.observation import Observation
from aero_perception.ros.parameters import Parameters
from aero_perception.ros.spatial_inputs import SpatialInputs
from aero_perception.ros.task import Task, detection_records
from aero_perception.ros.verdict import Conclusion, Status, Verdict


class InspectionTask(Task):
    def __init__(
        self, node: Node, parameters: Parameters, engine: Engine, inputs: SpatialInputs
    ) -> None:
        super().__init__(node, parameters, engine, inputs)
        self._masks = self._publisher(Image, "masks")

    def is_worth_searching(self, bgr: arrays.Image, roi: tuple[int, ...] | None) -> bool:
        """A detection is a finding here, and the models see pits in a white frame."""
        return picture_fault(bgr, roi) is None

    def accompany(self, seen: Observation) -> None:
        if self._masks.get_subscription_count():
            instances = seen.detections.instance_image(seen.size_wh)
            self._masks.publish(instance_image_message(instances, seen.frame.message.header))

    def conclude(self, seen: Observation) -> Verdict:
        found, details = seen.detections, partial(detection_records, seen, [])
        if fault := picture_fault(seen.searched, seen.roi):
            return Verdict.fault(Status.BAD_IMAGE, fault)
        if seen.frozen:
            return Verdict.fault(Status.BAD_IMAGE, FROZEN_IMAGE)
        if len(found) == 0:
            return Verdict(Status.EMPTY, "no defect was found")
        (record,) = found[:1].to_records()
        best = {"id": seen.ids[0], "class": record.pop("label"), "count": len(found)} | record
        return Verdict(Status.FOUND, best=best, details=details)

    def report(self, latest: Conclusion | None) -> Report:
        if latest is None:
            return Report()
        return Report(figures={"defects": f"{latest.verdict.status.name} {latest.verdict.reason}"})
