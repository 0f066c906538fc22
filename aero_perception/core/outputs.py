"""The one way to write outputs: whole or not at all, and never over a user's file.

A command knows its own file by the folder's manifest. A file that was edited since no longer
matches its hash there, and is the user's.
"""

from __future__ import annotations

import fcntl
import hashlib
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from aero_perception.core import manifest
from aero_perception.core.errors import InputError


class Outputs:
    """The files of one option of one command, such as `Outputs("detect", "--draw")`.

    The manifest lies beside each file, or in `root` for an output that is a whole folder.
    """

    def __init__(self, command: str, option: str, root: Path | None = None) -> None:
        self._command, self._option, self._root = command, option, root
        self._written_to: set[Path] = set()

    def check(self, path: Path) -> None:
        """Refuse a path that cannot be written, or holds anyone else's file. Touches nothing."""
        check_writable(path, self._option)
        target = _real(path)
        if _is_stream(path) or not target.exists() or not target.stat().st_size:
            return
        if not self.owns(path):
            raise InputError(
                f"{path} was not written by aero {self._command}, or has been changed since. "
                f"Choose another {self._option}, or delete it."
            )

    def owns(self, path: Path) -> bool:
        """Whether this is a file that the command wrote, and that is unchanged."""
        target = _real(path)
        return target.is_file() and manifest.has_entry(*self._entry(target, target))

    def write(self, path: Path, content: bytes) -> None:
        with self.writing(path) as file:
            file.write(content)

    @contextmanager
    def writing(self, path: Path) -> Iterator[BinaryIO]:
        """Writes as `writing_whole` does, with a check before and a manifest entry after."""
        self.check(path)
        with writing_whole(path) as file:
            yield file
            if _is_stream(path):
                return
            self.check(path)  # a long run leaves time to edit the earlier file
            file.flush()
            self._record(target := _real(path), draft_file(target))

    def move(self, draft: Path, path: Path) -> None:
        """Makes a finished file the output at `path`."""
        self.check(path)
        self._record(target := _real(path), draft)
        shutil.move(draft, target)

    def remove(self, path: Path) -> None:
        """Delete an output that is out of date. Anyone else's file stays."""
        if self.owns(path):
            path.unlink()

    def _record(self, target: Path, draft: Path) -> None:
        """Records a draft before moving it into place, so that a kill leaves no unknown output."""
        folder, entry = self._entry(target, draft)
        if folder not in self._written_to:
            self._written_to.add(folder)
            manifest.drop_old_entries(folder)
        manifest.add_entry(folder, entry)

    def _entry(self, target: Path, content: Path) -> tuple[Path, bytes]:
        """The folder whose manifest lists `target`, and the entry for it."""
        folder = _real(self._root) if self._root else target.parent
        name = os.path.relpath(target, folder)
        return folder, manifest.entry_for(f"{self._command} {self._option}", name, content)


def check_writable(path: Path, option: str) -> None:
    """Refuse a path at which no file can be written. Touches nothing."""
    if _is_stream(path):
        return
    target = _real(path)
    if target.is_dir():
        raise InputError(f"{option} needs a file name, and {path} is a folder.")
    if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise InputError(f"{path} is read-only. Choose another {option}.")
    check_folder(target.parent, option)


def check_folder(folder: Path, option: str) -> None:
    """Refuse a folder that cannot be made or written to. Touches nothing."""
    nearest = next(each for each in (_real(folder), *_real(folder).parents) if each.exists())
    if not nearest.is_dir():
        raise InputError(f"{option} needs a folder, and {nearest} is a file.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(f"{nearest} cannot be written to. Choose another {option}.")


def write_whole(path: Path, content: bytes) -> None:
    with writing_whole(path) as file:
        file.write(content)


@contextmanager
def writing_whole(path: Path) -> Iterator[BinaryIO]:
    """A draft that replaces `path` when the block ends well, and is deleted otherwise.

    It does not ask whose file that is. Missing folders are made, and links are followed.
    """
    try:
        with path.open("ab") if _is_stream(path) else _drafting(_real(path)) as file:
            yield file
    except OSError as error:
        error.filename = error.filename or str(path)  # a full disk names no file
        raise


@contextmanager
def claim_folder(folder: Path, option: str = "--out") -> Iterator[None]:
    """Make the folder and refuse any second run into it, until the block or the process ends."""
    check_folder(folder, option)
    target = _real(folder)
    made = [each for each in (target, *target.parents) if not each.exists()]
    target.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(target, os.O_RDONLY)
    try:
        if not _lock(descriptor, target):
            raise InputError(
                f"Another run is writing to {folder}. Wait for it, or choose another {option}."
            )
        try:
            yield
        finally:
            with suppress(OSError):  # a run that wrote nothing leaves no empty folder
                for each in made:
                    each.rmdir()
            fcntl.flock(descriptor, fcntl.LOCK_UN)  # forked workers may still hold the descriptor
    finally:
        os.close(descriptor)


@contextmanager
def _drafting(target: Path) -> Iterator[BinaryIO]:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_file(target)
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW, 0o666), "wb") as file:
        if not _lock(file.fileno(), draft):
            raise InputError(f"Another run is writing {target}.")
        try:
            file.truncate()
            if target.exists():
                with suppress(PermissionError):  # a memory stick has no modes
                    shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
            draft.replace(target)
        except BaseException:
            draft.unlink(missing_ok=True)
            raise


def _lock(descriptor: int, path: Path) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # The run before may have renamed or removed it since it was opened.
        return os.path.samestat(os.fstat(descriptor), path.stat())
    except (BlockingIOError, FileNotFoundError):
        return False


def _is_stream(path: Path) -> bool:
    """Whether the path is a pipe or a device such as /dev/stdout, which is never replaced."""
    if path.parent == Path("/dev/fd") or path in (Path("/dev/stdout"), Path("/dev/stderr")):
        return True
    return path.exists() and stat.S_IFMT(path.stat().st_mode) in (stat.S_IFIFO, stat.S_IFCHR)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def draft_file(target: Path) -> Path:
    """The temporary file for `target`.

    It is the same in every run, so none is left behind for long.
    """
    return target.with_name(f".{hashlib.sha256(os.fsencode(target.name)).hexdigest()[:16]}.part")
