"""The --json file of `aero check`, `eval`, `threshold` and `bench`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aero_perception.core.outputs import Outputs

# What release 0.1.0 wrote, without a seal.
_UNSEALED_KEYS = {
    "check": "format images images_by_split images_without_objects boxes boxes_by_split "
    "boxes_too_small look_alikes problems",
    "eval": "map50 map mask_map50 mask_map images objects ap50_by_class recall_by_class threshold "
    "precision recall false_per_image any_class axis_error_median_deg head_told_from_tip "
    "visibility_error_mean model device split min_visibility sets",
    "bench": "processor model device frame_wh frames detections_per_frame stages_ms "
    "frame_ms_median frame_ms_p99 network_gop ceiling_gop_per_s share_of_ceiling eager_device "
    "eager_ms_median eager_speedup reference reference_threads reference_ms_median speedup",
}
_MAX_UNSEALED_BYTES = 10**8  # a million problems


class FiguresFile:
    """Checks its path when it is made. With no path, it does nothing."""

    def __init__(self, command: str, path: Path | None) -> None:
        self._command, self._path = command, path
        self._outputs = Outputs(command, "--json", self._is_unsealed_output)
        if path:
            self._outputs.check(path)

    def write(self, figures: Mapping[str, Any]) -> None:
        if self._path:
            self._outputs.write(self._path, _encoded(figures))

    def _is_unsealed_output(self, path: Path) -> bool:
        """Exactly those keys in exactly that layout: an added note makes it the user's."""
        if self._command not in _UNSEALED_KEYS or path.stat().st_size > _MAX_UNSEALED_BYTES:
            return False
        content = path.read_bytes()
        try:
            figures = json.loads(content)
        except (ValueError, RecursionError):
            return False
        return (
            isinstance(figures, dict)
            and [key for key in figures if key != "node"] == _UNSEALED_KEYS[self._command].split()
            and content == _encoded(figures)
        )


def _encoded(figures: Mapping[str, Any]) -> bytes:
    return (json.dumps(figures, indent=2) + "\n").encode()
