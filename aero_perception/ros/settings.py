"""The parameters that every detector node has."""

from typing import Any

from aero_perception.inference.tiling import MIN_TILE_WIDTH
from aero_perception.ros.parameter_kinds import (
    choice,
    flag,
    number,
    of_type,
    optional_length,
    text,
    whole,
    within,
)
from aero_perception.ros.parameters import Setting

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
    "The model, loaded in configure",
    "the name of a bundled model, or the path of a model folder",
    _name,
)
DEVICE = choice("device", ("auto", "cpu", "cuda"), "Where the model runs, chosen in configure")
THREADS = Setting(
    "threads",
    0,
    "CPU threads for the model, set in configure",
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
    f"a whole number from {MIN_TILE_WIDTH} to 100000, or 0 for no tiles",
    lambda value: whole(value, MIN_TILE_WIDTH, 100_000) if whole(value, 0, 100_000) else None,
)
STALE_AFTER = number(
    "stale_after",
    1.0,
    0.01,
    3600,
    "An image is stale when its stamp is this far from the clock, or none comes for this long",
    "seconds",
)
AUTOSTART = flag("autostart", True, "Whether the node configures and activates itself", True)

RECTIFIED: Setting[bool | None] = Setting(
    "rectified",
    "auto",
    "Whether the image is undistorted already",
    "true, false, or auto for topics named like image_rect",
    lambda value: None if value == "auto" else of_type(bool)(value),
)
DEPTH_TOLERANCE = number(
    "depth_tolerance",
    0.02,
    0,
    30,
    "How far the stamps of an image and its depth may differ",
    "seconds",
)
DEPTH_SCALE = optional_length(
    "depth_scale", 1e-6, 1, "One unit of depth, where it is not the encoding's own"
)
DEPTH_REGISTERED = flag(
    "depth_registered", False, "Whether depth in another frame id is registered all the same"
)

ON_REQUEST = flag("on_request", False, "Whether frames are processed only for the detect service")
DETECT_TIMEOUT = number("detect_timeout", 5.0, 0.05, 600, "How long detect may take", "seconds")
TRIGGER_SERVICE = text(
    "trigger_service",
    "The service that detect calls to fire the camera",
    "a service, or '' for none",
)
SNAPSHOT_FOLDER = text(
    "snapshot_folder", "Where snapshots go", "a folder, or '' for aero_snapshots in the ROS home"
)

COMMON: tuple[Setting[Any], ...] = (
    *(MODEL, DEVICE, THREADS, SCORE_THRESHOLD, ROI, TILE_WIDTH, STALE_AFTER, AUTOSTART),
    *(RECTIFIED, DEPTH_TOLERANCE, DEPTH_SCALE, DEPTH_REGISTERED),
    *(ON_REQUEST, DETECT_TIMEOUT, TRIGGER_SERVICE, SNAPSHOT_FOLDER),
)
