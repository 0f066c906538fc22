"""The node that finds an engine bay's mounts, and guides the cart to one."""

from __future__ import annotations

from aero_perception.ros import guidance_task
from aero_perception.ros.detector_node import DetectorNode


class MountDetector(DetectorNode):
    def __init__(self, ros_arguments: list[str] | None = None) -> None:
        super().__init__("cart", guidance_task.GuidanceTask, guidance_task.SETTINGS, ros_arguments)

    def _model_name(self) -> str:
        return self._settings[guidance_task.MODEL] or guidance_task.BUNDLED_MODEL
