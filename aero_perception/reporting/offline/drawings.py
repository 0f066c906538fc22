"""The pictures of `aero pick --draw`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs, check_folder
from aero_perception.media.captures.stored import CaptureSource
from aero_perception.media.drawing import as_jpeg
from aero_perception.reporting.offline.decisions import Decision
from aero_perception.reporting.picture.decision import draw_decision


class Drawings:
    """Writes a picture for each decision. Every path is checked on construction."""

    def __init__(self, sources: Sequence[CaptureSource], folder: Path) -> None:
        check_folder(folder, "--draw")
        self._folder, self._outputs = folder, Outputs("pick", "--draw")
        # A drawing among a scene's images would be read as one of them next time.
        with_frames = {picture.parent for source in sources for picture in source.pictures}
        taken = {e.resolve() for each in with_frames for e in (each, each.parent / "depth")}
        for source in sources:
            if (folder / source.name).resolve() in taken:
                raise InputError(f"{folder} holds the input's images. Choose another --draw.")
            targets = [self._path(source, index) for index in range(len(source.pictures))]
            for target in targets or (folder / source.name).glob("[0-9]" * 6 + ".jpg"):
                self._outputs.check(target)

    def write(self, decision: Decision) -> None:
        path = self._path(decision.stored.source, decision.stored.index)
        self._outputs.write(path, as_jpeg(draw_decision(decision.shown)))

    def _path(self, source: CaptureSource, index: int) -> Path:
        stem = source.pictures[index].stem if source.pictures else f"{index:06d}"
        return self._folder / source.name / f"{stem}.jpg"
