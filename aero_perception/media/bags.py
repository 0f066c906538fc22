"""Reads and writes the images of rosbag2 recordings, MCAP or SQLite, without ROS."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from rosbags.interfaces import Connection
from rosbags.rosbag2 import Reader, StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore
from rosbags.typesys.store import Typestore

from aero_perception.core.errors import AeroError, ImageError, InputError
from aero_perception.media.camera_images import (
    CameraImage,
    CompressedImage,
    Header,
    RawImage,
    Recorded,
)
from aero_perception.media.companions import with_companions
from aero_perception.media.topics import depth_topic_of, info_topic_of, is_depth

RAW = "sensor_msgs/msg/Image"
COMPRESSED = "sensor_msgs/msg/CompressedImage"
INFO = "sensor_msgs/msg/CameraInfo"


class BagMessage(NamedTuple):
    topic: str
    kind: str
    time_ns: int
    serialised: bytes | memoryview


def read_bag(
    path: Path, topic: str | None = None, *, preferred_topic: str | None = None, whole: bool = False
) -> Iterator[Recorded | ImageError]:
    """The images of one topic in order, with an ImageError in place of each damaged message.

    Without `topic` it is `preferred_topic` if the bag has it, or else the only camera in the bag.
    With `whole`, each image comes with its camera's depth and calibration.
    """
    with _opened(path) as reader:
        topics = _topics_of(reader, RAW, COMPRESSED)
        chosen = _choose_topic(path, topics, topic, preferred_topic)
        images = _images(reader, chosen)
        if not whole:
            yield from images
            return
        info_topics = _topics_of(reader, INFO)
        info_topic = info_topics[0] if len(info_topics) == 1 else info_topic_of(chosen)
        # Each stream needs a reader of its own.
        with _opened(path) as depth_reader, _opened(path) as info_reader:
            depths = _images(depth_reader, depth_topic_of(chosen, topics))
            infos = (
                (each.time_ns, bytes(each.serialised))
                for each in _messages(info_reader, info_topic)
            )
            yield from with_companions(images, depths, infos)


def write_bag(path: Path, messages: Iterable[BagMessage], storage: str = "mcap") -> None:
    """A new bag folder, in "mcap" or "sqlite3" storage."""
    if path.exists():
        raise InputError(f"{path}: exists already, and a bag is never overwritten")
    connections: dict[str, Connection] = {}
    with Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()]) as writer:
        for topic, kind, time_ns, serialised in messages:
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=message_types())
            writer.write(connections[topic], time_ns, serialised)


def _topics_of(reader: Reader, *kinds: str) -> list[str]:
    return sorted({c.topic for c in reader.connections if c.msgtype in kinds and c.msgcount})


def _messages(reader: Reader, topic: str | None) -> Iterator[BagMessage]:
    kinds = (RAW, COMPRESSED, INFO)
    if wanted := [c for c in reader.connections if c.topic == topic and c.msgtype in kinds]:
        for connection, time_ns, serialised in reader.messages(wanted):
            yield BagMessage(connection.topic, connection.msgtype, time_ns, serialised)


def _images(reader: Reader, topic: str | None) -> Iterator[Recorded | ImageError]:
    for message in _messages(reader, topic):
        yield _deserialise(message.serialised, message.kind, message.time_ns)


@cache
def message_types() -> Typestore:
    # These messages are the same in every distribution, so a bag need not embed its definitions.
    return get_typestore(Stores.ROS2_HUMBLE)


@contextmanager
def _opened(path: Path) -> Iterator[Reader]:
    try:
        with ExitStack() as stack:
            plain_path = path.absolute()
            if set("#?%") & set(str(plain_path)):  # rosbags puts the path in a URI unquoted
                plain_path = Path(stack.enter_context(TemporaryDirectory()), "bag" + path.suffix)
                plain_path.symlink_to(path.absolute())
            yield stack.enter_context(Reader(plain_path))
    except AeroError:
        raise
    except Exception as error:  # damage surfaces from SQLite, zstd, lz4, struct and YAML alike
        raise InputError(f"{path}: the bag cannot be read: {error}") from error


def _choose_topic(path: Path, topics: list[str], topic: str | None, preferred: str | None) -> str:
    if not topics:
        raise InputError(f"{path}: the bag holds no images")
    if wish := topic or preferred:
        by_full_name = {"/" + name.strip("/"): name for name in topics}
        for name in (f"/{wish.strip('/')}", f"/{wish.strip('/')}/compressed"):
            if name in by_full_name:
                return by_full_name[name]
    if topic:
        raise InputError(f"{path}: no images on {topic}; the bag has {', '.join(topics)}")
    pictures = [name for name in topics if not is_depth(name)] or topics
    cameras = [name for name in pictures if name.rpartition("/compressed")[0] not in pictures]
    if len(cameras) > 1:
        raise InputError(f"{path}: choose one of the bag's image topics: {', '.join(cameras)}")
    return cameras[0]


def _deserialise(serialised: bytes | memoryview, kind: str, time_ns: int) -> Recorded | ImageError:
    try:
        message: Any = message_types().deserialize_cdr(serialised, kind)
    except Exception:  # the generated parser fails in whatever way the bytes lead it to
        return ImageError(f"the message is not a valid {kind}")
    stamp = message.header.stamp
    header = Header(stamp.sec * 10**9 + stamp.nanosec, message.header.frame_id)
    if kind == COMPRESSED:
        return Recorded(CompressedImage(message.data, message.format), time_ns, header)
    image = RawImage(
        message.data,
        message.height,
        message.width,
        message.step,
        message.encoding,
        bool(message.is_bigendian),
    )
    return Recorded(image, time_ns, header)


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
