"""The parts node: hands each frame to the Picker, and publishes what it decides."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from std_msgs.msg import Header, String
from vision_msgs.msg import Detection3DArray

from aero_perception.core.arrays import Image
from aero_perception.core.errors import GeometryError
from aero_perception.core.parameters import flag, number
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.picking import parameters as settings
from aero_perception.picking.bin.following import CAMERA_MOVED
from aero_perception.picking.picker import Picker
from aero_perception.picking.result import PickResult
from aero_perception.reporting.picture.decision import draw_decision
from aero_perception.ros.detector_node import DetectorNode
from aero_perception.ros.diagnostics.publishing import Diagnostics
from aero_perception.ros.inputs.observation import Observation
from aero_perception.ros.inputs.spatial_inputs import SpatialInputs
from aero_perception.ros.outputs.messages_3d import detections_3d_message, part_poses_message
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.result import Result
from aero_perception.ros.task import LocatingTask

DEPTH_PATIENCE = 1.0  # seconds; a structured-light camera sends its depth that much later

SNAPSHOT_ON_FAILURE = flag("snapshot_on_failure", False, "Whether a failed pick saves its frame")
SNAPSHOT_QUOTA = number(
    "snapshot_quota", 500.0, 1, 1e6, "The disk space for the frames of failed picks", "megabytes"
)
SETTINGS = (*settings.ALL, SNAPSHOT_ON_FAILURE, SNAPSHOT_QUOTA)


class PartsNode(DetectorNode):
    def __init__(self, ros_arguments: list[str] | None = None) -> None:
        super().__init__("parts", PartsTask, SETTINGS, ros_arguments)
        self.create_subscription(String, "pick_failed", self._on_pick_failed, 10)

    def _on_pick_failed(self, message: String) -> None:
        if self._pipeline is None or not isinstance(self._pipeline.task, PartsTask):
            return
        part_id = message.data.strip()
        self._pipeline.task.picker.report_failure(part_id)
        if self._settings[SNAPSHOT_ON_FAILURE]:
            self._snapshots.save_failure(part_id, self._settings[SNAPSHOT_QUOTA])


class PartsTask(LocatingTask):
    publishes_masks = True

    def __init__(
        self, node: Node, parameters: Parameters, engine: Engine, inputs: SpatialInputs
    ) -> None:
        self.picker = Picker(parameters, engine)  # first, as a wrong mesh must leave no publisher
        super().__init__(node, parameters, engine, inputs)
        self._displacement = ""
        self._picks = self._publisher(Detection3DArray, "picks")
        self._pick_pose = self._publisher(PoseStamped, "pick_pose")
        self._part_poses = self._publisher(Detection3DArray, "part_poses")

    def reset(self) -> None:
        self.picker.reset_decisions()

    def reset_search(self) -> None:
        self.picker.reset_proposals()

    def missing_setup(self) -> str | None:
        return self.picker.missing_setup()

    def depth_patience(self) -> float | None:
        return None if settings.on_plane(self._parameters) else DEPTH_PATIENCE

    def searches_with_depth(self) -> bool:
        return settings.follows_bin(self._parameters)

    def search(self, seen: Observation, masks: bool) -> Observation:
        capture = self._capture(seen) if seen.is_paired else Capture(seen.searched, None, None)
        capture = replace(capture, image=seen.searched)
        proposals = self.picker.propose(capture, seen.frame.arrival, seen.size_wh, masks)
        found, ids = proposals.published, tuple(proposals.ids[: proposals.confident])
        return replace(
            seen, detections=found, ids=ids, roi=proposals.bin_pose.roi, proposals=proposals
        )

    def needs_masks(self) -> bool:
        return self._wants_poses()

    def annotates_decisions(self) -> bool:
        return settings.has_tool_setting(self._parameters)

    def decide(self, seen: Observation) -> Result:
        assert seen.proposals is not None
        capture, box = self._capture(seen), seen.proposals.bin_pose.box
        decision = self.picker.pick(capture, proposals=seen.proposals)
        self._displacement = seen.proposals.bin_pose.displacement
        warning = self._inputs.calibration_warning(seen.size_wh)
        decision = replace(decision, reason="; ".join(filter(None, (decision.reason, warning))))
        if decision.status in (Status.NO_IMAGE, Status.BAD_IMAGE, Status.NO_3D):
            result = Result.fault(decision.status, decision.reason)
        else:
            self._publish(decision, seen.frame.message.header)
            best = decision.answer()
            result = Result(decision.status, decision.reason, best, order=decision.order)

        def picture(answer: Result) -> Image:
            shown = decision
            if answer.status is not decision.status:  # `detect` has overruled it
                shown = PickResult(answer.status, answer.reason, decision.detections, decision.ids)
            return draw_decision(replace(capture, image=seen.full_image()), shown, seen.roi, box)

        return replace(result, details=partial(decision.records, seen.size_wh), picture=picture)

    def _capture(self, seen: Observation) -> Capture:
        on_plane = settings.on_plane(self._parameters)
        try:
            depth = None if on_plane else self._inputs.depth_of(seen)
            camera = self._inputs.camera_of(seen)
        except GeometryError as error:
            return Capture(seen.searched, None, None, str(error), seen.frame.frozen)
        # Widths on a plane and fitted outlines are read from the picture, at all its pixels.
        image = seen.full_image() if on_plane or self._parameters[settings.PARTS] else seen.searched
        repeats = bool(seen.depth_frame and seen.depth_frame.repeats)
        return Capture(image, depth, camera, frozen=seen.frame.frozen, depth_repeats=repeats)

    def _publish(self, decision: PickResult, header: Header) -> None:
        picks = decision.picks
        if decision.status is not Status.NOT_SET_UP and self._picks.get_subscription_count():
            self._picks.publish(detections_3d_message(picks, header))
        if picks:
            message = PoseStamped(header=header)
            picks[0].fill(message.pose)
            self._pick_pose.publish(message)
        if decision.workspace is not None:
            if self._parameters[settings.PARTS] and self._part_poses.get_subscription_count():
                self._part_poses.publish(part_poses_message(decision.verified, header))
            self._publish_located(list(decision.located.values()), picks, header)

    def diagnostics(self, latest: Result | None) -> Diagnostics:
        """Who only wants boxes is not warned that there are no poses, but can read why."""
        if missing := self.missing_setup():
            has_fault = latest and latest.status in (Status.NO_3D, Status.BAD_IMAGE)
            latest = latest if has_fault else Result(Status.NOT_SET_UP, missing)
        if latest is None:
            return Diagnostics()
        warnings = []
        if latest.status is Status.NO_3D and self._wants_poses():
            warnings.append(f"no 3D output: {latest.reason}")
        if missing and (self._wants_picks() or settings.missing_for_poses(self._parameters)):
            warnings.append(f"no picks: {missing}")
        figures = {"picks": f"{latest.status.name} {latest.reason}".strip()}
        if self._displacement:
            figures["bin"] = self._displacement
            warnings += [self._displacement] * (CAMERA_MOVED in self._displacement)
        return Diagnostics(warnings=warnings, figures=figures)

    def _wants_picks(self) -> bool:
        return settings.has_tool_setting(self._parameters) or any(
            publisher.get_subscription_count() for publisher in (self._picks, self._pick_pose)
        )

    def _wants_poses(self) -> bool:
        return bool(
            self._wants_picks()
            or self._parameters[settings.PARTS]
            or settings.on_plane(self._parameters)
            or self._inputs.depth_topic.has_publisher
            or self._detections_3d.get_subscription_count()
        )
