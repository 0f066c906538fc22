"""Fits the verifier's weights to simulated sets, and writes picking/pose/cad/evidence.safetensors.

    python scripts/train_verifier.py SET[:FRAMES]...

docs/training.md lists the sets. Run it again when the comparison or the bundled detector changes.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save
from torch import Tensor, nn

from aero_perception.bench.poses.verifier_examples import Examples, examples_of
from aero_perception.core.outputs import write_whole
from aero_perception.inference.engine import Engine
from aero_perception.picking.pose.cad import comparison as cue
from aero_perception.picking.pose.cad.comparison import CONTEXT_CUES, FACET_CUES, STRETCH_CUES
from aero_perception.picking.pose.cad.evidence import WEIGHTS_FILE, likelihoods
from aero_perception.picking.pose.cad.pooling import SCALES

WIDTHS = {"stretch": (STRETCH_CUES, 40, 16), "facet": (FACET_CUES, 16, 8)}  # cues, hidden, terms
JOINED, MEMBERS, SIZE_MEMBERS = 48, 2, 3
EPOCHS, SIZE_EPOCHS, LEARNING_RATE, WEIGHT_DECAY = 24, 16, 0.006, 0.02
PROPOSALS_A_STEP, SIZES_A_STEP, PRIOR_STEPS = 48, 192, 3000
# The cues that tell of the mesh, the camera and the kind of part, and not of how well they agree.
MESH_CUES = [cue.PIXEL_IN_GIRTHS, cue.NOISE_IN_GIRTHS, cue.SLENDERNESS, cue.END_ON, cue.HAS_MASK]
MESH_CUES += [cue.BY_RESCALING + 2, cue.BY_RESCALING + 3]
# A mask follows the bright core of a polished part, so the size network gets nothing that a mask
# moves: of the stretches, the facets and the context.
MASK_CUES = (
    [cue.OFF_MASK, cue.IN_MASK, cue.MASK_BEYOND, cue.ENDS_OUTSIDE, cue.ENDS_INSIDE],
    [cue.OUTSIDE_MASK],
    list(range(cue.BY_DETECTOR, cue.BY_RESCALING + 2)),
)
# How often wrong fits have no right one to beat them: the part is unlisted, or its pose is missed.
UNLISTED_SHARE, MISSED_SHARE = 0.3, 0.02
POINT_NOISE, FIT_NOISE = 0.08, 0.07  # real cues are less tidy than simulated ones
# From this epoch on, a wrong fit with such log odds is left out until the next review.
FIRST_REVIEW, REVIEW_EVERY, EASY = 1, 5, -5.0

Weights = dict[str, Tensor]


class Trainer:
    def __init__(self, cues: Sequence[Tensor], outputs: int, epochs: int) -> None:
        shapes = {"context": (CONTEXT_CUES, JOINED), "bias": (JOINED,)}
        shapes |= {"out": (JOINED, outputs), "out.bias": (outputs,)}
        for name, (inputs, hidden, terms) in WIDTHS.items():
            shapes |= {
                f"{name}.cues": (inputs, hidden),
                f"{name}.context": (CONTEXT_CUES, hidden),
                f"{name}.bias": (hidden,),
                f"{name}.terms": (hidden, terms),
                f"{name}.mean": (hidden, JOINED),
                f"{name}.worst": (terms, JOINED),
            }
        self.weights = {
            n: (torch.randn(s) / s[0] ** 0.5).requires_grad_() for n, s in shapes.items()
        }
        self._optimizer = torch.optim.AdamW(
            self.weights.values(), weight_decay=WEIGHT_DECAY, fused=True
        )
        self._cues, self._epochs, self._losses = cues, epochs, list[float]()

    def batches(self, epoch: int, count: int, size: int) -> Iterator[Tensor]:
        batches = torch.randperm(count).split(size)
        for step, batch in enumerate(batches):
            done = (epoch + step / len(batches)) / self._epochs
            self._optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(30 * done, 1 - done)
            yield batch
        print(f"Epoch {epoch + 1}: loss {np.mean(self._losses[-len(batches) :]):.3f}", flush=True)

    def outputs(self, rows: Tensor, views: Tensor | None = None) -> Tensor:
        """With `views` the cues get noise, some of it shared by the fits of one view. 0 stays 0."""
        cues = [each[rows].float() for each in self._cues]
        for each in cues[:2] if views is not None else ():
            shared = FIT_NOISE * torch.randn(len(rows) + PROPOSALS_A_STEP, 1, each.shape[2])[views]
            each.addcmul_(each.sign(), shared + POINT_NOISE * torch.randn(each.shape[1:]))
        return likelihoods(self.weights, *cues)

    def learn(self, loss: Tensor) -> None:
        self._optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.weights.values(), 2.0)
        self._optimizer.step()
        self._losses.append(loss.item())


def evidence_loss(odds: Tensor, weights: Tensor, misplaced: Tensor, proposals: Tensor) -> Tensor:
    """A right fit must beat its rivals and "something else", which in turn must beat the rivals."""
    rivals, is_right = weights * odds.clamp(max=30).exp(), weights == 0

    def with_something_else(values: Tensor) -> Tensor:
        return torch.ones(PROPOSALS_A_STEP).index_add(0, proposals, values).log()

    alone = with_something_else(rivals * torch.where(misplaced > 0, MISSED_SHARE, UNLISTED_SHARE))
    against = with_something_else(rivals)[proposals[is_right]] - odds[is_right]
    shares = 1 / proposals[is_right].bincount()[proposals[is_right]]
    return (alone.sum() + shares @ torch.nn.functional.softplus(against)) / PROPOSALS_A_STEP


def train_evidence(examples: Sequence[Examples]) -> Weights:
    *cues, labels, misplaced, _ = _joined(examples)
    every = torch.arange(len(labels)).split([len(each.weights) for each in examples])
    trainer, is_hard = Trainer(cues, 1, EPOCHS), labels.isfinite()
    for epoch in range(EPOCHS):
        if epoch % REVIEW_EVERY == FIRST_REVIEW:
            with torch.no_grad():
                odds = torch.cat([trainer.outputs(rows) for rows in torch.cat(every).split(256)])
            is_hard = (labels == 0) | ((labels > 0) & (odds[:, 0] > EASY))
        groups = [rows[is_hard[rows]] for rows in every]
        for batch in trainer.batches(epoch, len(groups), PROPOSALS_A_STEP):
            chosen = [groups[index] for index in batch.tolist()]
            rows, counts = torch.cat(chosen), torch.tensor([len(each) for each in chosen])
            proposals = torch.arange(len(chosen)).repeat_interleave(counts)
            odds = trainer.outputs(rows, proposals)[:, 0]
            trainer.learn(evidence_loss(odds, labels[rows].float(), misplaced[rows], proposals))
    return trainer.weights


def size_priors(mesh_cues: Tensor, targets: Tensor) -> Tensor:
    """What the mesh alone says of its scale: a very slender one was probably made thinner.

    That holds only among the examples, and would add up over a bin, so it must not be learned.
    """
    inputs = (mesh_cues - mesh_cues.mean(0)) / mesh_cues.std(0)
    network = nn.Sequential(
        *(nn.Linear(inputs.shape[1], 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU()),
        *(nn.Linear(64, 2 * len(SCALES)), nn.Unflatten(1, (2, -1)), nn.LogSoftmax(2)),
    )
    optimizer = torch.optim.AdamW(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, PRIOR_STEPS)
    for batch in torch.randint(len(inputs), (PRIOR_STEPS, SIZES_A_STEP)):
        optimizer.zero_grad()
        (-(network(inputs[batch]) * targets[batch]).mean()).backward()
        optimizer.step()
        schedule.step()
    return network(inputs).detach()


def train_sizes(examples: Sequence[Examples]) -> Weights:
    *cues, _, _, scales = _joined(examples)
    for each, unread in zip(cues, MASK_CUES, strict=True):
        each[..., unread] = 0
    resized = scales.isfinite().any(1).nonzero()[:, 0]
    steps = (scales[resized, :, None] - torch.tensor(SCALES)) / (SCALES[1] - SCALES[0])
    targets = (1 - steps.abs()).clamp(0).nan_to_num().float()
    # With the examples' own prior added, the outputs come to be likelihoods, which can be pooled.
    priors = size_priors(cues[2][resized][:, MESH_CUES].float(), targets)
    trainer = Trainer(cues, 2 * len(SCALES), SIZE_EPOCHS)
    for epoch in range(SIZE_EPOCHS):
        for batch in trainer.batches(epoch, len(resized), SIZES_A_STEP):
            outputs = trainer.outputs(resized[batch], torch.arange(len(batch)))
            chances = (outputs.unflatten(1, (2, -1)) + priors[batch]).log_softmax(2)
            trainer.learn(-(chances * targets[batch]).sum() / len(batch))
    weights = {name: each.detach() for name, each in trainer.weights.items()}
    weights["stretch.cues"][MASK_CUES[0]] = weights["facet.cues"][MASK_CUES[1]] = 0
    for name in ("context", "stretch.context", "facet.context"):
        weights[name][MASK_CUES[2]] = 0
    return weights


def averaged(members: Sequence[Weights]) -> Weights:
    """One wider network that gives their mean, which is steadier on real pictures than any one."""
    joined = {}
    for name in members[0]:
        each = [member[name] for member in members]
        if name == "out.bias":
            joined[name] = torch.stack(each).mean(0)
        elif name == "out":
            joined[name] = torch.cat(each) / len(each)
        elif name.endswith((".terms", ".mean", ".worst")):
            joined[name] = torch.block_diag(*each)
        else:
            joined[name] = torch.cat(each, -1)
    return joined


def _joined(examples: Sequence[Examples]) -> list[Tensor]:
    return [torch.from_numpy(np.concatenate(each)) for each in zip(*examples, strict=True)]


def main(*sets: str) -> None:
    examples: list[Examples] = []
    with Engine("parts") as engine:
        for seed, (folder, _, frames) in enumerate(each.partition(":") for each in sets):
            examples += examples_of(Path(folder), int(frames or sys.maxsize), engine, seed)
    torch.manual_seed(0)
    evidence = averaged([train_evidence(examples) for _ in range(MEMBERS)])
    sizes = averaged([train_sizes(examples) for _ in range(SIZE_MEMBERS)])
    networks = {"evidence": evidence, "size": sizes}
    weights = {f"{owner}/{n}": e for owner, each in networks.items() for n, e in each.items()}
    write_whole(WEIGHTS_FILE, save(weights))
    print(f"{WEIGHTS_FILE} rests on {sum(len(each.weights) for each in examples)} fits.")


if __name__ == "__main__":
    main(*sys.argv[1:])
