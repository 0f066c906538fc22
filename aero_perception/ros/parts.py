"""The parts node: hands each frame to the Picker, and publishes what it decides."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import cache, partial
from importlib import import_module

from geometry_msgs.msg import PoseStamped
from rclpy.lifecycle import LifecycleState, TransitionCallbackReturn
from rclpy.node import Node
from std_msgs.msg import Header, String
from vision_msgs.msg import Detection3DArray

from aero_perception.core.errors import GeometryError, InputError
from aero_perception.core.parameters import flag, number
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.picking import parameters as settings
from aero_perception.picking.bin.following import CAMERA_MOVED
from aero_perception.picking.multi_bin import BinProposals, MultiBinPicker, UnknownNameError
from aero_perception.picking.result import PickResult
from aero_perception.reporting.picture.decision import draw_decision
from aero_perception.reporting.shown import ShownDecision
from aero_perception.ros.detector_node import DetectorNode
from aero_perception.ros.diagnostics.pick_counts import PickCounts
from aero_perception.ros.diagnostics.publishing import Diagnostics
from aero_perception.ros.inputs.observation import Observation
from aero_perception.ros.inputs.robot_frame import CALIBRATION, RobotFrames
from aero_perception.ros.inputs.spatial_inputs import SpatialInputs
from aero_perception.ros.outputs.messages_3d import detections_3d_message, part_poses_message
from aero_perception.ros.outputs.viewer_feed import ViewerFeed
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.parameters.postures import POSTURE_SETTINGS, missing_for_postures
from aero_perception.ros.parts_result import PartsResult
from aero_perception.ros.result import FRAMES_FOR_A_FAULT, Result
from aero_perception.ros.task import LocatingTask

DEPTH_PATIENCE = 1.0  # seconds; a structured-light camera sends its depth that much later
ADVICE_SECONDS = 2.0  # after which no further tool is tried
LONGEST_TRIAL = 3  # of another tool, as a multiple of the decision's own time

SNAPSHOT_ON_FAILURE = flag("snapshot_on_failure", False, "Whether a failed pick saves its frame")
SNAPSHOT_QUOTA = number(
    "snapshot_quota", 500.0, 1, 1e6, "The disk space for the frames of failed picks", "megabytes"
)
SETTINGS = (*settings.ALL, CALIBRATION, *POSTURE_SETTINGS, SNAPSHOT_ON_FAILURE, SNAPSHOT_QUOTA)
NO_MOVEIT_MSGS = "moveit_msgs is not installed, so there is no grasps service or collision_object"


@cache
def _has_moveit_msgs() -> bool:
    try:
        import_module("moveit_msgs.srv")
    except ImportError:
        return False
    return True


def _advice_deadline(decision_started: float, call_deadline: float) -> float:
    """When to stop trying other tools, so that the last trial ends before the call times out."""
    now = time.monotonic()
    return min(now + ADVICE_SECONDS, call_deadline - LONGEST_TRIAL * (now - decision_started))


class PartsNode(DetectorNode):
    def __init__(self, ros_arguments: list[str] | None = None) -> None:
        super().__init__("parts", PartsTask, SETTINGS, ros_arguments)
        self._counts, self._feed = PickCounts(), ViewerFeed(self, self._latest)
        self.create_subscription(String, "pick_failed", self._on_pick_failed, 10)
        if _has_moveit_msgs():
            from aero_perception.ros.services.grasps import GraspsService

            GraspsService(self, self._settings, self._calls, self._missing_for_grasps)
        else:
            self.get_logger().info(NO_MOVEIT_MSGS)

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._feed.forget_frames()
        return super().on_cleanup(state)

    def destroy_node(self) -> None:
        self._feed.close()
        super().destroy_node()

    @property
    def _task(self) -> PartsTask | None:
        task = self._pipeline and self._pipeline.task
        return task if isinstance(task, PartsTask) else None

    def _missing_for_grasps(self) -> str | None:
        return self._task.missing_for_grasps() if self._task else None

    def _on_answer(self, result: Result) -> None:
        super()._on_answer(result)
        self._counts.add_answer(result)
        self._feed.add_answer(result)

    def _on_pick_failed(self, message: String) -> None:
        if self._task is None:
            return
        part_id = message.data.strip()
        self._counts.add_failure(self._task.picker.report_failure(part_id))
        self._feed.add_failed_pick(part_id)
        if self._settings[SNAPSHOT_ON_FAILURE]:
            self._snapshots.save_failure(part_id, self._settings[SNAPSHOT_QUOTA])

    def _diagnostics(self) -> Diagnostics:
        diagnostics = super()._diagnostics()
        bins = self._task.picker.names if self._task and self._settings[settings.BINS] else []
        figures = self._counts.figures(bins)
        if not _has_moveit_msgs():
            figures["grasps"] = NO_MOVEIT_MSGS
        return replace(diagnostics, figures=diagnostics.figures | figures)


class PartsTask(LocatingTask):
    publishes_masks = True

    def __init__(
        self, node: Node, parameters: Parameters, engine: Engine, inputs: SpatialInputs
    ) -> None:
        # These come first, as a wrong file must leave no publisher.
        self.picker = MultiBinPicker(parameters, engine)
        self._robot_frames = RobotFrames(node, parameters)
        super().__init__(node, parameters, engine, inputs)
        self._owned.callback(self.picker.close)
        self._owned.callback(self._robot_frames.close)
        self._displacement = ""
        self._bin_answers: dict[str, str] = {}
        self._picks = self._publisher(Detection3DArray, "picks")
        self._pick_pose = self._publisher(PoseStamped, "pick_pose")
        self._part_poses = self._publisher(Detection3DArray, "part_poses")
        self._obstacles = None
        if _has_moveit_msgs():
            from aero_perception.ros.outputs.collision_objects import CollisionObjects

            self._obstacles = CollisionObjects(node)
            self._owned.callback(self._obstacles.close)

    def reset(self) -> None:
        self.picker.reset_decisions()

    def reset_search(self) -> None:
        self.picker.reset_proposals()

    def missing_setup(self) -> str | None:
        return self.picker.missing_setup()

    def missing_for_grasps(self) -> str | None:
        return self._robot_frames.missing_setup() or missing_for_postures(self._parameters)

    def depth_patience(self) -> float | None:
        return None if settings.on_plane(self._parameters) else DEPTH_PATIENCE

    def searches_with_depth(self) -> bool:
        return self.picker.for_any_bin(settings.follows_bin)

    def search(self, seen: Observation, masks: bool) -> Observation:
        if self._parameters[settings.BINS]:  # each has a roi, which needs all of its pixels
            seen = replace(seen, searched=seen.full_image())
        capture = self._capture(seen) if seen.is_paired else Capture(seen.searched, None, None)
        capture = replace(capture, image=seen.searched)
        proposals = self.picker.propose(capture, seen.frame.arrival, seen.size_wh, masks)
        found, ids = proposals.published
        return replace(
            seen, detections=found, ids=tuple(ids), roi=proposals.roi, proposals=proposals
        )

    def needs_masks(self) -> bool:
        return self._wants_poses()

    def annotates_decisions(self) -> bool:
        return self.picker.for_any_bin(settings.has_tool_setting)

    def decide(self, seen: Observation) -> Result:
        assert seen.proposals is not None
        capture, boxes = self._capture(seen), seen.proposals.all_boxes
        started = time.monotonic()
        enough = seen.call.enough if seen.call and not self._lists_all_parts() else 0
        try:
            decision = self.picker.pick(capture, None, seen.proposals, seen.request, enough)
        except UnknownNameError as error:
            return PartsResult(Status.NOT_SET_UP, str(error), name_is_unknown=True)
        self._note_bins(seen.proposals, decision)
        decision = decision.noting(self._inputs.calibration_warning(seen.size_wh))
        if decision.status in (Status.NO_IMAGE, Status.BAD_IMAGE, Status.NO_3D):
            result = PartsResult(
                decision.status, decision.reason, frames_to_settle=FRAMES_FOR_A_FAULT
            )
        else:
            self._publish(decision, seen.frame.message.header)
            if seen.call and not seen.call.is_answered():  # advice is too slow for every frame
                decision = decision.advised(_advice_deadline(started, seen.call.deadline))
            result = self._result_of(decision, seen)

        def shown(answer: Result) -> ShownDecision:
            own = decision
            if answer.status is not decision.status:  # `detect` has overruled it
                own = PickResult(answer.status, answer.reason, decision.detections, decision.ids)
            return ShownDecision.of(
                replace(capture, image=seen.full_image()), own, seen.roi, *boxes
            )

        return replace(
            result,
            details=partial(decision.records, seen.size_wh),
            picture=lambda answer: draw_decision(shown(answer)),
            shown=shown,
        )

    def _result_of(self, decision: PickResult, seen: Observation) -> PartsResult:
        """The node's result for a decision. It publishes the bins first, for the planner's sake."""
        assert seen.proposals is not None
        result = PartsResult(
            decision.status,
            decision.reason,
            decision.answer(),
            order=decision.order,
            decision=decision,
        )
        try:
            frame = self._robot_frames.of(seen)
        except (GeometryError, InputError) as error:
            return replace(result, frame_fault=str(error))
        if self._obstacles is not None:
            boxes, stamp = seen.proposals.placed_boxes(decision), seen.frame.message.header.stamp
            self._obstacles.publish(boxes, self.picker.names, frame, stamp, bool(seen.call))
        return replace(result, robot_frame=frame)

    def _note_bins(self, proposals: BinProposals, decision: PickResult) -> None:
        """Records each bin's answer for the diagnostics. One that was not asked keeps its last."""
        self._displacement = proposals.displacement
        answers = {name: f"{e.status.name} {e.reason}".strip() for name, e in decision.bins.items()}
        answers = self._bin_answers | answers
        self._bin_answers = {name: answers[name] for name in proposals.by_bin if name in answers}

    def _capture(self, seen: Observation) -> Capture:
        on_plane = settings.on_plane(self._parameters)
        try:
            depth = None if on_plane else self._inputs.depth_of(seen)
            camera = self._inputs.camera_of(seen)
        except GeometryError as error:
            return Capture(seen.searched, None, None, str(error), seen.frame.frozen)
        # Widths on a plane and fitted outlines are read from the picture, at all its pixels.
        image = seen.full_image() if on_plane or self._verifies() else seen.searched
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
            if self._verifies() and self._part_poses.get_subscription_count():
                self._part_poses.publish(part_poses_message(decision.verified, header))
            self._publish_located(list(decision.located.values()), picks, header)

    def diagnostics(self, latest: Result | None) -> Diagnostics:
        """The state of picking. Missing poses are a warning only if someone wants poses."""
        if missing := self.missing_setup():
            has_fault = latest and latest.status in (Status.NO_3D, Status.BAD_IMAGE)
            latest = latest if has_fault else Result(Status.NOT_SET_UP, missing)
        if latest is None:
            return Diagnostics()
        warnings = []
        if latest.status is Status.NO_3D and self._wants_poses():
            warnings.append(f"no 3D output: {latest.reason}")
        is_wanted = self._parameters[settings.BINS] or settings.missing_for_poses(self._parameters)
        if missing and (is_wanted or self._wants_picks()):
            warnings.append(f"no picks: {missing}")
        if missing := self.missing_for_grasps():
            warnings.append(f"no grasps: {missing}")
        figures = {"picks": f"{latest.status.name} {latest.reason}".strip()}
        figures |= {f"{name}/picks": answer for name, answer in self._bin_answers.items()}
        if self._displacement:
            figures["bin"] = self._displacement
            warnings += [self._displacement] * (CAMERA_MOVED in self._displacement)
        return Diagnostics(warnings=warnings, figures=figures)

    def _verifies(self) -> bool:
        return self.picker.for_any_bin(lambda parameters: parameters[settings.PARTS])

    def _lists_all_parts(self) -> bool:
        topics = self._part_poses, self._picks, self._detections_3d, self._markers
        return any(each.get_subscription_count() for each in topics)

    def _wants_picks(self) -> bool:
        return self.picker.for_any_bin(settings.has_tool_setting) or any(
            publisher.get_subscription_count() for publisher in (self._picks, self._pick_pose)
        )

    def _wants_poses(self) -> bool:
        return bool(
            self._wants_picks()
            or self._verifies()
            or settings.on_plane(self._parameters)
            or self._inputs.depth_topic.has_publisher
            or self._detections_3d.get_subscription_count()
        )
