"""The built-in parts, by name: `hex_bolt_M8x40`, `hex_nut_M8`. Meshes are built when asked for."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

import numpy as np

from aero_perception.core.errors import InputError
from aero_perception.shapes import fasteners
from aero_perception.shapes.fasteners import Shape
from aero_perception.shapes.standards import STANDARDS, THREADS, Dimensions

MILLIMETRE = 1e-3
CATEGORIES = ("bolt", "nut", "washer", "cap_nut")

# The stock, which simulated scenes draw from. Any other size of a standard is built on request.
DIAMETERS = (3, 4, 5, 6, 8, 10, 12, 16)
LENGTHS = (6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 60, 80, 100, 120, 160)
LONGEST = 40  # in diameters; more is a mistake in the unit

# Family: head, drive, shank, and the range of stock lengths in diameters.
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
FAMILIES = {
    **dict.fromkeys(SCREWS, "bolt"),
    **{f"{s}_nut": "nut" for s in ("hex", "thin", "nylon_lock", "flange", "square", "knurled")},
    **{f"{s}_washer": "washer" for s in ("plain", "wide", "narrow")},
    **{f"{s}_cap_nut": "cap_nut" for s in ("domed", "low")},
}
# In thread diameters, for the families that follow no standard.
TYPICAL_HEADS = {
    "low_hex": Dimensions(1.6, 0.4),
    "flange": Dimensions(1.6, 0.85, flange=2.2, flange_edge=0.13),
    "pan": Dimensions(2.0, 0.72),
    "button": Dimensions(1.76, 0.58),
    "truss": Dimensions(2.3, 0.56),
    "countersunk": Dimensions(1.94, 0.6),
    "low": Dimensions(1.56, 0.42),
    "thin": Dimensions(1.52, 0.24),
    "wide": Dimensions(2.0, 0.25),
}
# Wider than the names that exist, so that a near miss is told what is wrong with it.
_NAME = re.compile(r"([a-z_]+)_(M[0-9]{1,2}|[0-9#./]+-[0-9]+)(?:x([0-9./]{1,9}))?")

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
    thread: str
    length: float = 0  # in millimetres

    @property
    def category(self) -> str:
        return FAMILIES[self.family]

    @property
    def diameter(self) -> float:
        return THREADS[self.thread].diameter

    @property
    def part_type(self) -> str:
        length = f"x{self.length / THREADS[self.thread].unit:g}" if self.length else ""
        return f"{self.family}_{self.thread}{length}"


def _stock() -> list[Entry]:
    entries = []
    for d in DIAMETERS:
        for family, (*_, (shortest, longest)) in SCREWS.items():
            lengths = [length for length in LENGTHS if shortest <= length / d <= longest]
            entries += [Entry(family, f"M{d}", length) for length in lengths]
        entries += [Entry(family, f"M{d}") for family in FAMILIES if family not in SCREWS]
    return entries


ENTRIES = {entry.part_type: entry for entry in _stock()}


def threads_of(family: str) -> list[str]:
    """A family's threads, from the stock and its standards. Without a standard, all metric ones."""
    if family not in STANDARDS:
        return [name for name in THREADS if name.startswith("M")]
    known = {f"M{d}" for d in DIAMETERS}.union(*(each.sizes for each in STANDARDS[family]))
    return [name for name in THREADS if name in known]


def _dimensions(entry: Entry) -> Dimensions:
    if entry.family not in STANDARDS:
        return TYPICAL_HEADS[SCREWS[entry.family][0]].scaled(entry.diameter)
    for standard in STANDARDS[entry.family]:
        if entry.thread in standard.sizes:
            return standard.sizes[entry.thread]
    # A stock size beyond its standard's range is in proportion to the nearest size.
    sizes = STANDARDS[entry.family][0].sizes
    nearest = min(sizes, key=lambda name: abs(THREADS[name].diameter - entry.diameter))
    return sizes[nearest].scaled(entry.diameter / THREADS[nearest].diameter)


def _shape(entry: Entry) -> Shape:
    size = THREADS[entry.thread]
    if entry.family == "knurled_nut":
        return fasteners.knurled_nut(size)
    body = _dimensions(entry)
    if entry.category == "bolt":
        return fasteners.screw(size, body, entry.length, *SCREWS[entry.family][:3])
    if entry.category == "washer":
        return fasteners.washer(body)
    if entry.category == "cap_nut":
        return fasteners.cap_nut(size, body)
    return fasteners.nut(size, body, entry.family.removesuffix("_nut"))


def _shortest(entry: Entry) -> float:
    """A screw's least length in millimetres: its tip, and a head that counts in the length."""
    head, _, shank, _ = SCREWS[entry.family]
    end = {"tapping": 1.5, "wood": 2.0, "plain": 1.0, "grooved": 1.0}.get(shank, 0.5)
    return end * entry.diameter + (_dimensions(entry).height if head == "countersunk" else 0)


def names_a_family(text: str) -> bool:
    """Whether it is meant as a catalogue name, though its size may not exist."""
    return (match := _NAME.fullmatch(text)) is not None and match[1] in FAMILIES


def catalogue_entry(part_type: str) -> Entry:
    def refusal(hint: str) -> InputError:
        return InputError(f"{part_type} is not in the catalogue; {hint}")

    if (match := _NAME.fullmatch(part_type)) is None or match[1] not in FAMILIES:
        lowered = {name.lower(): name for name in ENTRIES}
        nearest = ", ".join(lowered[name] for name in get_close_matches(part_type.lower(), lowered))
        raise refusal(f"the nearest are {nearest}" if nearest else "its names are like hex_nut_M8")
    family, thread, length = match.groups()
    if thread not in threads_of(family):
        raise refusal(f"{family} has the threads {', '.join(threads_of(family))}")
    entry, unit = Entry(family, thread), THREADS[thread].unit
    if family not in SCREWS:
        if length:
            raise refusal(f"{entry.part_type} has no length")
        return entry
    low, high = _shortest(entry) / unit, LONGEST * entry.diameter / unit
    if not (re.fullmatch(r"[0-9]*\.?[0-9]+", length or "") and low <= float(length) <= high):
        raise refusal(
            f"{entry.part_type} needs an x and a length, as a decimal number from {low:.3g} to "
            f"{high:.3g} {'mm' if unit == 1 else 'inches'}"
        )
    return Entry(family, thread, float(length) * unit)


def find_entry(name: str) -> Entry | None:
    """A name's catalogue entry, or None for another name, such as that of a user's mesh."""
    with suppress(InputError):
        return catalogue_entry(name) if names_a_family(name) else None
    return None


@lru_cache(maxsize=256)
def catalogue_shape(part_type: str) -> Shape:
    """A catalogue part in metres, centred on its bounding box, with z from head to tip."""
    shape = _shape(catalogue_entry(part_type))
    heights = shape.mesh.vertices[:, 2]
    middle = np.array([0, 0, (heights.min() + heights.max()) / 2])
    hulls = tuple((hull - middle) * MILLIMETRE for hull in shape.hulls)
    return Shape(shape.mesh.moved(-middle).scaled(MILLIMETRE), hulls)
