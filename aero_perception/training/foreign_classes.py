"""Scoring on labels whose classes the model does not have."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace

from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.data.class_names import class_key
from aero_perception.data.samples import Sample

ANY_CLASS = "any class"

log = logging.getLogger("aero_perception")


def with_matched_classes(
    samples: Sequence[Sample], found: Sequence[Detections], model: ModelDescription
) -> tuple[Sequence[Sample], Sequence[Detections]]:
    """Merges all classes into one if the model and the labels share no name, as with BOP.

    A two-stage model keeps its names, because its figures for any class are given beside them.
    """
    labels = {item.label for sample in samples for item in sample.instances}
    known = set(map(class_key, model.class_names))
    unknown = sorted(name for name in labels if class_key(name) not in known)
    if not unknown:
        return samples, found
    if len(unknown) < len(labels) or model.two_stage:
        log.warning("The model has no class %s, which scores 0.", ", ".join(unknown))
        return samples, found
    log.warning(
        "The labels (%s) share no class with the model (%s), so classes are ignored: "
        "a detection on an object is right, whatever it is called.",
        *(", ".join(unknown), ", ".join(model.class_names)),
    )
    return (
        [
            replace(each, instances=tuple(replace(i, label=ANY_CLASS) for i in each.instances))
            for each in samples
        ],
        [replace(each, class_ids=each.class_ids * 0, class_names=(ANY_CLASS,)) for each in found],
    )
