"""Distractors: the unlabelled things in a scene, without those that could pass for a part."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import Mesh, join
from aero_perception.synth.objects.bodies import Body, Part
from aero_perception.synth.objects.clutter import LONG_THINGS, SMALL_THINGS, random_clutter
from aero_perception.synth.objects.look_alikes import KINDS, random_look_alike

Kind = Callable[[Generator], object]  # a builder of clutter or of look-alikes

CLUTTER_KINDS = frozenset((*LONG_THINGS, *SMALL_THINGS))
EXAMPLES = 24  # of each kind, which stand for its range of proportions
LIKENESS = 1.35  # shapes whose proportions differ by less than this factor may be confused
SLENDER = 0.1  # of the length; all rods or plates that are thinner look alike


def _proportions(mesh: Mesh) -> Floats:
    """The surface's spread along its two lesser principal axes, over that along the greatest."""
    corners = mesh.vertices[mesh.faces]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    # The middles of a triangle's edges give its second moments exactly, however long it is.
    middles = ((corners + np.roll(corners, 1, axis=1)) / 2).reshape(-1, 3)
    moments = np.cov(middles.T, aweights=np.linalg.norm(normals, axis=1).repeat(3))
    spreads = np.sqrt(np.abs(np.linalg.eigvalsh(moments)))
    return np.maximum(spreads[:2] / spreads[2], SLENDER)


@cache
def _examples() -> dict[Kind, Floats]:
    rng = np.random.default_rng(0)
    meshes: dict[Kind, list[Mesh]] = {}
    for design in KINDS:
        meshes[design] = [design(rng).whole for _ in range(EXAMPLES)]
    for build in dict.fromkeys((*LONG_THINGS, *SMALL_THINGS)):
        meshes[build] = [join(*(mesh for mesh, _ in build(rng))) for _ in range(EXAMPLES)]
    return {kind: np.array([_proportions(mesh) for mesh in each]) for kind, each in meshes.items()}


@lru_cache(maxsize=256)
def kinds_like(part: Part) -> frozenset[Kind]:
    """The kinds of distractor that could be confused with a part, in any of their proportions."""
    own = _proportions(part.mesh)
    return frozenset(
        kind
        for kind, examples in _examples().items()
        if np.abs(np.log(examples / own)).max(axis=1).min() < np.log(LIKENESS)
    )


def random_distractor(
    rng: Generator, length: float, longest: float, look_alike_share: float, unlike: Sequence[Part]
) -> list[Body]:
    """One distractor, or none if every kind might be taken for one of the parts `unlike`."""
    barred = frozenset().union(*map(kinds_like, unlike))
    look_alikes_left, clutter_left = not barred >= KINDS.keys(), not barred >= CLUTTER_KINDS
    if look_alikes_left and (rng.random() < look_alike_share or not clutter_left):
        return [random_look_alike(rng, length, longest, barred)]
    return [random_clutter(rng, length, longest, barred)] if clutter_left else []
