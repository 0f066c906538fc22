"""Bin calibration: chooses the workspace in a capture, and measures what the node must know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.core.parameters import FixedParameters, Setting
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
from aero_perception.picking.bin.cloud import Cloud
from aero_perception.picking.bin.finding import FoundBin, find_bins
from aero_perception.picking.bin.following import neighbour_offsets
from aero_perception.picking.bin.landmarks import Landmarks, View
from aero_perception.picking.bin.table import find_table
from aero_perception.picking.filters import USUAL_SMALLEST_PART
from aero_perception.picking.picker import Picker
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.picking.teaching import camera_checks
from aero_perception.picking.teaching.background import find_contents, learn_background
from aero_perception.picking.teaching.camera_checks import Remark
from aero_perception.shapes.units import Unit

SEARCH: tuple[Setting[Any], ...] = (MODEL, DEVICE, THREADS, SCORE_THRESHOLD, TILE_WIDTH)
MUCH_UNKNOWN = 0.01  # of the view: more than the marks on a floor
CUT_BIN = (
    "The image cuts the bin. What is seen is taught, and the rest is unknown: nothing is picked "
    "there, and the bin never answers EMPTY."
)
FLOOR_HIDDEN = (
    "The parts hide the floor, so its height is a guess: that of the bench, or of the deepest gap. "
    "Teach again when some of it shows."
)


@dataclass(frozen=True)
class BinCalibration:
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
) -> BinCalibration:
    """Calibrates a bin from a capture. `at` is a pixel in it, and `parameters` are the node's."""
    if capture.camera is None or capture.depth is None:
        raise InputError(f"Teaching needs depth and a calibration, and {capture.missing}.")
    check_registered_shape(capture.depth, capture.camera.size_wh)
    pixel = None if at is None else np.array(at, float)
    if pixel is not None and not ((pixel >= 0) & (pixel < capture.size_wh)).all():
        raise InputError("--at must be a pixel of the {}x{} image.".format(*capture.size_wh))
    view = View(capture.camera, capture.depth, capture.image)
    cloud = view.cloud
    chosen = _choose(find_bins(cloud), cloud, pixel)
    if not (box := chosen.box if chosen else find_table(cloud, pixel)):
        raise InputError(
            "Depth shows no bin and no table. Point the camera down at one, at most 60 degrees "
            "from straight above."
        )
    space = Workspace(capture.camera, capture.depth, capture.image, bin=box)
    roi = box.image_region(capture.camera)
    space = replace(space, roi=roi, depth_noise=camera_checks.depth_noise(space, cloud.tolerance))

    given = {s.name: parameters[s.name] for s in SEARCH if parameters and s.name in parameters}
    picker = Picker(given | {ROI.name: list(roi)}, engine)
    proposals = picker.propose(capture, 0.0)
    found = _inside(space, proposals.published)
    remarks = [Remark(_described(space, chosen is not None))]
    remarks += [Remark(FLOOR_HIDDEN, True)] if chosen and not chosen.floor_seen else []
    remarks += [Remark(CUT_BIN, True)] if chosen and not chosen.whole else []
    detected, unknown = find_contents(space, proposals.detections)
    knows_parts = known_empty or unknown.sum() < max(
        3 * detected.sum(), MUCH_UNKNOWN * unknown.size
    )
    remarks += camera_checks.remarks(space, found, picker.engine.description.input_wh, knows_parts)
    remarks += _look_alikes(space, parameters or {})
    smallest = (parameters or {}).get(settings.SMALLEST_PART.name) or USUAL_SMALLEST_PART
    background, coverage = learn_background(
        space, (detected | unknown) & (not known_empty), smallest
    )
    neighbours = neighbour_offsets(view, box, Landmarks.of(box, background)) if chosen else []

    values: dict[str, Any] = {
        ROI.name: list(roi),
        settings.BIN_FLOOR.name: _rounded(box.floor_centre),
        settings.BIN_SIZE.name: _rounded(box.size),
        settings.BIN_ROTATION.name: _rounded(box.rotation_rpy),
        settings.BIN_WALL_HEIGHTS.name: _rounded(box.wall_heights),
        settings.BIN_WALL_FLARES.name: _rounded(box.wall_flares),
        settings.DEPTH_NOISE.name: round(space.depth_noise, 5),
        settings.FOLLOW_BIN.name: chosen is not None,
        settings.BIN_NEIGHBOURS.name: _rounded(np.ravel(neighbours).tolist() or (0, 0)),
        settings.BIN_BACKGROUND.name: background.encoded(),
    }
    return BinCalibration(values, space, found, remarks + coverage)


def _look_alikes(space: Workspace, values: Mapping[str, Any]) -> list[Remark]:
    """A warning about the listed parts that this camera cannot tell apart in this bin."""
    listing = settings.PARTS, settings.PARTS_UNIT
    parameters = FixedParameters(
        listing, {s.name: values[s.name] for s in listing if s.name in values}
    )
    if not parameters[settings.PARTS]:
        return []
    from aero_perception.picking.pose.cad.look_alikes import look_alike_warning
    from aero_perception.shapes.part_list import load_parts

    try:
        models = load_parts(parameters[settings.PARTS], Unit(parameters[settings.PARTS_UNIT]))
    except InputError as error:  # the meshes may be on the robot's computer alone
        return [Remark(f"The listed parts were not compared: {error}", True)]
    warning = look_alike_warning(models, space)
    return [Remark(warning, True)] if warning else []


def _choose(bins: list[FoundBin], cloud: Cloud, pixel: Floats | None) -> FoundBin | None:
    """The bin that is meant, or None. One that the image cuts is taken only if none is whole."""
    if not bins:
        return None
    choices = [each for each in bins if each.whole] or bins[:1]
    middles = sorted(cloud.camera.project(np.array(e.box.floor_centre)).tolist() for e in choices)
    options = " or ".join(f"--at {x:.0f} {y:.0f}" for x, y in middles)
    if pixel is None:
        if len(choices) > 1:
            raise InputError(f"There are {len(choices)} bins in view. Choose one with {options}.")
        return choices[0]
    column, row = cloud.cells_at(pixel).astype(int)
    for each in bins:
        if each.cells[row, column] or each.box.shows_at(cloud.camera, pixel[None])[0]:
            return each
    raise InputError(f"There is no bin at {pixel[0]:.0f} {pixel[1]:.0f}. Use {options}.")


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
