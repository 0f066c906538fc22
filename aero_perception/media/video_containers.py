"""Tells a video file that is cut short or has a hole, by the lengths that its container states.

OpenCV ends such a video as it ends a whole one. Its frame count is no help: it is a guess for
most containers, and includes the frames that a trim hides or a variable rate drops.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator
from mmap import mmap

CUT_SHORT, HOLE = "the file is cut short", "part of the file is missing or overwritten"

# Reads the element at an offset. Gives the offset of the next, which may lie inside this one, and
# how far the elements must reach. Raises ValueError where none begins.
_Step = Callable[[mmap, int], tuple[int, int]]

_MP4_BOXES = {b"ftyp", b"styp", b"moov", b"moof", b"mdat", b"free", b"skip", b"wide"}
_MP4_TRAILER = 4096
_MATROSKA_SEGMENT, _MATROSKA_CLUSTER = b"\x18\x53\x80\x67", b"\x1f\x43\xb6\x75"
_ASF_HEADER, _ASF_FILE, _ASF_DATA = b"\x30\x26\xb2\x75", b"\xa1\xdc\xab\x8c", b"\x36\x26\xb2\x75"
_MPEG_START, _MPEG_PACK, _MPEG_END = b"\x00\x00\x01", 0xBA, 0xB9
_MPEG_SECTOR = 2324  # a Video CD pads its packs to this


def container_fault(data: mmap) -> str | None:
    """None also for a container that states no lengths, such as a bare H.264 stream."""
    steps: dict[bytes, _Step] = {
        b"\x1a\x45\xdf\xa3": _matroska_step,
        b"RIFF": _avi_step,
        b"FLV\x01": _flv_step,
        _MPEG_START + bytes([_MPEG_PACK]): _program_stream_step,
    }
    if step := _mp4_step if data[4:8] in _MP4_BOXES else steps.get(data[:4]):
        return _walk(data, step)
    return _asf_fault(data) if data[:4] == _ASF_HEADER else _transport_stream_fault(data)


def mp4_seconds(data: mmap) -> float | None:
    """How long an MP4 or MOV file shows its video, after any trim. None if it does not say."""

    def field(box: int, short: int, long: int, long_bytes: int) -> int:
        start, length = (box + long, long_bytes) if data[box] else (box + short, 4)
        return int.from_bytes(data[start : start + length], "big")

    try:
        movie = next(_mp4_boxes(data, (0, len(data)), b"moov"))
        if any(_mp4_boxes(data, movie, b"mvex")):  # in fragments
            return None
        ticks = field(next(_mp4_boxes(data, movie, b"mvhd"))[0], 12, 20, 4)
        track = next(
            track
            for track in _mp4_boxes(data, movie, b"trak")
            for handler, _ in _mp4_boxes(data, track, b"mdia", b"hdlr")
            if data[handler + 8 : handler + 12] == b"vide"
        )
        for start, end in _mp4_boxes(data, track, b"edts", b"elst"):
            edits = struct.iter_unpack(">Qqi" if data[start] else ">Iii", data[start + 8 : end])
            return sum(length for length, source, _ in edits if source >= 0) / ticks
        return field(next(_mp4_boxes(data, track, b"tkhd"))[0], 20, 28, 8) / ticks
    except (StopIteration, ArithmeticError, IndexError, ValueError, struct.error):
        return None


def _walk(data: mmap, step: _Step) -> str | None:
    offset = promised = 0
    while offset < len(data) and promised <= len(data):
        try:
            offset, end = step(data, offset)
        except ValueError:  # after the end, cameras append what they like
            return HOLE if offset < promised else None
        except (IndexError, struct.error):
            return CUT_SHORT if offset < promised else None
        promised = max(promised, end, offset)
    return CUT_SHORT if promised > len(data) else None


def _mp4_box(data: mmap, offset: int) -> tuple[bytes, int, int]:
    """Its type, and the start and end of its content."""
    size, kind = struct.unpack_from(">I4s", data, offset)
    start = offset + 8
    if size == 1:
        size, start = struct.unpack_from(">Q", data, start)[0], start + 8
    end = offset + size if size else len(data)
    if end < start or not kind.strip().isalnum():
        raise ValueError
    return kind, start, end


def _mp4_boxes(data: mmap, inside: tuple[int, int], *path: bytes) -> Iterator[tuple[int, int]]:
    offset, limit = inside
    while offset + 8 <= limit:
        kind, start, offset = _mp4_box(data, offset)
        if kind == path[0]:
            yield from (
                _mp4_boxes(data, (start, offset), *path[1:]) if path[1:] else [(start, offset)]
            )


def _mp4_step(data: mmap, offset: int) -> tuple[int, int]:
    kind, _, end = _mp4_box(data, offset)
    if end > len(data) and kind not in _MP4_BOXES:
        raise ValueError
    if kind == b"moof":  # a fragment's frames must follow, and more than a trailer is a fragment
        return end, max(end + 8, len(data) - _MP4_TRAILER)
    return end, end


def _matroska_step(data: mmap, offset: int) -> tuple[int, int]:
    # The leading zeros of a number's first byte say how long it is.
    size_at = offset + 9 - data[offset].bit_length()
    width = 9 - data[size_at].bit_length()
    if size_at > offset + 4 or width > 8:
        raise ValueError
    start, unknown = size_at + width, 2 ** (7 * width) - 1
    size = int.from_bytes(data[size_at:start], "big") & unknown
    end = len(data) if size == unknown else start + size  # a live recording states none
    return start if data[offset:size_at] in (_MATROSKA_SEGMENT, _MATROSKA_CLUSTER) else end, end


def _avi_step(data: mmap, offset: int) -> tuple[int, int]:
    kind, size = struct.unpack_from("<4sI", data, offset)
    if not kind.strip().isalnum():
        raise ValueError
    end = offset + 8 + size
    if kind == b"RIFF" or (kind == b"LIST" and data[offset + 8 : offset + 12] == b"movi"):
        return offset + 12, len(data) if size in (0, 2**32 - 1) else end
    return end + (size % 2 and end < len(data)), end


def _flv_step(data: mmap, offset: int) -> tuple[int, int]:
    if not offset:
        return int.from_bytes(data[5:9], "big") + 4, len(data)
    if data[offset] & 0x1F not in (8, 9, 18):  # sound, video, script
        raise ValueError
    return offset + 15 + int.from_bytes(data[offset + 1 : offset + 4], "big"), len(data)


def _program_stream_step(data: mmap, offset: int) -> tuple[int, int]:
    start = data.find(_MPEG_START, offset, offset + _MPEG_SECTOR)
    if len(data) - offset < _MPEG_SECTOR and not data[offset:].strip(b"\0"):
        return len(data), len(data)
    if start < 0 or data[offset:start].strip(b"\0") or (code := data[start + 3]) < _MPEG_END:
        raise ValueError
    if code == _MPEG_END:
        return start + 4, len(data)
    if code == _MPEG_PACK:
        is_mpeg_2 = data[start + 4] & 0x40
        return start + (14 + (data[start + 13] & 7) if is_mpeg_2 else 12), len(data)
    return start + 6 + struct.unpack_from(">H", data, start + 4)[0], len(data)


def _asf_fault(data: mmap) -> str | None:
    body = int.from_bytes(data[16:24], "little")
    properties = data.find(_ASF_FILE, 0, min(body, len(data)))
    if properties < 0 or data[body : body + 4] != _ASF_DATA or properties + 96 > body:
        return None
    count, is_live, packet = struct.unpack_from("<56xQ24xII", data, properties)
    start = body + 50
    if is_live & 1 or not packet:
        return None
    if start + count * packet > len(data):
        return CUT_SHORT
    # Every packet begins with the same flags for error correction, if the first has them.
    flags = set(data[start : start + count * packet : packet])
    return HOLE if len(flags) > 1 and data[start] & 0x80 else None


def _transport_stream_fault(data: mmap) -> str | None:
    for first, packet in ((0, 188), (4, 192), (0, 204)):  # camcorders put a time before each
        if data[first : 5 * packet : packet] == b"GGGGG":
            if data[first::packet].strip(b"G"):
                return HOLE
            return CUT_SHORT if len(data) % packet else None
    return None
