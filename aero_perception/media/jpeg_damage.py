"""Tells a JPEG that has lost part of its data.

libjpeg paints what is missing grey, or decodes rubbish, and reports it to no caller. But in a whole
JPEG the data ends just where the picture does, which a second decoding can test. That is slow, so
it is done only where there is a sign of damage.
"""

from __future__ import annotations

import io
import re
from typing import NamedTuple

import numpy as np
from PIL.JpegImagePlugin import JpegImageFile

from aero_perception.core.arrays import Integers

_START_OF_SCAN, _END_OF_IMAGE, _PROGRESSIVE_FRAME = 0xDA, 0xD9, 0xC2
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_FILL_GREY = 128
_LOST_SECTOR = bytes(256)
_TAIL_BYTES, _FLAT_VALUES = 128, 24  # a flat area repeats a few, and may look the same without them
_JUNK = bytes(range(37, 250, 7)) * 16  # enough for several blocks


class _Scan(NamedTuple):
    header: bytes
    start: int  # of its coded data
    end: int


def is_damaged(encoded: bytes, pixels: Integers) -> bool:
    """`pixels` are what it decoded to, as stored."""
    scans, is_progressive = _scans(encoded)
    if is_progressive and not _refines_everything(scans):
        return True
    coded = [encoded[scan.start : scan.end] for scan in scans]
    restarts = [[marker[1] % 8 for marker in _RESTART.findall(data)] for data in coded]
    if any(number != count % 8 for numbers in restarts for count, number in enumerate(numbers)):
        return True

    trials = []  # a changed copy, and whether a whole file's picture changes with it
    if is_progressive or _has_fill(pixels) or any(_LOST_SECTOR in data for data in coded):
        # A decoder that runs out of data reads on into junk, and one that does not never sees it.
        longer = [
            _RESTART.sub(lambda marker: _JUNK + marker[0], data)
            + _JUNK
            + (bytes([0xFF, 0xD0 + len(numbers) % 8]) + _JUNK if numbers else b"")
            for data, numbers in zip(coded, restarts, strict=True)
        ]
        trials.append((_with_data(encoded, scans, longer), False))
    for index, data in enumerate(coded):
        # Zeros, or a progressive scan out of step, may give so many blocks that data is left over.
        used = data.rstrip(b"\0\xff")  # cameras pad with these
        is_suspect = _LOST_SECTOR in used or (is_progressive and index == len(coded) - 1)
        if is_suspect and len(set(used[-_TAIL_BYTES:])) > _FLAT_VALUES:
            changed = [*coded[:index], used[:-_TAIL_BYTES].rstrip(b"\xff"), *coded[index + 1 :]]
            trials.append((_with_data(encoded, scans, changed), True))
    if not trials:
        return False
    original = _decoded(encoded)
    return not original or any((_decoded(copy) != original) != changes for copy, changes in trials)


def _scans(encoded: bytes) -> tuple[list[_Scan], bool]:
    scans, is_progressive, offset = [], False, 2
    while (found := _MARKER.search(encoded, offset)) and (code := found[0][1]) != _END_OF_IMAGE:
        start = found.end()
        offset = start + int.from_bytes(encoded[start : start + 2], "big")
        is_progressive |= code == _PROGRESSIVE_FRAME
        if code == _START_OF_SCAN:
            following = _MARKER.search(encoded, offset)
            end = following.start() if following else len(encoded)
            scans.append(_Scan(encoded[start + 2 : offset], offset, end))
            offset = end
    return scans, is_progressive


def _refines_everything(scans: list[_Scan]) -> bool:
    """Each scan of a progressive JPEG carries on at the bit where an earlier one stopped."""
    lowest_bit: dict[tuple[int, int], int] = {}
    for header in (scan.header for scan in scans if len(scan.header) >= 6):
        first, last, bits = header[-3:]
        for key in ((part, k) for part in header[1:-3:2] for k in range(first, last + 1)):
            if lowest_bit.get(key, 0) != bits >> 4:
                return False
            lowest_bit[key] = bits & 15
    return not any(lowest_bit.values()) and len(lowest_bit) % 64 == 0


def _has_fill(pixels: Integers) -> bool:
    """The grey reaches the right edge, of one row of blocks or of all the rest."""
    edge = np.concatenate([pixels[3::8, -4:], pixels[-1:, -4:]])
    return bool((edge.reshape(len(edge), -1) == _FILL_GREY).all(axis=1).any())


def _with_data(encoded: bytes, scans: list[_Scan], coded: list[bytes]) -> bytes:
    copy = bytearray(encoded)
    for scan, data in reversed(list(zip(scans, coded, strict=True))):
        copy[scan.start : scan.end] = data
    return bytes(copy)


def _decoded(encoded: bytes) -> bytes | None:
    """By Pillow, as OpenCV would print a warning about the junk."""
    try:
        return JpegImageFile(io.BytesIO(encoded)).tobytes()
    except (OSError, SyntaxError, ValueError):
        return None
