"""Joins the results of several bins into one answer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Integers
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.core.status import Status
from aero_perception.media.capture import Capture
from aero_perception.picking.advice import Advice
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.offers import best_offers
from aero_perception.picking.result import PickResult
from aero_perception.picking.scene.remaining import Heap, largest_heaps

# What a robot can act on comes before a fault, and EMPTY holds only if it holds for every bin.
_PRECEDENCE = {Status.FOUND: 0, Status.NOTHING_PICKABLE: 1, Status.EMPTY: 3}
_FAULT = 2


def merged(
    results: Mapping[str, PickResult], boxes: Mapping[str, BinBox | None], capture: Capture
) -> PickResult:
    """Ranks the picks of all bins together. The workspace is that of the deciding bin."""
    rows: dict[tuple[str, int], int] = {}  # by a bin's name and its own row
    pieces = []
    for name, result in results.items():
        kept = np.union1d(
            rows_in_bin(result.detections, boxes[name], capture.camera), result.ranked_rows
        ).astype(int)
        rows |= {(name, row): index for index, row in enumerate(kept.tolist(), len(rows))}
        pieces.append(result.detections[kept])

    def renumbered(field: str) -> dict[int, Any]:
        return {
            index: values[row]
            for (name, row), index in rows.items()
            if row in (values := getattr(results[name], field))
        }

    def remaining() -> list[Heap]:
        heaps = [h._replace(bin=name) for name, each in results.items() for h in each.remaining]
        return largest_heaps(heaps)

    def advice(deadline: float) -> list[Advice]:
        return [
            a._replace(bin=name) for name, e in results.items() for a in e.advised(deadline).advice
        ]

    places, bins_of_rows = renumbered("places"), [name for name, _ in rows]
    ranked = sorted(places, key=places.__getitem__)
    first = min(results.values(), key=lambda each: _PRECEDENCE.get(each.status, _FAULT))
    first = results[bins_of_rows[ranked[0]]] if ranked else first
    return PickResult(
        first.status,
        "; ".join(
            f"{name}: {each.status.name} {each.reason}"
            for name, each in results.items()
            if each.reason
        ),
        joined(pieces),
        [results[name].ids[row] for name, row in rows],
        {row: p._replace(bin=bins_of_rows[row]) for row, p in renumbered("located").items()},
        ranked,
        first.workspace,
        renumbered("reject_reasons"),
        renumbered("blockers"),
        first.fingertips,
        {"bins": {name: each.order for name, each in results.items()}},
        remaining,
        places,
        lambda: best_offers(offer for each in results.values() for offer in each.offers),
        results,
        advice,
    )


def rows_in_bin(found: Detections, box: BinBox | None, camera: CameraModel | None) -> Integers:
    """The rows of the detections inside a bin. Its search also finds parts of the next."""
    if box is None or camera is None:
        return np.arange(len(found))
    return np.flatnonzero(box.shows_at(camera, found.xyxy.reshape(-1, 2, 2).mean(axis=1)))


def joined(pieces: Sequence[Detections]) -> Detections:
    """Joins detections. Regions add a class after the model's, and may bring the only masks."""
    names = max((each.class_names for each in pieces), key=len)
    if shapes := [each.masks.shape[1:] for each in pieces if each.masks is not None]:
        pieces = [
            replace(each, masks=np.full((len(each), *shapes[0]), np.nan, "f4"))
            if each.masks is None
            else each
            for each in pieces
        ]
    return replace(Detections.joined(pieces), class_names=names)


def enclosing(rois: Sequence[Sequence[int] | None]) -> tuple[int, ...] | None:
    """The smallest roi around all of these. None stands for the whole image."""
    if not all(rois):
        return None
    edges = np.array(rois)
    return (*edges[:, :2].min(axis=0).tolist(), *edges[:, 2:].max(axis=0).tolist())
