"""Decodes a JPEG and heeds libjpeg's warnings, which OpenCV only prints."""

from __future__ import annotations

import re

import numpy as np
import simplejpeg

from aero_perception.core.arrays import Integers
from aero_perception.core.errors import ImageError

_LOSS = re.compile("corrupt|premature|inconsistent progression|unsupported marker", re.IGNORECASE)
_SPARE = re.compile(r"(\d+) extraneous bytes before marker 0x(\w\w)")
_FEW_BYTES = 8  # many webcams leave so many before each marker
_END = b"\xff\xd9"


def decode_jpeg(encoded: bytes) -> Integers | None:
    """Decodes to grey or BGR. None for an unusual but undamaged file, which OpenCV must decode."""
    pixels, complaint = _decoded(encoded)
    # Cameras pad with zeros. But data is also left over where zeros stand for what was lost.
    if (spare := _SPARE.search(complaint)) and spare[2] == "d9":
        padded = encoded[: encoded.rfind(_END)]
        zeros = len(padded) - len(padded.rstrip(b"\0"))
        used = max(zeros - int(spare[1]), 0)
        pixels, remaining = _decoded(padded[: len(padded) - zeros + used] + _END)
        # Only a plain area is coded as a run of zeros.
        if pixels is not None and (
            used <= _FEW_BYTES or not np.ptp(pixels[-8:, -8:], (0, 1)).any()
        ):
            return pixels
        complaint = remaining or complaint
    if _LOSS.search(complaint):
        raise ImageError(f"the image data is damaged or cut short ({complaint})")
    return pixels


def _decoded(encoded: bytes, strict: bool = True) -> tuple[Integers | None, str]:
    """The pixels, or the decoder's first complaint about them."""
    try:
        is_grey = simplejpeg.decode_jpeg_header(encoded)[2] == "Gray"
    except (KeyError, ValueError):
        return None, ""  # such as spare bytes in the header, which cost no pixel
    try:
        pixels = simplejpeg.decode_jpeg(encoded, "GRAY" if is_grey else "BGR", strict=strict)
    except ValueError as complaint:
        if strict and (spare := _SPARE.search(str(complaint))) and int(spare[1]) <= _FEW_BYTES:
            return _decoded(encoded, strict=False)
        return None, str(complaint)
    return pixels[..., 0] if is_grey else pixels, ""
