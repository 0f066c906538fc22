"""Finds images that nearly repeat one another, whatever their size, exposure or compression."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image

SIDE = 32
# A resized and recompressed copy passes this, and one bench with its parts moved does not.
MIN_CORRELATION = 0.95


def fingerprint(bgr: Image) -> Floats:
    """A unit vector of the picture's coarse detail. Lighting is left out, as a rig shares it."""
    small = cv2.resize(bgr, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY).astype(np.float32)
    detail = grey - cv2.GaussianBlur(grey, (5, 5), 1.0)
    # The floor keeps blank pictures, whose detail is only noise, from matching each other.
    return detail / max(float(np.linalg.norm(detail)), SIDE / 2)


class LookAlikes:
    """Holds the fingerprints of some images, and finds the one that another image repeats."""

    def __init__(self, fingerprints: Sequence[Floats]) -> None:
        self._known = np.reshape(fingerprints, (-1, SIDE * SIDE)).astype(np.float32)

    def match(self, other: Floats) -> int | None:
        """The index of the known image that this fingerprint repeats, or None.

        Mirrored and rotated copies count, because exports augment before they split.
        """
        turns = [np.rot90(each, turn) for each in (other, other.T) for turn in range(4)]
        correlations = (self._known @ np.reshape(turns, (8, -1)).T).max(axis=1)
        return (
            int(correlations.argmax()) if correlations.max(initial=0) >= MIN_CORRELATION else None
        )
