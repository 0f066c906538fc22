"""Which text file holds a YOLO image's labels, and which belong to no image."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from aero_perception.data.formats.layout import IMAGE_FOLDERS, Layout, name_key, split_called
from aero_perception.data.formats.yolo_config import NAME_LISTS

_LABEL_FOLDERS = ("labels", "Labels", "label", "annotations", "Annotations")
_ROW = re.compile(rb"\W*\d+(\s+[\d.eE+-]+){4}")


class LabelFiles:
    def __init__(self) -> None:
        self._by_folder: dict[Path, dict[str, list[Path]]] = {}

    def of(self, image: Path) -> Path | None:
        parts = image.parts[:-1]
        mirrors = [
            Path(*parts[:depth], labels, *parts[depth + 1 :])
            for depth in reversed(range(len(parts)))
            if parts[depth].casefold() in IMAGE_FOLDERS
            for labels in _LABEL_FOLDERS
        ]
        for folder in (*mirrors, image.parent, image.parent / "labels"):
            for stem in (image.stem, image.name):
                files = self._listing(folder).get(name_key(stem), [])
                if exact := [path for path in files if path.stem == stem]:
                    return exact[0]
                # A.txt is not a.png's while there is an A.png.
                if len(files) == 1 and not os.path.lexists(image.with_stem(files[0].stem)):
                    return files[0]
        return None

    def without_image(self, layout: Layout, images: Iterable[Path] = ()) -> list[Path]:
        """The label files of neither the layout's images nor the given ones."""
        used = {self.of(image) for image in {*layout.images, *images}}
        return [
            path for path in layout.files(".txt") if path not in used and _is_labels(path, layout)
        ]

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._by_folder:
            listing = self._by_folder[folder] = {}
            with suppress(FileNotFoundError, NotADirectoryError):
                for path in sorted(folder.iterdir()):
                    if path.suffix.lower() == ".txt":
                        listing.setdefault(name_key(path.stem), []).append(path)
        return self._by_folder[folder]


def _is_labels(path: Path, layout: Layout) -> bool:
    if path.name.casefold() in NAME_LISTS or split_called(path.stem):
        return False
    if not set(_LABEL_FOLDERS).isdisjoint(path.relative_to(layout.root).parts):
        return True
    with suppress(OSError), path.open("rb") as file:
        return _ROW.match(file.read(200)) is not None
    return False
