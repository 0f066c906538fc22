"""Writes detections as JSON lines and as drawings, and never over an input."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.media.drawing import draw_detections
from aero_perception.media.folders import list_files
from aero_perception.media.image_files import IMAGE_SUFFIXES, write_image
from aero_perception.media.sources import MEDIA_SUFFIXES, Frame, Source


class ResultFiles:
    """Checks its targets when it is made, and touches none before the first result."""

    def __init__(
        self, sources: Sequence[Source], json_file: Path | None, draw_folder: Path | None
    ) -> None:
        self._json_file = json_file
        self._draw_folder = draw_folder
        self._json_started = False
        self._inputs = {_identity(file) for source in sources for file in _files_of(source)} - {
            None
        }

        if json_file is not None:
            self._refuse_input(json_file, "--json")
            # As in `--json *.jpg`, where the shell hands the first photograph to the option.
            if json_file.suffix.lower() in MEDIA_SUFFIXES or json_file.is_dir():
                raise InputError(f"--json needs a file name such as results.jsonl, not {json_file}")
        if draw_folder is not None:
            if draw_folder.exists() and not draw_folder.is_dir():
                raise InputError(f"--draw needs a folder, and {draw_folder} is a file")
            for source in sources:
                index = None if source.kind == "image" else 0
                self._refuse_input(_drawing_path(draw_folder, source, index), "--draw")

    def __enter__(self) -> ResultFiles:
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    def write(self, frame: Frame, detections: Detections) -> None:
        if self._json_file is not None:
            # Opened for each line, so that an interrupted run keeps all that it found.
            try:
                self._json_file.parent.mkdir(parents=True, exist_ok=True)
                with self._json_file.open("a" if self._json_started else "w") as stream:
                    stream.write(json.dumps(to_record(frame, detections)) + "\n")
            except OSError as error:
                raise InputError(f"{self._json_file}: {error.strerror}") from error
            self._json_started = True
        if self._draw_folder is not None:
            target = _drawing_path(self._draw_folder, frame.source, frame.index)
            self._refuse_input(target, "--draw")
            write_image(target, draw_detections(frame.bgr, detections))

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


def _drawing_path(folder: Path, source: Source, index: int | None) -> Path:
    if source.kind != "image":
        return folder / source.name / f"{index:06d}.jpg"
    has_suffix = source.path.suffix.lower() in IMAGE_SUFFIXES
    return folder / (source.name if has_suffix else f"{source.name}.drawn.jpg")


def _files_of(source: Source) -> list[Path]:
    return (
        list_files(source.path) if source.kind == "bag" and source.path.is_dir() else [source.path]
    )


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name and link of one file; None where there is no file."""
    try:
        # realpath first, as "new/../a.jpg" has no status until "new" has been made.
        status = Path(os.path.realpath(path)).stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
