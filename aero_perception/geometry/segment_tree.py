"""Splits a foreground into superpixels, and merges them into a tree of nested regions.

The merging is agglomerative clustering with average linkage, as in GASP (Bailoni et al., 2022).
"""

from __future__ import annotations

import heapq
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.segmenter_maps import offset_windows
from aero_perception.geometry.morphology import square

SEED_BOUNDARY = 0.3  # a boundary of this strength already keeps superpixels apart
LEAST_AFFINITY = 0.05  # regions that are less alike are never merged


@dataclass(frozen=True)
class Node:
    """A region in the merge tree."""

    members: tuple[int, ...]  # superpixels
    cohesion: float  # the mean affinity between the two regions that it was made of; 1 for a leaf
    attraction: float  # the mean affinity to the region that it was merged with next, or 0


class Links(NamedTuple):
    """The edges of the superpixel graph, with a row for each pair that some offset joins."""

    first: Integers
    second: Integers
    totals: Floats  # of the affinities between them
    counts: Integers

    @classmethod
    def of(cls, labels: Integers, affinities: Floats, offsets: Sequence[tuple[int, int]]) -> Links:
        """Sums the affinities between superpixels.

        `affinities[k]` is the probability that a cell and the one `offsets[k]` away show one
        object.
        """
        count, keys, values = int(labels.max()) + 1, [], []
        for affinity, offset in zip(affinities, offsets, strict=True):
            here, there = offset_windows(labels.shape, *offset)
            first, second = labels[here], labels[there]
            joined = (first != second) & (first > 0) & (second > 0)
            first, second = first[joined].astype(np.int64), second[joined]
            keys.append(np.minimum(first, second) * count + np.maximum(first, second))
            values.append(affinity[here][joined])
        unique, which = np.unique(np.concatenate(keys), return_inverse=True)
        totals = np.bincount(which, np.concatenate(values))
        return cls(*np.divmod(unique, count), totals, np.bincount(which))


def superpixels(foreground: Flags, boundary: Floats) -> Integers:
    """Labels the superpixels, with 0 for the background.

    It is a watershed of the distance to boundaries, so that gaps in them do not leak.
    """
    inner = (foreground & (boundary < SEED_BOUNDARY)).astype(np.uint8)
    height = cv2.GaussianBlur(
        cv2.distanceTransform(inner, cv2.DIST_L2, 3) - 4 * boundary, (0, 0), 1
    )
    height[~foreground] = -np.inf
    rows, columns = height.shape
    padded = np.pad(height, 1, constant_values=-np.inf)
    highest, places = cv2.dilate(height, square(3)), np.flatnonzero(foreground)
    peaks = foreground & (height == highest)
    y, x = np.divmod(places, columns)
    steps = np.array([(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)])
    around = padded.ravel()[((y + 1) * (columns + 2) + x + 1)[:, None] + steps @ (columns + 2, 1)]
    uphill = np.arange(rows * columns)
    uphill[places] += (steps @ (columns, 1))[around.argmax(axis=1)] * ~peaks.ravel()[places]
    while not np.array_equal(farther := uphill[uphill[places]], uphill[places]):
        uphill[places] = farther
    return cv2.connectedComponents(peaks.astype(np.uint8))[1].ravel()[uphill].reshape(rows, columns)


def merge_tree(between: Links, count: int) -> list[Node]:
    """Every superpixel from 1 to below `count`, and then every union in the order of merging."""
    links: list[dict[int, tuple[float, float]]] = [{} for _ in range(count)]
    queue = []
    for a, b, total, pairs in zip(*(column.tolist() for column in between), strict=True):
        links[a][b] = links[b][a] = total, pairs
        queue.append((-total / pairs, a, b))
    heapq.heapify(queue)
    members: list[tuple[int, ...]] = [(label,) for label in range(count)]
    cohesions, attractions = [1.0] * count, [0.0] * count
    while queue and -queue[0][0] >= LEAST_AFFINITY:
        negated, a, b = heapq.heappop(queue)
        if attractions[a] or attractions[b]:
            continue
        attractions[a] = attractions[b] = -negated
        new, joined = len(members), links[a]
        for other, (total, pairs) in links[b].items():
            before = joined.get(other, (0.0, 0.0))
            joined[other] = before[0] + total, before[1] + pairs
        del joined[a], joined[b]
        for other, (total, pairs) in joined.items():
            links[other].pop(a, None)
            links[other].pop(b, None)
            links[other][new] = total, pairs
            heapq.heappush(queue, (-total / pairs, other, new))
        links.append(joined)
        members.append(members[a] + members[b])
        cohesions.append(-negated)
        attractions.append(0.0)
    return list(map(Node, members, cohesions, attractions))[1:]
