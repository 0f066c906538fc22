"""What a comparison is worth: the odds of a fit against something else, and against other sizes.

On real metal no cue is reliable alone: a true part may lack an edge here and depth there. So the
likelihood of each stretch and each facet is a small network, fitted to simulated scenes by
scripts/train_verifier.py. Their mean counts, and so does the worst of them.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from safetensors.numpy import load_file

from aero_perception.core.arrays import Floats
from aero_perception.picking.pose.cad.comparison import Comparison

WEIGHTS_FILE = Path(__file__).with_name("evidence.safetensors")


def evidence(comparison: Comparison) -> Floats:
    """(K,) for its K poses: the log odds that the mesh lies there, and not something else."""
    return likelihoods(_weights("evidence"), *comparison[2:])[:, 0]


def size_likelihoods(comparison: Comparison) -> Floats:
    """(K, 2, S): the log-likelihood of each of pooling.SCALES, across the axis and along it."""
    return likelihoods(_weights("size"), *comparison[2:]).reshape(len(comparison.context), 2, -1)


def likelihoods(weights: Mapping[str, Any], stretches: Any, facets: Any, context: Any) -> Any:
    """For NumPy's arrays, and in training for torch's."""
    total = context @ weights["context"] + weights["bias"]
    for name, cues in (("stretch", stretches), ("facet", facets)):
        bias = context @ weights[f"{name}.context"] + weights[f"{name}.bias"]
        hidden = (cues @ weights[f"{name}.cues"] + bias[:, None]).clip(0)
        terms = (hidden @ weights[f"{name}.terms"]).clip(0)
        squares = terms * terms
        worst = ((squares * squares).mean(1) + 1e-6) ** 0.25
        total = total + hidden.mean(1) @ weights[f"{name}.mean"] + worst @ weights[f"{name}.worst"]
    return total.clip(0) @ weights["out"] + weights["out.bias"]


@cache
def _weights(network: str) -> Mapping[str, Floats]:
    stored = ((name.split("/"), each) for name, each in load_file(WEIGHTS_FILE).items())
    return {name: each for (owner, name), each in stored if owner == network}
