"""Pictures, lines and colours as the text that a page takes."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Sequence
from typing import Literal

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image


def data_url(picture: Image, suffix: Literal[".jpg", ".png"]) -> str:
    kind, options = ("jpeg", [cv2.IMWRITE_JPEG_QUALITY, 85]) if suffix == ".jpg" else ("png", [])
    encoded = cv2.imencode(suffix, picture, options)[1]
    return f"data:image/{kind};base64,{base64.b64encode(encoded.tobytes()).decode()}"


def svg_path(lines: Iterable[Floats], closed: bool = True) -> str:
    return "".join(
        "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line.tolist()) + "Z" * closed
        for line in lines
        if len(line) and np.isfinite(line).all()
    )


def css_colour(bgr: Sequence[int]) -> str:
    return "#" + bytes(bgr[::-1]).hex()
