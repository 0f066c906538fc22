"""Reads and writes the images of rosbag2 recordings, MCAP or SQLite, without ROS."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from rosbags.interfaces import Connection
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore
from rosbags.typesys.store import Typestore

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.bag_storage import BagMessage as BagMessage
from aero_perception.media.bag_storage import BagStorage, open_storage
from aero_perception.media.bag_topics import (
    CLOUD_ENCODING,
    Stream,
    choose_camera,
    depth_of,
    info_of,
)
from aero_perception.media.camera_images import (
    CameraImage,
    CompressedImage,
    Header,
    RawImage,
    Recorded,
)
from aero_perception.media.companions import with_companions
from aero_perception.media.point_clouds import cloud_as_depth

RAW = "sensor_msgs/msg/Image"
COMPRESSED = "sensor_msgs/msg/CompressedImage"
INFO = "sensor_msgs/msg/CameraInfo"
CLOUD = "sensor_msgs/msg/PointCloud2"


def read_bag(
    path: Path, topic: str | None = None, *, preferred_topic: str | None = None, whole: bool = False
) -> Iterator[Recorded | ImageError]:
    """The images of one topic in order, with an ImageError in place of each damaged message.

    Without `topic` it is `preferred_topic` if the bag has it, or else the only camera in the bag.
    With `whole`, each image comes with its camera's depth and calibration.
    If part of the bag is lost, an InputError follows the last image.
    """
    with open_storage(path) as storage:
        firsts = storage.first_messages((RAW, COMPRESSED, *((INFO, CLOUD) if whole else ())))
        described = [stream for first in firsts if (stream := _describe(first, storage))]
        streams = [each for each in described if each.kind != INFO]
        try:
            camera = choose_camera(streams, topic, preferred_topic)
        except InputError as error:
            causes = [*storage.losses.values(), str(error)]
            if storage.losses and not streams:
                raise InputError(f"{path}: the bag cannot be read: {causes[0]}") from error
            raise InputError(f"{path}: {'; '.join(causes)}") from error
        images = _images(storage, camera)
        if whole:
            info = info_of(camera, [each for each in described if each.kind == INFO])
            infos = storage.messages(info.topic, INFO) if info else ()
            images = with_companions(
                images,
                _images(storage, depth_of(camera, streams)),
                ((each.time_ns, bytes(each.serialised)) for each in infos),
            )
        yield from images
        if storage.losses:
            losses = "; ".join(storage.losses.values())
            raise InputError(f"{path}: only part of the bag could be read: {losses}")


def write_bag(path: Path, messages: Iterable[BagMessage], storage: str = "mcap") -> None:
    """Writes a new bag folder atomically, in "mcap" or "sqlite3" storage."""
    if path.exists():
        raise InputError(f"{path}: exists already, and a bag is never overwritten")
    path.parent.mkdir(parents=True, exist_ok=True)
    connections: dict[str, Connection] = {}
    with TemporaryDirectory(prefix=".", dir=path.parent) as staging:
        draft = Path(staging, path.name)
        with Writer(draft, version=8, storage_plugin=StoragePlugin[storage.upper()]) as writer:
            for topic, kind, time_ns, serialised in messages:
                if topic not in connections:
                    types = message_types()
                    connections[topic] = writer.add_connection(topic, kind, typestore=types)
                writer.write(connections[topic], time_ns, serialised)
        draft.rename(path)


@cache
def message_types() -> Typestore:
    # These messages are the same in every distribution, so a bag need not embed its definitions.
    return get_typestore(Stores.ROS2_HUMBLE)


def _describe(first: BagMessage, storage: BagStorage) -> Stream | None:
    """Describes a topic by its first undamaged message. None for an unorganised cloud."""
    topic, kind = first.topic, first.kind
    for candidate in chain([first], storage.messages(topic, kind)):
        with suppress(ImageError):
            message = _parse(candidate)
            break
    else:
        return None if kind == CLOUD else Stream(topic, kind)
    frame_id = message.header.frame_id
    if kind == COMPRESSED:
        return Stream(topic, kind, frame_id, message.format.partition(";")[0].strip().lower())
    if kind == CLOUD and message.height <= 1:
        return None
    encoding = CLOUD_ENCODING if kind == CLOUD else getattr(message, "encoding", "").lower()
    return Stream(topic, kind, frame_id, encoding, (message.width, message.height))


def _images(storage: BagStorage, stream: Stream | None) -> Iterator[Recorded | ImageError]:
    for message in storage.messages(stream.topic, stream.kind) if stream else ():
        try:
            recorded = _recorded(_parse(message), message.kind, message.time_ns)
            yield replace(recorded, topic=message.topic)
        except ImageError as error:
            yield error


def _parse(message: BagMessage) -> Any:
    try:
        return message_types().deserialize_cdr(message.serialised, message.kind)
    except Exception as error:  # the generated parser fails in whatever way the bytes lead it to
        raise ImageError(f"the message is not a valid {message.kind}") from error


def _recorded(message: Any, kind: str, time_ns: int) -> Recorded:
    stamp = message.header.stamp
    header = Header(stamp.sec * 10**9 + stamp.nanosec, message.header.frame_id)
    if kind == COMPRESSED:
        return Recorded(CompressedImage(message.data, message.format), time_ns, header)
    if kind == CLOUD:
        return Recorded(cloud_as_depth(message), time_ns, header)
    return Recorded(RawImage.from_message(message), time_ns, header)


def header_message(header: Header) -> Any:
    types: dict[str, Any] = message_types().types
    stamp = types["builtin_interfaces/msg/Time"](*divmod(header.stamp_ns, 10**9))
    return types["std_msgs/msg/Header"](stamp, header.frame_id)


def serialise_image(image: CameraImage, kind: str, header: Header) -> memoryview:
    types: dict[str, Any] = message_types().types
    fields = vars(image) | {
        "header": header_message(header),
        "data": np.frombuffer(image.data, np.uint8),
    }
    return message_types().serialize_cdr(types[kind](**fields), kind)
