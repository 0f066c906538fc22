"""A second look at a region, through the outline of the mesh that fits it best.

A region may lack a thin piece of its part, or take in its shadow. The patch then has the wrong
colours for the part, and a right fit stays in doubt.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.fitting.alignment import TOLERANCE
from aero_perception.picking.pose.cad.candidates import candidates_of
from aero_perception.picking.pose.cad.comparison import compare
from aero_perception.picking.pose.cad.evidence import size_likelihoods
from aero_perception.picking.pose.cad.fit import Fit
from aero_perception.picking.pose.cad.hypotheses import Hypothesis, finished
from aero_perception.picking.pose.cad.patch import Patch, cut_patch
from aero_perception.picking.pose.cad.verification import Candidate
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.rasteriser import rasterise

IN_DOUBT = (-1.5, 2.0)  # evidence: a poorer fit is seldom right, and a better one needs no help
SIDE = 56  # cells across the mask


def second_look(
    patch: Patch, hypotheses: Sequence[Hypothesis], space: Workspace, earlier: Fit | None
) -> list[Candidate]:
    """Candidates from a second patch, if the best hypothesis is a region's and in doubt.

    A mesh's own outline favours its own size, so the sizes are still measured on the first patch.
    """
    if not (patch.prior.is_region and hypotheses):
        return []
    if not IN_DOUBT[0] < hypotheses[0].evidence < IN_DOUBT[1]:
        return []
    closer = cut_patch(space, *_visible_mask(patch, hypotheses[0], space), patch.prior)
    if closer is None:
        return []
    hypotheses = finished(closer, hypotheses, None)
    poses = {each.model: each.pose[None].copy() for each in reversed(hypotheses)}
    return [
        replace(each, sizes=size_likelihoods(compare(patch, each.model, poses[each.model]))[0])
        for each in candidates_of(closer, hypotheses, space, earlier)
    ]


def _visible_mask(patch: Patch, fitted: Hypothesis, space: Workspace) -> tuple[Floats, Floats]:
    """The posed mesh's box in the image, and across it a mask without what depth shows in front."""
    mesh, pose = fitted.model.coarse_mesh, fitted.pose
    vertices = mesh.vertices @ pose[:, :3].T + pose[:, 3]
    pixels = space.camera.project(vertices)
    low, high = pixels.min(axis=0), pixels.max(axis=0)
    depth = np.full((SIDE, SIDE), np.inf, np.float32)
    corners = np.column_stack([(pixels - low) / (high - low) * SIDE - 0.5, vertices[:, 2]])
    rasterise(corners, mesh.faces.astype(np.int64), depth)
    cells = low + (np.arange(SIDE)[:, None] + 0.5) / SIDE * (high - low)
    readings = space.depth_at(*np.meshgrid(*cells.T))
    covered = readings < depth - 2 * TOLERANCE * patch.pixels.depth_deviation
    return np.append(low, high), (np.isfinite(depth) & ~covered).astype(np.float32)
