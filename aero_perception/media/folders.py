"""Lists the files under a folder."""

from __future__ import annotations

import os
import re
from pathlib import Path

from aero_perception.core.errors import InputError

_LITTER_PREFIXES = (".", "__MACOSX", "@eaDir")  # what macOS, editors and NAS boxes leave behind


def list_files(folder: Path) -> list[Path]:
    """Every visible file at any depth, through links, with frame2 before frame10."""
    files: list[Path] = []
    _collect(folder, frozenset(), files)
    return files


def _collect(folder: Path, ancestors: frozenset[str], files: list[Path]) -> None:
    real_path = os.path.realpath(folder)
    if real_path in ancestors:  # a link back up the tree
        return
    try:
        with os.scandir(folder) as scan:
            entries = sorted(scan, key=lambda entry: _natural_order(entry.name))
        for entry in entries:
            if entry.name.startswith(_LITTER_PREFIXES) or entry.name == "lost+found":
                continue
            if entry.is_dir():
                _collect(folder / entry.name, ancestors | {real_path}, files)
            elif entry.is_file() or entry.is_symlink():  # a broken link is reported when read
                files.append(folder / entry.name)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error


def _natural_order(name: str) -> tuple[list[str | int], str]:
    pieces = re.split(r"([0-9]+)", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name
