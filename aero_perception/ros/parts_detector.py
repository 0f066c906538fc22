"""The node that finds bolts, nuts and washers, and says which to pick next."""

from __future__ import annotations

from std_msgs.msg import String

from aero_perception.core.parameters import flag, number
from aero_perception.picking import parameters as picking_settings
from aero_perception.ros.detector_node import DetectorNode
from aero_perception.ros.picking_task import PickingTask

SNAPSHOT_ON_FAILURE = flag("snapshot_on_failure", False, "Whether a failed pick saves its frame")
SNAPSHOT_QUOTA = number(
    "snapshot_quota", 500.0, 1, 1e6, "The disk space for the frames of failed picks", "megabytes"
)
SETTINGS = (*picking_settings.ALL, SNAPSHOT_ON_FAILURE, SNAPSHOT_QUOTA)


class PartsDetector(DetectorNode):
    def __init__(self, ros_arguments: list[str] | None = None) -> None:
        super().__init__("parts", PickingTask, SETTINGS, ros_arguments)
        self.create_subscription(String, "pick_failed", self._on_pick_failed, 10)

    def _on_pick_failed(self, message: String) -> None:
        if self._pipeline is None or not isinstance(self._pipeline.task, PickingTask):
            return
        part_id = message.data.strip()
        self._pipeline.task.picker.report_failure(part_id)
        if self._settings[SNAPSHOT_ON_FAILURE]:
            self._snapshots.save_failure(part_id, self._settings[SNAPSHOT_QUOTA])
