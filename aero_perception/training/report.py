"""The evaluation report: one HTML page that needs no other file."""

from __future__ import annotations

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.errors import InputError
from aero_perception.core.resizing import resize
from aero_perception.data.pixels import load_pixels
from aero_perception.media.pages import render_page
from aero_perception.training import breakdown
from aero_perception.training.coco_matching import FALSE
from aero_perception.training.metrics import Scores

REPORT_FILE = "index.html"
GENERATOR_TAG = b'<meta name="generator" content="aero eval">'
WORST_IMAGES = 8
PICTURE_SIDE = 900
CORRECT_BGR, FALSE_BGR, MISSED_BGR = (115, 158, 0), (0, 60, 230), (0, 215, 255)


def check_report_folder(folder: Path) -> None:
    """An earlier report may be replaced, but nobody else's page."""
    page = folder / REPORT_FILE
    if page.exists() and GENERATOR_TAG not in page.read_bytes():
        raise InputError(f"{page} is not a report of aero eval. Choose another --report folder.")


def write_report(folder: Path, scores: Scores, figures: Mapping[str, Any]) -> Path:
    """`figures` is what `aero eval --json` writes."""
    threshold = figures["threshold"]
    errors = [e for e in breakdown.image_errors(scores, threshold) if e.missed or e.false]
    errors.sort(key=lambda image: len(image.missed) + len(image.false), reverse=True)
    page = render_page(
        Path(__file__).with_name("report.html"),
        figures=figures,
        class_names=scores.class_names,
        curves=_curves(scores),
        confusion=breakdown.confusion_matrix(scores, threshold).tolist(),
        by_size=breakdown.by_size(scores),
        by_occlusion=breakdown.by_occlusion(scores),
        worst=[
            (scores.samples[image.image].path.name, image, _picture(scores, image, threshold))
            for image in errors[:WORST_IMAGES]
        ],
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / REPORT_FILE).write_text(page, encoding="utf-8", errors="replace")
    return folder / REPORT_FILE


def _curves(scores: Scores) -> dict[str, str]:
    """Each class's precision over recall, as SVG points in a square of 100."""
    return {
        name: " ".join(f"{recall},{100 * (1 - value):.1f}" for recall, value in enumerate(curve))
        for name, curve in zip(scores.class_names, scores.matching.precision[0].T, strict=True)
        if curve[0] >= 0
    }


def _picture(scores: Scores, errors: breakdown.ImageErrors, threshold: float) -> str:
    sample, found = scores.samples[errors.image], scores.found[errors.image]
    scale = PICTURE_SIDE / max(sample.size_wh)
    width, height = (max(1, round(side * scale)) for side in sample.size_wh)
    picture = resize(load_pixels(sample), (width, height)).copy()

    def outline(xyxy: Any, colour: tuple[int, int, int], thickness: int) -> None:
        left, top, right, bottom = (np.array(xyxy) * scale).round().astype(int).tolist()
        cv2.rectangle(picture, (left, top), (right, bottom), colour, thickness)

    for row, match in enumerate(scores.matching.matches[errors.image]):
        if found.scores[row] >= threshold and match >= FALSE:
            outline(found.xyxy[row], *((FALSE_BGR, 2) if match == FALSE else (CORRECT_BGR, 1)))
    for row in errors.missed:
        outline(sample.instances[row].xyxy, MISSED_BGR, 2)
    return base64.b64encode(
        cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
    ).decode()
