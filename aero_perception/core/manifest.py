"""A folder's record of the files that commands wrote into it, by the hash of their content."""

from __future__ import annotations

import fcntl
import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

MANIFEST_FILE = ".aero_outputs"


def entry_for(writer: str, name: str, content: Path) -> bytes:
    """The manifest line which records that `writer` wrote the file `name` with this content."""
    digest = hashlib.sha256()
    with content.open("rb") as file:
        for block in iter(partial(file.read, 2**20), b""):
            digest.update(block)
    return f"{digest.hexdigest()} {json.dumps([writer, name])}\n".encode()


def has_entry(folder: Path, entry: bytes) -> bool:
    try:
        with (folder / MANIFEST_FILE).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH)
            return entry in file.read()
    except FileNotFoundError:
        return False


def add_entry(folder: Path, entry: bytes) -> None:
    """Appends an entry, so that a run of many pictures does not rewrite the list for each."""
    with _locked(folder) as file:
        file.write(entry)


def drop_old_entries(folder: Path) -> None:
    """Keeps one entry for each file: the one that matches its content, or else its last."""
    with _locked(folder) as file:
        file.seek(0)
        lines, by_name = file.readlines(), dict[bytes, list[bytes]]()
        for line in lines:
            by_name.setdefault(line.partition(b" ")[2], []).append(line)
        if len(by_name) < len(lines):
            kept = [_true_entry(folder, key, entries) for key, entries in by_name.items()]
            file.truncate(0)
            file.writelines(kept)


def _true_entry(folder: Path, key: bytes, entries: list[bytes]) -> bytes:
    """The entry that matches the file.

    It is an earlier one if a run died before placing the file.
    """
    with suppress(OSError, TypeError, ValueError):
        writer, name = json.loads(key)
        if len(set(entries)) > 1 and (now := entry_for(writer, name, folder / name)) in entries:
            return now
    return entries[-1]


@contextmanager
def _locked(folder: Path) -> Iterator[BinaryIO]:
    flags = os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_NOFOLLOW
    with os.fdopen(os.open(folder / MANIFEST_FILE, flags, 0o666), "a+b") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield file
