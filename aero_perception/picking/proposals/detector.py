"""Proposals from the network, in the place where the bin is now, each with a lasting id."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.geometry.tracking import Tracker
from aero_perception.inference.engine import Engine
from aero_perception.picking.bin.following import BinPose

# Of the threshold. What scores the first keeps a bin from being called empty, and what scores the
# second is still fitted.
HINT_SHARE, PROPOSAL_SHARE = 0.75, 0.4
MOST_LOW_CONFIDENCE = 40  # bounds the time where the model is unsure of everything


@dataclass(frozen=True)
class Proposals:
    """Confident detections, then low-confidence ones, then regions, in the camera's pixels."""

    detections: Detections
    ids: list[str]
    confident: int  # how many reach the threshold
    bin_pose: BinPose
    hint_score: float = 0.0  # from which a low-confidence one keeps a bin from being called empty
    regions: int = 0  # how many rows are regions, which may overlap, or be nothing

    @classmethod
    def of(cls, detections: Detections, bin_pose: BinPose | None = None) -> Proposals:
        """Proposals from another source's detections.

        All are confident, and their ids are their rows.
        """
        ids = [str(row) for row in range(len(detections))]
        return cls(detections, ids, len(ids), bin_pose or BinPose(None, None))

    @property
    def published(self) -> Detections:
        return self.detections[: self.confident]

    @property
    def detected(self) -> int:
        """How many rows are the detector's."""
        return len(self.detections) - self.regions

    def with_regions(self, found: Detections, ids: list[str]) -> Proposals:
        own, count = self.detections, len(found)
        names = tuple(dict.fromkeys(own.class_names + found.class_names))
        if own.masks is None and found.masks is not None:
            own = replace(own, masks=np.full((len(own), *found.masks.shape[1:]), np.nan, "f4"))
        regions = replace(
            found,
            class_ids=np.array([names.index(label) for label in found.labels], int),
            axes=np.full((count, 2), np.nan),
            axis_signed=np.zeros(count, bool),
            visibility=np.full(count, np.nan),
            damage_scores=np.zeros(count),
        )
        joined = Detections.joined([replace(own, class_names=names), regions])
        return replace(self, detections=joined, ids=self.ids + ids, regions=count)


class DetectorProposals:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._trackers = {
            (in_bin, sure): Tracker() for in_bin in (False, True) for sure in (False, True)
        }

    def detect(
        self,
        image: Floats,
        size_wh: tuple[int, int],
        bin_pose: BinPose,
        threshold: float | None,
        tile_width: int | None,
        verifies: bool,
        masks: bool,
    ) -> Proposals:
        """The proposals, still without ids. With `verifies`, lower scores are kept too."""
        own_threshold = self._engine.description.score_threshold
        threshold = own_threshold if threshold is None else threshold
        shares = np.array([PROPOSAL_SHARE if verifies else HINT_SHARE, HINT_SHARE])
        lowest, hint_score = (shares * min(threshold, own_threshold)).tolist()
        roi = roi_in_image(bin_pose.roi, image, size_wh)
        found = self._engine.detect(image, lowest, roi, tile_width, masks=masks)
        found = replace(found, xyxy=found.xyxy / _image_scale(image, size_wh))
        sure = found.scores >= threshold
        rows = np.append(np.flatnonzero(sure), np.flatnonzero(~sure)[:MOST_LOW_CONFIDENCE])
        return Proposals(found[rows], [], int(sure.sum()), bin_pose, hint_score)

    def identified(self, proposals: Proposals, places: Detections, now: float) -> Proposals:
        """Adds ids, by tracking `places`: the boxes on a followed bin's floor, or in the image."""
        in_bin, count = proposals.bin_pose.followed, proposals.confident
        ids = self._trackers[in_bin, True].identify(places[:count], now)
        return replace(
            proposals, ids=ids + self._trackers[in_bin, False].identify(places[count:], now)
        )


def roi_in_image(
    roi: tuple[int, ...] | None, image: Floats, size_wh: tuple[int, int]
) -> list[int] | None:
    return (
        None if roi is None else (_image_scale(image, size_wh) * roi).round().astype(int).tolist()
    )


def _image_scale(image: Floats, size_wh: tuple[int, int]) -> Floats:
    """The image's pixels in one of the camera's, for each edge of a box."""
    return np.tile(np.divide(image.shape[1::-1], size_wh), 2)
