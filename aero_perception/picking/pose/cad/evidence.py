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

import numpy as np
from safetensors.numpy import load_file

from aero_perception.core.arrays import Floats
from aero_perception.picking.pose.cad.comparison import Comparison

WEIGHTS_FILE = Path(__file__).with_name("evidence.safetensors")


def evidence(*comparisons: Comparison) -> Floats:
    """(K,) for their K poses: the log odds that the mesh lies there, and not something else."""
    cues = map(np.concatenate, zip(*(each[2:] for each in comparisons), strict=True))
    return likelihoods(_weights("evidence"), *cues)[:, 0]


def size_likelihoods(comparison: Comparison) -> Floats:
    """(K, 2, S): the log-likelihood of each of pooling.SCALES, across the axis and along it."""
    return likelihoods(_weights("size"), *comparison[2:]).reshape(len(comparison.context), 2, -1)


def likelihoods(weights: Mapping[str, Any], stretches: Any, facets: Any, context: Any) -> Any:
    """Runs the evidence network, on NumPy's arrays or, in training, on torch's."""
    total = context @ weights["context"] + weights["bias"]
    for name, cues in (("stretch", stretches), ("facet", facets)):
        count, size, _ = cues.shape  # one product for all poses is several times faster
        bias = context @ weights[f"{name}.context"] + weights[f"{name}.bias"]
        hidden = cues.reshape(count * size, -1) @ weights[f"{name}.cues"]
        hidden = _relu(hidden.reshape(count, size, -1) + bias[:, None])
        terms = _relu(hidden.reshape(count * size, -1) @ weights[f"{name}.terms"])
        squares = (terms * terms).reshape(count, size, -1)
        worst = ((squares * squares).sum(1) / size + 1e-6) ** 0.25
        mean = hidden.sum(1) / size
        total = total + mean @ weights[f"{name}.mean"] + worst @ weights[f"{name}.worst"]
    return _relu(total) @ weights["out"] + weights["out.bias"]


def _relu(values: Any) -> Any:
    return np.maximum(values, 0) if isinstance(values, np.ndarray) else values.relu()


@cache
def _weights(network: str) -> Mapping[str, Floats]:
    stored = ((name.split("/"), each) for name, each in load_file(WEIGHTS_FILE).items())
    return {name: each for (prefix, name), each in stored if prefix == network}
