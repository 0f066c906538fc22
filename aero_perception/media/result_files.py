"""Writes detections as JSON lines and as drawings, and never over an input or a user's file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import Any

import cv2

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs, check_folder
from aero_perception.media.drawing import draw_detections
from aero_perception.media.folders import list_files
from aero_perception.media.image_files import IMAGE_SUFFIXES
from aero_perception.media.json_lines import JsonLines
from aero_perception.media.sources import Frame, Source


class ResultFiles:
    """The outputs of `aero detect`, checked on construction.

    The JSON file appears when the `with` block ends.
    """

    def __init__(
        self, sources: Sequence[Source], json_file: Path | None, draw_folder: Path | None
    ) -> None:
        self._draw_folder = draw_folder
        self._lines: JsonLines | None = None
        self._drawings = Outputs("detect", "--draw")
        self._inputs = {_identity(file) for source in sources for file in _files_of(source)} - {
            None
        }

        if json_file is not None:
            self._refuse_input(json_file, "--json")
            self._lines = JsonLines("detect", json_file)
        if draw_folder is not None:
            check_folder(draw_folder, "--draw")
            for target in (path for each in sources for path in _drawing_paths(draw_folder, each)):
                self._refuse_input(target, "--draw")
                self._drawings.check(target)

    def __enter__(self) -> ResultFiles:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if self._lines is not None:
            self._lines.__exit__(kind, error, traceback)

    def write(self, frame: Frame, detections: Detections, not_inspected: str | None = None) -> None:
        if self._lines is not None:
            cause = {"not_inspected": not_inspected} if not_inspected else {}
            self._lines.write(to_record(frame, detections) | cause)
        if self._draw_folder is not None:
            target = _drawing_path(self._draw_folder, frame.source, frame.index)
            self._refuse_input(target, "--draw")
            suffix = target.suffix.lower().replace("jfif", "jpg")
            encoded, picture = cv2.imencode(suffix, draw_detections(frame.bgr, detections))
            if not encoded:
                raise InputError(f"{target}: the drawing cannot be stored in this format")
            self._drawings.write(target, picture.tobytes())

    def _refuse_input(self, target: Path, option: str) -> None:
        if _identity(target) in self._inputs:
            raise InputError(
                f"{option} would overwrite the input {target}; choose a place outside the inputs"
            )


def to_record(frame: Frame, detections: Detections) -> dict[str, Any]:
    height, width = frame.bgr.shape[:2]
    record: dict[str, Any] = {"image": frame.name, "width": width, "height": height}
    if frame.index is not None:
        record["frame"] = frame.index
    if frame.header is not None:
        seconds, nanoseconds = divmod(frame.header.stamp_ns, 10**9)
        record["stamp"] = {"sec": seconds, "nanosec": nanoseconds}
        record["frame_id"] = frame.header.frame_id
    return record | {"detections": detections.to_records((width, height))}


def _drawing_paths(folder: Path, source: Source) -> list[Path]:
    """Where the first drawing goes, and every file that a later frame's could meet."""
    first = _drawing_path(folder, source, None if source.is_single else 0)
    if source.is_single:
        return [first]
    return [first, *first.parent.glob("[0-9]" * 6 + ".jpg")]


def _drawing_path(folder: Path, source: Source, index: int | None) -> Path:
    if not source.is_single:
        return folder / source.name / f"{index:06d}.jpg"
    has_suffix = source.path.suffix.lower() in IMAGE_SUFFIXES
    return folder / (source.name if has_suffix else f"{source.name}.drawn.jpg")


def _files_of(source: Source) -> list[Path]:
    return (
        list_files(source.path) if source.kind == "bag" and source.path.is_dir() else [source.path]
    )


def _identity(path: Path) -> tuple[int, int] | None:
    """A file's device and inode, which all its names and links share. None if it does not exist."""
    try:
        # realpath first, as "new/../a.jpg" has no status until "new" has been made.
        status = Path(os.path.realpath(path)).stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
