"""The parameters of one of several bins: its taught file's, together with the node's."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from aero_perception.core.errors import InputError
from aero_perception.core.file_cache import FileCache
from aero_perception.core.parameters import FixedParameters, ParameterSource, Setting
from aero_perception.inference.parameters import DEVICE, MODEL, ROI, THREADS
from aero_perception.media import parameters as reading
from aero_perception.picking import parameters as settings
from aero_perception.picking.parameter_file import read_parameters

Value = TypeVar("Value")


def _names(*several: Setting[Any]) -> set[str]:
    return {setting.name for setting in several}


# Each says how to read or to search all of the image, so no one bin can set it.
_OF_THE_IMAGE = _names(MODEL, settings.POSE_SOURCE, settings.BINS, *reading.ALL)
_FROM_THE_NODE = _OF_THE_IMAGE | _names(DEVICE, THREADS)
# The node's pick_parts may name the parts of other bins, so the MultiBinPicker shares it out.
_FROM_THE_FILE = _names(ROI, *settings.OF_THE_BIN, settings.PICK_PARTS)
# A file may still have the sizes of the tool that was mounted when it was taught.
_NODE_FIRST = _names(*settings.OF_THE_TOOL, settings.PICK_CLASSES)
_DEFAULTS = FixedParameters(settings.ALL, {})

log = logging.getLogger("aero_perception")


class BinParameters:
    """One bin's parameters, which follow the node's. A default value counts as not given."""

    def __init__(self, taught: FixedParameters, node: ParameterSource) -> None:
        self._taught, self._node = taught, node

    def __getitem__(self, setting: Setting[Value]) -> Value:
        if setting.name in _FROM_THE_FILE:
            return self._taught[setting]
        if setting.name in _FROM_THE_NODE:
            return self._node[setting]
        first, second = self._taught[setting], self._node[setting]
        if setting.name in _NODE_FIRST:
            first, second = second, first
        return second if first == _DEFAULTS[setting] else first


def read_bins(files: Sequence[str]) -> dict[str, FixedParameters]:
    """Reads the taught files, by the bins' names. An unchanged file gives the very same object."""
    paths: dict[str, str] = {}
    for file in files:
        if paths.setdefault(name := Path(file).stem, file) != file:
            raise InputError(f"bins has two called {name}: {paths[name]} and {file}")
    return {name: _read_bin(file) for name, file in paths.items()}


@FileCache
def _read_bin(path: Path) -> FixedParameters:
    values = read_parameters([path])
    defaults = {setting.name: setting.default for setting in (*settings.ALL, *reading.ALL)}
    if ignored := [n for n in values if n in _OF_THE_IMAGE and values[n] != defaults[n]]:
        log.warning("%s: only the node's own %s counts.", path, " and ".join(ignored))
    taught = settings.picker_parameters(values)
    if settings.bin_box(taught) is None:
        raise InputError(f"{path}: has no bin_floor and bin_size. Give a file from aero teach.")
    return taught
