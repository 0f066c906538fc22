"""Trains the variants of a paper's comparison from several seeds, and tabulates their figures."""

from __future__ import annotations

import json
import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from multiprocessing.queues import SimpleQueue
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import torch

from aero_perception.bench.detectors.bootstrap import over_seeds, with_interval
from aero_perception.bench.tables import markdown_table
from aero_perception.core.arrays import Floats
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.outputs import write_whole
from aero_perception.inference.float_backend import float_backend
from aero_perception.training.evaluation import Detector
from aero_perception.training.run import train_float
from aero_perception.training.settings import TrainingSettings

Figures = dict[str, Floats]  # by name: the value, and then its values on redrawn images


class Budget(NamedTuple):
    """The training budget that every variant of a comparison gets."""

    steps: int
    seeds: int = 1
    preset: Literal["fast", "paper"] = "fast"
    workers: int = 1  # processes that render, and that train side by side


@dataclass(frozen=True)
class Variant:
    title: str
    settings: TrainingSettings  # variants with the same `out` share their training
    suppression: str | None = None  # None: the architecture's own


@dataclass(frozen=True)
class Comparison:
    variants: Sequence[Variant]  # the first is the baseline
    score: Callable[[Detector, ModelDescription], Figures]  # must be picklable
    budget: Budget

    def run(self) -> str:
        """Trains and scores whatever is still missing, and returns a Markdown table."""
        outs = dict.fromkeys(variant.settings.out for variant in self.variants)
        jobs = [(out, seed) for seed in range(self.budget.seeds) for out in outs]
        if self.budget.workers == 1:
            for job in jobs:
                self.measure(*job)
        else:
            with _pool(self.budget.workers) as pool:
                list(pool.map(self.measure, *zip(*jobs, strict=True)))
        return self.table()

    def measure(self, out: Path, seed: int) -> None:
        """Trains one model, and stores the figures of the variants that share it."""
        files = {v: self._figures_file(v, seed) for v in self.variants if v.settings.out == out}
        if all(file.exists() for file in files.values()):
            return
        first, file = next(iter(files.items()))
        settings = replace(first.settings, steps=self.budget.steps, preset=self.budget.preset)
        network, model = train_float(replace(settings, out=file.parent, seed=seed, resume=True))
        for variant, file in files.items():
            own = model.model_copy(update={"suppression": variant.suppression or model.suppression})
            figures = self.score(float_backend(network, own).detect, own)
            write_whole(
                file, json.dumps({key: row.tolist() for key, row in figures.items()}).encode()
            )

    def table(self) -> str:
        """A row for each figure; a column for each variant, and for its gain over the baseline."""
        rng, seeds = np.random.default_rng(0), range(self.budget.seeds)
        columns = {}
        for variant in self.variants:
            runs = [json.loads(self._figures_file(variant, seed).read_text()) for seed in seeds]
            columns[variant.title] = {
                name: over_seeds(np.array([run[name] for run in runs]), rng) for name in runs[0]
            }
        (_, base), *others = columns.items()
        rows = [
            [
                name,
                *(with_interval(figures[name]) for figures in columns.values()),
                *(with_interval(figures[name] - base[name], "+") for _, figures in others),
            ]
            for name in base
        ]
        return markdown_table(["", *columns, *(f"Gain: {title}" for title, _ in others)], rows)

    def _figures_file(self, variant: Variant, seed: int) -> Path:
        run = f"{self.budget.preset}_{self.budget.steps}_steps_seed_{seed}"
        return variant.settings.out / run / f"figures_{variant.suppression or 'own'}.json"


def _pool(workers: int) -> ProcessPoolExecutor:
    context = multiprocessing.get_context("spawn")  # CUDA does not survive a fork
    cores, shares = sorted(os.sched_getaffinity(0)), context.SimpleQueue()
    for worker in range(workers):
        shares.put(cores[worker % len(cores) :: workers])
    return ProcessPoolExecutor(workers, context, _take_cores, (shares,))


def _take_cores(shares: SimpleQueue[list[int]]) -> None:
    """Pins a worker to its share of the cores, which sets its number of threads and loaders."""
    os.sched_setaffinity(0, cores := shares.get())
    torch.set_num_threads(len(cores))
