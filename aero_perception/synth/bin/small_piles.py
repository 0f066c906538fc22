"""Draws a bench or a tray with hundreds of parts, in mounds and strewn between them."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from aero_perception.synth.bin.assortments import Stock, draw_bodies
from aero_perception.synth.bin.scene import LAYOUTS, BinScene, footprint_area, top_of
from aero_perception.synth.objects.bins import random_bin
from aero_perception.synth.objects.bodies import Body, pose_of
from aero_perception.synth.objects.physics import arrange, settle
from aero_perception.synth.random_draws import log_uniform, one_of
from aero_perception.synth.settings import Condition

GRIDS = ((2, 1), (2, 2), (2, 2), (3, 2))  # patches along x and y
PATCH_HALF_SIDE = 4.0  # in lengths of a typical part
STREWN_SHARE, STREWN_COUNT = 0.35, (6, 40)  # of the patches after the first
HEX_SHARE = 0.3  # of the scenes: hex bolts, nuts and washers in place of screws


def draw_small_piles(rng: Generator, stock: Stock) -> BinScene:
    """Each patch settles alone, because the cost of physics grows faster than the pile."""
    layout = LAYOUTS["piles"]
    theme = "hex" if rng.random() < HEX_SHARE else layout.theme
    parts, only_these = stock.assortment(rng, theme, round(log_uniform(rng, *layout.kinds)))
    grid = one_of(rng, GRIDS)
    supply = draw_bodies(rng, parts, layout.count[1], only_these)
    typical = float(np.mean([body.pieces[0].part.length for body in supply]))
    patch = np.full(2, max(PATCH_HALF_SIDE * typical, *(part.length for part in parts)))
    bodies: list[Body] = []
    for place in rng.permutation(list(np.ndindex(grid))):
        if bodies and rng.random() < STREWN_SHARE:
            poured, spot = supply[: round(log_uniform(rng, *STREWN_COUNT))], patch
        else:
            poured = supply[: round(log_uniform(rng, *layout.count))]
            area = sum(map(footprint_area, poured)) / log_uniform(rng, *layout.cover)
            spot = np.minimum(np.sqrt(area) / 2 * rng.uniform(0.75, 1.3, 2), patch)
        rested = settle(arrange(rng, poured, spot, layout.tries), patch)
        shift = pose_of(np.eye(3), np.append((2 * place + 1 - grid) * patch, 0))
        bodies += [replace(body, pose=shift @ body.pose) for body in rested]
    half_size = patch * grid
    tray = random_bin(rng, half_size, top_of(bodies)) if rng.random() < layout.bin_share else None
    return BinScene(tuple(bodies), tray, half_size, "piles", (Condition.SMALL_PILES,), typical)
