"""The parameters that every detector node has."""

from dataclasses import replace
from typing import Any

from aero_perception.core.parameters import (
    Setting,
    flag,
    number,
    of_type,
    optional_length,
    text,
    whole,
)
from aero_perception.inference.parameters import (
    DEVICE,
    MODEL,
    ROI,
    SCORE_THRESHOLD,
    THREADS,
    TILE_WIDTH,
)
from aero_perception.media.bit_depth import MAX_BITS, MIN_BITS

STALE_AFTER = number(
    "stale_after",
    1.0,
    0.01,
    3600,
    "An image is stale when its stamp is this far from the clock, or none comes for this long",
    "seconds",
)
AUTOSTART = flag("autostart", True, "Whether the node configures and activates itself", True)
DIAGNOSTICS_PERIOD = replace(
    number("diagnostics_period", 1.0, 0.05, 60, "The time between two diagnostics", "seconds"),
    read_only=True,
)
BIT_DEPTH = Setting(
    "bit_depth",
    0,
    "How many bits of a 16-bit image the camera uses",
    f"a whole number from {MIN_BITS} to {MAX_BITS}, or 0 to learn it from the stream",
    lambda value: whole(value, MIN_BITS, MAX_BITS) if whole(value, 0, MAX_BITS) else None,
)
NOISELESS_CAMERA = flag(
    "noiseless_camera", False, "Whether identical frames are new ones, as from a simulator"
)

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
    *(DIAGNOSTICS_PERIOD, BIT_DEPTH, NOISELESS_CAMERA),
    *(ON_REQUEST, DETECT_TIMEOUT, TRIGGER_SERVICE, SNAPSHOT_FOLDER),
)
# Of the nodes that give positions.
SPATIAL: tuple[Setting[Any], ...] = (RECTIFIED, DEPTH_TOLERANCE, DEPTH_SCALE, DEPTH_REGISTERED)
