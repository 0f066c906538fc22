"""Gives each recorded image the depth and the calibration that were recorded with it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from aero_perception.core.errors import ImageError
from aero_perception.media.camera_images import Recorded


def _stamp(recorded: Recorded) -> int:
    return 0 if recorded.header is None else recorded.header.stamp_ns


def with_companions(
    images: Iterator[Recorded | ImageError],
    depths: Iterator[Recorded | ImageError],
    infos: Iterator[tuple[int, bytes]],
) -> Iterator[Recorded | ImageError]:
    """Pairs each depth image with the image of the nearest stamp, and adds the calibration.

    `infos` come with their time in the bag.
    """
    readable = (depth for depth in depths if isinstance(depth, Recorded))
    depth, coming = next(readable, None), next(infos, None)
    info = None if coming is None else coming[1]
    for image, following in pairwise(chain(images, [None])):
        assert image is not None
        if isinstance(image, ImageError):
            yield image
            continue
        # Where the next image is damaged, this one takes only what is not later than itself.
        after = image if isinstance(following, ImageError) else following
        last_stamp = math.inf if after is None else (_stamp(image) + _stamp(after)) // 2
        own = None
        while depth is not None and _stamp(depth) <= last_stamp:
            apart = abs(_stamp(depth) - _stamp(image))
            if own is None or apart < abs(_stamp(own) - _stamp(image)):
                own = depth
            depth = next(readable, None)
            if apart == 0:
                break
        while coming is not None and coming[0] <= (image.time_ns or 0):
            info, coming = coming[1], next(infos, None)
        yield replace(image, depth=own, info=info)
