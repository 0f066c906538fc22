"""What sets one detector node apart: what it makes of its detections."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

import numpy as np
from rclpy.node import Node
from rclpy.publisher import Publisher
from std_msgs.msg import Header
from vision_msgs.msg import Detection3DArray
from visualization_msgs.msg import MarkerArray

from aero_perception.geometry.located import Located
from aero_perception.geometry.tracking import Tracker
from aero_perception.inference.engine import Engine
from aero_perception.ros.diagnostics.publishing import Diagnostics
from aero_perception.ros.inputs.observation import Observation
from aero_perception.ros.inputs.spatial_inputs import SpatialInputs
from aero_perception.ros.outputs.markers import markers_message
from aero_perception.ros.outputs.messages_3d import detections_3d_message
from aero_perception.ros.parameters import common
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.result import Result


class Task(ABC):
    """What a node does with each frame.

    It lives from configure to cleanup, and `decide` runs on a thread of its own.
    """

    locates = False  # whether it gives positions, and so takes depth
    publishes_masks = False
    takes_late_depth = True  # whether a position is still of use when its depth comes late
    picture_may_be_plain = False  # whether it has other evidence for a bare surface

    def __init__(
        self, node: Node, parameters: Parameters, engine: Engine, inputs: SpatialInputs
    ) -> None:
        self._node, self._parameters, self._engine, self._inputs = node, parameters, engine, inputs
        self._owned, self._ids = ExitStack(), Tracker()

    def close(self) -> None:
        self._owned.close()

    def reset(self) -> None:  # noqa: B027
        """Forgets earlier frames: on activation, and when time has run backwards."""

    def missing_setup(self) -> str | None:
        """What the user must set before the task can ever succeed."""
        return None

    def reset_search(self) -> None:
        """Forgets the ids, on the thread that searches."""
        self._ids = Tracker()

    def searches_with_depth(self) -> bool:
        """Whether it takes the roi and the ids from depth, which boxes then wait for."""
        return False

    def search(self, seen: Observation, masks: bool) -> Observation:
        """The frame with its detections, in the source's pixels, and their ids."""
        return self._search_from(self._parameters[common.SCORE_THRESHOLD], seen, masks)

    def _search_from(self, threshold: float | None, seen: Observation, masks: bool) -> Observation:
        bgr, how = seen.searched, (threshold, seen.roi)
        found = self._engine.detect(bgr, *how, self._parameters[common.TILE_WIDTH], masks=masks)
        found = replace(
            found, xyxy=found.xyxy * np.tile(np.divide(seen.size_wh, bgr.shape[1::-1]), 2)
        )
        return replace(
            seen, detections=found, ids=tuple(self._ids.identify(found, seen.frame.arrival))
        )

    def depth_patience(self) -> float | None:
        """The seconds to wait for a frame's depth, or None to take none."""
        return None

    def needs_masks(self) -> bool:
        """Whether the task needs masks. They take time, so they are made only on demand."""
        return False

    def annotates_decisions(self) -> bool:
        """Whether `annotated` waits for the result's picture, or shows the detections at once."""
        return False

    @abstractmethod
    def decide(self, seen: Observation) -> Result:
        """Publishes the results of one frame. May raise GeometryError."""

    @abstractmethod
    def diagnostics(self, latest: Result | None) -> Diagnostics:
        """The task's share of the node's diagnostics."""

    def _publisher(self, message_type: type, topic: str) -> Publisher:
        publisher = self._node.create_publisher(message_type, topic, 10)
        self._owned.callback(self._node.destroy_publisher, publisher)
        return publisher


class LocatingTask(Task):
    """A task that also gives positions in metres."""

    locates = picture_may_be_plain = True

    def __init__(
        self, node: Node, parameters: Parameters, engine: Engine, inputs: SpatialInputs
    ) -> None:
        super().__init__(node, parameters, engine, inputs)
        self._detections_3d = self._publisher(Detection3DArray, "detections_3d")
        self._markers = self._publisher(MarkerArray, "markers")

    def _publish_located(
        self, located: Sequence[Located], chosen: Sequence[Located], header: Header
    ) -> None:
        """Publishes 3D detections and markers. `chosen` are the picks or the target."""
        if self._detections_3d.get_subscription_count():
            self._detections_3d.publish(detections_3d_message(located, header))
        if self._markers.get_subscription_count():
            self._markers.publish(markers_message(located, chosen, header))


def detection_records(seen: Observation, located: Sequence[Located]) -> list[dict[str, Any]]:
    by_id = {each.id: each.record() for each in located}
    records = zip(seen.ids, seen.detections.to_records(), strict=True)
    return [{"id": part_id} | record | by_id.get(part_id, {}) for part_id, record in records]
