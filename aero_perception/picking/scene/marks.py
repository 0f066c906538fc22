"""What the picture outlines on a floor. It may be a stain, or something too thin for depth alone.

The mean of depth within an outline has far less noise than a cell, and a stain has no height.
"""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image, Integers
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.morphology import local_means, shrunk
from aero_perception.geometry.surface_fit import fit_residuals, robust_deviation
from aero_perception.picking.scene.workspace import Workspace

MIN_MARK_HEIGHT = 0.0003  # metres: an M3 washer is 0.5 mm thick, and a label 0.2 at most
DEVIATIONS = 4.5  # a floor has some 10,000 cells, and no few together may pass by chance
MARK_WIDTH = 0.02  # metres: twice that of the widest washer that is too thin for depth alone
MIN_CONTRAST = 18  # grey levels; a camera's noise and a plain floor's grain stay under it
FINE_CELL = 0.0005  # metres: under the wire of a paper clip. A fine mark is up to two wide.
PATTERN_COUNT = 4  # so many fine marks of one size are the floor's grain, scratches or print


@dataclass(frozen=True)
class MarkedFloor:
    """A floor's relief on `grid`, which counts in the cells of `region`."""

    space: Workspace
    grid: DepthGrid
    relief: Floats
    region: Flags

    def raised(self, marks: Flags) -> Flags:
        """The marks that depth shows to have a height."""
        labels, heights, chance = self._measured(marks & self.region)
        return marks & self.region & (heights > np.maximum(MIN_MARK_HEIGHT, chance))[labels]

    def unproven(self, among: Flags, least_area: float) -> Flags:
        """The fine marks that depth does not show to be flat, unless they are a pattern.

        A wire fills little of the cells that it crosses, so their noise hides its height.
        """
        grid, fine = self.grid, self.space.grid(FINE_CELL)
        marks = unlike_surroundings(fine, self.space.image, 5 * FINE_CELL).astype(np.float32)
        shares = cv2.resize(marks, grid.camera.size_wh, interpolation=cv2.INTER_AREA)
        # The foot of a wall is a fine line too.
        marked = (shares > 0) & among & shrunk(self.region, grid.cells(MARK_WIDTH / 3))
        labels, heights, chance = self._measured(marked)
        cells, covered = (
            np.bincount(labels[marked], w, len(heights)) for w in (None, shares[marked])
        )
        pattern = np.sort(np.append(covered, np.zeros(PATTERN_COUNT)))[-PATTERN_COUNT]
        stands_out = covered > max(least_area / grid.cell**2, 2 * pattern)
        may_be_raised = (heights + chance) * cells > MIN_MARK_HEIGHT / 2 * covered
        return marked & (stands_out & may_be_raised)[labels]

    def _measured(self, marks: Flags) -> tuple[Integers, Floats, Floats]:
        """A label for each cell; and by label, the mean height and what noise could add to it."""
        known = self.region & np.isfinite(self.relief)
        ground = local_means(self.relief, known & ~marks, self.grid.cells(MARK_WIDTH / 3))
        count, labels = cv2.connectedComponents(marks.astype(np.uint8))
        measured = marks & known & np.isfinite(ground)
        cells = np.bincount(labels[measured], minlength=count).clip(1)
        heights = np.bincount(labels[measured], (self.relief - ground)[measured], count) / cells
        # The ground around a mark has noise too, about as much again in variance.
        chance = DEVIATIONS * self.space.depth_noise * np.sqrt(2 / (cells * self.grid.samples))
        return labels, heights, chance


def unlike_surroundings(grid: DepthGrid, image: Image, width: float = MARK_WIDTH) -> Flags:
    """The cells of what is under half of `width` across, and has another colour."""
    picture = grid.resampled(image)
    around = cv2.medianBlur(picture, max(3, grid.cells(width)))
    return cv2.absdiff(picture, around).max(axis=2) > MIN_CONTRAST


def unlike_shading(grid: DepthGrid, image: Image, among: Flags) -> Flags:
    """The cells that stand out from a shaded surface's grain, which may be parts without depth."""
    unlike = np.zeros_like(among)
    for channel in cv2.split(grid.resampled(image).astype(np.float32)) if among.any() else ():
        contrast = fit_residuals(grid.rays[..., 0], grid.rays[..., 1], channel, among, bowed=True)
        grain = DEVIATIONS * robust_deviation(contrast[among])
        # The upper limit keeps a full bin from passing for grain.
        unlike |= np.abs(contrast) > np.clip(grain, MIN_CONTRAST, 2.5 * MIN_CONTRAST)
    return unlike
