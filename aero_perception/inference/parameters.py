"""The parameters that choose a model and say where it searches."""

from __future__ import annotations

from typing import Any

from aero_perception.core.parameters import Setting, choice, of_type, whole, within
from aero_perception.inference.tiling import MIN_TILE_WIDTH

MODELS_OWN = "model"


def _name(value: Any) -> str:
    if not of_type(str)(value):
        raise ValueError
    return str(value)


def _roi(value: Any) -> tuple[int, ...] | None:
    edges = [whole(edge, 0, 2**31) for edge in value]
    # A YAML parameter file cannot hold an empty list, so zeros mean the whole image too.
    if edges in ([], [0, 0, 0, 0]):
        return None
    x0, y0, x1, y1 = edges
    if x0 >= x1 or y0 >= y1:
        raise ValueError
    return tuple(edges)


MODEL = Setting(
    "model",
    "parts",
    "The model",
    "the name of a bundled model, or the path of a model folder",
    _name,
)
DEVICE = choice("device", ("auto", "cpu", "cuda"), "Where the model runs")
THREADS = Setting(
    "threads",
    0,
    "CPU threads for the model and for fits",
    "a whole number from 0 to 1024, where 0 leaves the choice to the back end",
    lambda value: whole(value, 0, 1024) or None,
)
SCORE_THRESHOLD = Setting(
    "score_threshold",
    MODELS_OWN,
    "The lowest score that is published",
    f"a number from 0 to 1, or '{MODELS_OWN}' for the model's own threshold",
    lambda value: None if value == MODELS_OWN else within(value, 0, 1),
    limits=(0.0, 1.0),
)
ROI = Setting(
    "roi",
    [0, 0, 0, 0],
    "The region to search, in source pixels, cropped before resizing",
    "[x0, y0, x1, y1] in whole pixels with 0 <= x0 < x1 and 0 <= y0 < y1, "
    "or [0, 0, 0, 0] for the whole image",
    _roi,
)
TILE_WIDTH = Setting(
    "tile_width",
    0,
    "The width in source pixels of tiles to search as well, for small parts in a large frame",
    f"a whole number from {MIN_TILE_WIDTH} to 100000, or 0 to leave it to the model",
    lambda value: whole(value, MIN_TILE_WIDTH, 100_000) if whole(value, 0, 100_000) else None,
)
