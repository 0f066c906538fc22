"""Keeps a model's unchecked labels out of a set that has labels of its own."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from aero_perception.core.errors import InputError, LabelError
from aero_perception.data.formats.layout import Layout
from aero_perception.data.reading import read_set


def check_labelme_folder(folder: Path, inputs: Sequence[Path]) -> None:
    """Refuse a --labelme folder that is a set in another format, or lies in one."""
    target = Path(os.path.realpath(folder))
    given = [Path(os.path.realpath(path)) for path in inputs]
    tops = [top for path in (target, *given) for top in (path, *Layout(path).folders_above())]
    around = [top for top in tops if target.is_relative_to(top)]
    for root in filter(Path.is_dir, dict.fromkeys(around)):
        try:
            label_format = read_set(root).label_format
        except (InputError, LabelError):
            continue
        if label_format != "labelme":
            raise InputError(
                f"{root} has {label_format.upper()} labels, and a model's unchecked ones must not "
                "mix with them. Choose a --labelme folder outside it."
            )
