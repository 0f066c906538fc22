"""The order and the pace in which a replay sends its images."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.camera_images import Recorded
from aero_perception.media.captures.clouds import read_cloud
from aero_perception.media.captures.layouts import Layout
from aero_perception.media.captures.scenes import SceneReader
from aero_perception.media.rgbd_bag import capture_as_recorded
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
    first_pass, readers = True, dict[Layout, SceneReader]()
    while True:
        sent_any = False
        for source in sources:
            previous_ns = None
            items = read_recorded(source, topic, preferred_topic=preferred_topic, whole=True)
            if source.kind == "cloud":
                items = _cloud(source)
            elif (layout := source.layout) and layout.cameras:
                reader = readers.setdefault(layout, SceneReader(layout, {}))
                items = _with_depth_and_camera(items, source.path, reader, bool(layout.depths))
            for item in items:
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


def _cloud(source: Source) -> Iterator[Recorded | Unreadable]:
    try:
        yield capture_as_recorded(read_cloud(source.path))
    except ImageError as error:
        yield Unreadable(str(error))


def _with_depth_and_camera(
    items: Iterator[Recorded | Unreadable], picture: Path, reader: SceneReader, has_depth: bool
) -> Iterator[Recorded | Unreadable]:
    """Adds each picture's depth and calibration.

    If they are faulty, the fault follows the picture.
    """
    for item in items:
        if isinstance(item, Unreadable):
            yield item
            continue
        try:
            capture, _ = reader.read(picture, item.image.decode(), has_depth)
        except (ImageError, InputError) as error:
            yield from (item, Unreadable(str(error)))
        else:
            yield capture_as_recorded(capture)
            if capture.missing:
                yield Unreadable(f"{picture}: {capture.missing}")
