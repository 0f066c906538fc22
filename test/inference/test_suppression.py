import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aero_perception.core.footprints import footprint_overlap
from aero_perception.inference.suppression import SAME_FOOTPRINT, find_clusters


def iou(a, b):
    shared = max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))
    return shared / ((a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared)


def reference_nmw(candidates, limit):
    """The paper's procedure, one box at a time."""
    left = sorted(candidates, key=lambda candidate: -candidate[1])
    merged = []
    while left:
        top_box, top_score, top_class = left[0]
        cluster = [c for c in left if c[2] == top_class and iou(c[0], top_box) > limit]
        left = [c for c in left if c not in cluster]
        weights = [score * iou(box, top_box) for box, score, _ in cluster]
        box = [
            sum(w * c[0][edge] for w, c in zip(weights, cluster, strict=True)) / sum(weights)
            for edge in range(4)
        ]
        merged.append((box, top_score, top_class))
    return merged


def nmw(candidates, limit, footprints=None):
    xyxy = np.array([c[0] for c in candidates], np.float32).reshape(-1, 4)
    scores = np.array([c[1] for c in candidates], np.float32)
    class_ids = np.array([c[2] for c in candidates], np.int64)
    order = np.argsort(-scores)
    xyxy, scores, class_ids = xyxy[order], scores[order], class_ids[order]
    footprints = None if footprints is None else footprints[order]
    clusters = find_clusters(xyxy, limit, class_ids, footprints)
    tops, boxes = clusters.tops, clusters.means(xyxy, scores)
    return list(zip(boxes.tolist(), scores[tops].tolist(), class_ids[tops].tolist(), strict=True))


corners, sides = st.integers(0, 25), st.integers(1, 40)
boxes = st.builds(lambda x, y, w, h: (x, y, x + w, y + h), corners, corners, sides, sides)
scores = st.integers(1, 1024).map(lambda step: step / 1024)
piles = st.lists(st.tuples(boxes, scores, st.integers(0, 2)), max_size=40, unique_by=lambda c: c[1])
# No IoU of these boxes equals an odd 1/65536, where rounding would decide.
limits = st.sampled_from([13107 / 65536, 32769 / 65536, 45875 / 65536])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(piles, limits)
def test_nmw_agrees_with_the_reference(candidates, limit):
    found, expected = nmw(candidates, limit), reference_nmw(candidates, limit)
    assert [row[1:] for row in found] == [row[1:] for row in expected]
    np.testing.assert_allclose([r[0] for r in found], [r[0] for r in expected], atol=1e-3)


@settings(derandomize=True, deadline=None)
@given(piles, limits)
def test_the_order_of_candidates_does_not_matter(candidates, limit):
    forward, backward = nmw(candidates, limit), nmw(candidates[::-1], limit)
    np.testing.assert_allclose([r[0] for r in forward], [r[0] for r in backward], atol=1e-3)


@settings(derandomize=True, deadline=None)
@given(piles, limits)
def test_footprints_that_agree_change_nothing(candidates, limit):
    alike = np.tile(np.float32([9, 9, 20, 0, 20]), (len(candidates), 1))
    assert nmw(candidates, limit, alike) == nmw(candidates, limit)


def test_footprints_agree_by_the_measure_that_training_uses():
    rng, candidates = np.random.default_rng(0), [((0, 0, 9, 9), score, 0) for score in (0.9, 0.8)]
    x, y, slants = *rng.uniform(1, 6, (2, 200, 2)), rng.uniform(-0.9, 0.9, (200, 2))
    pairs = np.float32(np.dstack([rng.normal(0, 1.5, (200, 2, 2)), x * x, x * y * slants, y * y]))
    agree = footprint_overlap(pairs[:, 0], pairs[:, 1]) > SAME_FOOTPRINT
    assert [len(nmw(candidates, 0.5, pair)) == 1 for pair in pairs] == agree.tolist()
    assert 0.2 < agree.mean() < 0.8


def bar(x, y, slant):
    """The box and the footprint of a bolt of 100 by 10 px, at 45 degrees one way or the other."""
    along, across = 100**2 / 12, 10**2 / 12
    footprint = x, y, (along + across) / 2, slant * (along - across) / 2, (along + across) / 2
    return (x - 39, y - 39, x + 39, y + 39), footprint


@pytest.mark.parametrize(
    ("other", "parts"),
    [(bar(107, 93, 1), 2), (bar(100, 100, -1), 2), (bar(104, 102, 1), 1)],
    ids=["side by side", "crossed", "the same bolt"],
)
def test_slanted_neighbours_stay_apart_though_their_boxes_overlap(other, parts):
    boxes, footprints = zip(bar(100, 100, 1), other, strict=True)
    candidates = [(boxes[0], 0.9, 0), (boxes[1], 0.8, 0)]
    assert len(nmw(candidates, 0.5)) == 1
    assert len(nmw(candidates, 0.5, np.float32(footprints))) == parts


def test_more_boxes_than_one_block_holds_agree_with_the_reference():
    rng = np.random.default_rng(0)
    corners = rng.integers(0, 90, (700, 2))
    boxes = np.hstack([corners, corners + rng.integers(10, 40, (700, 2))]).tolist()
    candidates = [(box, (row + 1) / 1024, row % 2) for row, box in enumerate(boxes)]
    found, expected = nmw(candidates, 32769 / 65536), reference_nmw(candidates, 32769 / 65536)
    assert [row[1:] for row in found] == [row[1:] for row in expected]
    np.testing.assert_allclose([r[0] for r in found], [r[0] for r in expected], atol=1e-3)


def test_a_worked_example():
    # The second box has IoU 0.8 with the first, so the weights are 0.9 and 0.5 * 0.8.
    [(box, score, _)] = nmw([((0, 0, 10, 10), 0.9, 0), ((0, 0, 8, 10), 0.5, 0)], 0.5)
    np.testing.assert_allclose(box, [0, 0, (9 + 3.2) / 1.3, 10], rtol=1e-6)
    assert score == np.float32(0.9)
