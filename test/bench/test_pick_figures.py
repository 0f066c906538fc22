"""The picking benchmark's own judgement, on the bundled frames."""

from dataclasses import replace

import numpy as np
import pytest

from aero_perception.bench.pick_heaps import best_pick_figures, read_heaps
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.inference.engine import Engine
from aero_perception.picking.assessment import PickRules, assess_picks
from aero_perception.picking.fingers import Gripper

GRIPPER = Gripper(0.032, 0.006, 0.002)


@pytest.fixture(scope="module")
def heaps():
    with Engine("parts", "cpu") as engine:
        return [(heap, engine.detect(heap.image)) for heap in read_heaps(SAMPLE_FOLDER)]


def test_a_good_pick_is_told_from_one_that_is_off_or_of_another_class(heaps):
    heap, found = heaps[4]
    result = assess_picks(found, heap.as_sensed(np.random.default_rng(0)), GRIPPER, PickRules())
    poses, row = result.poses, result.picks[0]
    verdict = heap.judge(found, poses, row, GRIPPER)
    assert verdict.good and verdict.position_error < 0.003 and not verdict.collides

    sunk = replace(poses, positions=poses.positions - 0.02 * poses.rotations[:, :, 2])
    assert heap.judge(found, sunk, row, GRIPPER).collides
    assert heap.judge(found, sunk, row, GRIPPER).position_error > 0.017
    renamed = replace(found, class_ids=(found.class_ids + 1) % len(found.class_names))
    assert not heap.judge(renamed, poses, row, GRIPPER).good


def test_no_pick_where_a_part_is_pickable_counts_as_a_miss(heaps):
    figures = best_pick_figures(
        [(heap, found[:0]) for heap, found in heaps[:2]], GRIPPER, PickRules()
    )
    assert figures["No pick, though a part is pickable"] == "2"
    assert figures["The best pick is real, of the right class and 90% visible"].startswith("0 of 2")
