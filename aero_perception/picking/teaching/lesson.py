"""Chooses the workspace in a capture, and measures what the parts node needs to know of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.core.parameters import Setting
from aero_perception.geometry.image_regions import check_registered_shape
from aero_perception.inference.engine import Engine
from aero_perception.inference.parameters import (
    DEVICE,
    MODEL,
    ROI,
    SCORE_THRESHOLD,
    THREADS,
    TILE_WIDTH,
)
from aero_perception.media.capture import Capture
from aero_perception.picking import parameters as settings
from aero_perception.picking.bins.cloud import Cloud
from aero_perception.picking.bins.finding import FoundBin, find_bins
from aero_perception.picking.bins.matching import fitting_poses, offset_of
from aero_perception.picking.picker import Picker
from aero_perception.picking.teaching import camera_checks
from aero_perception.picking.teaching.camera_checks import Remark
from aero_perception.picking.teaching.floor_coverage import floor_coverage
from aero_perception.picking.teaching.table import find_table
from aero_perception.picking.workspace import BinBox, Workspace

SEARCH: tuple[Setting[Any], ...] = (MODEL, DEVICE, THREADS, SCORE_THRESHOLD, TILE_WIDTH)
CUT_BIN = "is not wholly in view. Move the camera or the bin until the picture shows all its rim."
FLOOR_HIDDEN = (
    "The parts hide the floor, so its height is a guess: that of the bench, or of the deepest gap. "
    "Teach again when some of it shows."
)


@dataclass(frozen=True)
class Lesson:
    values: dict[str, Any]  # the parameters that were taught, by name
    space: Workspace  # the capture, with those values
    detections: Detections
    remarks: list[Remark]


def teach(
    capture: Capture,
    at: Sequence[float] | None = None,
    parameters: Mapping[str, Any] | None = None,
    known_empty: bool = False,
    engine: Engine | None = None,
) -> Lesson:
    """`at` is a pixel in the wanted bin, and `parameters` are the parts node's, for its model."""
    if capture.camera is None or capture.depth is None:
        raise InputError(f"Teaching needs depth and a calibration, and {capture.missing}.")
    check_registered_shape(capture.depth, capture.camera.size_wh)
    pixel = None if at is None else np.array(at, float)
    if pixel is not None and not ((pixel >= 0) & (pixel < capture.size_wh)).all():
        raise InputError("--at must be a pixel of the {}x{} image.".format(*capture.size_wh))
    cloud = Cloud.of(capture.depth, capture.camera)
    bins = find_bins(cloud)
    chosen = _choose(bins, cloud, pixel)
    if not (box := chosen.box if chosen else find_table(cloud, pixel)):
        raise InputError(
            "Depth shows no bin and no table. Point the camera down at one, at most 60 degrees "
            "from straight above, with the bin's whole rim in view."
        )
    space = Workspace(capture.camera, capture.depth, capture.image, bin=box)
    roi = box.image_region(capture.camera)
    space = replace(space, roi=roi, depth_noise=camera_checks.depth_noise(space, cloud.tolerance))

    given = {s.name: parameters[s.name] for s in SEARCH if parameters and s.name in parameters}
    picker = Picker(given | {ROI.name: list(roi)}, engine)
    found, faint = (_inside(space, each) for each in picker.search(capture))
    remarks = [Remark(_described(space, chosen is not None))]
    remarks += [Remark(FLOOR_HIDDEN, True)] if chosen and not chosen.floor_seen else []
    remarks += camera_checks.remarks(space, found, picker.engine.description.input_wh)
    blind_spots, coverage = floor_coverage(space, len(found) + len(faint) > 0, known_empty)

    values: dict[str, Any] = {
        ROI.name: list(roi),
        settings.BIN_FLOOR.name: _rounded(box.floor_centre),
        settings.BIN_SIZE.name: _rounded(box.size),
        settings.BIN_ROTATION.name: _rounded(box.rotation_rpy),
        settings.BIN_WALL_HEIGHTS.name: _rounded(box.wall_heights),
        settings.BIN_WALL_FLARES.name: _rounded(box.wall_flares),
        settings.DEPTH_NOISE.name: round(space.depth_noise, 5),
        settings.FOLLOW_BIN.name: chosen is not None,
        settings.BIN_NEIGHBOURS.name: _rounded(_neighbours(box, bins, chosen) or (0, 0)),
        settings.BIN_BLIND_SPOTS.name: blind_spots,
    }
    return Lesson(values, space, found, remarks + coverage)


def _choose(bins: list[FoundBin], cloud: Cloud, pixel: Floats | None) -> FoundBin | None:
    """None where there is no bin."""
    whole = [each for each in bins if each.whole]
    middles = sorted(cloud.camera.project(np.array(e.box.floor_centre)).tolist() for e in whole)
    choices = " or ".join(f"--at {x:.0f} {y:.0f}" for x, y in middles)
    if pixel is None:
        if len(whole) > 1:
            raise InputError(f"There are {len(whole)} bins in view. Choose one with {choices}.")
        if bins and not whole:
            raise InputError(f"The bin {CUT_BIN}")
        return whole[0] if whole else None
    place = f"{pixel[0]:.0f} {pixel[1]:.0f}"
    column, row = cloud.cells_at(pixel).astype(int)
    for each in bins:
        if each.cells[row, column] or (
            each.whole and each.box.shows_at(cloud.camera, pixel[None])[0]
        ):
            if not each.whole:
                raise InputError(f"The bin at {place} {CUT_BIN}")
            return each
    if whole:
        raise InputError(f"There is no bin at {place}. Use {choices}.")
    return None


def _neighbours(box: BinBox, bins: list[FoundBin], chosen: FoundBin | None) -> list[float]:
    alike = fitting_poses([each for each in bins if chosen and each is not chosen], box)
    return [value for other in alike for value in offset_of(other, box).tolist()]


def _inside(space: Workspace, found: Detections) -> Detections:
    assert space.bin is not None
    return found[space.bin.shows_at(space.camera, (found.xyxy[:, :2] + found.xyxy[:, 2:]) / 2)]


def _described(space: Workspace, is_bin: bool) -> str:
    box = space.bin
    assert box is not None
    tilt = np.degrees(np.arccos(min(1.0, -box.axes[2, 2])))
    size = "{:.0f} x {:.0f} mm".format(*2000 * box.half_size)
    place = f"{box.floor_centre[2]:.3f} m from the camera, which is tilted by {tilt:.0f} degrees."
    if not is_bin:
        return f"There is no bin, so the workspace is {size} of the table, {place}"
    low, high = 1000 * box.heights.min(), 1000 * box.heights.max()
    walls = f"{high:.0f}" if low > 0.9 * high else f"{low:.0f} to {high:.0f}"
    return f"The bin's floor is {size}, with walls of {walls} mm. It is {place}"


def _rounded(values: Sequence[float]) -> list[float]:
    return [round(float(value), 4) + 0.0 for value in values]
