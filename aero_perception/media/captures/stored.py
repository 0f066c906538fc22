"""What every reader of captures takes and gives."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from aero_perception.media.camera_images import Header
from aero_perception.media.capture import Capture
from aero_perception.media.captures.layouts import Layout


@dataclass(frozen=True)
class CaptureSource:
    path: Path
    kind: Literal["scene", "cloud", "simulated", "bag", "snapshot"]
    name: str = ""  # tells it from the other sources; a lone scene or simulated set needs none
    pictures: tuple[Path, ...] = ()  # the image files of a scene or a simulated set, in order
    layout: Layout | None = None  # of a scene

    def frame_name(self, index: int) -> str:
        """A frame's name, as `aero detect` gives it."""
        if self.kind == "cloud":
            return self.name
        if not self.pictures:
            return f"{self.name}#{index}"
        return str(Path(self.name, os.path.relpath(self.pictures[index], self.path)))


@dataclass(frozen=True)
class StoredCapture:
    source: CaptureSource
    index: int
    capture: Capture
    # By name: the parameters that the user gave, over those that a snapshot holds for this frame.
    parameters: Mapping[str, Any]
    header: Header | None = None  # only bags and snapshots have one
    seconds: float = 0.0  # when a bag recorded it; only the differences mean anything
    warning: str = ""  # about the calibration
    record: Mapping[str, Any] = field(default_factory=dict)  # the node's own, from a snapshot

    @property
    def name(self) -> str:
        return self.source.frame_name(self.index)
