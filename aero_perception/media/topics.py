"""How a camera's topics are named after one another."""

from __future__ import annotations

from collections.abc import Sequence
from os.path import commonpath
from pathlib import PurePosixPath

COMPRESSED, COMPRESSED_DEPTH = "/compressed", "/compressedDepth"


def beside(image_topic: str, name: str) -> str:
    return str(PurePosixPath(image_topic.removesuffix(COMPRESSED)).with_name(name))


def info_topic_of(image_topic: str) -> str:
    return beside(image_topic, "camera_info")


def is_rectified(image_topic: str) -> bool:
    """As image_proc names them: image_rect and image_rect_color."""
    return "rect" in PurePosixPath(image_topic.removesuffix(COMPRESSED)).name.split("_")


def is_depth(topic: str) -> bool:
    # Only the end of the name: a camera called depth_camera has colour topics too.
    names = topic.lower().removesuffix(COMPRESSED).split("/")
    return "depth" in names[-1] or any(
        name in ("depth", "depth_registered") or name.startswith("aligned_depth") for name in names
    )


def depth_topic_of(image_topic: str, topics: Sequence[str]) -> str | None:
    """Of the same camera's depth topics, a registered one wins, and then a raw one."""

    def fit(topic: str) -> tuple[int, bool, int]:
        shared = len(commonpath([f"/{topic}", f"/{image_topic}"]))
        return shared, "aligned" in topic or "registered" in topic, -len(topic)

    return max(
        (name for name in topics if is_depth(name) and name != image_topic), key=fit, default=None
    )
