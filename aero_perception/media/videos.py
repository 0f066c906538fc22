"""Reads the frames of a video file."""

from __future__ import annotations

import mmap
from collections.abc import Iterator
from pathlib import Path

import cv2

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.camera_images import RawImage, Recorded
from aero_perception.media.limits import check_image_size
from aero_perception.media.video_containers import container_fault, mp4_seconds

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".wmv", ".asf", ".flv", ".ogv"}
    | {".mpg", ".mpeg", ".vob", ".mts", ".m2ts", ".ts", ".mxf", ".dv"}
    | {".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg"}
)
_COUNTED = (".mp4", ".m4v", ".mov", ".avi")  # for the others, OpenCV only estimates the frames
# OpenCV fails on a damaged frame as it does at the end, and only reading on tells them apart.
_FAILURES_AT_THE_END = 1000
_LAST_FRAME_S = 0.25  # the least that the last frame may stay on show


def read_video(path: Path) -> Iterator[Recorded | ImageError]:
    """Every frame, upright, with an ImageError in place of each run of damaged ones.

    If part of the file is lost, an InputError follows the last frame.
    """
    # Absolute, so that FFmpeg never takes a name like "rtsp:1.mp4" for an address.
    name = str(path.absolute())
    try:
        name.encode()
    except UnicodeEncodeError:  # OpenCV would crash on it
        raise InputError(f"{path}: a video's path must be valid UTF-8; rename it") from None
    capture = cv2.VideoCapture(name, cv2.CAP_FFMPEG)
    try:
        if not capture.isOpened():
            raise InputError(f"{path}: not a readable video")
        width, height = map(capture.get, (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT))
        try:
            check_image_size(int(width), int(height))
        except ImageError as error:
            raise InputError(f"{path}: {error}") from error
        stated = int(capture.get(cv2.CAP_PROP_FRAME_COUNT))
        found = failures = 0
        seconds = longest_gap = 0.0
        while failures < _FAILURES_AT_THE_END:
            succeeded, bgr = capture.read()
            if not succeeded:
                failures += 1
                continue
            before, seconds = seconds, capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            if failures:
                yield ImageError(f"the video is damaged near {before:.1f} s")
            found, failures, longest_gap = found + 1, 0, max(longest_gap, seconds - before)
            yield Recorded(RawImage.from_bgr(bgr), round(seconds * 1e9))
    finally:
        capture.release()
    if found == 0:
        raise InputError(f"{path}: the video has no readable frame")
    reached = seconds + max(2 * longest_gap, _LAST_FRAME_S)
    if path.is_file() and (loss := _loss(path, reached if found < stated else None)):
        count = (
            f"{found} of {stated}" if found < stated and path.suffix.lower() in _COUNTED else found
        )
        raise InputError(
            f"{path}: the video is damaged: {loss}; {count} frames were read, to {seconds:.1f} s"
        )


def _loss(path: Path, reached_s: float | None) -> str | None:
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
            if fault := container_fault(data):
                return fault
            if reached_s is not None and reached_s < (length := mp4_seconds(data) or 0):
                return f"it should last {length:.1f} s"
    except OSError as error:
        return error.strerror
    return None
