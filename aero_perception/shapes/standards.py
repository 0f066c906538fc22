"""The dimensions that standards give to fasteners.

They were read from the tables of FreeCAD's Fasteners workbench and a fork of it, BOLTS, BOSL2,
bd_warehouse and suppliers' sheets, and not from the standards themselves. Recesses, chamfers and a
12-point bolt's thread length are only typical. M3, M4, M12 and M16 beyond a standard's range are
in proportion to its nearest size.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import NamedTuple

INCH = 25.4


class Thread(NamedTuple):
    diameter: float  # in millimetres
    pitch: float
    unit: float = 1.0  # the millimetres in one unit of the length in a part's name


@dataclass(frozen=True)
class Dimensions:
    """The dimensions of a head, a nut or a washer in millimetres, with 0 for what it lacks."""

    width: float  # across flats, or the diameter of what is round
    height: float
    flange: float = 0  # its diameter
    flange_edge: float = 0  # its thickness at the rim
    bore: float = 0
    hex_height: float = 0  # of a nut that has a collar or a dome above its hexagon
    dome: float = 0  # the diameter of the sphere that closes a cap nut
    shoulder: float = 0  # its diameter
    thread_length: float = 0  # beyond a shoulder

    def scaled(self, factor: float) -> Dimensions:
        return Dimensions(*(value * factor for value in astuple(self)))


class Standard(NamedTuple):
    name: str
    sizes: dict[str, Dimensions]  # by thread


_COARSE = {3: 0.5, 4: 0.7, 5: 0.8, 6: 1, 7: 1, 8: 1.25, 10: 1.5, 12: 1.75, 14: 2, 16: 2}
_UNF_INCHES = {
    "10-32": 0.19,
    "0.25-28": 0.25,
    "0.3125-24": 0.3125,
    "0.375-24": 0.375,
    "0.4375-20": 0.4375,
    "0.5-20": 0.5,
}
THREADS = {f"M{d}": Thread(d, pitch) for d, pitch in _COARSE.items()} | {
    name: Thread(d * INCH, INCH / int(name.partition("-")[2]), INCH)
    for name, d in _UNF_INCHES.items()
}


def _table(name: str, threads: Sequence[str], **columns: Sequence[float]) -> Standard:
    """Builds a standard from columns with a value for each thread, in that thread's unit."""
    sizes = {}
    for thread, *values in zip(threads, *columns.values(), strict=True):
        row = Dimensions(**dict(zip(columns, values, strict=True)))
        sizes[thread] = row.scaled(THREADS[thread].unit)
    return Standard(name, sizes)


_ISO = ("M3", "M4", "M5", "M6", "M8", "M10", "M12", "M14", "M16")
_FROM_M4, _FROM_M5, _TO_M10 = _ISO[1:], _ISO[2:], _ISO[:6]
_BUT_M14 = (*_ISO[:7], "M16")
_UNF = tuple(_UNF_INCHES)
_FLATS = (5.5, 7, 8, 10, 13, 16, 18, 21, 24)
_SOCKET_HEADS = (5.5, 7, 8.5, 10, 13, 16, 18, 21, 24)
_BORES = (3.2, 4.3, 5.3, 6.4, 8.4, 10.5, 13, 15, 17)
_HEX_HEIGHTS = (2, 2.8, 3.5, 4, 5.3, 6.4, 7.5, 8.8, 10)
_FLANGE_EDGES = (1, 1.1, 1.2, 1.5, 1.8, 2.1, 2.4)
_UNF_NUT_FLATS = (7 / 16, 1 / 2, 9 / 16, 11 / 16, 3 / 4)
_UNF_BORES = (0.203, 0.281, 0.344, 0.406, 0.469, 0.531)

_UNF_HEX_HEADS = (
    _table("ASME B18.6.3", _UNF[:1], width=[0.312], height=[0.12]),
    _table(
        "ASME B18.2.1",
        _UNF[1:],
        width=(7 / 16, 1 / 2, 9 / 16, 5 / 8, 3 / 4),
        height=(5 / 32, 13 / 64, 15 / 64, 9 / 32, 5 / 16),
    ),
)
_SOCKET = (
    _table("ISO 4762", _ISO, width=_SOCKET_HEADS, height=(3, 4, 5, 6, 8, 10, 12, 14, 16)),
    _table(
        "ASME B18.3",
        _UNF,
        width=(0.312, 0.375, 0.469, 0.562, 0.656, 0.75),
        height=tuple(_UNF_INCHES.values()),
    ),
)

