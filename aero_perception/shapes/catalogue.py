"""The built-in parts, by name: `hex_bolt_M8x40`, `hex_nut_M8`. Meshes are built when asked for."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

import numpy as np

from aero_perception.core.errors import InputError
from aero_perception.shapes import fasteners
from aero_perception.shapes.fasteners import MetricSize, Shape

MILLIMETRE = 1e-3
CATEGORIES = ("bolt", "nut", "washer", "cap_nut")

# Hex bolts, hex nuts and plain washers of the ISO metric series.
SIZES = {
    3: MetricSize(3, 0.5, 5.5, 2.0, 2.4, 3.2, 7, 0.5),
    4: MetricSize(4, 0.7, 7, 2.8, 3.2, 4.3, 9, 0.8),
    5: MetricSize(5, 0.8, 8, 3.5, 4.7, 5.3, 10, 1.0),
    6: MetricSize(6, 1.0, 10, 4.0, 5.2, 6.4, 12, 1.6),
    8: MetricSize(8, 1.25, 13, 5.3, 6.8, 8.4, 16, 1.6),
    10: MetricSize(10, 1.5, 16, 6.4, 8.4, 10.5, 20, 2.0),
    12: MetricSize(12, 1.75, 18, 7.5, 10.8, 13, 24, 2.5),
    16: MetricSize(16, 2.0, 24, 10.0, 14.8, 17, 30, 3.0),
}
LENGTHS = (6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 60, 80, 100, 120, 160)

# Family: head, drive, shank, and the range of lengths in diameters.
SCREWS = {
    "hex_screw": ("hex", "", "full", (1.5, 6.5)),
    "hex_bolt": ("hex", "", "partial", (4.5, 12)),
    "flange_bolt": ("flange", "", "full", (1.8, 6)),
    "socket_screw": ("socket", "socket", "full", (1.5, 6)),
    "socket_bolt": ("socket", "socket", "partial", (5, 10)),
    "button_screw": ("button", "small_socket", "full", (1.5, 5)),
    "pan_screw": ("pan", "cross", "full", (1.5, 8)),
    "cheese_screw": ("cheese", "slot", "full", (2, 8)),
    "truss_screw": ("truss", "cross", "full", (1.5, 5)),
    "countersunk_screw": ("countersunk", "cross", "full", (1.5, 8)),
    "countersunk_socket_screw": ("countersunk", "small_socket", "full", (1.5, 6)),
    "pan_tapping_screw": ("pan", "cross", "tapping", (2.5, 8)),
    "countersunk_tapping_screw": ("countersunk", "cross", "tapping", (2.5, 10)),
    "flange_tapping_screw": ("flange", "", "tapping", (3, 8)),
    "wood_screw": ("countersunk", "cross", "wood", (5, 14)),
    "star_wood_screw": ("truss", "star", "wood", (5, 14)),
    "twelve_point_bolt": ("twelve_point", "", "short", (2.5, 8)),
    "long_grip_bolt": ("low_hex", "", "short", (2.5, 9)),
    "carriage_bolt": ("truss", "", "partial", (4, 10)),
    "low_head_screw": ("low", "small_socket", "full", (1.5, 6)),
    "shoulder_screw": ("socket", "socket", "shoulder", (2.5, 9)),
    "low_shoulder_screw": ("low", "slot", "shoulder", (2.5, 8)),
    "post": ("thin", "", "short", (3, 10)),
    "stepped_post": ("thin", "small_socket", "shoulder", (3, 10)),
    "weld_stud": ("thin", "", "full", (2.5, 8)),
    "headed_pin": ("thin", "", "plain", (2.5, 10)),
    "clevis_pin": ("low", "", "grooved", (2.5, 9)),
    "flat_rivet": ("wide", "", "plain", (1.8, 6)),
    "round_rivet": ("button", "", "plain", (1.8, 6)),
    "countersunk_rivet": ("countersunk", "", "plain", (2, 6)),
}
NUTS = ("hex", "thin", "nylon_lock", "flange", "square", "knurled")
WASHERS = ("plain", "wide", "narrow")

PAPER_PARTS = (
    "truss_screw_M8x20",
    "nylon_lock_nut_M10",
    "knurled_nut_M8",
    "low_cap_nut_M8",
    "domed_cap_nut_M6",
)


@dataclass(frozen=True)
class Entry:
    family: str
    category: str
    diameter: int
    length: int = 0

    @property
    def part_type(self) -> str:
        return f"{self.family}_M{self.diameter}" + (f"x{self.length}" if self.length else "")


def _entries() -> list[Entry]:
    entries = []
    for d in SIZES:
        for family, (*_, (shortest, longest)) in SCREWS.items():
            lengths = [length for length in LENGTHS if shortest <= length / d <= longest]
            entries += [Entry(family, "bolt", d, length) for length in lengths]
        entries += [Entry(f"{style}_nut", "nut", d) for style in NUTS]
        entries += [Entry(f"{style}_washer", "washer", d) for style in WASHERS]
        entries += [Entry(f"{style}_cap_nut", "cap_nut", d) for style in ("domed", "low")]
    return entries


ENTRIES = {entry.part_type: entry for entry in _entries()}


def _shape(entry: Entry) -> Shape:
    size, style = SIZES[entry.diameter], entry.family.removesuffix(f"_{entry.category}")
    if entry.category == "bolt":
        head, drive, shank, _ = SCREWS[entry.family]
        return fasteners.screw(size, entry.length, head, drive, shank)
    if entry.category == "washer":
        return fasteners.washer(size, style)
    if entry.category == "cap_nut":
        return fasteners.cap_nut(size, domed=style == "domed")
    return fasteners.knurled_nut(size) if style == "knurled" else fasteners.nut(size, style)


def catalogue_entry(part_type: str) -> Entry:
    if part_type in ENTRIES:
        return ENTRIES[part_type]
    lowered = {name.lower(): name for name in ENTRIES}
    nearest = [lowered[name] for name in get_close_matches(part_type.lower(), lowered)]
    hint = f"the nearest are {', '.join(nearest)}" if nearest else "its names are like hex_nut_M8"
    raise InputError(f"{part_type} is not in the catalogue; {hint}")


@lru_cache(maxsize=256)
def catalogue_shape(part_type: str) -> Shape:
    """In metres, around the middle of its bounding box, with z from head to tip."""
    shape = _shape(catalogue_entry(part_type))
    heights = shape.mesh.vertices[:, 2]
    middle = np.array([0, 0, (heights.min() + heights.max()) / 2])
    hulls = tuple((hull - middle) * MILLIMETRE for hull in shape.hulls)
    return Shape(shape.mesh.moved(-middle).scaled(MILLIMETRE), hulls)
