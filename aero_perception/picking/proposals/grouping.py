"""From the segmenter's maps to nested regions, each with the features that score it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage, sparse

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.segmenter_maps import NEIGHBOURS, OFFSETS, SegmenterMaps, offset_windows
from aero_perception.geometry.segment_tree import Links, merge_tree, superpixels

FOREGROUND = 0.5
MIN_CELLS = 8
SURE = 0.9  # a region that is drawn so strongly to another is only a piece
MOST_CANDIDATES = 1000  # bounds the time and the memory


@dataclass(frozen=True)
class Candidates:
    """Regions as sets of superpixels."""

    labels: Integers  # (rows, columns): each cell's superpixel, or 0
    members: Floats  # (N, superpixels + 1): 1 for those that a region holds, and else 0
    boxes: Integers  # (N, 4) in cells
    features: Floats  # (N, FEATURE_COUNT), each of the order of 1

    def sums(self, values: Floats | Flags) -> Floats:
        """The (N,) sums of a map over each region."""
        return self.members @ np.bincount(self.labels.ravel(), values.ravel())

    def patch(self, row: int) -> tuple[tuple[slice, slice], Flags]:
        """The rows and columns of a region's box, and its cells there."""
        x0, y0, x1, y1 = self.boxes[row].tolist()
        window = np.s_[y0:y1, x0:x1]
        return window, self.members[row][self.labels[window]] > 0

    def likeness(self, rows: Integers) -> Floats:
        """The lesser of the masks' IoU and the boxes' IoU, for each pair of these regions.

        A motor's shaft adds little to its mask, but much to its box.
        """
        members = self.members[rows]
        shared = (members * np.bincount(self.labels.ravel()).astype(np.float32)) @ members.T
        masks = shared / (shared.diagonal() + shared.diagonal()[:, None] - shared)
        return np.minimum(masks, pairwise_iou(self.boxes[rows], self.boxes[rows]))


def group(maps: SegmenterMaps) -> Candidates:
    labels = superpixels(maps.foreground > FOREGROUND, _boundary(maps))
    near = len(NEIGHBOURS)
    contacts = Links.of(labels, maps.affinities[:near], OFFSETS[:near])
    links = Links.of(labels, maps.affinities, OFFSETS)
    areas = np.bincount(labels.ravel())
    nodes = [node for node in merge_tree(links, len(areas)) if node.attraction < SURE]
    nodes = [node for node in nodes if areas[list(node.members)].sum() >= MIN_CELLS]
    nodes = sorted(nodes, key=lambda node: node.attraction - node.cohesion)[:MOST_CANDIDATES]

    windows = ndimage.find_objects(labels) if labels.any() else []
    edges = np.array([(0, 0, 0, 0), *((x.start, y.start, x.stop, y.stop) for y, x in windows)])
    members, boxes = np.zeros((len(nodes), len(areas)), np.float32), np.zeros((len(nodes), 4), int)
    for row, node in enumerate(nodes):
        members[row, node.members], own = 1, edges[list(node.members)]
        boxes[row] = *own[:, :2].min(axis=0), *own[:, 2:].max(axis=0)
    merges = np.reshape([(node.cohesion, node.attraction) for node in nodes], (-1, 2))
    features = np.column_stack([merges, *_features(maps, labels, members, contacts, links)])
    return Candidates(labels, members, boxes, features)


def _boundary(maps: SegmenterMaps) -> Floats:
    """For each cell, the greatest chance that a neighbour shows something else."""
    least = np.ones_like(maps.foreground)
    for affinity, offset in zip(maps.affinities, NEIGHBOURS, strict=False):
        here, there = offset_windows(least.shape, *offset)
        for window in (here, there):
            np.minimum(least[window], affinity[here], out=least[window])
    return 1 - least


def _features(
    maps: SegmenterMaps, labels: Integers, members: Floats, contacts: Links, links: Links
) -> list[Floats]:
    y, x = np.nonzero(labels)
    own, count, held = labels[y, x], members.shape[1], sparse.csr_matrix(members)

    def total(values: Floats | Flags) -> Floats:
        return held @ np.bincount(own, values, count)

    def inside_and_across(pairs: Links, values: Floats) -> tuple[Floats, Floats]:
        ends = np.append(pairs.first, pairs.second), np.append(pairs.second, pairs.first)
        reached = held @ sparse.csr_matrix((np.tile(values, 2), ends), (count, count))
        inside = np.asarray(reached.multiply(held).sum(axis=1)).ravel()
        return inside / 2, (np.asarray(reached.sum(axis=1)).ravel() - inside).clip(0)

    area, padded = total(np.ones(len(x))), np.pad(labels, 1, constant_values=-1)
    around = np.array([padded[y + dy, x + dx] for dy, dx in ((0, 1), (2, 1), (1, 0), (1, 2))])
    cut, bare = total((around < 0).sum(axis=0)), total((around == 0).sum(axis=0))
    (_, contact_sum), (_, contact), (inner_sum, outer_sum), (inner, outer) = (
        inside_and_across(each, values)
        for each in (contacts, links)
        for values in (each.totals, each.counts)
    )
    outline = cut + bare + contact
    mean_x, mean_y = total(x) / area, total(y) / area
    xx, yy = total(x * x) / area - mean_x**2 + 1 / 12, total(y * y) / area - mean_y**2 + 1 / 12
    spread = np.sqrt(xx * yy - (total(x * y) / area - mean_x * mean_y) ** 2)
    return [
        np.log(area) / 2 - 2.5,
        np.log(1.01 - total(maps.foreground[y, x]) / area) + 3,
        3 * total(maps.visibility[y, x]) / area - 2,
        np.log((inner - inner_sum + 1) / (inner + 30)) + 2,  # doubt that it is one
        np.log((outer_sum + 1) / (outer + 30)) + 2,  # doubt that it is whole
        np.log((outer_sum + 1) / area) / 2,
        4 * contact_sum / outline,
        contact / outline,
        4 * cut / outline,
        np.log(area / (4 * np.pi * spread)),  # how well it fills its ellipse
        np.log(outline / np.sqrt(area)) - 1.5,
    ]
