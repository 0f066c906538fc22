"""Lists the files under a folder, and names those that a command passes over."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterable
from pathlib import Path

from aero_perception.core.errors import InputError

_LITTER_PREFIXES = (".", "__MACOSX", "@eaDir")  # what macOS, editors and NAS boxes leave behind
_NAMED_OF_A_KIND, _NAMED_KINDS = 5, 30

log = logging.getLogger("aero_perception")


def list_files(folder: Path) -> list[Path]:
    """Every visible file at any depth, through links, with frame2 before frame10."""
    files: list[Path] = []
    _collect(folder, frozenset(), files)
    return files


def list_folder(folder: Path) -> tuple[list[Path], list[Path]]:
    """The visible files and the folders that lie directly in a folder."""
    entries = _entries(folder)
    files = [path for path, is_folder in entries if not is_folder]
    return files, [path for path, is_folder in entries if is_folder]


def log_passed_over(files: Iterable[Path]) -> None:
    """Logs the skipped files in one line. Many of one kind in one folder are only counted."""
    kinds: dict[Path, list[Path]] = {}
    for file in sorted(files):
        kinds.setdefault(file.parent / f"*{file.suffix}", []).append(file)
    names = [
        f"{pattern} ({len(each)} files)"
        if len(each) > _NAMED_OF_A_KIND
        else ", ".join(map(str, each))
        for pattern, each in kinds.items()
    ]
    if rest := sum(map(len, list(kinds.values())[_NAMED_KINDS:])):
        names[_NAMED_KINDS:] = [f"and {rest} more files"]
    if names:
        log.warning("Passed over: %s", ", ".join(names))


def _collect(folder: Path, ancestors: frozenset[str], files: list[Path]) -> None:
    real_path = os.path.realpath(folder)
    if real_path in ancestors:  # a link back up the tree
        return
    for path, is_folder in _entries(folder):
        if is_folder:
            _collect(path, ancestors | {real_path}, files)
        else:
            files.append(path)


def _entries(folder: Path) -> list[tuple[Path, bool]]:
    """A folder's entries, each with whether it is a folder. Broken links are listed too."""
    try:
        with os.scandir(folder) as scan:
            return [
                (folder / entry.name, entry.is_dir())
                for entry in sorted(scan, key=lambda entry: _natural_order(entry.name))
                if not (entry.name.startswith(_LITTER_PREFIXES) or entry.name == "lost+found")
                and (entry.is_dir() or entry.is_file() or entry.is_symlink())
            ]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error


def _natural_order(name: str) -> tuple[list[str | int], str]:
    pieces = re.split(r"([0-9]+)", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name
