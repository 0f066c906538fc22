"""From the candidates of every default box to one detection an object."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.traits import DOUBLED_AXIS, HEAD_TO_TIP, VISIBILITY
from aero_perception.inference.mask_decoding import decode_masks
from aero_perception.inference.suppression import (
    Shapes,
    cluster_tops,
    cluster_weights,
    rival_overlaps,
)

# Candidates vote from this score on, so that a box does not move with the user's threshold.
SCORE_FLOOR = 0.03
MAX_CANDIDATES = 5000
MAX_DETECTIONS = 1000
# Above this IoU, boxes of two classes are one part. The second holds if their footprints agree too.
SAME_OBJECT_IOU, SAME_FOOTPRINT_IOU = 0.8, 0.65
# The head shortens its direction vectors when it is unsure. Below these lengths it does not know.
MIN_AXIS_LENGTH = 0.3
MIN_SIGN_LENGTH = 0.3


class Candidates(NamedTuple):
    """A row for each default box. The arrays may be overwritten by the next run."""

    scores: Floats  # (A, classes)
    xyxy: Floats  # (A, 4) in the canvas's pixels
    traits: Floats  # (A, TRAIT_COUNT)
    # Only from a model with masks:
    footprints: Floats | None = None  # (A, FOOTPRINT_COUNT)
    kernels: Floats | None = None  # (A, KERNEL_COUNT)
    mask_features: Floats | None = None  # (rows, columns, FEATURE_COUNT)


def to_detections(
    candidates: Candidates,
    description: ModelDescription,
    threshold: float,
    size_wh: Floats,
    masks: bool = True,
) -> Detections:
    """Detections in the canvas's pixels, of which the image covers `size_wh`."""
    rows, class_ids = _likely(candidates.scores, min(threshold, SCORE_FLOOR))
    is_crowded = np.count_nonzero(candidates.scores[rows, class_ids] >= threshold) == MAX_CANDIDATES
    xyxy = candidates.xyxy[rows].clip(0, np.tile(size_wh, 2).astype(np.float32))
    has_area = (xyxy[:, 2:] - xyxy[:, :2] >= 1).all(axis=1)
    rows, class_ids, xyxy = rows[has_area], class_ids[has_area], xyxy[has_area]
    scores, traits = candidates.scores[rows, class_ids], candidates.traits[rows]
    footprints = None if candidates.footprints is None else candidates.footprints[rows]
    shapes, iou = Shapes(xyxy, class_ids, footprints), description.cluster_iou

    strong = np.flatnonzero(scores >= threshold)
    tops = strong[cluster_tops(shapes.only(strong), scores[strong], iou)][:MAX_DETECTIONS]
    merged = shapes.only(tops)
    if description.suppression == "nmw":
        weights = cluster_weights(shapes, scores, tops, iou)
        # Not `@`: OpenBLAS's threads spin on afterwards, and halve the network's speed.
        means = np.einsum("tn,cn->tc", weights, np.vstack([xyxy.T, traits.T]).copy())
        merged, traits = merged._replace(xyxy=means[:, :4]), means[:, 4:]
    else:
        traits = traits[tops]

    scores = _second_guesses_lowered(merged, scores[tops])
    kept = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores >= threshold)]
    found = with_traits(merged.xyxy, scores, merged.class_ids, traits, description)[kept]
    found = replace(found, is_capped=bool(is_crowded) or len(tops) == MAX_DETECTIONS)
    if not masks or candidates.kernels is None or candidates.mask_features is None:
        return found
    kernels = candidates.kernels[rows[tops[kept]]]
    probabilities = decode_masks(candidates.mask_features, kernels, found.xyxy)
    return with_masks(found, probabilities, description)


def _second_guesses_lowered(shapes: Shapes, scores: Floats) -> Floats:
    """A part's other class is right only if its best one is wrong. Takes boxes by falling score.

    That leaves a second guess 0.25 at most, so above that threshold a part has one class.
    """
    iou = SAME_OBJECT_IOU if shapes.footprints is None else SAME_FOOTPRINT_IOU
    one_class = shapes._replace(class_ids=np.zeros_like(shapes.class_ids))
    same_as_better = np.tril(rival_overlaps(one_class, one_class, iou) > 0, -1)
    return scores * (1 - (same_as_better * scores).max(axis=1, initial=0))


def with_masks(found: Detections, masks: Floats, model: ModelDescription) -> Detections:
    learned = np.array([name in model.mask_classes for name in found.class_names])
    masks[~learned[found.class_ids]] = np.nan
    return replace(found, masks=masks)


def _likely(scores: Floats, floor: float) -> tuple[Integers, Integers]:
    """The rows and classes of the best scores above the floor."""
    flat = scores.ravel()
    places = np.flatnonzero((flat >= floor) & (flat > 0))
    if len(places) > MAX_CANDIDATES:
        places = places[np.argpartition(flat[places], -MAX_CANDIDATES)[-MAX_CANDIDATES:]]
    return np.divmod(places, scores.shape[1])


def with_traits(
    xyxy: Floats, scores: Floats, class_ids: Integers, traits: Floats, model: ModelDescription
) -> Detections:
    def among(names: tuple[str, ...]) -> Flags:
        return np.array([name in names for name in model.class_names])[class_ids]

    axes = signed = visibility = None
    if model.axis_classes:
        cosine, sine = traits[:, DOUBLED_AXIS].T
        angles = np.arctan2(sine, cosine) / 2
        axes = np.stack([np.cos(angles), np.sin(angles)], axis=1)
        has_axis = among(model.axis_classes) & (np.hypot(cosine, sine) >= MIN_AXIS_LENGTH)
        towards_tip = (axes * traits[:, HEAD_TO_TIP]).sum(axis=1) * among(model.signed_axis_classes)
        signed = has_axis & (np.abs(towards_tip) >= MIN_SIGN_LENGTH)
        axes[towards_tip < 0] *= -1
        axes[~has_axis] = np.nan
    if model.visibility_classes:
        shares = traits[:, VISIBILITY].clip(0, 1)
        visibility = np.where(among(model.visibility_classes), shares, np.nan)
    return Detections(xyxy, scores, class_ids, model.class_names, axes, signed, visibility)
