"""The cart node: the pose of one mount, for as long as it can be trusted."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from std_msgs.msg import Header

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.errors import GeometryError
from aero_perception.core.parameters import Setting, text, whole
from aero_perception.core.status import Status
from aero_perception.docking.measurements import MountDescription, Shot, measure_mounts
from aero_perception.docking.orientation_filter import OrientationFilter
from aero_perception.docking.parameters import MOUNT_SETTINGS, TARGET_CLASS, described_mount
from aero_perception.docking.second_look import with_second_look
from aero_perception.geometry.cart_ranging import Measurement
from aero_perception.geometry.cart_tracking import MountTracker
from aero_perception.geometry.image_regions import cut_sides
from aero_perception.geometry.located import Located
from aero_perception.geometry.quaternions import ANY_ANGLE_VARIANCE, to_quaternions
from aero_perception.inference.engine import Engine
from aero_perception.media.picture_quality import picture_fault
from aero_perception.picking.scene.frozen_depth import FROZEN_DEPTH
from aero_perception.ros.detector_node import DetectorNode
from aero_perception.ros.diagnostics.health import FROZEN_IMAGE
from aero_perception.ros.diagnostics.publishing import Diagnostics
from aero_perception.ros.inputs.frame import Frame
from aero_perception.ros.inputs.observation import Observation
from aero_perception.ros.inputs.spatial_inputs import SpatialInputs
from aero_perception.ros.parameters import common
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.result import FRAMES_FOR_A_FAULT, Result
from aero_perception.ros.task import LocatingTask, detection_records

BUNDLED_MODEL = "mounts"
DEPTH_PATIENCE = 0.1  # seconds; a moving cart is better served by the next frame
# Of the threshold. A cart that stopped for a dip in the score would go on seeing that same view.
LOW_CONFIDENCE_SHARE = 0.5
SECOND_LOOK_SHARE = 0.2
NO_ORIENTATION = (0.0, 0.0, 0.0, 0.0)  # no rotation at all, so that nothing can take it for one

MODEL = text(
    "model",
    f"The model. If none is named, {BUNDLED_MODEL} runs and gives no target",
    common.MODEL.allowed,
)
CONFIRM_FRAMES = Setting(
    "confirm_frames",
    3,
    "The frames in a row that must show a mount before it is the target",
    "a whole number from 2 to 100",
    lambda value: whole(value, 2, 100),
)
SETTINGS: tuple[Setting[Any], ...] = (
    MODEL,
    replace(common.STALE_AFTER, default=0.5),
    *MOUNT_SETTINGS,
    CONFIRM_FRAMES,
)


class CartNode(DetectorNode):
    def __init__(self, ros_arguments: list[str] | None = None) -> None:
        super().__init__("cart", CartTask, SETTINGS, ros_arguments)

    def _model_name(self) -> str:
        return self._settings[MODEL] or BUNDLED_MODEL


@dataclass(frozen=True, kw_only=True)
class _WithLowConfidence(Observation):
    """An observation with its low-confidence boxes. `detections` and `ids` are their first rows."""

    all_boxes: Detections
    all_ids: tuple[str, ...]


class CartTask(LocatingTask):
    picture_may_be_plain = takes_late_depth = False

    def __init__(
        self, node: Node, parameters: Parameters, engine: Engine, inputs: SpatialInputs
    ) -> None:
        super().__init__(node, parameters, engine, inputs)
        self._target = self._publisher(PoseStamped, "target")
        self._dock_pose = self._publisher(PoseStamped, "detected_dock_pose")
        self._model_is_named = bool(self._parameters[MODEL])
        self._followed_class = ""
        self.reset()
        self._mount()  # a mesh is read now, and not while the cart drives

    def reset(self) -> None:
        self._tracker, self._orientation = MountTracker(), OrientationFilter()

    def missing_setup(self) -> str | None:
        return mount if isinstance(mount := self._mount(), str) else None

    def depth_patience(self) -> float | None:
        return None if self.missing_setup() else DEPTH_PATIENCE

    def search(self, seen: Observation, masks: bool) -> Observation:
        threshold = self._parameters[common.SCORE_THRESHOLD]
        threshold = self._engine.description.score_threshold if threshold is None else threshold
        seen = self._search_from(SECOND_LOOK_SHARE * threshold, seen, masks)
        picture, label = (seen.searched, seen.size_wh), self._parameters[TARGET_CLASS]
        found = with_second_look(self._engine, *picture, seen.detections, label, threshold)
        rows = np.argsort(-found.scores, kind="stable")
        rows = rows[found.scores[rows] >= LOW_CONFIDENCE_SHARE * threshold]
        found, ids = found[rows], tuple(seen.ids[row] for row in rows)
        count = int((found.scores >= threshold).sum())
        confident = replace(seen, detections=found[:count], ids=ids[:count])
        return _WithLowConfidence(**vars(confident), all_boxes=found, all_ids=ids)

    def decide(self, seen: Observation) -> Result:
        if isinstance(mount := self._mount(), str):
            return Result(Status.NOT_SET_UP, mount)
        if fault := picture_fault(seen.searched, seen.roi):
            return Result.fault(Status.BAD_IMAGE, fault)
        wanted, confirm = mount.label, self._parameters[CONFIRM_FRAMES]
        if wanted != self._followed_class:
            self._followed_class = wanted
            self.reset()
        if staleness := self._staleness(seen.frame):
            return Result.fault(Status.NO_IMAGE, staleness)
        stamp = seen.frame.stamp_ns / 1e9
        if wanted not in seen.detections.labels and self._tracker.holds_a_place(stamp):
            assert isinstance(seen, _WithLowConfidence)
            seen = replace(seen, detections=seen.all_boxes, ids=seen.all_ids)
        camera = self._inputs.camera_of(seen)
        depth, warnings = self._depth_or_warnings(seen, mount)
        cuts = cut_sides(seen.detections.xyxy, camera.size_wh, seen.roi)
        shot, known_size = Shot(seen.searched, depth, camera), self._tracker.known_size
        outcomes = measure_mounts(shot, seen.detections, cuts, mount, known_size)
        # Again, so that the time spent on this frame counts towards its age.
        if staleness := self._staleness(seen.frame):
            return Result.fault(Status.NO_IMAGE, staleness)

        measurements = {
            row: each for row, each in enumerate(outcomes) if isinstance(each, Measurement)
        }
        located = {row: _located(seen, row, each) for row, each in measurements.items()}
        of_class = [row for row, label in enumerate(seen.detections.labels) if label == wanted]
        rows = [row for row in of_class if row in measurements]
        target = self._tracker.follow([measurements[row] for row in rows], stamp, confirm)

        header, chosen = seen.frame.message.header, []
        if isinstance(target, str):
            if of_class and not rows:
                target = f"the mount is seen, but {outcomes[of_class[0]]}"
            status = Status.NOTHING_PICKABLE if of_class else Status.EMPTY
            patience = FRAMES_FOR_A_FAULT + 2 * confirm * bool(rows)
            result = Result(status, target, frames_to_settle=patience)
        else:
            measurement, rotation = measurements[rows[target.index]], None
            if measurement.orientation is not None:
                places = measurement.position, target.position
                rotation = self._orientation.follow(measurement.orientation, *places, stamp)
            chosen = [located[rows[target.index]]._replace(position=target.position.tolist())]
            reason = f"by {measurement.source}" + ", orientation unknown" * (rotation is None)
            if rotation is not None:
                chosen = [chosen[0]._replace(orientation=_quaternion(rotation))]
            result = Result(Status.FOUND, reason, self._publish(chosen[0], rotation, header))
        self._publish_located(list(located.values()), chosen, header)
        details = partial(detection_records, seen, list(located.values()))
        return replace(result, details=details, warnings=warnings)

    def diagnostics(self, latest: Result | None) -> Diagnostics:
        warnings = [] if latest is None else list(latest.warnings)
        if not (reason := self.missing_setup()):
            if latest is None or latest.frame is None:
                reason = "no image has been processed"
            elif (age := time.monotonic() - latest.frame.arrival) > self._stale_after:
                reason = f"the image is stale: the last one came {age:.1f} s ago"
            elif latest.status is Status.FOUND:
                distance = np.linalg.norm(list(latest.best["pose"]["position"].values()))
                figures = {"target": f"{distance:.2f} m, {latest.reason}"}
                return Diagnostics(warnings=warnings, figures=figures)
            else:
                reason = latest.reason
        return Diagnostics(warnings=[f"no target: {reason}", *warnings], figures={"target": "none"})

    @property
    def _stale_after(self) -> float:
        return self._parameters[common.STALE_AFTER]

    def _mount(self) -> MountDescription | str:
        if not self._model_is_named:
            return (
                f"the default model knows only simulated bays: set model to one trained on yours, "
                f"or to {BUNDLED_MODEL} to use it all the same"
            )
        return described_mount(self._parameters, tuple(self._engine.description.class_names))

    def _publish(self, target: Located, rotation: Floats | None, header: Header) -> dict[str, Any]:
        """Publishes the target, and returns it as the `detect` service gives it."""
        if rotation is None:
            target = target._replace(orientation=NO_ORIENTATION)
        message = PoseStamped(header=header)
        target.fill(message.pose)
        self._target.publish(message)
        if rotation is not None:
            self._dock_pose.publish(message)
        return target.record()

    def _depth_or_warnings(
        self, seen: Observation, mount: MountDescription
    ) -> tuple[Floats | None, tuple[str, ...]]:
        """The frame's depth, or warnings if the mount's size or mesh must give the range."""
        # A cart moves, so the first repeat may be wrong already.
        if seen.depth_frame is not None and seen.depth_frame.repeats > seen.frame.repeats:
            raise GeometryError(FROZEN_DEPTH)
        try:
            depth = self._inputs.depth_of(seen)
        except GeometryError as error:
            if not (mount.width or mount.mesh):
                raise GeometryError(f"mount_size is not set, and {error}") from error
            means = "mount_mesh" if mount.mesh else "mount_size"
            warning = f"the range comes from {means} alone, because {error}"
            return None, (warning,) if self._inputs.depth_topic.has_publisher else ()
        return depth, ()

    def _staleness(self, frame: Frame) -> str | None:
        age = (self._node.get_clock().now().nanoseconds - frame.stamp_ns) / 1e9
        if frame.stamp_ns == 0:
            return "the image is taken as stale, because its stamp is 0"
        # Simulated time may stand still, so the time since its arrival counts as well.
        age = max(age, time.monotonic() - frame.arrival, key=abs)
        if abs(age) > self._stale_after:
            return (
                f"the image is stale: its stamp is {abs(age):.1f} s {'old' if age > 0 else 'ahead'}"
            )
        # A cart moves, so the first repeat is stale already, however new its stamp.
        return FROZEN_IMAGE if frame.repeats else None


def _located(seen: Observation, row: int, measurement: Measurement) -> Located:
    covariance: Floats = np.eye(6) * ANY_ANGLE_VARIANCE
    covariance[:3, :3] = measurement.covariance
    orientation = [0.0, 0.0, 0.0, 1.0]
    if measurement.orientation is not None:
        orientation = _quaternion(measurement.orientation.rotation)
        covariance[3:, 3:] = measurement.orientation.covariance
    return Located(
        seen.ids[row],
        seen.detections.labels[row],
        float(seen.detections.scores[row]),
        measurement.position.tolist(),
        orientation,
        [*measurement.size.tolist(), 0.0],
        covariance,
    )


def _quaternion(rotation: Floats) -> list[float]:
    return to_quaternions(rotation[None])[0].tolist()  # type: ignore[no-any-return]
