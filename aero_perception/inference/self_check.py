"""Checks a fast back end against the plain float network before it is trusted."""

import cv2
import numpy as np
import torch

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import DeviceError
from aero_perception.core.resizing import resize
from aero_perception.inference.graph_backend import GraphBackend
from aero_perception.models.architectures import Network
from aero_perception.models.deployable import Deployable
from aero_perception.models.rcnn.network import Rcnn
from aero_perception.models.ssd import Ssd

# Several times what half precision costs, and far below what a wrong kernel or a stale buffer does.
MAX_SCORE_ERROR = 0.05
MIN_BOX_IOU = 0.9
BOXES_COMPARED = 50


@torch.no_grad()
def check_agreement(backend: GraphBackend, network: Network) -> None:
    """Raises DeviceError if the back end disagrees with the float32 `network` on the CPU."""
    sample = cv2.imdecode(np.fromfile(min(SAMPLE_IMAGES.iterdir()), np.uint8), cv2.IMREAD_COLOR)
    assert sample is not None
    picture = resize(sample, backend.description.input_wh)
    found = next(backend.outputs([picture], bool(backend.description.mask_classes)))
    if isinstance(network, Ssd):
        score_error, box_iou = _compare_candidates(found, network, picture)
    else:
        score_error, box_iou = _compare_regions(found, network, picture)
    if not (score_error <= MAX_SCORE_ERROR and box_iou >= MIN_BOX_IOU):  # also true for NaN
        raise DeviceError(
            f"{backend.summary} disagrees with the float network on a test picture: scores differ "
            f"by {score_error:.3f}, and boxes overlap by only {box_iou:.2f}. "
            "Check the driver and the torch build, or choose the device 'cpu'."
        )


def _compare_candidates(
    found: dict[str, Floats], network: Ssd, picture: Image
) -> tuple[float, float]:
    model = Deployable(network, (picture.shape[1], picture.shape[0]))
    scores, xyxy = (each[0].numpy() for each in model(torch.from_numpy(picture)[None])[:2])
    best = np.argsort(scores.max(axis=1))[-BOXES_COMPARED:]
    overlaps = pairwise_iou(found["xyxy"][best], xyxy[best]).diagonal()
    return np.abs(found["scores"] - scores).max(), overlaps.min()


def _compare_regions(
    found: dict[str, Floats], network: Rcnn, picture: Image
) -> tuple[float, float]:
    """The median score error and box IoU. Half precision makes ties, so not all need agree."""
    dense = network(torch.from_numpy(picture).permute(2, 0, 1)[None].float())
    judged = network.judge(dense, picture.shape[1::-1])
    overlaps = pairwise_iou(judged.xyxy[:BOXES_COMPARED].numpy(), found["xyxy"])
    twins = found["class_scores"][overlaps.argmax(axis=1)]
    errors = np.abs(twins - judged.class_scores[:BOXES_COMPARED].numpy()).max(axis=1)
    return float(np.median(errors)), float(np.median(overlaps.max(axis=1)))
