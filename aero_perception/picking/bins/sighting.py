"""Where the bin is in one capture, and so where to search it."""

from __future__ import annotations

from typing import NamedTuple

from aero_perception.media.capture import Capture
from aero_perception.picking.workspace import BinBox


class Sighting(NamedTuple):
    capture: Capture
    bin: BinBox | None
    roi: tuple[int, ...] | None
    followed: bool = False  # the bin was found in this capture, and is not only taken as given
    fault: str = ""  # why a bin that is to be followed was not found
