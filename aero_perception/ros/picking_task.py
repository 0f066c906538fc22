"""The parts node's task: poses, and which part to pick next."""

from __future__ import annotations

import time
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from vision_msgs.msg import Detection3DArray

from aero_perception.geometry.quaternions import to_quaternions
from aero_perception.inference.engine import Engine
from aero_perception.media.picture_quality import exposure_fault
from aero_perception.picking import parameters as settings
from aero_perception.picking.assessment import (
    PickAssessment,
    RejectReason,
    assess_picks,
    looks_empty,
)
from aero_perception.picking.pick_order import PickOrder
from aero_perception.picking.poses import Poses, locate_parts
from aero_perception.picking.workspace import Workspace
from aero_perception.ros.diagnostics import Report
from aero_perception.ros.messages_3d import Located, detections_3d_message
from aero_perception.ros.observation import Observation
from aero_perception.ros.parameters import Parameters
from aero_perception.ros.spatial_inputs import SpatialInputs
from aero_perception.ros.task import LocatingTask, detection_records
from aero_perception.ros.verdict import Conclusion, Status, Verdict

DEPTH_PATIENCE = 1.0  # seconds; a structured-light camera sends its depth that much later


class PickingTask(LocatingTask):
    def __init__(
        self, node: Node, parameters: Parameters, engine: Engine, inputs: SpatialInputs
    ) -> None:
        super().__init__(node, parameters, engine, inputs)
        self._picks = self._publisher(Detection3DArray, "picks")
        self._pick_pose = self._publisher(PoseStamped, "pick_pose")
        self._order = PickOrder()

    def reset(self) -> None:
        self._order = PickOrder()

    def report_failure(self, part_id: str) -> None:
        self._order.report_failure(
            part_id, time.monotonic(), self._parameters[settings.RETRY_AFTER]
        )

    def missing_setup(self) -> str | None:
        model = self._engine.description
        if missing := settings.missing_for_poses(self._parameters):
            return missing
        if settings.on_plane(self._parameters) and not (
            model.axis_classes or model.visibility_classes
        ):
            return (
                "the model learned from boxes alone, so without depth it cannot tell how a part "
                "lies: use depth, or train on polygons or simulated scenes"
            )
        return settings.missing_for_picks(self._parameters, model.class_names)

    def lowest_score(self, threshold: float) -> float:
        return 0.75 * min(threshold, self._engine.description.score_threshold)

    def depth_patience(self) -> float | None:
        return None if settings.on_plane(self._parameters) else DEPTH_PATIENCE

    def conclude(self, seen: Observation) -> Verdict:
        if missing := settings.missing_for_poses(self._parameters):
            return Verdict(Status.NOT_SET_UP, missing)
        if fault := exposure_fault(seen.searched, seen.roi, len(seen.detections) > 0):
            return Verdict.fault(Status.BAD_IMAGE, fault)
        space, header = self._workspace(seen), seen.frame.message.header
        gripper = settings.gripper(self._parameters)
        if (missing := self.missing_setup()) or gripper is None:
            located = list(_located(seen, locate_parts(seen.detections, space).poses).values())
            self._publish_located(located, [], header)
            details = partial(detection_records, seen, located)
            return Verdict(Status.NOT_SET_UP, missing or "", details=details)

        rules = settings.rules(self._parameters)
        found = assess_picks(seen.detections, space, gripper, rules)
        by_row = _located(seen, found.poses)
        rows = self._order.rank(found, seen.ids, time.monotonic())
        picks = [by_row[row] for row in rows]
        if self._picks.get_subscription_count():
            self._picks.publish(detections_3d_message(picks, header))
        if picks:
            message = PoseStamped(header=header)
            picks[0].fill(message.pose)
            self._pick_pose.publish(message)
        self._publish_located(list(by_row.values()), picks, header)

        if picks:
            verdict = Verdict(Status.FOUND, best=picks[0].record())
        elif not looks_empty(found, space):
            verdict = Verdict(Status.NOTHING_PICKABLE, _why_not(found))
        elif not looks_empty(assess_picks(seen.faint, space, gripper, rules), space):
            verdict = Verdict(Status.NOTHING_PICKABLE, "something is seen, but too faintly")
        else:
            verdict = Verdict(Status.EMPTY, "no part is in view")
        if seen.frozen:
            warning = "the picture has not changed at all for several frames"
            verdict = replace(verdict, reason="; ".join(filter(None, (verdict.reason, warning))))
        return replace(verdict, details=lambda: _records(seen, by_row, found, rows))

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

    def _workspace(self, seen: Observation) -> Workspace:
        parameters = self._parameters
        # Depth first: while it is awaited, the calibration of the same capture arrives too.
        surface = settings.work_plane(parameters) or self._inputs.depth_of(seen)
        camera, noise = self._inputs.camera_of(seen), parameters[settings.DEPTH_NOISE]
        return Workspace(
            camera, surface, seen.full_image(), noise, settings.bin_box(parameters), seen.roi
        )


def _located(seen: Observation, poses: Poses) -> dict[int, Located]:
    rows = np.flatnonzero(poses.located)
    chosen = seen.detections[rows]
    columns = (
        [seen.ids[row] for row in rows],
        chosen.labels,
        chosen.scores.tolist(),
        poses.positions[rows].tolist(),
        to_quaternions(poses.rotations[rows]).tolist(),
        poses.sizes[rows].tolist(),
        poses.covariances[rows],
    )
    return {row: Located(*values) for row, *values in zip(rows.tolist(), *columns, strict=True)}


def _why_not(found: PickAssessment) -> str:
    counts = Counter(r.value for r in found.reasons if r and r is not RejectReason.OUTSIDE_BIN)
    listed = ", ".join(f"{reason} ({count})" for reason, count in counts.most_common())
    return listed or "depth shows something in the bin that the model does not know"


def _records(
    seen: Observation, by_row: dict[int, Located], found: PickAssessment, picks: list[int]
) -> list[dict[str, Any]]:
    records = detection_records(seen, list(by_row.values()))
    for row, (record, reason) in enumerate(zip(records, found.reasons, strict=True)):
        record |= {"passed_over": reason.value} if reason else {"rank": picks.index(row) + 1}
    return records
