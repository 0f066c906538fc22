"""How good the best pick is, on simulated heaps that no model trained on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from aero_perception.bench.picks.judge import MIN_VISIBILITY, Heap, Judgement
from aero_perception.bench.tables import count_and_share
from aero_perception.bench.truth.pose_errors import INSIDE_95_PERCENT
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.picker import Picker
from aero_perception.shapes.catalogue import CATEGORIES
from aero_perception.synth.bin.views import BinViews
from aero_perception.synth.bin.writing import GENERATOR_VERSION
from aero_perception.synth.dataset.coco_folder import CocoFolder
from aero_perception.synth.dataset.filling import fill
from aero_perception.synth.render.frames import Frame
from aero_perception.synth.settings import VIEWS_A_SCENE, BinSettings, Condition

SETTINGS = BinSettings(seed=500, condition=Condition.STACKED, distance=0.5)


def _one_view_of_each(indices: Sequence[int]) -> list[Frame]:
    return [BinViews(SETTINGS, None)([VIEWS_A_SCENE * index])[0] for index in indices]


def render_heaps(folder: Path, count: int) -> None:
    recipe = {"scene": "picks", "generator_version": GENERATOR_VERSION, **asdict(SETTINGS)}
    fill(CocoFolder(folder, recipe, CATEGORIES), _one_view_of_each, 1, count)


def read_heaps(folder: Path) -> Iterator[Heap]:
    for frame in read_stored_frames(folder):
        yield Heap(frame.image, frame.depth, frame.intrinsics, frame.annotations)


def best_pick_figures(heaps: Iterable[Heap], picker: Picker) -> dict[str, str]:
    """Scores the best pick of each heap that has a pick or a pickable part."""
    best: list[Judgement] = []
    by_score, missed, without_pick = [], 0, 0
    gripper = picker.tool
    assert isinstance(gripper, Gripper)
    for index, heap in enumerate(heaps):
        picker.reset()
        result = picker.pick(heap.as_sensed(np.random.default_rng(index)))
        detections = result.detections
        if result.picks:
            best.append(heap.judge(result, gripper))
        elif heap.has_pickable_part(gripper):
            missed += 1
        else:
            without_pick += 1
            continue
        by_score.append(len(detections) > 0 and heap.part_under(detections, 0)[1])

    def percentiles(values: list[float], *shares: int) -> str:
        known = [value for value in values if np.isfinite(value)]
        figures = " / ".join(f"{np.percentile(known, share):.1f}" for share in shares if known)
        return f"{figures or '-'} ({len(known)} picks)"

    def share(flags: Iterable[bool], total: int) -> str:
        return count_and_share(sum(flags), total)

    on_a_part = [each for each in best if each.annotation]
    hidden = sum(e.annotation["visibility"] < MIN_VISIBILITY for e in best if e.annotation)
    return {
        "Heaps with no pickable part and no pick": str(without_pick),
        "The best pick is real, of the right class and 90% visible": share(
            (each.good for each in best), len(by_score)
        ),
        "The same for the highest score": share(by_score, len(by_score)),
        "No pick, though a part is pickable": str(missed),
        "The best pick is on no one part": str(len(best) - len(on_a_part)),
        "It is under 90% visible": str(hidden),
        "It is visible, but of another class": str(sum(not e.good for e in on_a_part) - hidden),
        "Position error in mm, median / 95%": percentiles(
            [1000 * each.position_error for each in best], 50, 95
        ),
        "Axis error of bolts in degrees, median": percentiles([e.axis_error for e in best], 50),
        "Tilt error of washers in degrees, median": percentiles([e.tilt_error for e in best], 50),
        "The truth lies inside the stated 95% ellipsoid": share(
            (each.mahalanobis < INSIDE_95_PERCENT for each in on_a_part), len(on_a_part)
        ),
        "A finger would hit something": share((e.collides for e in on_a_part), len(on_a_part)),
    }
