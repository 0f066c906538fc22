"""The report's files. A run collects its own out of sight, and swaps them in when it ends."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from aero_perception.core.outputs import Outputs, check_folder, claim_folder, write_whole

PAGE_FILE, TABLE_FILE, PICTURES = "index.html", "findings.csv", "findings"
PICTURE_NAME = re.compile(r"(finding_\d+(_plain)?|frame_\d+)\.jpg")
OUT_OF_DATE = (
    b'<body>\n<h1 style="background:#c62828;color:#fff;padding:1rem">'
    b"Out of date: a later run into this folder has not finished.</h1>"
)


class ReportFolder:
    """The report's folder, checked on construction. Only an earlier report in it is replaced."""

    def __init__(self, folder: Path) -> None:
        self.page, self.table = folder / PAGE_FILE, folder / TABLE_FILE
        self.scratch = folder / f".{PICTURES}.part"  # a killed run's is used up by the next
        self._folder = folder
        self._outputs = Outputs("detect", "--report", folder)
        check_folder(folder / PICTURES, "--report")
        for path in (self.page, self.table, *self.pictures()):
            self._outputs.check(path)

    def pictures(self) -> Iterator[Path]:
        return (p for p in (self._folder / PICTURES).glob("*") if PICTURE_NAME.fullmatch(p.name))

    @contextmanager
    def claimed(self) -> Iterator[None]:
        with claim_folder(self._folder, "--report"):
            shutil.rmtree(self.scratch, ignore_errors=True)
            self.scratch.mkdir()
            try:
                yield
            finally:
                shutil.rmtree(self.scratch, ignore_errors=True)

    def mark_out_of_date(self) -> None:
        """Marks the earlier report as stale, so that it cannot pass for a killed run's result."""
        if self.page.is_file() and OUT_OF_DATE not in (page := self.page.read_bytes()):
            self._outputs.write(self.page, page.replace(b"<body>", OUT_OF_DATE, 1))

    def add_picture(self, name: str, jpeg: bytes) -> str:
        """Stores a picture, and returns its path relative to the page."""
        if not (self.scratch / name).exists():
            write_whole(self.scratch / name, jpeg)
        return f"{PICTURES}/{name}"

    @contextmanager
    def replacing(self) -> Iterator[tuple[BinaryIO, BinaryIO]]:
        """Drafts of the page and the CSV file. Nothing old goes until both are whole."""
        with self._outputs.writing(self.page) as page, self._outputs.writing(self.table) as table:
            yield page, table
            page.flush()
            table.flush()
            for old in self.pictures():
                self._outputs.remove(old)
            (self._folder / PICTURES).mkdir(exist_ok=True)
            for new in self.scratch.glob("*.jpg"):
                self._outputs.move(new, self._folder / PICTURES / new.name)
