"""What a node concludes from one frame, in the words of the `detect` service."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sensor_msgs.msg import CameraInfo

from aero_perception.core.status import Status
from aero_perception.ros.frame import Frame

# A fault in one frame may be gone in the next, so `detect` looks at a few before it reports one.
FRAMES_FOR_A_FAULT = 4


@dataclass(frozen=True)
class Verdict:
    status: Status
    reason: str = ""
    best: dict[str, Any] = field(default_factory=dict)  # the id, class, score and pose of FOUND
    frames_to_settle: int = 1  # `detect` answers with it only after so many frames
    # A record of each detection. It is a function, because only a snapshot needs it.
    details: Callable[[], list[dict[str, Any]]] = list
    warnings: tuple[str, ...] = ()  # for the diagnostics: what is wrong, though an answer came

    @property
    def describes_scene(self) -> bool:
        """As opposed to a fault of the camera, the set-up or the node."""
        return self.status in (Status.FOUND, Status.NOTHING_PICKABLE, Status.EMPTY)

    @classmethod
    def fault(cls, status: Status, reason: str) -> Verdict:
        return cls(status, reason, frames_to_settle=FRAMES_FOR_A_FAULT)


@dataclass(frozen=True)
class Conclusion:
    """A verdict with the messages that it rests on."""

    verdict: Verdict
    frame: Frame | None = None
    depth: Frame | None = None
    info: CameraInfo | None = None
    ids: tuple[str, ...] = ()

    def summary(self) -> dict[str, Any]:
        summary: dict[str, Any] = dict.fromkeys(("stamp", "frame_id", "id", "class", "pose"))
        if self.frame is not None:
            header = self.frame.message.header
            summary["stamp"] = {"sec": header.stamp.sec, "nanosec": header.stamp.nanosec}
            summary["frame_id"] = header.frame_id
        return summary | self.verdict.best | {"reason": self.verdict.reason}

    def answer(self) -> str:
        return f"{self.verdict.status.name} {json.dumps(self.summary())}"
