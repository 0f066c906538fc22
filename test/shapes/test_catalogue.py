import re
from pathlib import Path

import numpy as np
import pytest

from aero_perception.core.errors import InputError
from aero_perception.shapes.catalogue import (
    ENTRIES,
    FAMILIES,
    PAPER_PARTS,
    SCREWS,
    catalogue_entry,
    catalogue_shape,
    threads_of,
)
from aero_perception.shapes.part_list import load_parts
from aero_perception.shapes.standards import STANDARDS, THREADS


@pytest.mark.parametrize(
    ("part_type", "size_mm"),
    [
        ("hex_bolt_M8x50", (15.01, 13, 55.3)),
        ("hex_nut_M10", (18.48, 16, 8.4)),
        ("plain_washer_M6", (12, 12, 1.6)),
        ("hex_screw_M8x35", (15.01, 13, 40.3)),
        ("socket_screw_M6x45", (10, 10, 51)),
        ("hex_screw_M7x22.5", (12.7, 11, 27.3)),
        ("hex_nut_M14", (24.25, 21, 12.8)),
        ("countersunk_screw_M6x20", (11.2, 11.2, 20)),
        ("countersunk_socket_screw_M6x20", (12, 12, 20)),
        ("shoulder_screw_M6x30", (13, 13, 5.5 + 30 + 11)),
        ("nylon_lock_nut_M12", (20.78, 18, 14.9)),
        ("low_cap_nut_M12", (21.94, 19, 16)),
        ("domed_cap_nut_M12", (20.78, 18, 22)),
        ("twelve_point_bolt_M8x30", (13, 13, 38)),
        ("hex_bolt_0.25-28x1.5", (12.83, 11.11, 42.07)),
        ("socket_screw_10-32x0.75", (7.92, 7.92, 23.88)),
    ],
)
def test_parts_have_their_standard_sizes(part_type, size_mm):
    vertices = catalogue_shape(part_type).mesh.vertices
    assert np.ptp(vertices, axis=0) * 1000 == pytest.approx(size_mm, abs=0.02)


def test_every_family_collides_with_about_the_shape_that_is_drawn():
    smallest = {entry.family: name for name, entry in reversed(ENTRIES.items())}
    largest = {entry.family: name for name, entry in ENTRIES.items()}
    for name in [*smallest.values(), *largest.values(), *PAPER_PARTS]:
        part = catalogue_shape(name)
        hull, vertices = np.vstack(part.hulls), part.mesh.vertices
        slack = 0.12 * ENTRIES[name].diameter / 1000
        assert hull.min(axis=0) == pytest.approx(vertices.min(axis=0), abs=slack), name
        assert hull.max(axis=0) == pytest.approx(vertices.max(axis=0), abs=slack), name


@pytest.mark.parametrize("typed", ["hex_nut_m8", "hexnut_M8"])
def test_a_wrong_name_gets_the_nearest(typed):
    with pytest.raises(InputError, match=f"{typed} .* nearest are hex_nut_M8"):
        catalogue_shape(typed)


def test_a_shoulder_is_wider_than_its_thread():
    vertices = catalogue_shape("shoulder_screw_M6x30").mesh.vertices * 1000
    radii, z = np.hypot(*vertices[:, :2].T), vertices[:, 2] - vertices[:, 2].min()
    assert radii[(z > 6) & (z < 35.6)].max() == pytest.approx(4)
    assert radii[z > 36.2].max() == pytest.approx(3)


def test_the_stock_and_every_thread_of_every_family_can_be_named():
    assert all(catalogue_entry(name) == entry for name, entry in ENTRIES.items())
    for family in FAMILIES:
        for thread in threads_of(family):
            d, _, unit = THREADS[thread]
            name = f"{family}_{thread}" + f"x{3 * d / unit:g}" * (family in SCREWS)
            assert np.isfinite(catalogue_shape(name).mesh.vertices).all(), name


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("hex_screw_M9x20", "has the threads M3, M4"),
        ("hex_screw_1/4-28x1", "10-32, 0.25-28"),
        ("twelve_point_bolt_0.25-28x1", "M14, M16"),
        ("hex_screw_M8", "a length"),
        ("hex_screw_M8x0", "from 4 to 320 mm"),
        ("hex_screw_0.25-28x25", "to 10 inches"),
        ("hex_screw_0.25-28x3/4", "decimal"),
        ("countersunk_screw_M6x4", "from 6.3"),
        ("hex_nut_M8x10", "has no length"),
    ],
)
def test_a_size_that_does_not_exist_is_told_what_does(typed, hint):
    with pytest.raises(InputError, match=re.escape(hint)):
        load_parts([typed], "mm")


def test_the_manual_names_each_familys_standards():
    lines = (Path(__file__).parents[2] / "docs" / "simulation.md").read_text().splitlines()
    for family in FAMILIES:
        about = " ".join(line for line in lines if f"`{family}`" in line)
        assert about and all(each.name in about for each in STANDARDS.get(family, ())), family
