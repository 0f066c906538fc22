"""Brings the 16-bit and float samples of one camera down to 8 bits."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image, Integers

MIN_BITS, MAX_BITS = 8, 16  # what can be set
_SENSOR_BITS = (10, 11, 12, 13, 14, 16)  # a darker frame stays dark, so noise is not blown up
_FLOAT_RANGES = (1, 255, *(2**bits - 1 for bits in _SENSOR_BITS))
_FLOAT_OVERSHOOT = 1.5  # floats are not clipped, so glints pass their nominal white
_SAMPLED_ACROSS = 160
_HOT_SHARE = 0.001  # ten times the defects that sensor makers allow
_CELLS = (16, 12)
# Under a lens cap, cells differ by under 3% of the black level. Lens shading alone gives more.
_MIN_CONTRAST = 0.08


class BitDepth:
    """The range of one stream's samples. Keep one for each camera, video or bag.

    Cameras put 10 to 14 bits in the low end of a 16-bit word and do not say so. Unless `bits` is
    given, the range is the widest that the stream has shown, so a frame that goes dark stays dark.
    """

    def __init__(self, bits: int | None = None) -> None:
        self._set_white = 2**bits - 1 if bits else 0
        self._seen_white: dict[str, int] = {}  # for integers and for floats

    @property
    def bits(self) -> int | None:
        """The bit depth that was set, or else the one that the stream's samples have shown."""
        return (self._set_white or self._seen_white.get("u", 0)).bit_length() or None

    def to_8_bit(self, samples: Integers | Floats) -> Image:
        """Scale uint8, uint16 or float samples to uint8, in the same shape."""
        if samples.dtype == np.uint8:
            return samples
        if samples.dtype.kind == "f":  # a scanner marks what it did not see with NaN
            samples = np.nan_to_num(samples, posinf=0).clip(0, 2**32).astype(np.float32)
        white = self._set_white or self._learn_white(samples)
        return cv2.convertScaleAbs(samples, alpha=255 / white).reshape(samples.shape)

    def _learn_white(self, samples: Integers | Floats) -> int:
        # An odd step meets every colour of a Bayer mosaic. Some cameras put counters in row 0.
        step = max(samples.shape[:2]) // _SAMPLED_ACROSS | 1
        sparse = samples[min(step, len(samples)) // 2 :: step, ::step].astype(np.float32)
        rank = sparse.size - 1 - max(int(_HOT_SHARE * sparse.size), sparse.size > 1)
        brightest = np.partition(sparse, rank, axis=None)[rank]
        kind = samples.dtype.kind
        if kind == "f":
            fitting = [white for white in _FLOAT_RANGES if brightest <= _FLOAT_OVERSHOOT * white]
        else:
            fitting = [2**bits - 1 for bits in _SENSOR_BITS if brightest < 2**bits]
        widest = 2**MAX_BITS - 1
        needed, seen = min(fitting, default=widest), self._seen_white.get(kind, 0)
        if needed <= seen:
            return seen
        if _is_level(sparse):
            # Unless it is clipped, it may be a black level alone, which says nothing of the range.
            return needed if brightest == needed else widest
        self._seen_white[kind] = needed
        return needed


def _is_level(samples: Floats) -> bool:
    cells = cv2.resize(samples, _CELLS, interpolation=cv2.INTER_AREA)
    return bool(np.ptp(cells) < _MIN_CONTRAST * cells.max())
