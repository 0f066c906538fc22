"""Proposals for any rigid object: regions of the frame that may each be one whole object."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.detections import Detections
from aero_perception.core.masks import MASK_SIDE
from aero_perception.core.segmenter_folder import BUNDLED_SEGMENTER, OBJECT
from aero_perception.core.segmenter_maps import STRIDE
from aero_perception.geometry.morphology import sides
from aero_perception.geometry.sampling import quantile
from aero_perception.inference.segmenter import SegmenterEngine
from aero_perception.picking.proposals.bare_bin import bare_bin
from aero_perception.picking.proposals.grouping import FOREGROUND, group
from aero_perception.picking.proposals.search_view import SearchView
from aero_perception.picking.scene.workspace import Workspace

MAX_REGIONS = 60
# An object that is seen end on looks shorter than it is, and one that is seen aslant longer.
LENGTH_SLACK = (0.2, 1.5)


class RegionProposals:
    """The segmenter is loaded when it is first needed. `model` is its folder."""

    def __init__(
        self, device: str = "auto", threads: int | None = None, model: Path = BUNDLED_SEGMENTER
    ) -> None:
        self._opening = model, device, threads

    @cached_property
    def engine(self) -> SegmenterEngine:
        return SegmenterEngine(*self._opening)

    def find(self, space: Workspace, size_range: tuple[float, float] = (0.005, 0.3)) -> Detections:
        """Best first, with boxes in the camera's pixels. Regions may overlap.

        `size_range` is the least and the greatest length, in metres, of what is looked for.
        A score is the chance that the region is one object, of which little is covered.
        """
        if not 0 <= size_range[0] <= size_range[1] > 0:
            raise ValueError(f"size_range must be a least and a greatest length, not {size_range}")
        if (view := SearchView.of(space, size_range)) is None:
            return _detections([], [], [])
        depth, model = None if space.on_plane else view.depth, self.engine.description
        maps = self.engine.predict(view.image, depth, view.camera.focal_xy[0])
        regions, cells = group(maps), view.cells
        scores = model.scorer(regions.features)
        wanted = scores >= model.score_threshold
        if space.bin is not None:
            against, in_favour = bare_bin(space, cells, view.image, maps.foreground > FOREGROUND)
            wanted &= regions.sums(in_favour) > regions.sums(against)

        rows = np.flatnonzero(wanted)[np.argsort(-scores[wanted], kind="stable")]
        repeats = regions.overlaps(rows) > model.cluster_iou
        shortest, longest = np.multiply(size_range, LENGTH_SLACK)
        kept: list[int] = []
        for place, row in enumerate(rows.tolist()):
            if len(kept) < MAX_REGIONS and not repeats[place, kept].any():
                window, inside = regions.patch(row)
                distance = np.nan_to_num(quantile(cells.depth[window][inside]), nan=cells.distance)
                length = (max(sides(inside)) + 1) * distance / cells.camera.focal_xy[0]
                kept += [place] * bool(shortest <= length <= longest)
        rows = rows[kept]
        boxes = view.to_camera(STRIDE * regions.boxes[rows])
        return _detections(boxes, scores[rows], [regions.patch(row)[1] for row in rows])


def _detections(
    boxes: Floats | list[Floats], scores: Floats | list[float], masks: list[Flags]
) -> Detections:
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
