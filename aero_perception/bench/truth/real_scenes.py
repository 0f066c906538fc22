"""Reads real BOP scenes that have no true poses, but an ends.json with each long part's ends."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.media.captures.depth_files import read_depth_file
from aero_perception.media.captures.scenes import read_scene
from aero_perception.media.captures.sources import find_capture_sources
from aero_perception.media.captures.stored import StoredCapture


class LabelledEnds(NamedTuple):
    """The labels of one frame, in pixels."""

    roi: list[int]  # around the labelled bin
    ends: Floats  # (N, 2, 2): each part's head and tip
    unlabelled: Floats  # (K, 4) boxes in which parts may lack a label


def read_ends(scene: Path) -> dict[int, LabelledEnds]:
    """The labels of each frame, by its number."""
    return {
        int(frame): LabelledEnds(
            labels["roi"],
            np.reshape(labels["head_xy_tip_xy"], (-1, 2, 2)),
            np.reshape(labels.get("unlabelled", []), (-1, 4)),
        )
        for frame, labels in json.loads((scene / "ends.json").read_bytes()).items()
    }


def labelled_captures(scene: Path) -> Iterator[tuple[StoredCapture, LabelledEnds]]:
    """Each of the scene's captures with its labels."""
    (source,) = find_capture_sources([scene], True)
    for stored, labels in zip(read_scene(source, {}, True), read_ends(scene).values(), strict=True):
        assert isinstance(stored, StoredCapture)
        yield stored, labels


def depth_window(scene: Path, frame: int, xyxy: Sequence[int]) -> tuple[Floats, Floats]:
    """A window of one frame's depth in metres, with 0 where unknown, and its 3x3 intrinsics."""
    x0, y0, x1, y1 = xyxy
    camera = json.loads((scene / "scene_camera.json").read_bytes())[str(frame)]
    steps = read_depth_file(scene / f"depth/{frame:06d}.png")[y0:y1, x0:x1]
    intrinsics = np.reshape(camera["cam_K"], (3, 3)) - [[0, 0, x0], [0, 0, y0], [0, 0, 0]]
    return steps * camera["depth_scale"] / 1000, intrinsics
