"""Evidence that adds up over a bin: how large its parts are, and how often a mesh is right there.

The edges of one polished part may be off by a seventh of its width, but not those of a whole bin.
And a fair fit is likelier right among many good fits of its mesh than among many poor ones.
"""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.special import expit, softmax

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.part_model import PartModel

SCALES = np.linspace(0.73, 1.27, 19)  # of the part over its mesh, as the comparison gives them
_FINE = np.linspace(SCALES[0], SCALES[-1], 2 * len(SCALES) - 1)
_TO_FINE = CubicSpline(SCALES, np.eye(len(SCALES)))(_FINE).T

POOLED_FROM = -3.0  # evidence. A poorer fit is a bad proposal, and says nothing about the bin.
MOST_INDEPENDENT = 14  # fits, since all of a bin share its light
# What no number of fits averages away: a share for making and calibration, and pixels for blur.
TOLERATED_SHARE, TOLERATED_PIXELS = 0.045, 0.7
# Shanks and small fasteners come in close sizes.
FINE_SHARE, SMALL_PART = 0.025, 0.025  # a share; metres
# A polished shank mirrors the floor and seems thinner, once it is wide enough in pixels to show it.
MIRROR_SHARE, MIRROR_PIXELS = 0.03, (15, 20)
# Points within so many girths are the shank's, and its edge is seen this far up to their crests.
HEAD, THREAD_WEIGHT = 1.2, 0.3
# A camera with noisy depth also smears it sideways, by so many deviations or this share at most.
SMEAR_IN_NOISE, MOST_SMEAR = 10.0, 0.06
OUTLIER_SHARE = 0.02  # of the measured sizes
# Beforehand: that the bin holds the listed size alone, another alone, and both.
LISTED_ALONE, OTHER_ALONE, BOTH = 0.97, 0.029, 0.001
# The shares of a bin's fits that may be right, each as likely beforehand.
RIGHT_SHARES = expit(np.linspace(-2.2, 2.2, 7))
MOST_NUT_SUPPORT = 0.9
SIMILAR_SIZE = 0.13  # a share: twice the deviation of one measured size
# Of the longer shanks in a heap, this share shows it. Jeffreys's prior adds half of one more.
SHOWS_LENGTH, ONE_MORE, WIDEST_SHANK = 0.3, 0.5, 2.0
SIZE_DOUBT = 0.2  # the chance of another size from which no fit can be verified
# One fit of a polished shank can reach 0.996 with a mesh that is a tenth too thin.
ENOUGH_FITS, CERTAIN, CERTAIN_FOR_SHANK = 8, 0.99, 0.998


