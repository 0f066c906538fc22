"""The ways in which one pose fails to explain what the camera shows."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.geometry.sampling import cross
from aero_perception.picking.fitting import alignment
from aero_perception.picking.fitting.alignment import TOLERANCE
from aero_perception.picking.fitting.evidence import Evidence
from aero_perception.picking.fitting.hypotheses import resized_cost

STRETCH_POINTS = 7  # of the 96 of an outline: about the end of a shank
OFFSETS = np.arange(alignment.LINE) - float(alignment.REACH)
NEAR_PIXELS = 2  # how far blur, glare and a chamfer move an edge
LEAST_SUPPORT = 0.15
OUTLIER_SHARE = 0.02
SHANK_ANGLES = np.radians([[-35], [-12], [12], [35]])
BLUR = 0.0015  # metres to which a step in depth is smeared
END_ON_SINE = 0.6
END_COSINE = 0.7  # between the axis and the outline's normal, at an end
NEXT_SIZE, NEXT_LENGTH = 1.22, 1.25  # about the steps between metric threads, and between lengths


@dataclass(frozen=True)
class Misfits:
    """Of one row of the evidence. Shares run from 0 to 1, and lengths are in metres."""

    evidence: Evidence
    row: int

    @cached_property
    def _outline(self) -> Floats:
        return self.evidence.outlines[self.row]

    @cached_property
    def _surface(self) -> Floats:
        return self.evidence.surfaces[self.row]

    @cached_property
    def _in_view(self) -> Floats:
        return self._outline[~self.evidence.hidden[self.row]]

    @cached_property
    def _weights(self) -> Floats:
        """Of the readings that are the part's own. They add up to 1."""
        weights = self.evidence.depth_weights[self.row] * ~self._under_another
        return weights / max(weights.sum(), 1e-9)

    @cached_property
    def _under_another(self) -> Floats:
        pixels, off_mask = self.evidence.patch.pixels, self._surface[:, alignment.MASK_DISTANCE]
        covered, residuals = self.evidence.covered[self.row], self.evidence.residuals[self.row]
        if not pixels.has_mask:
            return covered
        return (covered & (off_mask > -pixels.mask_deviation)) | (
            (off_mask > 1.5 * pixels.mask_deviation) & (residuals <= 0)
        )

    @cached_property
    def visibility(self) -> float:
        return 1 - float((self._under_another | self.evidence.covered[self.row]).mean())

    @cached_property
    def measured_share(self) -> float:
        """Of the surface: what has depth."""
        return float(np.isfinite(self._surface[:, alignment.RESIDUAL]).mean())

    @cached_property
    def seen_through(self) -> float:
        """The share of the readings that lie behind the surface."""
        return float(self._weights @ (self._normal_residuals > TOLERANCE))

    @cached_property
    def depth_deviations(self) -> float:
        """The readings' usual distance from the surface, in deviations."""
        return math.sqrt(self._weights @ np.minimum(self._normal_residuals**2, 16))

    @cached_property
    def _normal_residuals(self) -> Floats:
        return self.evidence.residuals[self.row] * np.maximum(self.evidence.facing[self.row], 0.4)

    @cached_property
    def mask_beyond(self) -> float:
        """How far the worst stretch of the mask reaches beyond the part."""
        evidence, patch = self.evidence, self.evidence.patch
        if not patch.pixels.has_mask:
            return float(evidence.box_excess[self.row].max()) * patch.pixel_size
        return float(np.sort(evidence.mask_excess[self.row])[-3:][0]) * patch.pixel_size

    @cached_property
    def _profiles(self) -> Floats:
        """(N, LINE): how probably the part ends at each offset from each point in view."""
        profiles = self._in_view[:, alignment.PROFILE :]
        return profiles / profiles.sum(axis=1, keepdims=True)

    @cached_property
    def _stretches(self) -> Integers:
        """For each point in view, those that lie closest to it and face the same way."""
        points = self._in_view
        places = np.hstack([self.evidence.patch.project(points), points[:, 3:5] * 8])
        squares = (places**2).sum(axis=1)
        distances = squares[:, None] + squares - 2 * places @ places.T
        return np.argpartition(distances, STRETCH_POINTS - 1, axis=1)[:, :STRETCH_POINTS]

    @cached_property
    def unsupported(self) -> float:
        """The share of the outline at which the picture shows no edge and no change of colour."""
        points = self._in_view
        if len(points) < STRETCH_POINTS:
            return 1.0
        support = np.log(points[:, alignment.EDGE]) + 0.5 * points[:, alignment.CONTRAST]
        return 1 - np.count_nonzero(support[self._stretches].mean(axis=1) > LEAST_SUPPORT) / len(
            self._outline
        )

    @cached_property
    def worst_stretch(self) -> float:
        """How much better a stretch of the outline would fit if it lay well inside or outside.

        It is a mean log-likelihood ratio, so it is negative where the outline is right.
        """
        if len(self._in_view) < STRETCH_POINTS:
            return math.inf
        scores = np.log(self._profiles + OUTLIER_SHARE)[self._stretches].mean(axis=1)
        right = np.abs(OFFSETS) <= NEAR_PIXELS
        return float((scores[:, ~right].max(axis=1) - scores[:, right].max(axis=1)).max())

    @cached_property
    def size_errors(self) -> tuple[float, float]:
        """The shares by which the part seems longer along its axis, and wider across it."""
        points, pose = self._in_view, self.evidence.poses[self.row]
        normals, arms = points[:, 3:6], points[:, :3] - pose[:, 3]
        along = (arms @ pose[:, 2]) * (normals @ pose[:, 2])
        across = (arms * normals).sum(axis=1) - along
        terms = np.column_stack([along, across, normals[:, :2]]) / self.evidence.patch.pixel_size
        prior = np.diag([400, 400, 1e-6, 1e-6])  # an axis that points at the camera shows no length
        errors = np.zeros(4)
        for deviation in (3.0, 2.0, 1.5, 1.2, 1.0, 1.0):  # pixels: expectation maximisation
            expected = terms @ errors
            near = self._profiles * np.exp(-0.5 * ((OFFSETS - expected[:, None]) / deviation) ** 2)
            totals = near.sum(axis=1) + 1e-9
            weighted = terms.T * (totals / (totals + 2 * OUTLIER_SHARE))
            errors = np.linalg.solve(weighted @ terms + prior, weighted @ (near @ OFFSETS / totals))
        return float(errors[0]), float(errors[1])

    @cached_property
    def larger_margin(self) -> float:
        """By how much the same shape costs more if it is one size larger."""
        return self._resized_margin(NEXT_SIZE, NEXT_SIZE)

    @cached_property
    def smaller_margin(self) -> float:
        return self._resized_margin(1 / NEXT_SIZE, 1 / NEXT_SIZE)

    @cached_property
    def longer_margin(self) -> float:
        return self._resized_margin(1, NEXT_LENGTH)

    def _resized_margin(self, across: float, along: float) -> float:
        evidence, row = self.evidence, self.row
        model, pose = evidence.models[row], evidence.poses[row]
        return resized_cost(evidence.patch, model, pose, across, along) - float(evidence.costs[row])

    @cached_property
    def hidden_end(self) -> float:
        """Of a long part: the share of its more hidden end at which it is not seen to stop."""
        axis, model = self.evidence.poses[self.row, :, 2], self.evidence.models[self.row]
        patch = self.evidence.patch
        sight = patch.sight[:, 2]
        across = axis - sight * (axis @ sight)
        if not model.elongated:
            return 0.0
        if (length := math.sqrt(across @ across)) < END_ON_SINE:
            # Under its head a shank could be of any length, but depth shows a head under its tip.
            return float(axis @ sight > 0 or model.symmetry.reversible)
        along = self._outline[:, :3] @ across / length
        facing = self._outline[:, 3:6] @ across / length
        shares, beyond = [], self._outline[:, alignment.BEYOND]
        for sign in (1, -1):
            last = sign * along > (sign * along).max() - model.size[:2].min() / 3
            end = last & (sign * facing > min(END_COSINE, (sign * facing[last]).max() - 0.2))
            depth = self.evidence.poses[self.row, 2, 3] + sign * axis[2] * model.size[2] / 2
            top = depth - max(model.girth / 2, TOLERANCE * patch.pixels.depth_deviation)
            hidden = self.evidence.hidden[self.row] | ((beyond > 0) & (beyond < top))
            hidden |= self._outline[:, alignment.MASK_DISTANCE] > 3 * patch.pixels.mask_deviation
            shares.append(hidden[end].mean())
        return float(max(shares))

    @cached_property
    def relief(self) -> float:
        """How far what is around the part lies below its surface, where it is lowest."""
        known = self._weights > 0
        drops = self._outline[:, alignment.BEYOND]
        around = self._outline[drops > 0]
        if len(around) < STRETCH_POINTS or known.sum() < STRETCH_POINTS:
            return math.inf
        # On a plane, the inverse of depth is linear in the pixel.
        surface, weights = self._surface[known], self._weights[known]
        rays = surface[:, :3] / surface[:, 2:3]
        weighted = rays.T * weights
        nearness = 1 / (surface[:, 2] + surface[:, alignment.RESIDUAL])
        plane = np.linalg.solve(weighted @ rays + 1e-12 * np.eye(3), weighted @ nearness)
        below = around[:, alignment.BEYOND] - around[:, 2] / (around[:, :3] @ plane)
        return float(np.sort(below)[len(below) * 4 // 5])

    @cached_property
    def goes_on(self) -> bool:
        """Whether depth shows a shank beyond either end of the axis.

        Then a bolt is longer than its fit, and a nut is on a bolt, or is the head of one.
        """
        patch, model = self.evidence.patch, self.evidence.models[self.row]
        radius = model.girth / 2 if model.elongated else 1.1 * model.bore_radius
        if not radius:
            return False
        pose, pixels, sight = self.evidence.poses[self.row], patch.pixels, patch.sight[:, 2]
        tolerance, axis = TOLERANCE * pixels.depth_deviation, pose[:, 2]
        cosine = float(axis @ sight)
        nearer_end = -math.copysign(1, cosine)
        if abs(cosine) > 0.8:  # seen from above, a shank stands out of the hole
            centre = pose[:, 3] + nearer_end * model.size[2] / 2 * axis
            depth = float(patch.depth_at(centre))
            return not model.elongated and 0 < depth < float(centre[2]) - 1.5 * tolerance
        top = (cosine * axis - sight) / math.sqrt(1 - cosine**2)
        side = cross(axis, top)
        around = radius * (np.cos(SHANK_ANGLES) * top + np.sin(SHANK_ANGLES) * side)
        for end in (nearer_end, -nearer_end):
            # Past the blur of depth, and past what the part itself hides of its far end.
            hidden = (end != nearer_end) * model.size[:2].min() / 2 * abs(cosine)
            heights = model.size[2] / 2 + hidden + BLUR + radius * np.array([0, 0.4, 0.8])
            points = pose[:, 3] + end * heights[:, None, None] * axis + around
            depths = patch.depth_at(points)
            on_shank = np.abs(depths - points[..., 2]) < min(tolerance, 0.7 * radius)
            if on_shank.sum() >= max(0.7 * np.count_nonzero(depths), 3):
                return True
        return False
