"""Reads the frames of a video file."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import cv2

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.camera_images import RawImage, Recorded
from aero_perception.media.limits import check_image_size

VIDEO_SUFFIXES = frozenset({".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg"})
_WITH_FRAME_COUNT = (".mp4", ".m4v", ".mov", ".avi")  # for the others, OpenCV only estimates it
_COMPLETE_SHARE = 0.9  # a trimmed video still counts the frames that its edit list hides


def read_video(path: Path) -> Iterator[Recorded]:
    """Every frame, upright. Raises InputError after the last one if the file is cut short."""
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
        found = 0
        while True:
            succeeded, bgr = capture.read()
            if not succeeded:
                break
            found += 1
            yield Recorded(RawImage.from_bgr(bgr), round(capture.get(cv2.CAP_PROP_POS_MSEC) * 1e6))
    finally:
        capture.release()
    if found == 0:
        raise InputError(f"{path}: the video has no readable frame")
    if path.suffix.lower() in _WITH_FRAME_COUNT and found < _COMPLETE_SHARE * stated:
        raise InputError(f"{path}: the video is damaged; it ends after {found} of {stated} frames")
