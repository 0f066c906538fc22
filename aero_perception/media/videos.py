"""Reads the frames of a video file.

Damage is known from FFmpeg's own reports and counts. These losses can leave no trace: a stream that
ends between two frames, the lost header of an MP4 fragment, and WMV packets that are all zeros.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import cv2

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.camera_images import RawImage, Recorded
from aero_perception.media.ffmpeg_log import ffmpeg_errors
from aero_perception.media.limits import check_image_size

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".wmv", ".asf", ".flv", ".ogv"}
    | {".mpg", ".mpeg", ".vob", ".mts", ".m2ts", ".ts", ".mxf", ".dv"}
    | {".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg"}
)
# OpenCV fails on a damaged frame as it does at the end, and only reading on tells them apart.
_FAILURES_AT_THE_END = 1000
_KEY_FRAME = ord("I")
_REMEDY = "`ffmpeg -i OLD NEW.mp4` may save more of it"


def read_video(path: Path) -> Iterator[Recorded | ImageError]:
    """Every frame, upright, with an ImageError in place of damaged ones.

    If part of the file is lost, an InputError follows the last frame.
    """
    # Absolute, so that FFmpeg never takes a name like "rtsp:1.mp4" for an address.
    name = str(path.absolute())
    try:
        name.encode()
    except UnicodeEncodeError:  # OpenCV would crash on it
        raise InputError(f"{path}: a video's path must be valid UTF-8; rename it") from None
    with ffmpeg_errors() as errors:
        # With more threads, the decoder would complain between two reads.
        capture = cv2.VideoCapture(name, cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
    try:
        if not capture.isOpened():
            raise InputError(
                f"{path}: not a readable video" + "".join(f" ({e})" for e in errors[:1])
            )
        width, height = map(capture.get, (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT))
        try:
            check_image_size(int(width), int(height))
        except ImageError as error:
            raise InputError(f"{path}: {error}") from error
        yield from _frames(capture, path, errors[0] if errors else None)
    finally:
        capture.release()


def _frames(
    capture: cv2.VideoCapture, path: Path, loss: str | None
) -> Iterator[Recorded | ImageError]:
    found, seconds, damaged_at = 0, 0.0, None
    while True:
        with ffmpeg_errors() as errors:
            failures = next((n for n in range(_FAILURES_AT_THE_END) if capture.grab()), None)
        if errors or failures:
            loss = loss or (errors[0] if errors else "frames cannot be decoded")
        if failures is None:
            break
        before, seconds = seconds, capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
        # The decoder paints over what is lost, and later frames inherit that until a key frame.
        if errors or failures:
            damaged_at = before if damaged_at is None else damaged_at
        elif capture.get(cv2.CAP_PROP_FRAME_TYPE) == _KEY_FRAME:
            damaged_at = None
        succeeded, bgr = capture.retrieve() if damaged_at is None else (False, None)
        if succeeded and bgr is not None:
            found += 1
            yield Recorded(RawImage.from_bgr(bgr), round(seconds * 1e9))
        else:
            near = seconds if damaged_at is None else damaged_at
            yield ImageError(f"the video is damaged near {near:.1f} s")
    if found == 0:
        raise InputError(f"{path}: the video has no readable frame")
    stated, suffix = int(capture.get(cv2.CAP_PROP_FRAME_COUNT)), path.suffix.lower()
    reached = seconds * capture.get(cv2.CAP_PROP_FPS) + 1.5
    # FFmpeg ends two containers in silence. An AVI's count includes the frames that a variable
    # rate drops, and an ASF has none if it is not of the size that its header states.
    is_short = suffix == ".avi" and max(found, reached) < stated
    if loss or is_short or (suffix in (".wmv", ".asf") and stated < 0):
        count = f"{found} of {stated}" if is_short else found
        raise InputError(
            f"{path}: the video is damaged ({loss or 'part of the file is missing'}); "
            f"{count} frames were read, to {seconds:.1f} s; {_REMEDY}"
        )
