"""Reads rows of plain decimal numbers, several times as fast as `numpy.loadtxt`."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.jit import njit

_ROWS_AT_ONCE = 2**13
_MAX_DIGITS = 18  # fit a 64-bit integer
_POWERS = np.array([float(f"1e{exponent}") for exponent in range(100)])
_NEW_LINE, _SPACE, _PLUS, _MINUS, _POINT, _ZERO, _A, _E, _N = b"\n +-.0aen"
_LOWER_CASE = 32  # the bit that makes a letter so
_inlined = njit(forceinline=True, error_model="numpy")


def read_plain_rows(text: Integers, fields: np.dtype[Any], count: int) -> NDArray[Any] | None:
    """Parses `count` lines with a number or NaN for every field. None for any other text."""
    names = fields.names or ()
    if any(fields[name].shape or fields[name].str[1:] in ("i8", "u8") for name in names):
        return None
    rows, table, at = np.empty(count, fields), np.empty((_ROWS_AT_ONCE, len(names))), 0
    for start in range(0, count, _ROWS_AT_ONCE):
        some, numbers = rows[start : start + _ROWS_AT_ONCE], table[: count - start]
        if (at := _fill(text, at, numbers)) < 0:
            return None
        for name, column in zip(names, numbers.T, strict=True):
            with np.errstate(all="ignore"):
                some[name] = column
            if fields[name].kind != "f" and (some[name] != column).any():
                return None
    return rows


@njit(cache=True)
def _fill(text: Integers, at: int, table: Floats) -> int:
    """Fills `table` from the text at `at`. Returns where the next line starts, or -1 on a fault."""
    for row in range(len(table)):
        for column in range(table.shape[1]):
            table[row, column], at = _number(text, _past_spaces(text, at))
            if at < 0 or _byte(text, at) > _SPACE:
                return -1
        at = _past_spaces(text, at)
        if _byte(text, at) != _NEW_LINE:
            return -1
        at += 1
    return at


@_inlined
def _byte(text: Integers, at: int) -> int:
    return np.int64(text[np.uint64(at)]) if at < len(text) else _NEW_LINE  # type: ignore[return-value]


@_inlined
def _past_spaces(text: Integers, at: int) -> int:
    while _byte(text, at) == _SPACE or _byte(text, at) == 9 or _byte(text, at) == 13:  # tab, return
        at += 1
    return at


@_inlined
def _sign(text: Integers, at: int) -> tuple[int, int]:
    byte = _byte(text, at)
    return (-1 if byte == _MINUS else 1), at + ((byte == _MINUS) | (byte == _PLUS))


@_inlined
def _digits(text: Integers, at: int, value: int) -> tuple[int, int]:
    while 0 <= _byte(text, at) - _ZERO <= 9:
        value, at = 10 * value + _byte(text, at) - _ZERO, at + 1
    return value, at


@_inlined
def _number(text: Integers, at: int) -> tuple[float, int]:
    """Parses the number at `at`. Returns it and where it ends, which is -1 on a fault."""
    sign, start = _sign(text, at)
    if _byte(text, start) | _LOWER_CASE == _N:
        rest = _byte(text, start + 1) | _LOWER_CASE, _byte(text, start + 2) | _LOWER_CASE
        return np.nan, (start + 3 if rest == (_A, _N) else -1)
    whole, at = _digits(text, start, 0)
    count, exponent = at - start, 0
    if _byte(text, at) == _POINT:
        whole, end = _digits(text, at + 1, whole)
        count, exponent, at = count + end - at - 1, at + 1 - end, end
    if _byte(text, at) | _LOWER_CASE == _E:
        direction, start = _sign(text, at + 1)
        power, at = _digits(text, start, 0)
        exponent += direction * power if 0 < at - start <= 3 else 2 * len(_POWERS)
    if not 0 < count <= _MAX_DIGITS or abs(exponent) >= len(_POWERS):
        return np.nan, -1
    return sign * (whole * _POWERS[exponent] if exponent > 0 else whole / _POWERS[-exponent]), at
