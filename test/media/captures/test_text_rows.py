import io

import numpy as np
import pytest

from aero_perception.media.captures.text_rows import read_plain_rows
from spoiling import spoiled

FIELDS = np.dtype([("x", "f4"), ("y", "f8"), ("red", "u1")])


def read(text, count):
    return read_plain_rows(np.frombuffer(text, np.uint8).copy(), FIELDS, count)


def assert_as_numpy_reads(rows, text):
    expected = np.loadtxt(io.BytesIO(text), FIELDS, max_rows=len(rows), ndmin=1, encoding="latin-1")
    for name in FIELDS.names:
        np.testing.assert_allclose(rows[name], expected[name], rtol=1e-15)


@pytest.mark.parametrize("form", ["%.6f %.9f %d", "%g\t%.10g  %d ", "%+.8E %.16e %d\r"])
def test_numbers_are_read_as_numpy_reads_them(form):
    rng = np.random.default_rng(0)
    table = rng.normal(0, 1, (9000, 3)) * 10.0 ** rng.integers(-40, 4, (9000, 3))
    table[::7, 0], table[:, 2] = np.nan, rng.integers(0, 256, 9000)
    text = "\n".join(form % tuple(row) for row in table).encode()
    assert_as_numpy_reads(read(text, 9000), text)


@pytest.mark.parametrize(
    "line",
    [b"", b"1 2", b"1 2 3 4", b"1 2 256", b"1 2 3.5", b"1 2 nan", b"1,5 2 3", b"1-2 3", b"- 2 3",
     b". 2 3", b"1e 2 3", b"1e999 2 3", b"inf 2 3", b"nano 2 3", b"1" * 19 + b" 2 3", b"1 2 3\0"],
)  # fmt: skip
def test_any_other_line_is_left_to_numpy(line):
    assert read(b"1 2 3\n" + line, 2) is None


def test_no_damaged_text_is_misread():
    for text in spoiled(b"0.25 -1.5e-3 17\nnan 12 255\n" * 3, 300, head=40):
        if (rows := read(text, 6)) is not None:
            assert_as_numpy_reads(rows, text)
