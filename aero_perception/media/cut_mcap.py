"""Reads the whole messages of an MCAP file that has no end, as a power loss leaves it.

rosbags needs the index at the file's end. The records are specified at https://mcap.dev/spec.
"""

from __future__ import annotations

import io
import struct
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

import lz4.frame

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAGIC = b"\x89MCAP0\r\n"
_SCHEMA, _CHANNEL, _MESSAGE, _CHUNK, _DATA_END = 0x03, 0x04, 0x05, 0x06, 0x0F
_RECORD = struct.Struct("<BQ")  # opcode, length
_MESSAGE_HEAD = struct.Struct("<HIQQ")  # channel, sequence, log time, publish time
_CHUNK_HEAD_BYTES = 28  # two times, the unpacked size and a checksum
_BLOCK_BYTES = 1 << 20
# Unlike the one-call functions, these give what they can of a stream that is cut short.
_DECOMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "": bytes,
    "zstd": lambda data: zstd.ZstdDecompressor().decompress(data),
    "lz4": lambda data: lz4.frame.LZ4FrameDecompressor().decompress(data),
}


def has_end(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - len(MAGIC), len(MAGIC)))
        return file.read() == MAGIC


def whole_messages(path: Path) -> Iterator[tuple[str, str, int, bytes]]:
    """Topic, type, time and content. Raises EOFError after them, unless only the index is lost."""
    kinds: dict[int, str] = {}
    channels: dict[int, tuple[str, str]] = {}
    with path.open("rb") as file:
        end = _written_size(file)
        file.seek(0)
        if not MAGIC.startswith(file.read(min(len(MAGIC), end))):
            raise ValueError("it is not an MCAP file")
        for opcode, content in _records(file, end):
            if opcode == _SCHEMA:
                kinds[struct.unpack_from("<H", content)[0]] = _string(content, 2)
            elif opcode == _CHANNEL:
                channel, schema = struct.unpack_from("<HH", content)
                channels[channel] = _string(content, 4), kinds.get(schema, "")
            elif opcode == _MESSAGE:
                channel, _, time_ns, _ = _MESSAGE_HEAD.unpack_from(content)
                yield *channels[channel], time_ns, content[_MESSAGE_HEAD.size :]
            elif opcode == _DATA_END:
                return
    raise EOFError


def _written_size(file: BinaryIO) -> int:
    """Blocks that never reached the disk read as zeros, which would pass for black pixels."""
    end = file.seek(0, io.SEEK_END)
    while end:
        start = file.seek(max(end - _BLOCK_BYTES, 0))
        if written := len(file.read(end - start).rstrip(b"\0")):
            return start + written
        end = start
    return 0


def _records(file: BinaryIO, end: int) -> Iterator[tuple[int, bytes]]:
    """The whole ones, with those of each chunk in its place."""
    while file.tell() + _RECORD.size <= end:
        opcode, length = _RECORD.unpack(file.read(_RECORD.size))
        if not opcode:
            return
        content = file.read(min(length, end - file.tell()))
        if opcode == _CHUNK and len(content) > _CHUNK_HEAD_BYTES + 4:
            compression = _string(content, _CHUNK_HEAD_BYTES)
            if packed := content[_CHUNK_HEAD_BYTES + 4 + len(compression) + 8 :]:
                inner = _DECOMPRESSORS[compression](packed)
                yield from _records(io.BytesIO(inner), len(inner))
        elif len(content) == length:
            yield opcode, content


def _string(content: bytes, offset: int) -> str:
    (length,) = struct.unpack_from("<I", content, offset)
    return content[offset + 4 : offset + 4 + length].decode()
