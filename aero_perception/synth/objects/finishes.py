"""Surfaces of parts and clutter. Colours are linear RGB."""

from __future__ import annotations

import colorsys
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.random_draws import cloud_noise, log_uniform, weighted
from aero_perception.synth.settings import Material

# Name: share, reflectance, range of roughness.
METALS = {
    "zinc": (30, (0.66, 0.71, 0.76), (0.06, 0.28)),
    "blue_zinc": (10, (0.52, 0.68, 0.82), (0.06, 0.24)),
    "stainless": (15, (0.62, 0.60, 0.56), (0.05, 0.26)),
    "dull_steel": (16, (0.34, 0.33, 0.32), (0.14, 0.45)),
    "yellow_zinc": (8, (0.68, 0.56, 0.27), (0.09, 0.32)),
    "brass": (6, (0.78, 0.57, 0.24), (0.09, 0.30)),
    "black_oxide": (10, (0.07, 0.07, 0.075), (0.14, 0.40)),
    "rusty": (5, (0.26, 0.19, 0.14), (0.35, 0.60)),
}
STAIN_COLOURS = ((0.22, 0.11, 0.05), (0.10, 0.09, 0.08), (0.36, 0.33, 0.28))  # rust, oil, dust


@dataclass(frozen=True, eq=False)
class Finish:
    colours: Floats  # (size, size, 3): a small texture that tiles the surface
    roughness: float
    metal: bool
    # A lathe's marks run around a part and scatter light along it, into one long streak.
    axial_roughness: float | None = None


def random_metal(rng: Generator, name: str | None = None) -> Finish:
    name = name or weighted(rng, {name: metal[0] for name, metal in METALS.items()})
    _, reflectance, roughness = METALS[name]
    colour = np.array(reflectance) * rng.uniform(0.68, 1.15) * rng.uniform(0.975, 1.025, 3)
    stain = np.array(STAIN_COLOURS[rng.integers(len(STAIN_COLOURS))]) * min(1, 3 * colour.max())
    cover = np.clip((cloud_noise(rng, 64, 3, 0.8) - rng.uniform(-0.5, 4)) / 2, 0, 0.8)[..., None]
    mottle = 1 + rng.uniform(0.01, 0.09) * cloud_noise(rng, 64, 12, 1.0)[..., None]
    colours = np.clip((colour * (1 - cover) + stain * cover) * mottle, 0.01, 0.95)
    return Finish(colours, log_uniform(rng, *roughness), metal=True)


def random_colour(rng: Generator) -> Floats:
    """A random colour, which is grey about as often as in a workshop."""
    if rng.random() < 0.4:
        return np.clip(log_uniform(rng, 0.025, 0.9) * rng.uniform(0.93, 1.07, 3), 0, 0.85)
    display = colorsys.hsv_to_rgb(rng.random(), rng.uniform(0.15, 0.9), rng.uniform(0.45, 0.92))
    return np.array(display) ** 2.2 + 0.01


def plastic(rng: Generator, colour: Floats | None = None) -> Finish:
    colour = random_colour(rng) if colour is None else colour
    mottle = 1 + 0.04 * cloud_noise(rng, 16, 4)[..., None]
    return Finish(np.clip(colour * mottle, 0.005, 0.9), rng.uniform(0.12, 0.5), metal=False)


def printed(rng: Generator, finish: Finish) -> Finish:
    """The finish with bands and patches of other colours, as on a label or a carton."""
    colours = np.tile(finish.colours.mean(axis=(0, 1)), (64, 64, 1))
    for _ in range(rng.integers(2, 16)):
        row, column = rng.integers(-8, 60, 2).clip(0)
        height, width = (round(log_uniform(rng, 2, 64)) for _ in range(2))
        colours[row : row + height, column : column + width] = random_colour(rng)
    return replace(finish, colours=colours)


def _polished(rng: Generator) -> Finish:
    name = weighted(rng, {"stainless": 60, "dull_steel": 15, "zinc": 20, "brass": 5})
    colours = random_metal(rng, name).colours * rng.uniform(0.6, 1.1)
    return Finish(
        colours.clip(0, 0.95), log_uniform(rng, 0.045, 0.19), True, rng.uniform(0.12, 0.45)
    )


def random_finish(rng: Generator, material: Material) -> Finish:
    if material is Material.POLISHED:
        return _polished(rng)
    if material in (Material.METAL, Material.BLACK_OXIDE):
        metal = random_metal(rng, "black_oxide" if material is Material.BLACK_OXIDE else None)
        turned = rng.random() < 0.35
        return replace(metal, axial_roughness=rng.uniform(0.2, 0.45)) if turned else metal
    grey = rng.uniform(0.92, 1.08, 3)
    colour, roughness = {
        Material.PLASTIC: (random_colour(rng) if rng.random() < 0.6 else 0.7 * grey, (0.04, 0.4)),
        Material.DARK_PLASTIC: (log_uniform(rng, 0.02, 0.16) * grey, (0.03, 0.3)),
        Material.PAINTED: (random_colour(rng), (0.06, 0.35)),
        Material.RUBBER: (log_uniform(rng, 0.015, 0.05) * grey, (0.4, 0.7)),
    }[material]
    colours = plastic(rng, colour).colours
    if material is Material.PAINTED:  # chipped down to the primer
        chips = cloud_noise(rng, 64, 10, 0.9)[..., None] > rng.uniform(1.6, 3)
        colours = np.where(chips, 0.2, colours.repeat(4, axis=0).repeat(4, axis=1))
    return Finish(colours, log_uniform(rng, *roughness), metal=False)
