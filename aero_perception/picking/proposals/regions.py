"""Proposals for any rigid object: regions of the frame that may each be one whole object."""

from __future__ import annotations

import cv2
import numpy as np
from scipy import ndimage

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.detections import Detections
from aero_perception.core.masks import MASK_SIDE
from aero_perception.geometry.morphology import sides, square
from aero_perception.geometry.sampling import quantile
from aero_perception.geometry.segment_tree import merge_tree, superpixels
from aero_perception.picking.proposals.depth_cues import boundaries, raised
from aero_perception.picking.proposals.search_view import SearchView
from aero_perception.picking.scene.workspace import Workspace

OBJECT = "object"
MAX_REGIONS = 60
SURE = 0.7  # an affinity above this is no boundary at all
MIN_AREA = 40  # pixels of the searched view
# An object seen end on looks shorter than it is, and its box's diagonal is longer.
LENGTH_SLACK = (0.2, 1.4)


class RegionProposals:
    def __init__(self, device: str = "auto", threads: int | None = None) -> None:
        self._device, self._threads = device, threads

    def find(self, space: Workspace, size_range: tuple[float, float] = (0.005, 0.3)) -> Detections:
        """Best first, with boxes in the camera's pixels. Regions may overlap.

        `size_range` is the least and the greatest length, in metres, of what is looked for.
        """
        if not 0 <= size_range[0] <= size_range[1]:
            raise ValueError(f"size_range must be a least and a greatest length, not {size_range}")
        view = None if space.on_plane else SearchView.of(space)
        if view is None:
            return _detections([], [], [])
        boundary = boundaries(view)
        labels = superpixels(raised(view, space), boundary)
        affinity = 1 - cv2.dilate(boundary, square(2), anchor=(0, 0))
        nodes = merge_tree(labels, [affinity] * 2, [(1, 0), (0, 1)])
        areas = np.bincount(labels.ravel())
        edges = np.array(
            [(0, 0, 0, 0)]
            + [(x.start, y.start, x.stop, y.stop) for y, x in ndimage.find_objects(labels)]
        )
        scored = []
        for node in nodes:
            area = areas[list(node.members)].sum()
            if area >= MIN_AREA and node.attraction < SURE:
                lasting = min(node.cohesion, SURE) - node.attraction
                scored.append((lasting / SURE * area / (area + 10 * MIN_AREA), list(node.members)))
        boxes, scores, masks = [], [], []
        shortest, longest = np.multiply(size_range, LENGTH_SLACK)
        for score, members in sorted(scored, reverse=True):
            (x0, y0), (x1, y1) = edges[members, :2].min(axis=0), edges[members, 2:].max(axis=0)
            inside = np.isin(labels[y0:y1, x0:x1], members)
            pixel = quantile(view.depth[y0:y1, x0:x1][inside]) / view.camera.focal_xy[0]
            if shortest <= max(sides(inside)) * pixel <= longest:
                boxes.append(view.to_camera(np.array([x0, y0, x1, y1])))
                scores.append(score)
                masks.append(inside)
            if len(scores) == MAX_REGIONS:
                break
        return _detections(boxes, scores, masks)


def _detections(boxes: list[Floats], scores: list[float], masks: list[Flags]) -> Detections:
    grids = [
        cv2.resize(mask.astype(np.float32), (MASK_SIDE,) * 2, interpolation=cv2.INTER_AREA)
        for mask in masks
    ]
    return Detections(
        np.reshape(boxes, (-1, 4)),
        np.array(scores, float),
        np.zeros(len(scores), int),
        (OBJECT,),
        masks=np.array(grids, np.float32).reshape(-1, MASK_SIDE, MASK_SIDE),
    )
