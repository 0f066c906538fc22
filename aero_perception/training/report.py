"""The evaluation report: one HTML page that needs no other file."""

from __future__ import annotations

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.detections import UNNAMED_DAMAGE
from aero_perception.core.outputs import Outputs
from aero_perception.core.resizing import resize
from aero_perception.data.pixels import load_pixels
from aero_perception.data.splits import SCORED_WHOLE
from aero_perception.media.pages import render_page
from aero_perception.training import breakdown
from aero_perception.training.coco_matching import FALSE
from aero_perception.training.metrics import Scores, score_detections

REPORT_FILE = "index.html"
GENERATOR_TAG = b'<meta name="generator" content="aero eval">'
WORST_IMAGES = 8
PICTURE_SIDE = 900
CORRECT_BGR, FALSE_BGR, MISSED_BGR = (115, 158, 0), (0, 60, 230), (0, 215, 255)
UNNAMED_BGR = (233, 180, 86)


def _is_unsealed_report(page: Path) -> bool:
    content = page.read_bytes()
    return GENERATOR_TAG in content and content.endswith(b"</html>")


_OUTPUTS = Outputs("eval", "--report", _is_unsealed_report)


def check_report_folder(folder: Path) -> None:
    """An earlier report may be replaced, but nobody else's page."""
    _OUTPUTS.check(folder / REPORT_FILE)


def write_report(
    folder: Path, scores: Scores, figures: Mapping[str, Any], further_figures: Sequence[str] = ()
) -> Path:
    """`figures` is what `aero eval --json` writes, and `further_figures` are lines of text."""
    threshold, warnings = figures["threshold"], figures.get("warnings", ())
    # Only a threshold makes `damage` of a detection whose class is unsure.
    found = [detections.at_threshold(threshold) for detections in scores.found]
    reported = score_detections(scores.samples, found, scores.class_names, scores.counts)
    errors = [e for e in breakdown.image_errors(reported, threshold) if e.missed or e.false]
    errors.sort(key=lambda image: len(image.missed) + len(image.false), reverse=True)
    page = render_page(
        Path(__file__).with_name("report.html"),
        figures=figures,
        further_figures=further_figures,
        warnings=warnings,
        scored_whole=any(SCORED_WHOLE in warning for warning in warnings),
        unnamed=sum(len(_unnamed(reported, image)) for image in errors),
        class_names=scores.class_names,
        curves=_curves(scores),
        confusion=breakdown.confusion_matrix(reported, threshold).tolist(),
        by_size=breakdown.by_size(scores),
        by_occlusion=breakdown.by_occlusion(scores),
        worst=[
            (
                scores.samples[image.image].path.name,
                image,
                len(_unnamed(reported, image)),
                _picture(reported, image),
            )
            for image in errors[:WORST_IMAGES]
        ],
    )
    _OUTPUTS.write(folder / REPORT_FILE, page.encode(errors="replace"))
    return folder / REPORT_FILE


def _curves(scores: Scores) -> dict[str, str]:
    """Each class's precision over recall, as SVG points in a square of 100."""
    return {
        name: " ".join(f"{recall},{100 * (1 - value):.1f}" for recall, value in enumerate(curve))
        for name, curve in zip(scores.class_names, scores.matching.precision[0].T, strict=True)
        if curve[0] >= 0
    }


def _unnamed(scores: Scores, errors: breakdown.ImageErrors) -> list[int]:
    """The rows of the detections that say damage, and not which."""
    found = scores.found[errors.image]
    if found.damage_scores is None:
        return []
    return [row for row in errors.false if found.labels[row] == UNNAMED_DAMAGE]


def _picture(scores: Scores, errors: breakdown.ImageErrors) -> str:
    sample, found = scores.samples[errors.image], scores.found[errors.image]
    scale = PICTURE_SIDE / max(sample.size_wh)
    width, height = (max(1, round(side * scale)) for side in sample.size_wh)
    picture = resize(load_pixels(sample), (width, height)).copy()

    def outline(xyxy: Any, colour: tuple[int, int, int], thickness: int) -> None:
        left, top, right, bottom = (np.array(xyxy) * scale).round().astype(int).tolist()
        cv2.rectangle(picture, (left, top), (right, bottom), colour, thickness)

    unnamed = _unnamed(scores, errors)
    for row, match in enumerate(scores.matching.matches[errors.image]):
        if row in unnamed:
            outline(found.xyxy[row], UNNAMED_BGR, 2)
        elif match >= FALSE:
            outline(found.xyxy[row], *((FALSE_BGR, 2) if match == FALSE else (CORRECT_BGR, 1)))
    for row in errors.missed:
        outline(sample.instances[row].xyxy, MISSED_BGR, 2)
    return base64.b64encode(
        cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
    ).decode()
