"""The picking benchmark's own judgement, on the bundled frames."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.bench.picks.heaps import best_pick_figures, read_heaps
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.picking.picker import Picker

PARAMETERS = {"gripper_opening": 0.032, "finger_width": 0.006, "finger_thickness": 0.002}
PARAMETERS |= {"device": "cpu"}


@pytest.fixture(scope="module")
def heaps():
    return list(read_heaps(SAMPLE_FOLDER))


def test_a_good_pick_is_told_from_one_that_is_off_or_of_another_class(heaps):
    heap, picker = heaps[4], Picker(PARAMETERS)
    result = picker.pick(heap.as_sensed(np.random.default_rng(0)))
    verdict = heap.judge(result, picker.tool)
    assert verdict.good and verdict.position_error < 0.003 and not verdict.collides

    found, best = result.detections, result.picks[0]
    renamed = replace(found, class_ids=(found.class_ids + 1) % len(found.class_names))
    assert not heap.judge(replace(result, detections=renamed), picker.tool).good
    lower = best.position - Rotation.from_quat(best.orientation).apply([0, 0, 0.02])
    result.located[result.ranked_rows[0]] = best._replace(position=lower)
    sunk = heap.judge(result, picker.tool)
    assert sunk.collides and sunk.position_error > 0.017


def test_no_pick_where_a_part_is_pickable_counts_as_a_miss(heaps):
    figures = best_pick_figures(heaps[:2], Picker(PARAMETERS | {"score_threshold": 1}))
    assert figures["No pick, though a part is pickable"] == "2"
    assert figures["The best pick is real, of the right class and 90% visible"].startswith("0 of 2")