class Pool:
    """All fits of one mesh in one capture."""

    def __init__(self, model: PartModel, space: Workspace, proposed_sizes: Floats) -> None:
        """`proposed_sizes` (N, 3) are the length, width and height of all that the bin shows."""
        self._model, self._space, self._proposed_sizes = model, space, proposed_sizes
        self._whole = 0.0  # how many shanks have shown that they end where the mesh does
        self._centres: list[Floats] = []
        self._evidence: list[float] = []
        self._similarities: list[float] = []  # the chance of each that it is of about this size
        self._by_pair = np.zeros((2, len(_FINE), len(_FINE)))  # log-likelihoods; see _size_pairs

    def add(self, centre: Floats, evidence: float, sizes: Floats, is_whole: bool) -> None:
        """Adds a fit, unless its part is there already. `sizes` are log-likelihoods of SCALES."""
        if not self._is_same_part(centre).any():
            self._centres.append(centre)
            self._evidence.append(evidence)
            self._whole += is_whole * expit(evidence)
            similar = softmax(sizes, axis=1) @ (np.abs(SCALES - 1) < SIMILAR_SIZE)
            self._similarities.append(float(similar.prod()))
            own = _robust(sizes, expit(evidence - POOLED_FROM))
            self._by_pair += np.log((own[:, :, None] + own[:, None]) / 2)
            vars(self).pop("_size_pairs", None)

    def support(self, centre: Floats) -> float:
        """The log odds that the bin's other fits add to the one at `centre`."""
        others = ~self._is_same_part(centre)
        if (support := _support(self._evidence, others)) < 0:
            # Only a look-alike speaks against a fit. A thing of another size cannot pass for it.
            support = min(_support(self._evidence, others * self._similarities), 0)
        # A bin of lock nuts fits a plain nut's mesh fairly well throughout.
        is_like_a_nut = self._extents[0] < SMALL_PART and not self._model.has_shank
        return min(support, MOST_NUT_SUPPORT) if is_like_a_nut else support

    @property
    def longer_odds(self) -> float:
        """The log odds that a shank whose tip is hidden is longer, by the bin's other shanks."""
        (lengths, widths, _), (girth, length) = self._proposed_sizes.T, self._extents
        longer = (lengths > (1 + SIMILAR_SIZE) * length) & (widths < WIDEST_SHANK * girth)
        return math.log((ONE_MORE + longer.sum() / SHOWS_LENGTH) / (self._whole + 1e-3))

    def listed_share(self, sizes: Floats) -> float:
        """The chance that a fit with these likelihoods is of the listed size, given the bin."""
        own = _robust(sizes, 1.0)
        listed = own * self._is_listed
        shares = (listed[:, :, None] + listed[:, None]) / (own[:, :, None] + own[:, None])
        return float((self._size_pairs * shares).sum(axis=(1, 2)).prod())

    @property
    def is_settled(self) -> bool:
        """Whether more fits would hardly change the verdict on the parts' width."""
        if not self._centres:
            return False
        across = self._is_listed[0] @ self._size_pairs[0] @ self._is_listed[0]
        certain = CERTAIN_FOR_SHANK if self._model.has_shank else CERTAIN
        return len(self._centres) >= ENOUGH_FITS or across > certain

    def mismatch(self) -> str | None:
        """The measured size beside the listed one, if another size is too likely for any pick."""
        if not self._centres:
            return None
        alone = self._size_pairs.diagonal(axis1=1, axis2=2)
        others = alone * ~self._is_listed
        if not (is_doubted := others.sum(axis=1, keepdims=True) > SIZE_DOUBT).any():
            return None
        alone = np.where(is_doubted, others, alone)
        listed = 1000 * self._extents
        width, length = listed * (alone @ _FINE) / alone.sum(axis=1) / self._usual_scales
        return (
            f"the parts measure about {width:.1f} x {length:.1f} mm, "
            f"but {self._model.name} is {listed[0]:.1f} x {listed[1]:.1f} mm"
        )

    def _is_same_part(self, centre: Floats) -> Flags:
        offsets = np.array(self._centres).reshape(-1, 3) - centre
        return (offsets**2).sum(axis=1) < (self._extents[0] / 2) ** 2

    @cached_property
    def _extents(self) -> Floats:
        model = self._model
        return np.array([model.girth if model.elongated else model.size[:2].min(), model.size[2]])

    @cached_property
    def _is_listed(self) -> Flags:
        """(2, S): the scales that count as the mesh's own."""
        space, extents = self._space, self._extents
        is_small_fastener = extents[0] < SMALL_PART and self._model.fastener_class is not None
        is_fine = self._model.has_shank or is_small_fastener
        share = np.hypot(FINE_SHARE if is_fine else TOLERATED_SHARE, [self._thread_share, 0])
        if not (space.on_plane or is_fine):
            smear = SMEAR_IN_NOISE * space.measured_noise(self._centres[0][2]) / extents
            share = np.hypot(share, smear.clip(0, MOST_SMEAR))
        tolerances = np.hypot(share, TOLERATED_PIXELS * self._pixel / extents)
        return np.abs(_FINE - self._usual_scales[:, None]) <= tolerances[:, None]

    @property
    def _usual_scales(self) -> Floats:
        """What a part of the listed size measures."""
        shows_flanks = np.interp(self._extents[0] / self._pixel, MIRROR_PIXELS, (0, 1))
        return np.array(
            [1 + self._thread_share - MIRROR_SHARE * shows_flanks * self._model.has_shank, 1]
        )

    @cached_property
    def _thread_share(self) -> float:
        """Of a shank's girth: its edge is seen anywhere from a thread's middle to its crests."""
        if not self._model.has_shank:
            return 0.0
        radii = 2 * np.hypot(*self._model.points[:, :2].T) / self._model.girth
        return float(np.quantile(radii[radii < HEAD], 0.85) - 1) * THREAD_WEIGHT

    @property
    def _pixel(self) -> float:
        return self._centres[0][2] / self._space.camera.focal_xy[0]

    @cached_property
    def _size_pairs(self) -> Floats:
        """(2, S, S): the chance that the bin holds each pair of scales, or one scale alone."""
        groups = self._is_listed, ~self._is_listed
        listed, others = (each / each.sum(axis=1, keepdims=True).clip(1) for each in groups)
        prior = (LISTED_ALONE * listed + OTHER_ALONE * others)[:, :, None] * np.eye(len(_FINE))
        prior += BOTH * listed[:, :, None] * others[:, None]
        chances = prior * np.exp(self._by_pair * _independence(len(self._centres)))
        return chances / chances.sum(axis=(1, 2), keepdims=True)


def _support(evidence: list[float], weights: Floats) -> float:
    """The log odds that a fit is right, by other fits that each count so much."""
    joint = weights @ np.log(np.exp(evidence)[:, None] * RIGHT_SHARES + 1 - RIGHT_SHARES)
    chances = np.exp(joint * _independence(weights.sum()))
    return math.log((chances @ RIGHT_SHARES) / (chances @ (1 - RIGHT_SHARES)))


def _independence(count: float) -> float:
    """What each of so many fits is worth, beside one alone."""
    return MOST_INDEPENDENT / max(count, MOST_INDEPENDENT)


def _robust(sizes: Floats, trust: float) -> Floats:
    """Likelihoods with a mean of 1, allowing for a measurement that went astray."""
    likelihoods = np.exp((sizes - sizes.max(axis=1, keepdims=True)) @ _TO_FINE)
    share = trust * (1 - OUTLIER_SHARE)
    return 1 - share + share * likelihoods / likelihoods.mean(axis=1, keepdims=True)
