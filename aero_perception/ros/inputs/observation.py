"""One frame with its detections, and the calibration and the depth that go with it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from sensor_msgs.msg import CameraInfo

from aero_perception.core import arrays
from aero_perception.core.detections import Detections
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.drawing import draw_detections
from aero_perception.picking.multi_bin import ANY_PICK, BinProposals, PickRequest
from aero_perception.ros.inputs.frame import Frame


class WaitingCall(NamedTuple):
    """A service call that waits for a decision."""

    request: PickRequest
    deadline: float  # time.monotonic()
    is_answered: Callable[[], bool]  # from the frame before, while this one was decided
    enough: int = 0  # verified picks that answer it, and all calls that share its frame


@dataclass(frozen=True)
class Observation:
    """A frame with its detections. Threads share it, so neither it nor its pixels ever change."""

    frame: Frame
    searched: arrays.Image  # the whole frame; it may be at a lower resolution if there is no roi
    size_wh: tuple[int, int]
    detections: Detections
    ids: tuple[str, ...]
    roi: tuple[int, ...] | None
    bit_depth: BitDepth  # the stream's
    # SpatialInputs.paired fills these in on a copy, so that a snapshot holds what was used.
    info: CameraInfo | None = None
    depth_frame: Frame | None = None
    depth_absence: str = ""  # why there is no depth_frame
    is_paired: bool = False
    proposals: BinProposals | None = None  # of which `detections` are the confident ones
    call: WaitingCall | None = None  # that it is decided for
    is_usable: bool = True  # if not, no detections are published, as none would read as all clear

    def __post_init__(self) -> None:
        self.searched.flags.writeable = False

    @property
    def request(self) -> PickRequest:
        return self.call.request if self.call else ANY_PICK

    def full_image(self) -> arrays.Image:
        """The image at the camera's own resolution. A shrunk Bayer frame is decoded again."""
        is_full = self.searched.shape[1::-1] == self.size_wh
        return self.searched if is_full else self.frame.image.decode(bit_depth=self.bit_depth)

    def annotated(self) -> arrays.Image:
        return draw_detections(self.full_image(), self.detections)
