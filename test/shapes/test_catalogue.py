import numpy as np
import pytest

from aero_perception.core.errors import InputError
from aero_perception.shapes.catalogue import ENTRIES, PAPER_PARTS, catalogue_shape


@pytest.mark.parametrize(
    ("part_type", "size_mm"),
    [
        ("hex_bolt_M8x50", (15.01, 13, 55.3)),
        ("hex_nut_M10", (18.48, 16, 8.4)),
        ("plain_washer_M6", (12, 12, 1.6)),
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
