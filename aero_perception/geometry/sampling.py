"""Reads images at many places at once, and sums up samples of which some are missing."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Floats

MAX_REMAP_SIDE = 32_766  # OpenCV's limit for each side of a map


def sample(image: Floats, x: Floats, y: Floats, outside: float = np.nan) -> Floats:
    """The pixels under positions of shape (N, ...), counted in pixel edges."""
    shape = x.shape + image.shape[2:]
    if x.size == 0:
        return np.empty(shape, image.dtype)
    x, y = ((part - 0.5).astype(np.float32, copy=False).reshape(len(part), -1) for part in (x, y))
    if max(x.shape) > MAX_REMAP_SIDE:
        starts = range(MAX_REMAP_SIDE, x.size, MAX_REMAP_SIDE)
        pieces = zip(
            *(np.split(part.reshape(1, -1), starts, axis=1) for part in (x, y)), strict=True
        )
        return np.hstack([_nearest(image, xs, ys, outside) for xs, ys in pieces]).reshape(shape)
    return _nearest(image, x, y, outside).reshape(shape)


def _nearest(image: Floats, x: Floats, y: Floats, outside: float) -> Floats:
    return cv2.remap(image, x, y, cv2.INTER_NEAREST, borderValue=outside)


def quantile(values: Floats, share: float = 0.5) -> Floats:
    """A quantile along the last axis that ignores NaN. It is faster than `numpy.nanquantile`."""
    ordered = np.sort(values, axis=-1).reshape(-1, values.shape[-1])
    missing = np.isnan(ordered)  # they sort to the end
    last = np.where(missing[:, -1], missing.argmax(axis=1), values.shape[-1]) - 1
    places = (share * last + 0.5).astype(int)
    return ordered[np.arange(len(ordered)), places].reshape(values.shape[:-1])


def share_of_known(flags: Floats, values: Floats) -> Floats:
    """The share of each row's known `values` for which `flags` holds."""
    return flags.sum(axis=-1) / np.maximum(np.isfinite(values).sum(axis=-1), 1)


def unit(vectors: Floats) -> Floats:
    return vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))


def cross(first: Floats, second: Floats) -> Floats:
    """The cross product. For a few vectors it is much faster than `numpy.cross`."""
    after, before = [1, 2, 0], [2, 0, 1]
    return first[..., after] * second[..., before] - first[..., before] * second[..., after]
