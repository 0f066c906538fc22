"""The serialised messages in a bag's storage files, and what was lost from them.

metadata.yaml is written last and edited by hand, so it only tells which files and how many
messages to expect. rosbags' folder reader trusts it, and skips topics whose QoS differs there.
"""

from __future__ import annotations

import os
import re
import shutil
import sqlite3
import sys
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml
from rosbags.rosbag2 import Reader

from aero_perception.core.errors import InputError
from aero_perception.media.folders import list_files

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_STORAGE_NAME = re.compile(r"(?P<plain>(?P<series>.*?)(_\d+)?\.(mcap|db3))(\.zstd)?", re.IGNORECASE)
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"  # no CDR message starts so
_REMEDIES = {
    ".mcap": "`mcap recover OLD.mcap -o NEW.mcap` saves its whole messages",
    ".db3": "`sqlite3 OLD.db3 .recover | sqlite3 NEW.db3` may save more of it",
}


class BagMessage(NamedTuple):
    topic: str
    kind: str
    time_ns: int
    serialised: bytes | memoryview


class BagStorage:
    """Reads a bag's storage files, and goes on past damage. `losses` then says what was lost."""

    def __init__(self, path: Path, scratch: Path) -> None:
        self.losses: dict[str, str] = {}  # by file or topic
        self._expected = Counter[str]()
        self._files: dict[str, Path] = {}
        for index, file in enumerate(self._files_of(path) if path.is_dir() else [path]):
            suffix = Path(file.name.lower().removesuffix(".zstd")).suffix
            with self._noting_damage(file.name, suffix):
                self._files[file.name] = _readable(file, scratch / f"{index}{suffix}")

    def first_messages(self, kinds: Collection[str]) -> list[BagMessage]:
        """The first message of each topic that has one of these types."""
        firsts: dict[str, BagMessage] = {}
        for name, file in self._files.items():
            with self._noting_damage(name, file.suffix):
                for message in _first_messages(file, kinds, firsts):
                    firsts[message.topic] = _unpacked(message)
        return list(firsts.values())

    def messages(self, topic: str, kind: str) -> Iterator[BagMessage]:
        count = 0
        for name, file in self._files.items():
            with self._noting_damage(name, file.suffix):
                for message in _messages(file, topic, kind):
                    count += 1
                    yield _unpacked(message)
        if count < (expected := self._expected[topic]):
            self.losses[topic] = f"{topic} has {count} of the {expected} messages in metadata.yaml"

    def _files_of(self, folder: Path) -> list[Path]:
        listed: list[str] = []
        with suppress(OSError, yaml.YAMLError, LookupError, TypeError, ValueError):
            document = yaml.safe_load((folder / "metadata.yaml").read_bytes())
            metadata = document["rosbag2_bagfile_information"]
            listed = [Path(name).name for name in metadata["relative_file_paths"]]
            for entry in metadata["topics_with_message_count"]:
                self._expected[entry["topic_metadata"]["name"]] += int(entry["message_count"])

        # A recorder that is killed while it compresses leaves both, and the plain one is whole.
        present: dict[str, Path] = {}
        for file in list_files(folder):
            if file.parent == folder and (name := _STORAGE_NAME.fullmatch(file.name)):
                present.setdefault(name["plain"], file)
        known = [name.removesuffix(".zstd") for name in listed]
        if not present.keys() & known:  # renamed, or there is no list
            return list(present.values())
        self.losses |= {name: f"{name} is missing" for name in known if name not in present}
        series = set(map(_series, known))
        return [file for name, file in present.items() if _series(name) in series]

    @contextmanager
    def _noting_damage(self, name: str, suffix: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.losses[name] = f"{name}: {error.strerror or error}"
        except Exception as error:  # damage surfaces from SQLite, zstd, lz4 and struct alike
            cause = str(error).rpartition(f"{suffix}: ")[2].rstrip(".")
            remedy = _REMEDIES.get(suffix, "check it")
            self.losses[name] = f"{name} is cut off or damaged ({cause}); {remedy}"


@contextmanager
def open_storage(path: Path) -> Iterator[BagStorage]:
    """Opens a bag's folder, or one storage file."""
    if not os.path.lexists(path):
        raise InputError(f"{path}: no such file or folder")
    with TemporaryDirectory() as scratch:
        yield BagStorage(path, Path(scratch))


def _series(name: str) -> str | None:
    """What the files of a split recording share: shift_0.mcap, shift_1.mcap."""
    return match["series"] if (match := _STORAGE_NAME.fullmatch(name)) else None


def _readable(file: Path, stand_in: Path) -> Path:
    """The storage file, unpacked or linked at `stand_in`.

    That has a plain name, because rosbags puts the path in a URI unquoted.
    """
    journal = file.with_name(file.name + "-wal")
    if file.suffix.lower() == ".zstd":
        with zstd.open(file) as packed, stand_in.open("wb") as plain, suppress(EOFError):
            while block := packed.read1():  # a cut is then met in the storage itself
                plain.write(block)
    elif journal.is_file() and journal.stat().st_size:
        # A killed recorder leaves its last messages there, and rosbags does not look.
        shutil.copyfile(file, stand_in)
        shutil.copyfile(journal, f"{stand_in}-wal")
        with closing(sqlite3.connect(stand_in)) as database:
            database.execute("PRAGMA journal_mode = DELETE")
    else:
        stand_in.symlink_to(file.resolve(strict=True))
    return stand_in


def _first_messages(
    file: Path, kinds: Collection[str], seen: Collection[str]
) -> Iterator[BagMessage]:
    """The first message of each topic that is not in `seen`.

    The caller adds to `seen` meanwhile.
    """
    with Reader(file) as reader:
        for each in reader.connections:
            if each.msgtype in kinds and each.topic not in seen:
                for _, time_ns, serialised in reader.messages([each]):
                    yield BagMessage(each.topic, each.msgtype, time_ns, serialised)
                    break


def _messages(file: Path, topic: str, kind: str) -> Iterator[BagMessage]:
    with Reader(file) as reader:  # one for each call, as several topics are read side by side
        if wanted := [c for c in reader.connections if (c.topic, c.msgtype) == (topic, kind)]:
            for _, time_ns, serialised in reader.messages(wanted):
                yield BagMessage(topic, kind, time_ns, serialised)


def _unpacked(message: BagMessage) -> BagMessage:
    """Undoes `--compression-mode message`. A damaged one is left for its parser to refuse."""
    if message.serialised[:4] == _ZSTD_MAGIC:
        with suppress(zstd.ZstdError):
            return message._replace(serialised=zstd.decompress(message.serialised))
    return message
