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
from aero_perception.inference.suppression import better_guesses, find_clusters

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
    rows, class_ids, scores = _likely(candidates.scores, min(threshold, SCORE_FLOOR))
    is_crowded = len(scores) == MAX_CANDIDATES and bool(scores[-1] >= threshold)
    corners = candidates.xyxy.take(rows, axis=0).astype(np.float32, copy=False)
    xyxy = np.minimum(np.maximum(corners, 0), np.array([*size_wh] * 2, np.float32))
    has_area = np.minimum(xyxy[:, 2] - xyxy[:, 0], xyxy[:, 3] - xyxy[:, 1]) >= 1
    if not has_area.all():
        rows, class_ids, scores, xyxy = (each[has_area] for each in (rows, class_ids, scores, xyxy))
    traits, footprints = (
        np.empty((len(rows), 0), np.float32) if each is None else each.take(rows, axis=0)
        for each in (candidates.traits, candidates.footprints)
    )

    hints = xyxy if description.looks_closer else None
    strong, iou = int(np.count_nonzero(scores >= threshold)), description.cluster_iou
    clusters = find_clusters(xyxy, iou, class_ids, footprints, strong, MAX_DETECTIONS)
    tops = clusters.tops
    if description.suppression == "nmw":
        means = clusters.means(np.hstack([xyxy, traits]), scores)
        xyxy, traits = means[:, :4], means[:, 4:]
    else:
        xyxy, traits = xyxy[tops], traits[tops]

    scores = _second_guesses_lowered(xyxy, footprints[tops], scores[tops])
    kept = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores >= threshold)]
    found = with_traits(xyxy[kept], scores[kept], class_ids[tops[kept]], traits[kept], description)
    found = replace(found, is_capped=is_crowded or len(tops) == MAX_DETECTIONS, hints=hints)
    if not masks or candidates.kernels is None or candidates.mask_features is None:
        return found
    kernels = candidates.kernels[rows[tops[kept]]]
    probabilities = decode_masks(candidates.mask_features, kernels, found.xyxy)
    return with_masks(found, probabilities, description)


def _second_guesses_lowered(xyxy: Floats, footprints: Floats, scores: Floats) -> Floats:
    """Lowers the score of a part's second class, which is right only if the best one is wrong.

    Boxes must come by falling score.

    That leaves a second guess 0.25 at most, so above that threshold a part has one class.
    """
    iou = SAME_FOOTPRINT_IOU if footprints.shape[1] else SAME_OBJECT_IOU
    return scores * (1 - better_guesses(xyxy, footprints, scores, iou))


def with_masks(found: Detections, masks: Floats, model: ModelDescription) -> Detections:
    learned = np.array([name in model.mask_classes for name in found.class_names])
    masks[~learned[found.class_ids]] = np.nan
    return replace(found, masks=masks)


def _likely(scores: Floats, floor: float) -> tuple[Integers, Integers, Floats]:
    """The rows, classes and values of the best scores above the floor, the highest first."""
    flat = scores.ravel()
    places = np.flatnonzero(flat >= floor if floor > 0 else flat > 0)
    places = places[np.argsort(-flat[places])[:MAX_CANDIDATES]]
    return *np.divmod(places, scores.shape[1]), flat[places].astype(np.float32, copy=False)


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
