"""The parameters that every detector node has."""

from typing import Any

from aero_perception.ros.parameters import Setting

DEVICES = ("auto", "cpu", "cuda")
MODELS_OWN = "model"
AGE_LIMITS = (0.01, 3600.0)


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


def _text(value: Any) -> str:
    if not isinstance(value, str) or not value:
        raise ValueError
    return value


def _number(value: Any, low: float, high: float) -> float:
    if isinstance(value, bool) or not low <= value <= high:
        raise ValueError
    return float(value)


def _whole_number(value: Any, low: int, high: int) -> int:
    if not _number(value, low, high).is_integer():
        raise ValueError
    return int(value)


def _device(value: Any) -> str:
    if value not in DEVICES:
        raise ValueError
    return str(value)


def _threshold(value: Any) -> float | None:
    return None if value == MODELS_OWN else _number(value, 0, 1)


def _roi(value: Any) -> list[int] | None:
    edges = [_whole_number(edge, 0, 2**31) for edge in value]
    # A YAML parameter file cannot hold an empty list, so zeros mean the whole image too.
    if edges in ([], [0, 0, 0, 0]):
        return None
    x0, y0, x1, y1 = edges
    if x0 >= x1 or y0 >= y1:
        raise ValueError
    return edges


def model_setting(default: str) -> Setting[str]:
    return Setting(
        "model",
        default,
        "The model, loaded in configure",
        "the name of a bundled model, or the path of a model folder",
        _text,
    )


DEVICE = Setting(
    "device", "auto", "Where the model runs, chosen in configure", "auto, cpu or cuda", _device
)
THREADS = Setting(
    "threads",
    0,
    "CPU threads for the model, set in configure",
    "a whole number from 0 to 1024, where 0 leaves the choice to the back end",
    lambda value: _whole_number(value, 0, 1024) or None,
)
SCORE_THRESHOLD = Setting(
    "score_threshold",
    MODELS_OWN,
    "The lowest score that is published",
    f"a number from 0 to 1, or '{MODELS_OWN}' for the model's own threshold",
    _threshold,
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
STALE_AFTER = Setting(
    "stale_after",
    1.0,
    "Diagnostics warn when a stamp is this far from the clock, or no frame comes for this long",
    "a number of seconds from 0.01 to 3600",
    lambda value: _number(value, *AGE_LIMITS),
    limits=AGE_LIMITS,
)
AUTOSTART = Setting(
    "autostart",
    True,
    "Whether the node configures and activates itself",
    "true or false",
    _flag,
    read_only=True,
)
