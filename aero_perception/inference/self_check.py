"""Checks a fast back end against the plain float network before it is trusted."""

import cv2
import numpy as np

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import DeviceError
from aero_perception.core.resizing import letterbox
from aero_perception.inference.backend import Backend

# Several times what half precision costs, and far below what a wrong kernel or a stale buffer does.
MAX_SCORE_ERROR = 0.05
MIN_BOX_IOU = 0.9
BOXES_COMPARED = 50


def check_agreement(backend: Backend, reference: Backend) -> None:
    picture = cv2.imdecode(np.fromfile(min(SAMPLE_IMAGES.iterdir()), np.uint8), cv2.IMREAD_COLOR)
    assert picture is not None
    letterbox(picture, reference.canvas)
    backend.canvas[:] = reference.canvas
    found, expected = backend.run(), reference.run()

    score_error = np.abs(found.scores - expected.scores).max()
    best = np.argsort(expected.scores.max(axis=1))[-BOXES_COMPARED:]
    box_iou = pairwise_iou(found.xyxy[best], expected.xyxy[best]).diagonal().min()
    if not (score_error <= MAX_SCORE_ERROR and box_iou >= MIN_BOX_IOU):  # also true for NaN
        raise DeviceError(
            f"{backend.summary} disagrees with the float network on a test picture: scores differ "
            f"by up to {score_error:.3f}, and boxes overlap as little as {box_iou:.2f}. "
            "Check the driver and the torch build, or choose the device 'cpu'."
        )
