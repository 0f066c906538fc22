"""Scores detections against labels."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.data.axes import axis_of, has_outline
from aero_perception.data.class_names import class_key, first_spellings
from aero_perception.data.samples import Instance, Sample
from aero_perception.training.coco_matching import FALSE, Matching, match

THRESHOLDS = np.arange(0.3, 0.91, 0.05).round(2)  # from where a part has only one class
DEFECT_THRESHOLDS = np.arange(0.15, 0.81, 0.025).round(3)
MAX_FALSE_DEFECTS = 0.9  # an image; an inspector who gets more stops looking
MAX_FLAGGED_SHARE = 0.05  # of sound pictures
MIN_STILL_CAUGHT = 0.95  # of the defective pictures that a lower threshold would catch


@dataclass(frozen=True)
class OperatingPoint:
    """The figures at one score threshold and IoU 0.5. Each is None if nothing was counted."""

    threshold: float
    precision: float | None
    recall: float | None
    false_per_image: float

    @property
    def f1(self) -> float:
        """The F1 score. For a set without objects, it is a figure that falls with false alarms."""
        if self.recall is None:
            return 1 / (1 + self.false_per_image)
        if not self.precision or not self.recall:
            return 0.0
        return 2 * self.precision * self.recall / (self.precision + self.recall)


@dataclass(frozen=True)
class Scores:
    """Detections with their verdicts. The APs are None for a set without objects."""

    samples: Sequence[Sample] = field(repr=False)
    found: Sequence[Detections] = field(repr=False)
    class_names: tuple[str, ...]
    counts: Callable[[Instance], bool] = field(repr=False)
    object_count: int
    matching: Matching = field(repr=False)
    sets: Sequence[Scores] = field(default=(), repr=False)  # if it joins several

    @property
    def map50(self) -> float | None:
        return _mean_precision(self.matching.precision[0])

    @property
    def map(self) -> float | None:
        return _mean_precision(self.matching.precision)

    @property
    def ap50_by_class(self) -> dict[str, float]:
        curves = zip(self.class_names, self.matching.precision[0].T, strict=True)
        return {name: float(curve.mean()) for name, curve in curves if curve[0] >= 0}

    def at(self, threshold: float) -> OperatingPoint:
        scores = np.concatenate([detections.scores for detections in self.found])
        verdicts = np.concatenate(self.matching.matches)[scores >= threshold]
        hits, false = int((verdicts >= 0).sum()), int((verdicts == FALSE).sum())
        return OperatingPoint(
            threshold,
            hits / (hits + false) if hits + false else None,
            hits / self.object_count if self.object_count else None,
            false / len(self.samples),
        )

    def recall_by_class(self, threshold: float) -> dict[str, float]:
        totals: Counter[str] = Counter()
        hits: Counter[str] = Counter()
        for sample, found, matches in zip(
            self.samples, self.found, self.matching.matches, strict=True
        ):
            matched = set(matches[found.scores >= threshold].tolist())
            for row, item in enumerate(sample.instances):
                if self.counts(item) and not item.ignore:
                    totals[class_key(item.label)] += 1
                    hits[class_key(item.label)] += row in matched
        keys = {name: class_key(name) for name in self.class_names}
        return {name: hits[key] / totals[key] for name, key in keys.items() if totals[key]}

    def for_any_class(self, threshold: float) -> OperatingPoint:
        """The scores if a detection on an object is a hit, whatever its class."""
        samples = [
            replace(sample, instances=tuple(replace(item, label="") for item in sample.instances))
            for sample in self.samples
        ]
        reported = (each.at_threshold(threshold) for each in self.found)
        found = [Detections(d.xyxy, d.scores, d.class_ids * 0, ("",)) for d in reported]
        return score_detections(samples, found, (), self.counts).at(threshold)

    def alarm_scores(self, *, defective: bool) -> Floats:
        """The highest threshold that flags each picture with labels, or each without."""
        pairs = zip(self.samples, self.found, strict=True)
        return np.array([alarm_score(d) for s, d in pairs if bool(s.instances) == defective])

    def by_mask(self) -> Scores | None:
        """The same detections matched by their masks, in the sets whose labels have masks."""
        masked = [
            each
            for each in self.sets or [self]
            if any(has_outline(item) for sample in each.samples for item in sample.instances)
        ]
        if self.found[0].masks is None or not masked:
            return None

        def counts(item: Instance) -> bool:
            return self.counts(item) and bool(item.polygons)

        return score_detections(*_joined(masked), self.class_names, counts, by_mask=True)

    def trait_errors(self, threshold: float, axis_classes: Sequence[str]) -> dict[str, Any]:
        """The errors in axis, direction and visibility of the parts that were found."""
        axis_keys = {class_key(name) for name in axis_classes}
        angles, signs, visibilities = [], [], []
        for sample, found, matches in zip(
            self.samples, self.found, self.matching.matches, strict=True
        ):
            for row in np.flatnonzero((matches >= 0) & (found.scores >= threshold)):
                truth = sample.instances[matches[row]]
                axis = axis_of(truth) if class_key(truth.label) in axis_keys else None
                if found.axes is not None and axis is not None and any(axis):
                    # A withheld axis counts as the worst one, and a withheld sign as wrong.
                    cosine = float(np.nan_to_num(found.axes[row] @ axis))
                    angles.append(math.degrees(math.acos(min(1.0, abs(cosine)))))
                    if truth.axis is not None and found.axis_signed is not None:
                        signs.append(cosine > 0 and found.axis_signed[row])
                if found.visibility is not None and truth.visibility is not None:
                    visibilities.append(abs(found.visibility[row] - truth.visibility))
        visibilities = [error for error in visibilities if math.isfinite(error)]
        return {
            "axis_error_median_deg": float(np.median(angles)) if angles else None,
            "head_told_from_tip": float(np.mean(signs)) if signs else None,
            "visibility_error_mean": float(np.mean(visibilities)) if visibilities else None,
        }


def score_detections(
    samples: Sequence[Sample],
    found: Sequence[Detections],
    class_names: Sequence[str],
    counts: Callable[[Instance], bool] = lambda _: True,
    by_mask: bool = False,
) -> Scores:
    """Scores detections against labels. Objects that fail `counts` are ignored."""
    instances = [instance for sample in samples for instance in sample.instances]
    names = (*class_names, *found[0].class_names, *(item.label for item in instances))
    all_names = tuple(first_spellings(names).values())
    object_count = sum(counts(item) and not item.ignore for item in instances)
    matching = match(samples, found, all_names, counts, by_mask)
    return Scores(samples, found, all_names, counts, object_count, matching)


def score_together(sets: Sequence[Scores], class_names: Sequence[str]) -> Scores:
    """The scores of several sets as one."""
    return replace(score_detections(*_joined(sets), class_names, sets[0].counts), sets=sets)


def _joined(sets: Sequence[Scores]) -> tuple[list[Sample], list[Detections]]:
    samples = [sample for scores in sets for sample in scores.samples]
    return samples, [detections for scores in sets for detections in scores.found]


def best_threshold(sets: Sequence[Scores]) -> float:
    """The middle of the thresholds whose mean F1 is within half a point of the best."""
    f1 = np.array([np.mean([scores.at(value).f1 for scores in sets]) for value in THRESHOLDS])
    good = THRESHOLDS[f1 >= f1.max() - 0.005]
    return float(good[len(good) // 2])


def alarm_score(found: Detections) -> float:
    damage = () if found.damage_scores is None else found.damage_scores
    return float(max((0, *found.scores, *damage)))


def recall_threshold(sets: Sequence[Scores]) -> float:
    """The lowest threshold whose false detections an inspector can bear.

    It is then raised until sound pictures are quiet, but not so far that the model falls silent.
    """
    chosen = float(DEFECT_THRESHOLDS[-1])
    for threshold in DEFECT_THRESHOLDS[::-1].tolist():
        if any(each.for_any_class(threshold).false_per_image > MAX_FALSE_DEFECTS for each in sets):
            break
        chosen = threshold
    defective = np.concatenate([each.alarm_scores(defective=True) for each in sets])
    least_caught = MIN_STILL_CAUGHT * (defective >= chosen).sum()
    for higher in DEFECT_THRESHOLDS[chosen < DEFECT_THRESHOLDS].tolist():
        if is_quiet(sets, chosen) or (defective >= higher).sum() < least_caught:
            break
        chosen = higher
    return chosen


def is_quiet(sets: Sequence[Scores], threshold: float) -> bool:
    """Whether few enough of each set's sound pictures are flagged."""
    sound = (each.alarm_scores(defective=False) for each in sets)
    return all((own >= threshold).sum() <= MAX_FLAGGED_SHARE * len(own) for own in sound)


def _mean_precision(precision: Floats) -> float | None:
    scored = precision[precision >= 0]
    return float(scored.mean()) if scored.size else None
