"""Depth that repeats is frozen once the picture shows another scene."""

from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.status import Status
from aero_perception.picking.scene.frozen_depth import FROZEN_DEPTH, FrozenDepthWatch
from toy_pile import FLOOR, Pile

PILE, OTHER_PILE = (Pile().walls().bolt((x, 0)).capture(noise=0) for x in (0, 0.05))


def outdated(steps, shows_parts=True):
    """For each step of a picture and a depth."""
    watch, before, answers = FrozenDepthWatch(), None, []
    for image, depth in steps:
        capture = replace(PILE, image=image, depth=depth, depth_repeats=depth is before)
        answers.append(watch.is_outdated(capture, shows_parts))
        before = depth
    return answers


@pytest.mark.parametrize(
    ("picture", "depth", "expected"),
    [
        (OTHER_PILE.image, PILE.depth, True),
        (OTHER_PILE.image, OTHER_PILE.depth, False),
        (PILE.image, PILE.depth, False),
        ((PILE.image * 0.7).astype(np.uint8), PILE.depth, False),
    ],
    ids=["frozen", "both change", "still", "less light"],
)
def test_repeated_depth_is_frozen_once_the_picture_shows_another_scene(picture, depth, expected):
    assert outdated([(PILE.image, PILE.depth), (picture, depth)]) == [False, expected]


def test_with_no_part_known_only_a_sensors_depth_can_be_frozen():
    changing = [(PILE.image, PILE.depth + 0.001 * step) for step in range(6)]
    change = (OTHER_PILE.image, changing[-1][1])
    assert outdated([*changing, change], shows_parts=False)[-1]
    assert not outdated([changing[-1], change], shows_parts=False)[-1]
    rough = Pile().capture().depth
    assert outdated([(PILE.image, rough), (OTHER_PILE.image, rough)], shows_parts=False)[-1]


@pytest.mark.parametrize("follow_bin", [False, True])
def test_a_bin_that_is_filled_under_frozen_depth_is_not_empty(follow_bin):
    pile = Pile().walls()
    given = {"bin_floor": [0, 0, FLOOR], "bin_size": [0.2, 0.12, 0.05], "follow_bin": follow_bin}
    picker, bare = pile.picker(**given), pile.capture()
    assert picker.pick(bare).status is Status.EMPTY
    result = picker.pick(replace(bare, image=PILE.image, depth_repeats=True))
    assert (result.status, result.reason) == (Status.NO_3D, FROZEN_DEPTH)
