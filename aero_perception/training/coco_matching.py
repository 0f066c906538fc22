"""Runs pycocotools on samples and detections."""

from __future__ import annotations

import contextlib
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.boxes import to_xywh
from aero_perception.core.detections import Detections
from aero_perception.core.masks import run_lengths
from aero_perception.data.class_names import class_key
from aero_perception.data.outlines import encoded_outline, outline_or_box
from aero_perception.data.samples import Instance, Sample

FALSE, IGNORED = -1, -2
# COCO ignores an object outside its area range, and with it the one detection that matches it.
_MAX_AREA, _UNCOUNTED_AREA = 1e10, 1e11


@dataclass(frozen=True)
class Matching:
    precision: Floats  # (10 IoUs, 101 recalls, classes); -1 for a class without objects
    # For each image, (10 IoUs, detections): the index of the instance, FALSE or IGNORED.
    outcomes: list[Integers]

    @cached_property
    def matches(self) -> list[Integers]:
        """The outcomes at IoU 0.5."""
        return [each[0] for each in self.outcomes]


def match(
    samples: Sequence[Sample],
    found: Sequence[Detections],
    class_names: Sequence[str],
    counts: Callable[[Instance], bool],
    by_mask: bool = False,
) -> Matching:
    """Matches detections with labels. `class_names` must cover both.

    When matching by mask, an object without one counts as its filled box.
    """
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
            fields: dict[str, Any] = {
                "image_id": image_id,
                "row": row,
                "area": area,
                "iscrowd": int(item.ignore),
            }
            if by_mask:
                fields["segmentation"] = encoded_outline(outline_or_box(item), sample.size_wh)
            add(truths, item.label, item.xyxy, **fields)
        for row, label in enumerate(detections.labels):
            fields = {"image_id": image_id, "row": row, "area": 1, "iscrowd": 0}
            if by_mask:
                fields["segmentation"] = run_lengths(detections.pixel_mask(row, sample.size_wh))
            add(results, label, detections.xyxy[row], score=float(detections.scores[row]), **fields)

    with contextlib.redirect_stdout(io.StringIO()):
        indexed = (_indexed(rows, samples, len(class_names)) for rows in (truths, results))
        scorer = COCOeval(*indexed, "segm" if by_mask else "bbox")
        scorer.params.areaRng, scorer.params.areaRngLbl = [[0, _MAX_AREA]], ["all"]
        # COCO's cap of 100 an image would hide both the hits and the errors in a full bin.
        scorer.params.maxDets = [max(len(detections) for detections in found) + 1]
        scorer.evaluate()
        scorer.accumulate()

    outcomes = [np.full((len(scorer.params.iouThrs), len(each)), FALSE) for each in found]
    truth_rows = np.array([FALSE, *(truth["row"] for truth in truths)])
    for image in filter(None, scorer.evalImgs):
        matched = truth_rows[image["dtMatches"].astype(int)]
        rows = [results[result_id - 1]["row"] for result_id in image["dtIds"]]
        outcomes[image["image_id"]][:, rows] = np.where(image["dtIgnore"], IGNORED, matched)
    return Matching(scorer.eval["precision"][..., 0, 0], outcomes)


def _indexed(
    annotations: list[dict[str, Any]], samples: Sequence[Sample], class_count: int
) -> COCO:
    coco = COCO()
    coco.dataset = {
        "images": [
            {"id": index, "width": sample.size_wh[0], "height": sample.size_wh[1]}
            for index, sample in enumerate(samples)
        ],
        "categories": [{"id": index} for index in range(class_count)],
        "annotations": annotations,
    }
    coco.createIndex()
    return coco
