"""The parameters that every detector node has."""

from dataclasses import replace
from typing import Any

from aero_perception.core.parameters import (
    Setting,
    flag,
    number,
    text,
)
from aero_perception.inference.parameters import (
    DEVICE,
    MODEL,
    ROI,
    SCORE_THRESHOLD,
    THREADS,
    TILE_WIDTH,
)
from aero_perception.media.parameters import BIT_DEPTH, NOISELESS_CAMERA
from aero_perception.ros.parameters.triggers import TRIGGER_SERVICE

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

ON_REQUEST = flag("on_request", False, "Whether frames are processed only for the detect service")
DETECT_TIMEOUT = number("detect_timeout", 5.0, 0.05, 600, "How long detect may take", "seconds")
SNAPSHOT_FOLDER = text(
    "snapshot_folder", "Where snapshots go", "a folder, or '' for aero_snapshots in the ROS home"
)

COMMON: tuple[Setting[Any], ...] = (
    *(MODEL, DEVICE, THREADS, SCORE_THRESHOLD, ROI, TILE_WIDTH, STALE_AFTER, AUTOSTART),
    *(DIAGNOSTICS_PERIOD, BIT_DEPTH, NOISELESS_CAMERA),
    *(ON_REQUEST, DETECT_TIMEOUT, TRIGGER_SERVICE, SNAPSHOT_FOLDER),
)