# By family. The first of each is metric.
STANDARDS: dict[str, tuple[Standard, ...]] = {
    "hex_screw": (
        _table("ISO 4017", _ISO, width=_FLATS, height=_HEX_HEIGHTS),
        _table("DIN 933", ["M7"], width=[11], height=[4.8]),
        *_UNF_HEX_HEADS,
    ),
    "hex_bolt": (
        _table("ISO 4014", _ISO, width=_FLATS, height=_HEX_HEIGHTS),
        _table("DIN 931", ["M7"], width=[11], height=[4.8]),
        *_UNF_HEX_HEADS,
    ),
    "flange_bolt": (
        _table(
            "EN 1665",
            _FROM_M5,
            width=_FLATS[2:],
            height=(5.8, 6.6, 8.1, 10.4, 11.8, 13.7, 15.4),
            flange=(11.8, 14.2, 18, 22.3, 26.6, 30.5, 35),
            flange_edge=_FLANGE_EDGES,
        ),
    ),
    "twelve_point_bolt": (
        _table(
            "ASME B18.2.5M",
            _FROM_M5,
            width=(5, 6, 8, 10, 12, 14, 16),
            height=(5, 6, 8, 10, 12, 14, 16),
            flange=_SOCKET_HEADS[2:],
            flange_edge=(2, 2.45, 3.35, 4.13, 5.03, 5.93, 6.83),
        ),
    ),
    "socket_screw": _SOCKET,
    "socket_bolt": _SOCKET,
    "low_head_screw": (
        _table("DIN 7984", _ISO, width=_SOCKET_HEADS, height=(2, 2.8, 3.5, 4, 5, 6, 7, 8, 9)),
    ),
    "button_screw": (
        _table(
            "ISO 7380-1",
            _BUT_M14,
            width=(5.7, 7.6, 9.5, 10.5, 14, 17.5, 21, 28),
            height=(1.65, 2.2, 2.75, 3.3, 4.4, 5.5, 6.6, 8.8),
        ),
        _table(
            "ASME B18.3",
            (*_UNF[:4], _UNF[5]),
            width=(0.361, 0.437, 0.547, 0.656, 0.875),
            height=(0.101, 0.132, 0.166, 0.199, 0.265),
        ),
    ),
    "pan_screw": (
        _table(
            "ISO 7045",
            _TO_M10,
            width=(5.6, 8, 9.5, 12, 16, 20),
            height=(2.4, 3.1, 3.7, 4.6, 6, 7.5),
        ),
    ),
    "cheese_screw": (
        _table("ISO 1207", _TO_M10, width=_SOCKET_HEADS[:6], height=(2, 2.6, 3.3, 3.9, 5, 6)),
    ),
    # A countersunk head's width is that of a real rim, and not of the cone's sharp edge.
    "countersunk_screw": (
        _table(
            "ISO 7046",
            _TO_M10,
            width=(5.3, 8.2, 9.2, 11.2, 15.6, 18.1),
            height=(1.65, 2.7, 2.7, 3.3, 4.65, 5),
        ),
    ),
    "countersunk_socket_screw": (
        _table(
            "ISO 10642",
            _ISO,
            width=(6, 8, 10, 12, 16, 20.5, 25, 28.4, 31),
            height=(1.86, 2.48, 3.1, 3.72, 4.96, 6.2, 7.44, 8.4, 8.8),
        ),
        _table(
            "ASME B18.3",
            _UNF,
            width=(0.385, 0.505, 0.628, 0.75, 0.812, 0.905),
            height=(0.127, 0.161, 0.198, 0.234, 0.234, 0.251),
        ),
    ),
    "shoulder_screw": (
        _table(
            "ISO 7379",
            _BUT_M14[2:],
            width=(10, 13, 16, 18, 24, 30),
            height=(4.5, 5.5, 7, 9, 11, 14),
            shoulder=(6.5, 8, 10, 13, 16, 20),
            thread_length=(9.5, 11, 13, 16, 18, 22),
        ),
    ),
    "hex_nut": (
        _table(
            "ISO 4032", _ISO, width=_FLATS, height=(2.4, 3.2, 4.7, 5.2, 6.8, 8.4, 10.8, 12.8, 14.8)
        ),
        _table("DIN 934", ["M7"], width=[11], height=[5.5]),
        _table(
            "ASME B18.2.2",
            _UNF,
            width=(0.369, *_UNF_NUT_FLATS),
            height=(0.124, 7 / 32, 17 / 64, 21 / 64, 3 / 8, 7 / 16),
        ),
    ),
    "thin_nut": (
        _table("ISO 4035", _ISO, width=_FLATS, height=(1.8, 2.2, 2.7, 3.2, 4, 5, 6, 7, 8)),
        _table(
            "ASME B18.2.2",
            _UNF[1:],
            width=_UNF_NUT_FLATS,
            height=(5 / 32, 3 / 16, 7 / 32, 1 / 4, 5 / 16),
        ),
    ),
    "nylon_lock_nut": (
        _table(
            "ISO 7040",
            _ISO,
            width=_FLATS,
            height=(4.5, 6, 6.8, 8, 9.5, 11.9, 14.9, 17, 19.1),
            hex_height=(2.4, 3.2, 4.7, 5.2, 6.8, 8.4, 10.8, 12.8, 14.8),
        ),
    ),
    "flange_nut": (
        _table(
            "EN 1661",
            _FROM_M5,
            width=_FLATS[2:],
            height=(5, 6, 8, 10, 12, 14, 16),
            flange=(11.8, 14.2, 17.9, 21.8, 26, 29.9, 34.5),
            flange_edge=_FLANGE_EDGES,
        ),
    ),
    "square_nut": (
        _table(
            "DIN 557",
            _BUT_M14[1:],
            width=(7, 8, 10, 13, 17, 19, 24),
            height=(3.2, 4, 5, 6.5, 8, 10, 13),
        ),
    ),
    "domed_cap_nut": (
        _table(
            "DIN 1587",
            _FROM_M4,
            width=_FLATS[1:],
            height=(8, 10, 12, 15, 18, 22, 25, 28),
            hex_height=(3.2, 4, 5, 6.5, 8.2, 10, 11, 13),
            dome=(6.5, 7.5, 9.5, 12.5, 15, 17, 20, 23),
        ),
    ),
    "low_cap_nut": (
        _table(
            "DIN 917",
            _FROM_M4,
            width=(7, 8, 10, 13, 17, 19, 22, 24),
            height=(5.5, 7, 9, 12, 14, 16, 18, 20),
            dome=(16, 20, 24, 30, 40, 50, 56, 60),
        ),
    ),
    "plain_washer": (
        _table(
            "ISO 7089",
            _ISO,
            width=(7, 9, 10, 12, 16, 20, 24, 28, 30),
            height=(0.5, 0.8, 1, 1.6, 1.6, 2, 2.5, 2.5, 3),
            bore=_BORES,
        ),
        _table("DIN 125", ["M7"], width=[14], height=[1.6], bore=[7.4]),
        _table(
            "ASME B18.21.1",
            _UNF,
            width=(0.562, 0.734, 0.875, 1, 1.125, 1.25),
            height=(0.04, 0.063, 0.063, 0.063, 0.063, 0.1),
            bore=_UNF_BORES,
        ),
    ),
    "wide_washer": (
        _table(
            "ISO 7093-1",
            _ISO,
            width=(9, 12, 15, 18, 24, 30, 37, 44, 50),
            height=(0.8, 1, 1, 1.6, 2, 2.5, 3, 3, 3),
            bore=_BORES,
        ),
    ),
    "narrow_washer": (
        _table(
            "ISO 7092",
            _ISO,
            width=(6, 8, 9, 11, 15, 18, 20, 24, 28),
            height=(0.5, 0.5, 1, 1.6, 1.6, 1.6, 2, 2.5, 2.5),
            bore=_BORES,
        ),
        _table(
            "ASME B18.21.1",
            _UNF,
            width=(0.406, 0.5, 0.625, 0.734, 0.875, 1),
            height=(0.04, 0.063, 0.063, 0.063, 0.063, 0.063),
            bore=_UNF_BORES,
        ),
    ),
}
