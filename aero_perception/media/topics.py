"""How a camera's topics are named after one another."""

from __future__ import annotations

from pathlib import PurePosixPath

COMPRESSED, COMPRESSED_DEPTH = "/compressed", "/compressedDepth"


def beside(image_topic: str, name: str) -> str:
    return str(PurePosixPath(image_topic.removesuffix(COMPRESSED)).with_name(name))


def info_topic_of(image_topic: str) -> str:
    return beside(image_topic, "camera_info")


def is_rectified(image_topic: str) -> bool:
    """Whether a topic is named as a rectified one: image_rect_color, or rectified/left/image."""
    path = PurePosixPath(image_topic.removesuffix(COMPRESSED))
    return "rect" in path.name.split("_") or "rectified" in path.parts
