"""The evaluation report: one HTML page that needs no other file."""

from __future__ import annotations

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import cv2

from aero_perception.core.arrays import Integers
from aero_perception.core.detections import UNNAMED_DAMAGE
from aero_perception.core.outputs import Outputs
from aero_perception.core.resizing import fitted_size, resize
from aero_perception.data.pixels import load_pixels
from aero_perception.data.splits import SCORED_WHOLE
from aero_perception.media.pages import render_page
from aero_perception.training import breakdown
from aero_perception.training.coco_matching import FALSE
from aero_perception.training.metrics import Scores, score_detections

REPORT_FILE = "index.html"
WORST_IMAGES = 12
PICTURE_SIDE = 1400  # at most


class _ClassRow(NamedTuple):
    name: str
    objects: int
    correct: int
    false: int
    ap50: float | None
    taken_for: str | None  # the class that its objects are most often given instead


class _WorstImage(NamedTuple):
    name: str
    size_wh: tuple[int, int]
    jpeg_base64: str
    boxes: list[tuple[Sequence[float], str, str]]  # xyxy, what it is called, and its kind
    missed: int
    false: int
    unnamed: int


_OUTPUTS = Outputs("eval", "--report")


def check_report_folder(folder: Path) -> None:
    """Refuses a folder whose page is not an earlier report."""
    _OUTPUTS.check(folder / REPORT_FILE)


def write_report(
    folder: Path, scores: Scores, figures: Mapping[str, Any], further_figures: Sequence[str] = ()
) -> Path:
    """Writes the page. `figures` is as in `aero eval --json`, and `further_figures` is text."""
    threshold, warnings = figures["threshold"], figures.get("warnings", ())
    # Only a threshold makes `damage` of a detection whose class is unsure.
    found = [detections.at_threshold(threshold) for detections in scores.found]
    reported = score_detections(scores.samples, found, scores.class_names, scores.counts)
    errors = [e for e in breakdown.image_errors(reported, threshold) if e.missed or e.false]
    errors.sort(key=lambda image: len(image.missed) + len(image.false), reverse=True)
    confusion = breakdown.confusion_matrix(reported, threshold)
    page = render_page(
        Path(__file__).with_name("report.html"),
        figures=figures,
        further_figures=further_figures,
        warnings=warnings,
        scored_whole=any(SCORED_WHOLE in warning for warning in warnings),
        unnamed=sum(len(_unnamed(reported, image)) for image in errors),
        class_names=scores.class_names,
        curves=_curves(scores),
        confusion=confusion.tolist(),
        by_class=_by_class(scores, confusion),
        by_size=breakdown.by_size(scores),
        by_occlusion=breakdown.by_occlusion(scores),
        worst=[_worst_image(reported, image) for image in errors[:WORST_IMAGES]],
    )
    _OUTPUTS.write(folder / REPORT_FILE, page.encode(errors="replace"))
    return folder / REPORT_FILE


def _by_class(scores: Scores, confusion: Integers) -> list[_ClassRow]:
    """The table's rows: the lowest AP first, then classes that were detected but not labelled."""
    rows, ap50 = [], scores.ap50_by_class
    has_unnamed = any(found.damage_scores is not None for found in scores.found)
    for index, name in enumerate(scores.class_names):
        objects, correct = int(confusion[index].sum()), int(confusion[index, index])
        false = int(confusion[:, index].sum()) - correct
        instead = confusion[index, :-1].copy()
        instead[index] = 0
        taken_for = scores.class_names[instead.argmax()] if instead.any() else None
        if objects or (false and not (has_unnamed and name == UNNAMED_DAMAGE)):
            rows.append(_ClassRow(name, objects, correct, false, ap50.get(name), taken_for))
    return sorted(rows, key=lambda row: (row.ap50 is None, row.ap50 or 0))


def _curves(scores: Scores) -> dict[str, str]:
    """Each class's precision over recall, as SVG points in a square of 100."""
    return {
        name: " ".join(f"{recall},{100 * (1 - value):.1f}" for recall, value in enumerate(curve))
        for name, curve in zip(scores.class_names, scores.matching.precision[0].T, strict=True)
        if curve[0] >= 0
    }


def _unnamed(scores: Scores, errors: breakdown.ImageErrors) -> list[int]:
    """The rows of the detections whose class is only `damage`."""
    found = scores.found[errors.image]
    if found.damage_scores is None:
        return []
    return [row for row in errors.false if found.labels[row] == UNNAMED_DAMAGE]


def _worst_image(scores: Scores, errors: breakdown.ImageErrors) -> _WorstImage:
    sample, found = scores.samples[errors.image], scores.found[errors.image]
    side = min(PICTURE_SIDE, max(sample.size_wh))
    picture = resize(load_pixels(sample), fitted_size(sample.size_wh, (side, side)))
    jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
    unnamed, labels = _unnamed(scores, errors), found.labels
    boxes: list[tuple[Sequence[float], str, str]] = []
    for row, match in enumerate(scores.matching.matches[errors.image]):
        if match >= FALSE:
            kind = "unnamed" if row in unnamed else "false" if match == FALSE else "correct"
            name = f"{'false ' * (kind == 'false')}{labels[row]} {found.scores[row]:.2f}"
            boxes.append((found.xyxy[row].tolist(), name, kind))
    missed = [sample.instances[row] for row in errors.missed]
    boxes += [(item.xyxy, f"missed {item.label}", "missed") for item in missed]
    return _WorstImage(
        sample.path.name,
        sample.size_wh,
        base64.b64encode(jpeg).decode(),
        sorted(boxes, key=lambda box: box[2] == "correct"),  # errors are named first
        len(missed),
        len(errors.false) - len(unnamed),
        len(unnamed),
    )
