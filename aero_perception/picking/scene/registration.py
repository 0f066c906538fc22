"""Whether depth shows the scene of the image, and at the same place in it.

A frame id says only that somebody called depth registered. Where it is, its steps lie along the
picture's edges. The limits lie outside what true pairs gave, in simulated heaps and real bins.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.errors import GeometryError
from aero_perception.geometry.sampling import quantile
from aero_perception.geometry.surface_fit import robust_deviation
from aero_perception.picking.scene.bin_check import CHECK_CELL
from aero_perception.picking.scene.workspace import Workspace

CELLS_A_PART = 12  # across a typical box's shorter side: enough to show a shank's two edges
MIN_CELLS, MAX_CELLS = 24, 160  # across the region; the second bounds the time
MAX_SHIFT_SHARE = 0.3  # of the region: further out, too little of it overlaps
# An edge counts from above the noise, and up to a limit, so that a wall weighs no more than a part.
GREY_STEPS, DEPTH_STEP_DEVIATIONS, MAX_DEPTH_STEP = (6, 60), 2, 0.008
# Of the picture's edges beside the boxes. The shadow of a wall looks like that wall, shifted.
BESIDE_PARTS_WEIGHT = 0.3

# A shift is named if it fits this well, this far above chance, and this much better than none.
MIN_SHIFTED, MIN_SHIFTED_DEVIATIONS, IN_PLACE_SHARE = 0.15, 6, 0.85
MIN_PARTS_SHIFTED = 3  # one or two fit a rib by chance, and if missed they read as flat
MIN_SHIFT = 0.004  # metres; on polished steel, real depth has its steps 2 mm beside the outline
# With so many parts and steps, true pairs correlate by 0.13 or more, and others by about 0.04.
MIN_PARTS, MIN_STEP_SHARE, MAX_UNRELATED, MAX_UNRELATED_DEVIATIONS = 5, 0.15, 0.09, 3.5

REMEDY = "use the camera's aligned depth topic, and check that both are of one moment"


class Correlation(NamedTuple):
    """How well depth's steps follow the picture's edges, in place and shifted."""

    in_place: float
    best: float
    shift_xy: Floats  # pixels by which depth lies off at the best
    chance: float  # the deviation of a correlation between unrelated places


class EdgeAgreement(NamedTuple):
    of_parts: Correlation
    of_all: Correlation  # walls too, which keep their depth where polished parts lose it
    step_share: float  # of the cells, those that show a step


def check_registration(space: Workspace, detections: Detections) -> None:
    if space.on_plane or len(detections) < MIN_PARTS_SHIFTED:
        return
    if (found := edge_agreement(space, detections.xyxy)) is None:
        return
    of_parts, of_all, step_share = found
    pixels = float(np.hypot(*of_parts.shift_xy))
    if (
        of_parts.best > max(MIN_SHIFTED, MIN_SHIFTED_DEVIATIONS * of_parts.chance)
        and of_parts.in_place < IN_PLACE_SHARE * of_parts.best
        and pixels * space.grid(CHECK_CELL).distance / space.camera.focal_xy[0] > MIN_SHIFT
    ):
        raise GeometryError(f"depth disagrees with the image by about {pixels:.0f} px: {REMEDY}")
    if (
        len(detections) >= MIN_PARTS
        and step_share > MIN_STEP_SHARE
        and of_all.in_place < min(MAX_UNRELATED, MAX_UNRELATED_DEVIATIONS * of_all.chance)
    ):
        raise GeometryError(
            f"depth disagrees with the image, whose edges it does not show: {REMEDY}. "
            "If it is that noisy, raise depth_noise"
        )


def edge_agreement(space: Workspace, xyxy: Floats) -> EdgeAgreement | None:
    """Correlates depth's steps with the picture's edges around the boxes. None without edges."""
    part = float(quantile((xyxy[:, 2:] - xyxy[:, :2]).min(axis=1)))
    low = (xyxy[:, :2].min(axis=0) - 2 * part).clip(0)
    high = np.minimum(xyxy[:, 2:].max(axis=0) + 2 * part, space.camera.size_wh)
    cell = max(part / CELLS_A_PART, (high - low).max() / MAX_CELLS, 1)
    size = [cv2.getOptimalDFTSize(max(1, int(side / cell))) for side in high - low]
    if min(size) < MIN_CELLS:
        return None

    def region(whole: Floats) -> Floats:
        """Samples the region twice across each cell, so that the frame's size costs nothing."""
        scale = np.divide(whole.shape[1::-1], space.camera.size_wh)
        (x0, y0), (x1, y1) = (low * scale).astype(int), np.ceil(high * scale).astype(int)
        twice = 2 * size[0], 2 * size[1]
        return cv2.resize(whole[y0:y1, x0:x1], twice, interpolation=cv2.INTER_NEAREST_EXACT)

    def halved(samples: Floats) -> Floats:
        return cv2.resize(samples.astype(np.float32), size, interpolation=cv2.INTER_AREA)

    samples = region(space.depth)
    valid = np.isfinite(samples)
    known = halved(valid)
    depth = halved(np.where(valid, samples, 0)) / np.where(known > 0, known, np.float32(np.nan))
    steps = _directed_edges(depth, DEPTH_STEP_DEVIATIONS * space.depth_noise, MAX_DEPTH_STEP)
    grey = halved(cv2.cvtColor(region(space.image), cv2.COLOR_BGR2GRAY))
    edges = _directed_edges(grey, *GREY_STEPS)
    if not (steps.any() and edges.any()):
        return None

    cell_xy = (high - low) / size
    weights = np.full_like(edges, BESIDE_PARTS_WEIGHT)
    boxes = (xyxy - np.tile(low, 2)) / np.tile(cell_xy, 2) + (-1, -1, 2, 2)  # steps are blurred
    for x0, y0, x1, y1 in boxes.clip(0).astype(int).tolist():
        weights[y0:y1, x0:x1] = 1
    step_spectrum = cv2.dft(steps / np.linalg.norm(steps))
    return EdgeAgreement(
        _correlation(step_spectrum, weights * edges, cell_xy),
        _correlation(step_spectrum, edges, cell_xy),
        float(steps[..., 0].astype(bool).mean()),
    )


def _correlation(step_spectrum: Floats, edges: Floats, cell_xy: Floats) -> Correlation:
    spectra = step_spectrum, cv2.dft(edges / np.linalg.norm(edges))
    wrapped = cv2.idft(cv2.mulSpectrums(*spectra, 0, conjB=True), flags=cv2.DFT_SCALE)[..., 0]
    down, across = (int(MAX_SHIFT_SHARE * side) for side in wrapped.shape)
    scores = np.roll(wrapped, (down, across), (0, 1))[: 2 * down + 1, : 2 * across + 1]
    _, best, _, place = cv2.minMaxLoc(scores)
    return Correlation(
        float(scores[down - 1 : down + 2, across - 1 : across + 2].max()),
        best,
        np.subtract(place, (across, down)) * cell_xy,
        robust_deviation(scores[::3, ::3]),
    )


def _directed_edges(values: Floats, least: float, most: float) -> Floats:
    """(rows, columns, 2): the slope's doubled angle, since either side of an edge may be bright."""
    x, y = (cv2.Sobel(values, -1, *order, ksize=1) for order in ((1, 0), (0, 1)))
    x, y = (np.nan_to_num(part - quantile(part[::4, ::4].ravel())) for part in (x, y))
    squares = x * x + y * y
    weights = np.sqrt((np.sqrt(squares) - least).clip(0, most)) / np.maximum(squares, least**2)
    return cv2.merge([(x * x - y * y) * weights, 2 * x * y * weights])
