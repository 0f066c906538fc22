"""Writes the findings as a page, a CSV file and a picture of each."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.findings.finding import Finding
from aero_perception.findings.following import Follower
from aero_perception.media.pages import render_page
from aero_perception.media.picture_quality import exposure_fault
from aero_perception.media.sources import Frame, Source

PAGE_FILE, TABLE_FILE, PICTURES = "index.html", "findings.csv", "findings"
GENERATOR_TAG = b'<meta name="generator" content="aero detect">'
PICTURE_NAME = re.compile(r"finding_\d+\.jpg")
COLUMNS = (
    *("status", "finding", "file", "class", "score", "width_px", "height_px", "mask_area_px"),
    *("x0", "y0", "x1", "y1", "frame", "time_s", "first_frame", "last_frame", "first_time_s"),
    *("last_time_s", "frames_seen", "picture", "cause"),
)
FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass
class _Gap:
    """An image, or a run of frames, that was not inspected."""

    file: str
    cause: str
    first_frame: int | None = None
    last_frame: int | None = None


class InspectionReport:
    """Checks its folder when it is made. An earlier report there is replaced, and nothing else."""

    def __init__(self, folder: Path) -> None:
        self.page, self._folder = folder / PAGE_FILE, folder
        if folder.exists() and not folder.is_dir():
            raise InputError(f"--report needs a folder, and {folder} is a file")
        if not (self.page.is_file() and GENERATOR_TAG in self.page.read_bytes()):
            for name in (PAGE_FILE, TABLE_FILE, PICTURES):
                if (folder / name).exists():
                    raise InputError(f"{folder / name} is no report's; choose another --report")
        self.findings: list[Finding] = []
        self.gaps: list[_Gap] = []
        self._frames = Counter(with_findings=0, without=0)
        self._source: Source | None = None
        self._follower = Follower()

    def without_own_pictures(self, sources: Sequence[Source]) -> list[Source]:
        """A report may lie in the inspected folder, and is then no input of the next run."""
        own = {path.resolve() for path in self._pictures()}
        if kept := [source for source in sources if source.path.resolve() not in own]:
            return kept
        raise InputError(f"the only inputs are the pictures of the report in {self._folder}")

    def add(self, frame: Frame, found: Detections) -> None:
        if fault := exposure_fault(frame.bgr, None, len(found) > 0):
            self._add_gap(frame, fault)
        else:
            self._frames["with_findings" if len(found) else "without"] += 1
        if frame.index is None:
            self.findings += [Finding(frame, found[row : row + 1]) for row in range(len(found))]
            return
        if frame.source != self._source:
            self._source, self._follower = frame.source, Follower()
        self.findings += self._follower.new_findings(frame, found)

    def add_unreadable(self, name: str, message: str) -> None:
        self.gaps.append(_Gap(name, message))

    @contextmanager
    def written_at_the_end(self, model: str, threshold: float) -> Iterator[None]:
        try:
            yield
        except BaseException:
            if self._frames.total():
                self.gaps.append(_Gap("The rest", "the run was stopped before its end"))
                self._write(model, threshold)
            raise
        self._write(model, threshold)

    def _write(self, model: str, threshold: float) -> None:
        rows = [_row(number, finding) for number, finding in enumerate(self.findings, 1)]
        page = render_page(
            Path(__file__).with_name("report.html"),
            model=model,
            threshold=threshold,
            rows=rows,
            gaps=self.gaps,
            frames=self._frames,
            classes=Counter(row["class"] for row in rows).most_common(),
        )
        self._folder.mkdir(parents=True, exist_ok=True)
        self.page.write_text(page, encoding="utf-8", errors="replace")
        for old in self._pictures():
            old.unlink()
        (self._folder / PICTURES).mkdir(exist_ok=True)
        for row, finding in zip(rows, self.findings, strict=True):
            (self._folder / row["picture"]).write_bytes(finding.jpeg)
        gaps = [{"status": "not inspected", **vars(gap)} for gap in self.gaps]
        # The byte-order mark is what makes Excel read UTF-8.
        table = self._folder / TABLE_FILE
        with table.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
            writer = csv.DictWriter(file, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
            writer.writeheader()
            writer.writerows({k: _as_text(v) for k, v in row.items()} for row in rows + gaps)

    def _add_gap(self, frame: Frame, cause: str) -> None:
        name, index = frame.source.name, frame.index
        last = self.gaps[-1] if self.gaps else _Gap("", "")
        if index and (last.file, last.cause, last.last_frame) == (name, cause, index - 1):
            last.last_frame = index
        else:
            self.gaps.append(_Gap(name, cause, index, index))

    def _pictures(self) -> list[Path]:
        return [p for p in (self._folder / PICTURES).glob("*") if PICTURE_NAME.fullmatch(p.name)]


def _row(number: int, finding: Finding) -> dict[str, Any]:
    x0, y0, x1, y1 = (round(edge) for edge in finding.xyxy.tolist())
    return {
        "status": "finding",
        "finding": number,
        "file": finding.source,
        "class": finding.label,
        "score": round(finding.score, 3),
        "width_px": x1 - x0,
        "height_px": y1 - y0,
        "mask_area_px": finding.mask_area,
        "x0": x0,
        "y0": y0,
        "x1": x1,
        "y1": y1,
        "frame": finding.frame,
        "time_s": finding.seconds,
        "first_frame": finding.first_frame,
        "last_frame": finding.last_frame,
        "first_time_s": finding.first_seconds,
        "last_time_s": finding.last_seconds,
        "frames_seen": finding.sightings,
        "picture": f"{PICTURES}/finding_{number:04d}.jpg",
    }


def _as_text(value: object) -> object:
    """A spreadsheet would run a name like `=cmd|…` as a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS)
    return f"'{value}" if is_formula else value
