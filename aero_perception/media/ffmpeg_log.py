"""What OpenCV's FFmpeg says is wrong with a video. It prints that, and tells no caller."""

from __future__ import annotations

import ctypes
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from tempfile import TemporaryFile

import cv2

from aero_perception.core.errors import InputError

_ERROR, _INFO, _PRINT_LEVEL = 16, 32, 2  # FFmpeg's AV_LOG_ constants
_LINE = re.compile(rb"(?:\[[^\]\n]+ @ \w+\] )*\[(panic|fatal|error|warning|info)\] (.*)\n?")
# FFmpeg reports these losses below the level of an error.
_LOSS = re.compile("corrupt|conceal|undecodable|size mismatch", re.IGNORECASE)
# Errors about a file's metadata, or of whole files as cameras and editors write them.
_HARMLESS = re.compile(
    "APP fields|timescale not set|UDTA parsing|chapter track|SEI type|mmco: unref|co located POCs"
)
# With these, OpenCV would print FFmpeg's words in a way of its own.
os.environ.pop("OPENCV_FFMPEG_DEBUG", None)
os.environ.pop("OPENCV_FFMPEG_LOGLEVEL", None)
os.environ["AV_LOG_FORCE_NOCOLOR"] = "1"


@contextmanager
def ffmpeg_errors() -> Iterator[list[str]]:
    """A list that holds the block's errors once it has ended. Other output is passed on.

    It borrows the process's standard error, so one thread at a time may use it.
    """
    errors: list[str] = []
    ffmpeg = _libraries()
    with TemporaryFile() as log, os.fdopen(os.dup(2), "wb") as standard_error:
        os.dup2(log.fileno(), 2)
        ffmpeg.av_log_set_level(_INFO)
        ffmpeg.av_log_set_flags(_PRINT_LEVEL)
        try:
            yield errors
        finally:
            ffmpeg.av_log_set_level(_ERROR)  # as OpenCV has it
            ffmpeg.av_log_set_flags(0)
            os.dup2(standard_error.fileno(), 2)
            log.seek(0)
            printed = log.read()
            for kind, words in _LINE.findall(printed):
                text = words.decode(errors="replace").strip()
                is_error = kind not in (b"warning", b"info") and not _HARMLESS.search(text)
                if is_error or _LOSS.search(text):
                    errors.append(text)
            standard_error.write(_LINE.sub(b"", printed))


@cache
def _libraries() -> ctypes.CDLL:
    """OpenCV's own module, through which the FFmpeg that it has loaded is reached."""
    libraries = ctypes.CDLL(getattr(cv2, "_native", cv2).__file__)
    if not hasattr(libraries, "av_log_set_level"):
        raise InputError("this OpenCV has no FFmpeg for videos; install opencv-python-headless")
    return libraries
