"""The checks that a capture must pass before anything is concluded from it."""

from __future__ import annotations

from aero_perception.core.detections import Detections
from aero_perception.core.status import Status
from aero_perception.media.capture import Capture
from aero_perception.media.picture_quality import picture_fault
from aero_perception.picking.scene.bin_check import check_bin, check_bin_walls
from aero_perception.picking.scene.frozen_depth import FROZEN_DEPTH, FrozenDepthWatch
from aero_perception.picking.scene.registration import check_registration
from aero_perception.picking.scene.workspace import Workspace

FROZEN = (
    "the image is frozen: the same picture arrives again and again. "
    "For a simulator, set noiseless_camera"
)


class CaptureFault(Exception):
    """A capture cannot be judged. It becomes the result's status and reason."""

    def __init__(self, status: Status, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class CaptureChecks:
    def __init__(self) -> None:
        self._depth_watch = FrozenDepthWatch()

    def check_camera(
        self, capture: Capture, roi: list[int] | None, shows_parts: bool, has_depth: bool
    ) -> str | None:
        """Raises CaptureFault for an unusable camera. Returns a fault that a bare floor excuses.

        Soft grain looks like blur, so depth must show that there is nothing to be blurred.
        """
        doubt = picture_fault(capture.image, roi, may_be_plain=True)
        if doubt and (
            shows_parts
            or not has_depth
            or picture_fault(capture.image, roi, may_be_plain=True, may_be_grained=True)
        ):
            raise CaptureFault(Status.BAD_IMAGE, doubt)
        # After the faults of the picture: a covered lens repeats its picture too.
        if capture.frozen:
            raise CaptureFault(Status.BAD_IMAGE if doubt else Status.NO_IMAGE, doubt or FROZEN)
        if self._depth_watch.is_outdated(capture, shows_parts):
            raise CaptureFault(Status.NO_3D, FROZEN_DEPTH)
        return doubt


def check_agreement(space: Workspace, detections: Detections, bin_was_found: bool) -> None:
    """Raises GeometryError unless depth agrees with the picture and with the bin."""
    check_registration(space, detections)
    check_bin(space, detections)
    if not bin_was_found:
        check_bin_walls(space)
