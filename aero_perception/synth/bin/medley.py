"""Draws a bin in which many kinds of look-alike lie among parts of the same size and light."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from aero_perception.synth.bin.assortments import Stock, draw_bodies
from aero_perception.synth.bin.scene import LAYOUTS, BinScene, footprint_area, poured, top_of
from aero_perception.synth.objects.bins import random_bin
from aero_perception.synth.random_draws import log_uniform
from aero_perception.synth.settings import Condition

PARTS_SHARE = (0.1, 0.5)  # of the bodies
COPIES = 3  # of each look-alike


def draw_medley(rng: Generator, stock: Stock) -> BinScene:
    layout = LAYOUTS["medley"]
    count = round(log_uniform(rng, *layout.count))
    parts, _ = stock.assortment(rng, layout.theme, round(log_uniform(rng, *layout.kinds)))
    bodies = draw_bodies(rng, parts, round(count * rng.uniform(*PARTS_SHARE)), only_these=True)
    lengths = [body.pieces[0].part.length for body in bodies]
    typical = float(np.median(lengths))
    for _ in range((count - len(bodies)) // COPIES):
        bodies += COPIES * stock.distractor(rng, typical, 2.5 * typical, look_alike_share=1.0)
    area = sum(map(footprint_area, bodies)) / log_uniform(rng, *layout.cover)
    half_size = np.maximum(np.sqrt(area * np.array([4 / 3, 3 / 4])) / 2, max(lengths))
    shuffled = [bodies[index] for index in rng.permutation(len(bodies))]
    rested = poured(rng, shuffled, half_size, layout, in_bin=True)
    container = random_bin(rng, half_size, top_of(rested))
    return BinScene(
        tuple(rested), container, half_size, "medley", (Condition.LOOK_ALIKES,), typical
    )
