"""Runs pycocotools on samples and detections."""

from __future__ import annotations

import contextlib
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.boxes import to_xywh
from aero_perception.core.detections import Detections
from aero_perception.data.class_names import class_key
from aero_perception.data.samples import Instance, Sample

FALSE, IGNORED = -1, -2
# COCO ignores an object outside its area range, and with it the one detection that matches it.
_MAX_AREA, _UNCOUNTED_AREA = 1e10, 1e11


@dataclass(frozen=True)
class Matching:
    precision: Floats  # (10 IoUs, 101 recalls, classes); -1 for a class without objects
    # For each image and detection at IoU 0.5: the index of its instance, FALSE or IGNORED.
    matches: list[Integers]


def match(
    samples: Sequence[Sample],
    found: Sequence[Detections],
    class_names: Sequence[str],
    counts: Callable[[Instance], bool],
) -> Matching:
    """`class_names` must cover the samples and the detections."""
    category_ids = {class_key(name): index for index, name in enumerate(class_names)}
    truths: list[dict[str, Any]] = []
    results: list[dict[str, Any]] = []

    def add(rows: list[dict[str, Any]], label: str, xyxy: Any, **fields: Any) -> None:
        bbox = to_xywh(np.array([xyxy], float))[0].tolist()
        category_id = category_ids[class_key(label)]
        rows.append({"id": len(rows) + 1, "category_id": category_id, "bbox": bbox, **fields})

    for image_id, (sample, detections) in enumerate(zip(samples, found, strict=True)):
        for row, item in enumerate(sample.instances):
            area = 1 if counts(item) else _UNCOUNTED_AREA
            fields = {"image_id": image_id, "row": row, "area": area, "iscrowd": int(item.ignore)}
            add(truths, item.label, item.xyxy, **fields)
        for row, label in enumerate(detections.labels):
            fields = {"image_id": image_id, "row": row, "area": 1, "iscrowd": 0}
            add(results, label, detections.xyxy[row], score=float(detections.scores[row]), **fields)

    with contextlib.redirect_stdout(io.StringIO()):
        sizes = len(samples), len(class_names)
        scorer = COCOeval(_indexed(truths, *sizes), _indexed(results, *sizes), "bbox")
        scorer.params.areaRng, scorer.params.areaRngLbl = [[0, _MAX_AREA]], ["all"]
        # COCO's cap of 100 an image would hide both the hits and the errors in a full bin.
        scorer.params.maxDets = [max(len(detections) for detections in found) + 1]
        scorer.evaluate()
        scorer.accumulate()

    matches = [np.full(len(detections), FALSE) for detections in found]
    for image in filter(None, scorer.evalImgs):
        outcomes = zip(image["dtIds"], image["dtMatches"][0], image["dtIgnore"][0], strict=True)
        for result_id, truth_id, ignored in outcomes:
            if truth_id:
                outcome = IGNORED if ignored else truths[int(truth_id) - 1]["row"]
                matches[image["image_id"]][results[result_id - 1]["row"]] = outcome
    return Matching(scorer.eval["precision"][..., 0, 0], matches)


def _indexed(annotations: list[dict[str, Any]], image_count: int, class_count: int) -> COCO:
    coco = COCO()
    coco.dataset = {
        "images": [{"id": index} for index in range(image_count)],
        "categories": [{"id": index} for index in range(class_count)],
        "annotations": annotations,
    }
    coco.createIndex()
    return coco
