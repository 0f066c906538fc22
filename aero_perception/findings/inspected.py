"""Whether a picture counts as inspected, for the console, the JSON lines and the report alike."""

from __future__ import annotations

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.media.picture_quality import picture_fault

# The one cause under which the detections still count.
TOO_MANY = "the image has more detections than are kept: raise the threshold, or show fewer parts"
UNFAMILIAR = (
    "the image is unlike all that the model was trained on: check the camera and the model, "
    "or train on such images"
)


def why_not_inspected(bgr: Image, found: Detections) -> str | None:
    if fault := picture_fault(bgr):
        return fault
    if found.is_unfamiliar:
        return UNFAMILIAR
    return TOO_MANY if found.is_capped else None


def trusted(found: Detections, cause: str | None) -> Detections:
    """The detections that count: none if the picture could not be inspected."""
    return found if cause in (None, TOO_MANY) else found[:0]
