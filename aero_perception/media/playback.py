"""The order and the pace in which a replay sends its images."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from aero_perception.media.camera_images import Recorded
from aero_perception.media.sources import Source, Unreadable, read_recorded

STILL_IMAGE_RATE_HZ = 10.0


def play(
    sources: Sequence[Source],
    *,
    rate_hz: float | None = None,
    loop: bool = False,
    topic: str | None = None,
    preferred_topic: str | None = None,
) -> Iterator[tuple[float, Recorded] | Unreadable]:
    """Each image, with the seconds between it and the one before.

    Without `rate_hz`, videos and bags keep their own timing. A loop reports each unreadable
    image once, and ends if nothing at all can be read.
    """
    first_pass = True
    while True:
        sent_any = False
        for source in sources:
            previous_ns = None
            for item in read_recorded(source, topic, preferred_topic=preferred_topic, whole=True):
                if isinstance(item, Unreadable):
                    if first_pass:
                        yield item
                    continue
                if rate_hz is None and previous_ns is not None and item.time_ns is not None:
                    gap_s = max(item.time_ns - previous_ns, 0) / 1e9
                else:
                    gap_s = 1 / (rate_hz or STILL_IMAGE_RATE_HZ)
                previous_ns = item.time_ns
                sent_any = True
                yield gap_s, item
        if not (loop and sent_any):
            return
        first_pass = False
