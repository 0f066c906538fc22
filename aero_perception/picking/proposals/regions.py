"""Proposals for any rigid object: regions of the frame that may each be one whole object."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.masks import MASK_SIDE
from aero_perception.core.segmenter_folder import BUNDLED_SEGMENTER, OBJECT
from aero_perception.core.segmenter_maps import STRIDE
from aero_perception.geometry.morphology import sides
from aero_perception.geometry.sampling import quantile
from aero_perception.inference.segmenter import SegmenterEngine
from aero_perception.picking.proposals.bare_bin import bare_bin
from aero_perception.picking.proposals.grouping import FOREGROUND, Candidates, group
from aero_perception.picking.proposals.search_view import SearchView
from aero_perception.picking.scene.workspace import Workspace

MAX_REGIONS = 60
# An object that is seen end on looks shorter than it is, and one that is seen aslant longer.
LENGTH_SLACK = (0.2, 1.5)


class RegionProposals:
    """Proposes regions with the segmenter in the folder `model`, which is loaded at first use."""

    def __init__(
        self, device: str = "auto", threads: int | None = None, model: Path = BUNDLED_SEGMENTER
    ) -> None:
        self._opening = model, device, threads

    @cached_property
    def engine(self) -> SegmenterEngine:
        return SegmenterEngine(*self._opening)

    def find(self, space: Workspace, size_range: tuple[float, float] = (0.005, 0.3)) -> Detections:
        """The regions, best first, with boxes in the camera's pixels. They may overlap.

        `size_range` is the least and the greatest length, in metres, of what is looked for.
        A score is the chance that the region is one object, of which little is covered.
        """
        if not 0 <= size_range[0] <= size_range[1] > 0:
            raise ValueError(f"size_range must be a least and a greatest length, not {size_range}")
        if (view := SearchView.of(space, size_range)) is None:
            return _detections(
                np.zeros((0, 4)), np.zeros(0), np.zeros((0, MASK_SIDE, MASK_SIDE), "f4")
            )
        depth, model = None if space.on_plane else view.depth, self.engine.description
        maps = self.engine.predict(view.image, depth, view.camera.focal_xy[0])
        regions, cells = group(maps), view.cells
        scores = model.scorer(regions.features)
        wanted = scores >= model.score_threshold
        if space.bin is not None:
            against, in_favour = bare_bin(space, cells, view.image, maps.foreground > FOREGROUND)
            wanted &= regions.sums(in_favour) > regions.sums(against)

        rows = np.flatnonzero(wanted)[np.argsort(-scores[wanted], kind="stable")]
        repeats = regions.likeness(rows) > model.cluster_iou
        shortest, longest = np.multiply(size_range, LENGTH_SLACK)
        kept: list[int] = []
        for place, row in enumerate(rows.tolist()):
            if len(kept) < MAX_REGIONS and not repeats[place, kept].any():
                window, inside = regions.patch(row)
                distance = np.nan_to_num(quantile(cells.depth[window][inside]), nan=cells.distance)
                length = (max(sides(inside)) + 1) * distance / cells.camera.focal_xy[0]
                kept += [place] * bool(shortest <= length <= longest)
        rows = rows[kept]
        boxes, masks = np.zeros((len(rows), 4)), np.zeros((len(rows), MASK_SIDE, MASK_SIDE), "f4")
        for place, row in enumerate(rows.tolist()):
            boxes[place], masks[place] = _box_and_mask(regions, row, maps.foreground)
        return _detections(view.to_camera(boxes), scores[rows], masks)


def _box_and_mask(regions: Candidates, row: int, foreground: Floats) -> tuple[Floats, Floats]:
    """A region's box in the view's pixels, and its mask, placed finer than the cells."""
    x0, y0, x1, y1 = (regions.boxes[row] + [-1, -1, 1, 1]).clip(0).tolist()
    labels = regions.labels[y0:y1, x0:x1]
    chances = foreground[y0:y1, x0:x1] * ((regions.members[row][labels] > 0) | (labels == 0))
    fine = cv2.resize(chances, None, fx=STRIDE, fy=STRIDE)
    inside = (fine >= min(FOREGROUND, fine.max())).view(np.uint8)
    x, y, width, height = cv2.boundingRect(inside)
    cut = inside[y : y + height, x : x + width].astype(np.float32)
    mask = cv2.resize(cut, (MASK_SIDE, MASK_SIDE), interpolation=cv2.INTER_AREA)
    return np.add([x, y, x + width, y + height], [STRIDE * x0, STRIDE * y0] * 2), mask


def _detections(boxes: Floats, scores: Floats, masks: Floats) -> Detections:
    return Detections(boxes, scores, np.zeros(len(scores), int), (OBJECT,), masks=masks)
