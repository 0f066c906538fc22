"""Checks a fast back end against the plain float network before it is trusted."""

import cv2
import numpy as np

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import DeviceError
from aero_perception.core.resizing import resize
from aero_perception.inference.backend import SingleShotBackend
from aero_perception.inference.graph_backend import GraphBackend
from aero_perception.inference.postprocessing import to_detections

# Several times what half precision costs, and far below what a wrong kernel or a stale buffer does.
MAX_SCORE_ERROR = 0.05
MIN_BOX_IOU = 0.9
BOXES_COMPARED = 50


def check_agreement(backend: GraphBackend, reference: SingleShotBackend) -> None:
    picture = cv2.imdecode(np.fromfile(min(SAMPLE_IMAGES.iterdir()), np.uint8), cv2.IMREAD_COLOR)
    assert picture is not None
    model = reference.description
    reference.canvas[:] = resize(picture, model.input_wh)
    expected = reference.run()
    best = np.argsort(expected.scores.max(axis=1))[-BOXES_COMPARED:]
    # Any model then has something to merge, whatever it makes of this picture.
    threshold = float(expected.scores[best[0]].max())
    merged = backend.detect(reference.canvas, threshold)
    found = backend.runner_for(reference.canvas).candidates()

    score_error = np.abs(found.scores - expected.scores).max()
    box_iou = pairwise_iou(found.xyxy[best], expected.xyxy[best]).diagonal().min()
    if not (score_error <= MAX_SCORE_ERROR and box_iou >= MIN_BOX_IOU):  # also true for NaN
        raise _disagreement(
            backend,
            f"scores differ by up to {score_error:.3f}, and boxes overlap by only {box_iou:.2f}",
        )
    # Half precision makes ties, which may fall either way, so most must agree and not all.
    by_cpu = to_detections(found, model, threshold, np.array(model.input_wh))
    overlaps = pairwise_iou(by_cpu.xyxy, merged.xyxy).max(axis=1, initial=0)
    if len(overlaps) and not np.median(overlaps) >= MIN_BOX_IOU:
        raise _disagreement(backend, "it merges the boxes differently")


def _disagreement(backend: GraphBackend, how: str) -> DeviceError:
    return DeviceError(
        f"{backend.summary} disagrees with the float network on a test picture: {how}. "
        "Check the driver and the torch build, or choose the device 'cpu'."
    )
