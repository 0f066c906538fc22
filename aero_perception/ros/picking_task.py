"""The parts node's task: hands each frame to the Picker, and publishes what it decides."""

from __future__ import annotations

import time

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from std_msgs.msg import Header
from vision_msgs.msg import Detection3DArray

from aero_perception.core.errors import GeometryError
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.picking import parameters as settings
from aero_perception.picking.picker import Picker
from aero_perception.picking.result import PickResult
from aero_perception.ros.diagnostics import Report
from aero_perception.ros.messages_3d import detections_3d_message
from aero_perception.ros.observation import Observation
from aero_perception.ros.parameters import Parameters
from aero_perception.ros.spatial_inputs import SpatialInputs
from aero_perception.ros.task import LocatingTask
from aero_perception.ros.verdict import Conclusion, Verdict

DEPTH_PATIENCE = 1.0  # seconds; a structured-light camera sends its depth that much later


class PickingTask(LocatingTask):
    def __init__(
        self, node: Node, parameters: Parameters, engine: Engine, inputs: SpatialInputs
    ) -> None:
        super().__init__(node, parameters, engine, inputs)
        self._picks = self._publisher(Detection3DArray, "picks")
        self._pick_pose = self._publisher(PoseStamped, "pick_pose")
        self.picker = Picker(parameters, engine)

    def reset(self) -> None:
        self.picker.reset()

    def missing_setup(self) -> str | None:
        return self.picker.missing_setup()

    def lowest_score(self, threshold: float) -> float:
        return self.picker.lowest_score(threshold)

    def depth_patience(self) -> float | None:
        return None if settings.on_plane(self._parameters) else DEPTH_PATIENCE

    def conclude(self, seen: Observation) -> Verdict:
        capture = self._capture(seen)
        result = self.picker.decide(
            capture, seen.detections, seen.faint, seen.ids, time.monotonic()
        )
        if result.status in (Status.NO_IMAGE, Status.BAD_IMAGE, Status.NO_3D):
            return Verdict.fault(result.status, self._with_warning(result.reason, seen))
        self._publish(result, seen.frame.message.header)
        best = result.picks[0].record() if result.picks else {}
        reason = self._with_warning(result.reason, seen)
        return Verdict(result.status, reason, best, details=result.records)

    def report(self, latest: Conclusion | None) -> Report:
        """Who only wants boxes is not warned that there are no poses, but can read why."""
        verdict = None if latest is None else latest.verdict
        if missing := self.missing_setup():
            has_fault = verdict and verdict.status in (Status.NO_3D, Status.BAD_IMAGE)
            verdict = verdict if has_fault else Verdict(Status.NOT_SET_UP, missing)
        if verdict is None:
            return Report()
        figures = {"picks": f"{verdict.status.name} {verdict.reason}".strip()}
        wants_picks = settings.has_gripper_setting(self._parameters) or any(
            publisher.get_subscription_count() for publisher in (self._picks, self._pick_pose)
        )
        wants_poses = (
            wants_picks
            or settings.on_plane(self._parameters)
            or self._inputs.depth_topic.has_publisher
            or self._detections_3d.get_subscription_count()
        )
        warnings = []
        if verdict.status is Status.NO_3D and wants_poses:
            warnings.append(f"no 3D output: {verdict.reason}")
        if missing and (wants_picks or settings.missing_for_poses(self._parameters)):
            warnings.append(f"no picks: {missing}")
        return Report(warnings=warnings, figures=figures)

    def _capture(self, seen: Observation) -> Capture:
        on_plane = settings.on_plane(self._parameters)
        try:
            depth = None if on_plane else self._inputs.depth_of(seen)
            camera = self._inputs.camera_of(seen)
        except GeometryError as error:
            return Capture(seen.searched, None, None, str(error), seen.frozen)
        # Only on a plane are widths read from the picture, which takes all its pixels.
        image = seen.full_image() if on_plane else seen.searched
        return Capture(image, depth, camera, frozen=seen.frozen)

    def _with_warning(self, reason: str, seen: Observation) -> str:
        return "; ".join(filter(None, (reason, self._inputs.calibration_warning(seen.size_wh))))

    def _publish(self, result: PickResult, header: Header) -> None:
        picks = result.picks
        if result.assessment is not None and self._picks.get_subscription_count():
            self._picks.publish(detections_3d_message(picks, header))
        if picks:
            message = PoseStamped(header=header)
            picks[0].fill(message.pose)
            self._pick_pose.publish(message)
        if result.workspace is not None:
            self._publish_located(list(result.located.values()), picks, header)
