import numpy as np

from aero_perception.core.segmenter_folder import FEATURE_COUNT
from aero_perception.core.segmenter_maps import OFFSETS, SegmenterMaps, offset_windows
from aero_perception.picking.proposals.grouping import group


def maps_of(instances, across=0.01):
    """What a network would give whose affinity between different objects is `across`."""
    affinities = np.zeros((len(OFFSETS), *instances.shape), np.float32)
    for affinity, offset in zip(affinities, OFFSETS, strict=True):
        here, there = offset_windows(instances.shape, *offset)
        affinity[here] = np.where(instances[here] == instances[there], 0.99, across)
    foreground = (instances > 0).astype(np.float32)
    return SegmenterMaps(foreground, foreground, affinities)


def boxes(maps):
    return sorted(map(tuple, group(maps).boxes.tolist()))


def two_that_touch():
    instances = np.zeros((40, 60), int)
    instances[10:30, 5:25], instances[15:25, 25:50] = 1, 2
    return instances


def test_objects_that_touch_are_apart():
    assert boxes(maps_of(two_that_touch())) == [(5, 10, 25, 30), (25, 15, 50, 25)]


def test_a_doubtful_boundary_gives_the_pieces_and_their_union():
    found = boxes(maps_of(two_that_touch(), across=0.4))
    assert found == [(5, 10, 25, 30), (5, 10, 50, 30), (25, 15, 50, 25)]


def test_an_object_is_joined_across_one_that_covers_its_middle():
    instances = np.zeros((40, 60), int)
    instances[16:24, 5:55], instances[5:35, 27:33] = 1, 2
    assert boxes(maps_of(instances)) == [(5, 16, 55, 24), (27, 5, 33, 35)]


def test_a_body_with_its_thin_shaft_is_no_repeat_of_the_body():
    instances = np.zeros((40, 60), int)
    instances[5:35, 5:35], instances[18:22, 35:55] = 1, 2
    regions = group(maps_of(instances, across=0.4))
    with_body = np.flatnonzero(regions.boxes[:, 0] == 5)
    assert regions.likeness(with_body).round(2).tolist() == [[1, 0.6], [0.6, 1]]


def test_no_foreground_gives_no_regions():
    assert group(maps_of(np.zeros((8, 8), int))).features.shape == (0, FEATURE_COUNT)
