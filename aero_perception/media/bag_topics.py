"""Tells which of a bag's topics are cameras, and which depth and calibration belong to each.

Drivers agree on encodings and frame ids far more than on names, so names only settle the rest.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonpath

from aero_perception.core.errors import InputError
from aero_perception.media.topics import info_topic_of

CLOUD_ENCODING = "organised cloud"
_TRANSPORTS = ("", "/compressed", "/compressedDepth", "/zstd")  # image_transport's, the best first
_DEPTH_ENCODINGS = ("16uc1", "32fc1")  # REP 118
# What depth cameras publish in depth's encodings and frame, and is no depth.
_OTHER_MAPS = {"amplitude", "confidence", "disparity", "infra", "intensity", "ir", "texture"}


@dataclass(frozen=True)
class Stream:
    """A topic, as its first message describes it."""

    topic: str
    kind: str
    frame_id: str = ""
    encoding: str = ""  # in lower case; a compressed image's before it was compressed
    size_wh: tuple[int, int] | None = None

    @property
    def transport(self) -> str:
        return max(filter(self.topic.endswith, _TRANSPORTS), key=len)

    @property
    def base_topic(self) -> str:
        return _absolute(self.topic.removesuffix(self.transport))


def choose_camera(streams: Sequence[Stream], topic: str | None, preferred: str | None) -> Stream:
    """The image stream on `topic`. Without one it is that on `preferred`, or the only camera."""
    images = [each for each in streams if each.encoding != CLOUD_ENCODING]
    if wish := topic or preferred:
        for stream in _best_first(images):
            if _absolute(wish) in (_absolute(stream.topic), stream.base_topic):
                return stream
    if topic:
        raise InputError(f"no images on {topic}; the bag has {_listed(images)}")
    if not (images := _one_transport_each(images)):
        raise InputError("the bag holds no images")
    cameras = [each for each in images if not _is_depth(each, images)] or images
    # A depth image that was coloured for viewing is no camera either.
    cameras = [each for each in cameras if not _in_depth_namespace(each)] or cameras
    if len(cameras) > 1:
        raise InputError(f"choose one of the bag's image topics: {_listed(cameras)}")
    return cameras[0]


def depth_of(camera: Stream, streams: Sequence[Stream]) -> Stream | None:
    """The depth stream that best fits a camera.

    One in another frame is left for the node to judge.
    """

    def is_candidate(stream: Stream) -> bool:
        if stream.encoding == CLOUD_ENCODING:  # a lidar's is organised too
            return stream.frame_id == camera.frame_id or stream.size_wh == camera.size_wh
        return stream.base_topic != camera.base_topic and _is_depth(stream, streams)

    def fit(stream: Stream) -> tuple[int, ...]:
        return (
            stream.frame_id == camera.frame_id,
            stream.encoding != CLOUD_ENCODING,
            len(commonpath([stream.base_topic, camera.base_topic])),
            _is_named_depth(stream),
            bool(_words(stream) & {"aligned", "registered", "to"}),
            stream.size_wh == camera.size_wh,
            -len(stream.topic),
        )

    usable = [each for each in streams if each.transport != "/zstd"]
    return max(filter(is_candidate, _one_transport_each(usable)), key=fit, default=None)


def info_of(camera: Stream, infos: Sequence[Stream]) -> Stream | None:
    beside = [each for each in infos if each.base_topic == info_topic_of(camera.base_topic)]
    in_frame = [each for each in infos if each.frame_id == camera.frame_id]
    sized = [each for each in in_frame if each.size_wh == camera.size_wh]
    return next((found[0] for found in (beside, in_frame, sized, infos) if len(found) == 1), None)


def _is_depth(stream: Stream, streams: Sequence[Stream]) -> bool:
    if stream.transport == "/compressedDepth" and stream.encoding in _DEPTH_ENCODINGS:
        return True
    if stream.encoding not in (*_DEPTH_ENCODINGS, "mono16"):
        return False
    if _words(stream) & _OTHER_MAPS and not _in_depth_namespace(stream):
        return False
    if _is_named_depth(stream):
        return True
    # Grey cameras use these encodings too. It takes a picture in the same frame to tell, and
    # then the same encoding in another frame is that depth before it was registered.
    not_pictures = (*_DEPTH_ENCODINGS, CLOUD_ENCODING)
    frames = {each.frame_id for each in streams if each.encoding not in not_pictures}
    return stream.encoding in _DEPTH_ENCODINGS and any(
        each.frame_id in frames for each in streams if each.encoding == stream.encoding
    )


def _is_named_depth(stream: Stream) -> bool:
    return any("depth" in word for word in _words(stream)) or _in_depth_namespace(stream)


def _in_depth_namespace(stream: Stream) -> bool:
    names = stream.base_topic.lower().split("/")
    return "depth" in names[-1] or any(
        name in ("depth", "depth_registered") or name.startswith(("aligned_depth", "depth_to_"))
        for name in names
    )


def _words(stream: Stream) -> set[str]:
    """The words in the last two parts of a topic's name, as a `depth_camera` has images too."""
    return set(re.findall("[a-z]+", " ".join(stream.base_topic.lower().split("/")[-2:])))


def _best_first(streams: Sequence[Stream]) -> list[Stream]:
    return sorted(streams, key=lambda stream: _TRANSPORTS.index(stream.transport))


def _one_transport_each(streams: Sequence[Stream]) -> list[Stream]:
    best: dict[str, Stream] = {}
    for stream in _best_first(streams):
        best.setdefault(stream.base_topic, stream)
    return list(best.values())


def _absolute(topic: str) -> str:
    return "/" + topic.strip("/")


def _listed(streams: Sequence[Stream]) -> str:
    return ", ".join(sorted(stream.topic for stream in streams)) or "no images"
