"""The parts of labelled pictures that hold no defect, which stand in for sound parts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.boxes import areas, intersections
from aero_perception.data.samples import Sample

CLEARANCE = 0.02  # of the picture's longer side, because defects fade out beyond their boxes
DIFFUSE_AREA_SHARE = 1 / 9
CROP_SHARE = 0.5  # of the picture's width and height
_PLACES = np.stack(np.meshgrid(*[np.linspace(0, 1, 21)] * 2), axis=-1).reshape(-1, 2)


def diffuse_classes(samples: Iterable[Sample]) -> set[str]:
    """The classes whose median box is large, such as crazing. They extend beyond their labels."""
    shares = defaultdict(list)
    for sample in samples:
        for item, area in zip(sample.instances, areas(boxes_of(sample)), strict=True):
            shares[item.label].append(area / np.prod(sample.size_wh))
    return {name for name, own in shares.items() if np.median(own) > DIFFUSE_AREA_SHARE}


def boxes_of(sample: Sample) -> Floats:
    return np.array([item.xyxy for item in sample.instances], float).reshape(-1, 4)


def clear_of(windows: Floats, boxes: Floats, picture_wh: Sequence[int]) -> Flags:
    grown = boxes + CLEARANCE * max(picture_wh) * np.array([-1, -1, 1, 1])
    return np.asarray(~(intersections(windows, grown) > 0).any(axis=1))


def possible_windows(sample: Sample, share: float) -> Floats:
    """(N, 4) whole-pixel windows on a grid, each that share of the picture's width and height."""
    size_wh = np.maximum(1, np.round(share * np.array(sample.size_wh)))
    corners = np.round(_PLACES * (sample.size_wh - size_wh))
    return np.hstack([corners, corners + size_wh])


def label_free_crops(
    samples: Iterable[Sample], diffuse: Collection[str], share: float = CROP_SHARE
) -> list[Sample]:
    """One defect-free crop, at a seeded random place, of each defective picture that has one."""
    rng, crops = np.random.default_rng(0), []
    for sample in samples:
        if sample.instances and not any(item.label in diffuse for item in sample.instances):
            windows = possible_windows(sample, share)
            if len(free := windows[clear_of(windows, boxes_of(sample), sample.size_wh)]):
                crops.append(crop_of(sample, rng.choice(free)))
    return crops


def crop_of(sample: Sample, window: Floats) -> Sample:
    """A window of a sample, as a sample without labels."""
    left, top, right, bottom = window.astype(int).tolist()
    return Sample(sample.path, (right - left, bottom - top), (), window=(left, top, right, bottom))
