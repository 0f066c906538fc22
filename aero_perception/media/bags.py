"""Reads and writes the images of rosbag2 recordings, MCAP or SQLite, without ROS."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from rosbags.interfaces import Connection
from rosbags.rosbag2 import Reader, StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore
from rosbags.typesys.store import Typestore

from aero_perception.core.arrays import Image
from aero_perception.core.errors import AeroError, ImageError, InputError
from aero_perception.media.camera_images import (
    CameraImage,
    CompressedImage,
    Header,
    RawImage,
    Recorded,
)

RAW = "sensor_msgs/msg/Image"
_COMPRESSED = "sensor_msgs/msg/CompressedImage"
_STORAGES = {"mcap": StoragePlugin.MCAP, "sqlite3": StoragePlugin.SQLITE3}


def read_bag(
    path: Path, topic: str | None = None, *, preferred_topic: str | None = None
) -> Iterator[Recorded | ImageError]:
    """The images of one topic in order, with an ImageError in place of each damaged message.

    Without `topic` it is `preferred_topic` if the bag has it, or else the only camera in the bag.
    """
    with _opened(path) as reader:
        connections = [
            connection
            for connection in reader.connections
            if connection.msgtype in (RAW, _COMPRESSED) and connection.msgcount
        ]
        topics = sorted({connection.topic for connection in connections})
        chosen = _choose_topic(path, topics, topic, preferred_topic)
        wanted = [connection for connection in connections if connection.topic == chosen]
        for connection, time_ns, serialised in reader.messages(wanted):
            yield _deserialise(serialised, connection.msgtype, time_ns)


def write_image_bag(
    path: str | Path,
    images: Iterable[Image | CameraImage],
    topic: str = "/camera/image_raw",
    *,
    stamps_ns: Iterable[int] | None = None,
    frame_id: str = "camera",
    storage: str = "mcap",
) -> None:
    """Write a new bag folder, in "mcap" or "sqlite3" storage.

    Arrays are stored as bgr8, and a CompressedImage goes to `topic`/compressed. Each image is
    recorded at its stamp; by default the stamps start at 1 s and are 0.1 s apart.
    """
    if storage not in _STORAGES:
        raise InputError(f"the storage must be {' or '.join(_STORAGES)}, not {storage!r}")
    if Path(path).exists():
        raise InputError(f"{path}: exists already, and a bag is never overwritten")
    stamps = count(10**9, 10**8) if stamps_ns is None else stamps_ns
    connections: dict[str, Connection] = {}
    with Writer(Path(path), version=8, storage_plugin=_STORAGES[storage]) as writer:
        for image, stamp_ns in zip(images, stamps, strict=stamps_ns is not None):
            camera_image = RawImage.from_bgr(image) if isinstance(image, np.ndarray) else image
            kind = RAW if isinstance(camera_image, RawImage) else _COMPRESSED
            if kind not in connections:
                name = topic if kind == RAW else topic.removesuffix("/compressed") + "/compressed"
                connections[kind] = writer.add_connection(name, kind, typestore=message_types())
            serialised = serialise_image(camera_image, kind, Header(stamp_ns, frame_id))
            writer.write(connections[kind], stamp_ns, serialised)


@cache
def message_types() -> Typestore:
    # Both messages are the same in every distribution, so a bag need not embed its definitions.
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
    pictures = [name for name in topics if not _is_depth(name)] or topics
    cameras = [name for name in pictures if name.rpartition("/compressed")[0] not in pictures]
    if len(cameras) > 1:
        raise InputError(f"{path}: choose one of the bag's image topics: {', '.join(cameras)}")
    return cameras[0]


def _is_depth(topic: str) -> bool:
    # Only the end of the name: a camera called depth_camera has colour topics too.
    names = topic.lower().removesuffix("/compressed").split("/")
    return "depth" in names[-1] or any(
        name in ("depth", "depth_registered") or name.startswith("aligned_depth") for name in names
    )


def _deserialise(serialised: bytes, kind: str, time_ns: int) -> Recorded | ImageError:
    try:
        message: Any = message_types().deserialize_cdr(serialised, kind)
    except Exception:  # the generated parser fails in whatever way the bytes lead it to
        return ImageError(f"the message is not a valid {kind}")
    stamp = message.header.stamp
    header = Header(stamp.sec * 10**9 + stamp.nanosec, message.header.frame_id)
    if kind == _COMPRESSED:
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


def serialise_image(image: CameraImage, kind: str, header: Header) -> memoryview:
    types: dict[str, Any] = message_types().types
    stamp = types["builtin_interfaces/msg/Time"](*divmod(header.stamp_ns, 10**9))
    fields = vars(image) | {
        "header": types["std_msgs/msg/Header"](stamp, header.frame_id),
        "data": np.frombuffer(image.data, np.uint8),
    }
    return message_types().serialize_cdr(types[kind](**fields), kind)
