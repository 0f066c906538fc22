"""What a node makes of one frame: for `detect`, the snapshots and the diagnostics alike."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sensor_msgs.msg import CameraInfo

from aero_perception.core.arrays import Image
from aero_perception.core.status import Status
from aero_perception.picking.multi_bin import PickRequest
from aero_perception.ros.inputs.frame import Frame
from aero_perception.ros.inputs.observation import Observation

# A fault in one frame may be gone in the next, so `detect` looks at a few before it reports one.
FRAMES_FOR_A_FAULT = 4


@dataclass(frozen=True)
class Result:
    status: Status
    reason: str = ""
    best: dict[str, Any] = field(default_factory=dict)  # the pick of FOUND, or else where to stir
    frames_to_settle: int = 1  # `detect` answers with it only after so many frames
    # A record of each detection. It is a function, because only a snapshot needs it.
    details: Callable[[], list[dict[str, Any]]] = list
    picture: Callable[[Result], Image] | None = None  # draws it, for `annotated` or a snapshot
    order: Mapping[str, Any] = field(default_factory=dict)  # what earlier frames added to the ranks
    warnings: tuple[str, ...] = ()  # for the diagnostics: what is wrong, though an answer came

    # What it rests on, if anything. A task leaves these to the pipeline.
    frame: Frame | None = None
    depth: Frame | None = None
    info: CameraInfo | None = None
    ids: tuple[str, ...] = ()
    awaits_depth: bool = False  # it lacks depth that may only be slow, so `detect` keeps waiting
    bit_depth: int | None = None  # as it was set or learned
    request: PickRequest | None = None  # that it answers; None for a fault that holds for any

    @classmethod
    def fault(cls, status: Status, reason: str, frame: Frame | None = None) -> Result:
        return cls(status, reason, frames_to_settle=FRAMES_FOR_A_FAULT, frame=frame)

    @property
    def describes_scene(self) -> bool:
        """Whether the status is about the scene, and not a fault of the camera, set-up or node."""
        return self.status in (Status.FOUND, Status.NOTHING_PICKABLE, Status.EMPTY)

    def resting_on(self, seen: Observation) -> Result:
        return replace(
            self,
            picture=self.picture or (lambda _: seen.annotated()),
            frame=seen.frame,
            depth=seen.depth_frame,
            info=seen.info,
            ids=seen.ids,
            bit_depth=seen.bit_depth.bits,
            request=seen.request,
        )

    def overruled(self, status: Status, reason: str) -> Result:
        """The result with a fault in place of its answer, about the same messages."""
        fault = replace(self, status=status, reason=reason, frames_to_settle=FRAMES_FOR_A_FAULT)
        return replace(fault, best={}, details=list, order={}, warnings=())

    def summary(self) -> dict[str, Any]:
        summary: dict[str, Any] = dict.fromkeys(("stamp", "frame_id", "id", "class", "pose"))
        if self.frame is not None:
            header = self.frame.message.header
            summary["stamp"] = {"sec": header.stamp.sec, "nanosec": header.stamp.nanosec}
            summary["frame_id"] = header.frame_id
        return summary | self.best | {"reason": self.reason}

    def answer(self) -> str:
        return f"{self.status.name} {json.dumps(self.summary())}"
