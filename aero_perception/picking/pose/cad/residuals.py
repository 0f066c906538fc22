"""The ways in which one pose fails to explain what the camera shows."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.geometry.sampling import cross
from aero_perception.picking.pose.cad import alignment
from aero_perception.picking.pose.cad.alignment import TOLERANCE
from aero_perception.picking.pose.cad.evidence import Evidence
from aero_perception.picking.pose.cad.hypotheses import Hypothesis, resized_cost, separation
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.shapes.part_model import PartModel

DISTINCT = 0.4  # radii between two poses of a part that are different explanations
STRETCH_POINTS = 7  # of the 96 of an outline: about the end of a shank
OFFSETS = np.arange(alignment.LINE) - float(alignment.REACH)
NEAR_PIXELS = 2  # how far blur, glare and a chamfer move an edge
LEAST_SUPPORT = 0.15
OUTLIER_SHARE = 0.02
SHANK_ANGLES = np.radians([[-35], [-12], [12], [35]])
BLUR = 0.0015  # metres to which a step in depth is smeared
BEYOND_TIP = np.linspace(0, 1.5, 6)  # radii
END_ON_SINE = 0.6
END_COSINE = 0.7  # between the axis and the outline's normal, at an end
NEXT_SIZE, NEXT_LENGTH = 1.22, 1.25  # about the steps between metric threads, and between lengths


class Ends(NamedTuple):
    hidden: float  # the share that something lies over
    off_mask: float  # deviations
    edge_weakness: float  # how weak its edge is in the picture


@dataclass(frozen=True)
class Residuals:
    """Shares run from 0 to 1, and lengths are in metres."""

    evidence: Evidence
    cost: float
    # By how much the next explanation costs more: another part, and another pose of this one.
    part_margin: float
    pose_margin: float

    @classmethod
    def of(cls, patch: Patch, hypotheses: Sequence[Hypothesis]) -> Residuals:
        """The residuals of the first hypothesis, which costs least."""
        (cost, model, pose), margins = hypotheses[0], [math.inf, math.inf]
        for each in reversed(hypotheses[1:]):
            if each.model is not model or separation(model, pose, each.pose) > DISTINCT:
                margins[each.model is model] = each.cost - cost
        return cls(Evidence.of(patch, model, pose), cost, *margins)

    @property
    def patch(self) -> Patch:
        return self.evidence.patch

    @property
    def model(self) -> PartModel:
        return self.evidence.model

    @cached_property
    def _in_view(self) -> Floats:
        return self.evidence.outline[~self.evidence.hidden]

    @cached_property
    def _weights(self) -> Floats:
        """Of the readings that are the part's own. They add up to 1."""
        weights = self.evidence.depth_weights * ~self._under_another
        return weights / max(weights.sum(), 1e-9)

    @cached_property
    def _under_another(self) -> Floats:
        pixels, off_mask = self.patch.pixels, self.evidence.surface[:, alignment.MASK_DISTANCE]
        residuals = self.evidence.residuals
        covered = residuals < -TOLERANCE
        if not pixels.has_mask:
            return covered
        return (covered & (off_mask > -pixels.mask_deviation)) | (
            (off_mask > 1.5 * pixels.mask_deviation) & (residuals <= 0)
        )

    @cached_property
    def visibility(self) -> float:
        return 1 - float((self._under_another | (self.evidence.residuals < -TOLERANCE)).mean())

    @cached_property
    def measured_share(self) -> float:
        """Of the surface: what has depth."""
        return float(np.isfinite(self.evidence.surface[:, alignment.RESIDUAL]).mean())

    @cached_property
    def seen_through(self) -> float:
        """The share of the readings that lie behind the surface."""
        return float(self._weights @ (self.evidence.residuals > TOLERANCE))

    @cached_property
    def depth_deviations(self) -> float:
        """The readings' usual distance from the surface, in deviations."""
        return math.sqrt(self._weights @ np.minimum(self.evidence.residuals**2, 16))

    @cached_property
    def mask_beyond(self) -> float:
        """By how many of its deviations the worst stretch of the mask reaches beyond the part."""
        excess, pixels = np.sort(self.evidence.mask_excess), self.patch.pixels
        return float(excess[-3:][0 if pixels.has_mask else -1]) / pixels.mask_deviation

    @cached_property
    def _profiles(self) -> Floats:
        """(N, LINE): how probably the part ends at each offset from each point in view."""
        profiles = self._in_view[:, alignment.PROFILE :]
        return profiles / profiles.sum(axis=1, keepdims=True)

    @cached_property
    def _stretches(self) -> Integers:
        """For each point in view, those that lie closest to it and face the same way."""
        points = self._in_view
        places = np.hstack([self.patch.project(points), points[:, 3:5] * 8])
        squares = (places**2).sum(axis=1)
        distances = squares[:, None] + squares - 2 * places @ places.T
        return np.argpartition(distances, STRETCH_POINTS - 1, axis=1)[:, :STRETCH_POINTS]

    @cached_property
    def unsupported(self) -> float:
        """The share of the outline at which the picture shows no edge and no change of colour."""
        points = self._in_view
        if len(points) < STRETCH_POINTS:
            return 1.0
        support = self._support[~self.evidence.hidden]
        return 1 - np.count_nonzero(support[self._stretches].mean(axis=1) > LEAST_SUPPORT) / len(
            self.evidence.outline
        )

    def offset_cost(self, side: int) -> float:
        """Of the points at which the part seems to end outside its outline (1), or inside (-1).

        Highlights and shading put edges inside a true outline, and nothing puts them outside.
        """
        offsets = np.maximum(side * self._in_view[:, alignment.OFFSET], 0)
        return float(np.log1p(offsets**2).sum() / max(len(offsets), 1))

    @cached_property
    def agreement(self) -> tuple[float, float]:
        """How closely the picture's edges run along the outline: overall, and in a bad stretch."""
        if len(points := self._in_view[:, alignment.AGREEMENT]) < STRETCH_POINTS:
            return 0.0, 0.0
        stretches = np.sort(points[self._stretches].sum(axis=1)) / STRETCH_POINTS
        return float(points.mean()), float(stretches[STRETCH_POINTS // 2])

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
        points, pose = self._in_view, self.evidence.pose
        normals, arms = points[:, 3:6], points[:, :3] - pose[:, 3]
        along = (arms @ pose[:, 2]) * (normals @ pose[:, 2])
        across = (arms * normals).sum(axis=1) - along
        terms = np.column_stack([along, across, normals[:, :2]]) / self.patch.pixel_size
        prior = np.array(
            [400, 400, 1e-6, 1e-6]
        )  # an axis that points at the camera shows no length
        errors = _likeliest_errors(terms, self._profiles, prior)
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

    @cached_property
    def wider_margin(self) -> float:
        """Of a long part, which comes in the next thread at the same length."""
        return self._resized_margin(NEXT_SIZE, 1) if self.model.elongated else math.inf

    def _resized_margin(self, across: float, along: float) -> float:
        evidence = self.evidence
        return (
            resized_cost(evidence.patch, evidence.model, evidence.pose, across, along) - self.cost
        )

    @cached_property
    def ends(self) -> Ends:
        """Of a long part. Each figure is that of the end where it is worse."""
        evidence, patch = self.evidence, self.patch
        pose, model, outline = evidence.pose, evidence.model, evidence.outline
        axis, sight = pose[:, 2], patch.sight[:, 2]
        across = axis - sight * (axis @ sight)
        if not model.elongated:
            return Ends(0, 0, 0)
        if (length := math.sqrt(across @ across)) < END_ON_SINE:
            # Under its head a shank could be of any length, but depth shows a head under its tip.
            return Ends(float(axis @ sight > 0 or model.symmetry.reversible), 0, 0)
        along, facing = outline[:, :3] @ across / length, outline[:, 3:6] @ across / length
        found, beyond = [], outline[:, alignment.BEYOND]
        for sign in (1, -1):
            last = sign * along > (sign * along).max() - model.size[:2].min() / 3
            end = last & (sign * facing > min(END_COSINE, (sign * facing[last]).max() - 0.2))
            depth = pose[2, 3] + sign * axis[2] * model.size[2] / 2
            top = depth - max(model.girth / 2, TOLERANCE * patch.pixels.depth_deviation)
            cues = (
                evidence.hidden | ((beyond > 0) & (beyond < top)),
                outline[:, alignment.MASK_DISTANCE] / patch.pixels.mask_deviation,
                -self._support,
            )
            found.append(np.array(cues)[:, end].mean(axis=1))
        return Ends(*np.maximum(*found).tolist())

    @cached_property
    def _support(self) -> Floats:
        """For each point of the outline: an edge in the picture, and a change of colour."""
        outline = self.evidence.outline
        return np.log(outline[:, alignment.EDGE]) + 0.5 * outline[:, alignment.CONTRAST]

    @cached_property
    def relief(self) -> float:
        """How far what is around the part lies below its surface, where it is lowest."""
        known = self._weights > 0
        drops = self.evidence.outline[:, alignment.BEYOND]
        around = self.evidence.outline[drops > 0]
        if len(around) < STRETCH_POINTS or known.sum() < STRETCH_POINTS:
            return math.inf
        # On a plane, the inverse of depth is linear in the pixel.
        surface, weights = self.evidence.surface[known], self._weights[known]
        rays = surface[:, :3] / surface[:, 2:3]
        weighted = rays.T * weights
        nearness = 1 / (surface[:, 2] + surface[:, alignment.RESIDUAL])
        plane = np.linalg.solve(weighted @ rays + 1e-12 * np.eye(3), weighted @ nearness)
        below = around[:, alignment.BEYOND] - around[:, 2] / (around[:, :3] @ plane)
        return float(np.sort(below)[len(below) * 4 // 5])

    @cached_property
    def goes_on(self) -> float:
        """The share of the readings beyond an end of the axis that show a shank there.

        Then a bolt is longer than its fit, and a nut is on a bolt, or is the head of one.
        """
        patch, model = self.patch, self.model
        radius = model.girth / 2 if model.elongated else 1.1 * model.bore_radius
        if not radius:
            return 0.0
        pose, pixels, sight = self.evidence.pose, patch.pixels, patch.sight[:, 2]
        tolerance, axis = TOLERANCE * pixels.depth_deviation, pose[:, 2]
        cosine = float(axis @ sight)
        nearer_end = -math.copysign(1, cosine)
        if abs(cosine) > 0.8:  # seen from above, a shank stands out of the hole
            centre = pose[:, 3] + nearer_end * model.size[2] / 2 * axis
            depth = float(patch.depth_at(centre))
            return float(not model.elongated and 0 < depth < centre[2] - 1.5 * tolerance)
        shares = []
        for end in (nearer_end, -nearer_end):
            # Past the blur of depth, and past what the part itself hides of its far end.
            hidden = (end != nearer_end) * model.size[:2].min() / 2 * abs(cosine)
            heights = model.size[2] / 2 + hidden + BLUR + radius * np.array([0, 0.4, 0.8])
            points = self._shank_tops(end * heights, radius)
            depths = patch.depth_at(points)
            on_shank = np.abs(depths - points[..., 2]) < min(tolerance, 0.7 * radius)
            shares.append(on_shank.sum() / max(int(np.count_nonzero(depths)), 4))
        return max(shares)

    @cached_property
    def open_beyond_tip(self) -> float:
        """The share of the place of a longer shank through which depth is seen.

        A part without a head has two tips, and the worse one counts.
        """
        radius, shares = self.model.girth / 2, []
        heights = self.model.size[2] / 2 + BLUR + radius * BEYOND_TIP
        for end in (1, -1) if self.model.symmetry.reversible else (1,):
            points = self._shank_tops(end * heights, radius)
            behind = self.patch.depth_at(points) - points[..., 2]
            shares.append(float((behind > TOLERANCE * self.patch.pixels.depth_deviation).mean()))
        return min(shares)

    def _shank_tops(self, heights: Floats, radius: float) -> Floats:
        """Points on the side of a shank that faces the camera, at these places along the axis."""
        pose, sight = self.evidence.pose, self.patch.sight[:, 2]
        axis, cosine = pose[:, 2], float(pose[:, 2] @ sight)
        top = (cosine * axis - sight) / math.sqrt(max(1 - cosine**2, 1e-9))
        around = radius * (np.cos(SHANK_ANGLES) * top + np.sin(SHANK_ANGLES) * cross(axis, top))
        return pose[:, 3] + heights[:, None, None] * axis + around


@alignment.compiled
def _likeliest_errors(terms: Floats, profiles: Floats, prior: Floats) -> Floats:
    """Expectation maximisation of the factors of `terms` that give the outline's offsets."""
    errors = np.zeros(4)
    for deviation in (3.0, 2.0, 1.5, 1.2, 1.0, 1.0):  # pixels
        system = np.zeros((4, 5))
        for point in range(len(terms)):
            expected, total, moment = 0.0, 1e-9, 0.0
            for i in range(4):
                expected += terms[point, i] * errors[i]
            for at in range(len(OFFSETS)):
                off = (OFFSETS[at] - expected) / deviation
                near = profiles[point, at] * math.exp(-0.5 * off * off) if abs(off) < 4 else 0.0
                total, moment = total + near, moment + near * OFFSETS[at]
            for i in range(4):
                weighted = terms[point, i] / (total + 2 * OUTLIER_SHARE)
                system[i, 4] += weighted * moment
                for j in range(4):
                    system[i, j] += weighted * total * terms[point, j]
        for i in range(4):
            system[i, i] += prior[i]
        for pivot in range(4):
            for row in range(4):
                factor = system[row, pivot] / system[pivot, pivot] * (row != pivot)
                for column in range(5):
                    system[row, column] -= factor * system[pivot, column]
        for i in range(4):
            errors[i] = system[i, 4] / system[i, i]
    return errors
