"""The points of a PLY or PCD file, as one array with a field for each property.

trimesh reads no PCD, and cannot count a PLY's points before it loads them.
"""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from aero_perception.core.errors import ImageError

CLOUD_SUFFIXES = frozenset({".ply", ".pcd"})
MAX_POINTS, MAX_BYTES = 25_000_000, 2 * 10**9
_MAX_HEADER_BYTES = 2**16
_MANY_POINTS = 500_000  # NumPy reads fewer in the time that Numba takes to import
_PLY_ENCODINGS = {"ascii": "ascii", "binary_little_endian": "<", "binary_big_endian": ">"}
_PCD_ENCODINGS = {"ascii": "ascii", "binary": "<", "binary_compressed": "lzf"}
_PLY_TYPES = {"char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4"}
_PLY_TYPES |= {"uint": "u4", "float": "f4", "double": "f8"}
_PLY_TYPES |= {np.dtype(code).name: code for code in _PLY_TYPES.values()}
_PCD_TYPES = {*_PLY_TYPES.values(), "i8", "u8"}


@dataclass(frozen=True)
class CloudHeader:
    fields: np.dtype[Any]
    count: int
    encoding: str  # "ascii", "lzf", or the byte order of plain binary
    size: int  # of the header, in bytes
    has_faces: bool = False


def read_cloud_header(path: Path) -> CloudHeader:
    """Reads a cloud file's header, and checks it against the size limits."""
    is_ply = path.suffix.lower() == ".ply"
    with path.open("rb") as file:
        try:
            lines = _header_lines(file, "end_header" if is_ply else "data")
            header = (_ply_header if is_ply else _pcd_header)(lines, file.tell())
        except (LookupError, TypeError, ValueError, OverflowError) as error:
            raise ImageError(f"its {path.suffix} header is damaged ({error})") from error
    largest = max(header.count * header.fields.itemsize, path.stat().st_size)
    if header.count > MAX_POINTS or largest > MAX_BYTES:
        raise ImageError(
            f"it has {header.count:,} points, and the limit is {MAX_POINTS:,} points or "
            f"{MAX_BYTES // 10**9} GB; export it at a lower resolution"
        )
    if header.count <= 0 or not header.fields.itemsize:
        raise ImageError("it holds no points")
    return header


def read_points(path: Path) -> NDArray[Any]:
    header = read_cloud_header(path)
    with path.open("rb") as file:
        file.seek(header.size)
        try:
            if header.encoding == "ascii":
                points = _text_points(file, header)
            elif header.encoding == "lzf":
                points = _packed_points(file, header)
            else:
                points = np.fromfile(file, header.fields, header.count)
        except ValueError as error:
            raise ImageError(f"its points are damaged ({error})") from error
    if len(points) < header.count:
        raise ImageError(f"it is cut short after {len(points):,} of {header.count:,} points")
    return points


def _header_lines(file: BinaryIO, last: str) -> list[list[str]]:
    lines: list[list[str]] = []
    while file.tell() < _MAX_HEADER_BYTES and (line := file.readline(_MAX_HEADER_BYTES)):
        if words := line.decode("utf-8-sig", "replace").lower().split():
            lines.append(words)
            if words[0] == last:
                return lines
    raise ValueError(f"it has no line {last}")


def _ply_header(lines: list[list[str]], size: int) -> CloudHeader:
    encoding = _PLY_ENCODINGS[{line[0]: line for line in lines}["format"][1]]
    counts: dict[str, int] = {}
    fields = []
    for keyword, *words in lines:
        if keyword == "element":
            counts[words[0]] = int(words[1])
        elif keyword == "property" and list(counts) == ["vertex"]:
            fields.append((words[1], (">" if encoding == ">" else "<") + _PLY_TYPES[words[0]]))
    if not fields:
        raise ValueError("it does not start with its vertices")
    return CloudHeader(np.dtype(fields), counts["vertex"], encoding, size, bool(counts.get("face")))


def _pcd_header(lines: list[list[str]], size: int) -> CloudHeader:
    entries = {keyword: words for keyword, *words in lines}
    names, fields = entries["fields"], []
    columns = names, entries["type"], entries["size"], entries.get("count", ["1"] * len(names))
    for name, kind, width, repeats in zip(*columns, strict=True):
        if kind + width not in _PCD_TYPES:
            raise ValueError(f"{name} has the type {kind}{width}")
        shape = () if int(repeats) == 1 else (int(repeats),)
        fields.append((name.strip("_"), f"<{kind}{width}", shape))  # padding has no name
    count = int(entries["width"][0]) * int(entries["height"][0])
    return CloudHeader(np.dtype(fields), count, _PCD_ENCODINGS[entries["data"][0]], size)


def _text_points(file: BinaryIO, header: CloudHeader) -> NDArray[Any]:
    # PCL writes a packed colour as a whole number, even where the header calls it a float.
    kinds = {name: header.fields[name] for name in header.fields.names or ()}
    kinds |= {name: np.dtype("f8") for name in ("rgb", "rgba") if name in kinds}
    if header.count > _MANY_POINTS:
        from aero_perception.media.captures.text_rows import read_plain_rows

        fields = np.dtype(list(kinds.items()))
        if (
            points := read_plain_rows(np.fromfile(file, np.uint8), fields, header.count)
        ) is not None:
            return points
        file.seek(header.size)  # NumPy reads what is unusual, and names what is wrong
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about empty lines
        return np.loadtxt(
            file, list(kinds.items()), max_rows=header.count, ndmin=1, encoding="latin-1"
        )


def _packed_points(file: BinaryIO, header: CloudHeader) -> NDArray[Any]:
    """Reads PCL's binary_compressed format: two sizes, and then one field after another."""
    from aero_perception.media.captures.lzf import unpack  # Numba is slow to import

    file.read(8)
    plain = np.empty(header.count * header.fields.itemsize, np.uint8)
    if not unpack(np.fromfile(file, np.uint8), plain):
        raise ValueError("they do not unpack")
    points, start = np.empty(header.count, header.fields), 0
    for name in header.fields.names or ():
        points[name] = np.frombuffer(plain, header.fields[name], header.count, start)
        start += header.count * header.fields[name].itemsize
    return points
