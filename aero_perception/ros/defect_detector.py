"""The node that finds defects on a part's surface, or damage through a borescope."""

from __future__ import annotations

from dataclasses import replace

from aero_perception.ros.detector_node import DetectorNode
from aero_perception.ros.inspection_task import InspectionTask
from aero_perception.ros.settings import MODEL


class DefectDetector(DetectorNode):
    def __init__(self, ros_arguments: list[str] | None = None) -> None:
        own_settings = [replace(MODEL, default="surface")]
        super().__init__("inspection", InspectionTask, own_settings, ros_arguments)
