"""Gives each picture its verdict, and writes the findings as a page and a CSV file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryFile

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.findings.finding import Finding
from aero_perception.findings.folder import ReportFolder
from aero_perception.findings.inspected import trusted
from aero_perception.findings.pictures import WholePicture
from aero_perception.findings.rows import (
    CLEAN,
    FINDING,
    NOT_INSPECTED,
    SCORE_DIGITS,
    Row,
    Spool,
    finding_row,
    write_csv,
)
from aero_perception.findings.tracking import DefectTracker
from aero_perception.media.pages import stream_page
from aero_perception.media.sources import Frame, Source, Unreadable

STOPPED = Unreadable("the run was stopped before its end", "The rest")
_SEVERITIES = {FINDING: 2, NOT_INSPECTED: 1, CLEAN: 0}  # a row's best score adds less than one
_LINKED_FINDINGS = 8  # of one row


class _Stretch:
    """A row of the table: a picture, or neighbouring frames with one verdict."""

    def __init__(self, file: str, status: str, cause: str | None, frame: int | None) -> None:
        self.key = file, status, cause
        self.row: Row = {"file": file, "status": status, "cause": cause, "boxes": []}
        self.row |= {"first_frame": frame, "last_frame": frame, "first_time_s": None}
        self.scores: dict[str, float] = {}  # the best of each class
        self.findings: set[int] = set()
        self.whole: WholePicture | None = None  # the frame with the best score, or the first

    def add(self, frame: Frame, whole: WholePicture, found: Detections) -> None:
        if self.whole is None:
            self.row["first_time_s"] = frame.seconds
        self.row |= {"last_frame": frame.index, "last_time_s": frame.seconds}
        named = list(zip(found.xyxy.tolist(), found.labels, found.scores.tolist(), strict=True))
        if self.whole is None or found.scores.max(initial=0) > max(self.scores.values(), default=0):
            self.whole = whole
            self.row["boxes"] = [
                (xyxy, f"{name} {score:.{SCORE_DIGITS}f}", "") for xyxy, name, score in named
            ]
        for _, name, score in named:
            self.scores[name] = max(self.scores.get(name, 0), score)


class InspectionReport:
    """Collects a run's findings. Only those still in view are in memory, so a run may be long."""

    def __init__(self, folder: Path, other_files: Iterable[Path] = ()) -> None:
        """`other_files` are the files among the inputs that are not pictures."""
        self._folder = ReportFolder(folder)
        self.page, self.table = self._folder.page, self._folder.table
        own = {self.page.resolve(), self.table.resolve()}
        self._other_files = Counter(p.suffix.lower() for p in other_files if p.resolve() not in own)
        self.classes = Counter[str]()  # of the findings
        self.verdicts = Counter[str]()  # of the pictures, frames and unreadable files
        self._seen_classes: set[str] = set()
        self._run: dict[str, object] = {}
        self._frame_numbers, self._finding_numbers = count(1), count(1)
        self._source: Source | None = None
        self._tracker: DefectTracker | None = None
        self._in_view: dict[Finding, int] = {}  # with their numbers
        self._stretch: _Stretch | None = None

    def without_own_pictures(self, sources: Sequence[Source]) -> list[Source]:
        """The sources without the report's own pictures, as it may lie in the inspected folder."""
        own = {path.resolve() for path in self._folder.pictures()}
        if kept := [source for source in sources if source.path.resolve() not in own]:
            return kept
        raise InputError(f"the only inputs are the pictures of the report in {self.page.parent}")

    @contextmanager
    def written_at_the_end(self) -> Iterator[None]:
        """Writes the report when the block ends, even if the run was stopped.

        An error or Ctrl-C before `start` changes nothing.
        """
        with (
            self._folder.claimed(),
            TemporaryFile(dir=self._folder.scratch) as findings,
            TemporaryFile(dir=self._folder.scratch) as pictures,
        ):
            self._findings, self._pictures = Spool(findings), Spool(pictures)
            try:
                yield
            except BaseException as error:
                if self._run or isinstance(error, SystemExit):
                    self.add_unreadable(STOPPED)
                    self._write(stopped=True)
                raise
            self._write(stopped=False)

    def start(self, model: str, threshold: float) -> None:
        self._folder.mark_out_of_date()
        self._run = {"model": model, "threshold": threshold}

    def add(self, frame: Frame, found: Detections, cause: str | None) -> None:
        """Adds a frame's detections.

        `cause` says why the frame was not inspected, if it was not.
        """
        found = trusted(found, cause)
        whole = WholePicture(next(self._frame_numbers), frame, len(found) > 0)
        status = NOT_INSPECTED if cause else FINDING if len(found) else CLEAN
        stretch = self._stretch_for(frame.source.name, status, cause, frame.index)
        stretch.add(frame, whole, found)
        if frame.source != self._source:
            self._store_findings(list(self._in_view))
            is_still = frame.source.kind in ("image", "pages", "cloud")
            self._source, self._tracker = frame.source, None if is_still else DefectTracker()
        if self._tracker:
            new = self._tracker.new_findings(frame, whole, found)
        else:
            new = [Finding(frame, whole, found[row : row + 1]) for row in range(len(found))]
        self._in_view |= {finding: next(self._finding_numbers) for finding in new}
        stretch.findings.update(n for f, n in self._in_view.items() if f.last_frame == frame.index)
        tracked = self._tracker.tracked if self._tracker else set()
        self._store_findings([each for each in self._in_view if each not in tracked])

    def add_unreadable(self, item: Unreadable) -> None:
        # Without the frame's number, so that a run of frames with one cause is one row.
        cause = item.message.replace(f"#{item.index}: ", ": ", 1)
        self._stretch_for(item.name, NOT_INSPECTED, cause, item.index)

    def _stretch_for(
        self, file: str, status: str, cause: str | None, frame: int | None
    ) -> _Stretch:
        self.verdicts[status] += 1
        if self._stretch is None or not frame or self._stretch.key != (file, status, cause):
            self._store_stretch()
            self._stretch = _Stretch(file, status, cause, frame)
        self._stretch.row["last_frame"] = frame
        return self._stretch

    def _store_stretch(self) -> None:
        if (stretch := self._stretch) is None:
            return
        row: Row = stretch.row | {
            "scores": {name: round(score, SCORE_DIGITS) for name, score in stretch.scores.items()},
            "finding_count": len(stretch.findings),
            "findings": sorted(stretch.findings)[:_LINKED_FINDINGS],
        }
        if whole := stretch.whole:
            picture = self._folder.add_picture(whole.file_name, whole.jpeg())
            row |= {"frame_picture": picture, "size_wh": whole.size_wh}
        self._seen_classes.update(stretch.scores)
        severity = _SEVERITIES[row["status"]] + max(stretch.scores.values(), default=0) / 2
        self._pictures.add(row, len(self._pictures), severity)
        self._stretch = None

    def _store_findings(self, findings: list[Finding]) -> None:
        for finding in findings:
            number, add = self._in_view[finding], self._folder.add_picture
            row = finding_row(number, finding) | {
                "picture": add(f"finding_{number:04d}.jpg", finding.outlined),
                "plain_picture": add(f"finding_{number:04d}_plain.jpg", finding.plain),
                "frame_picture": add(finding.whole.file_name, finding.whole.jpeg()),
            }
            del self._in_view[finding]
            self._findings.add(row, number, finding.score)
            self.classes[finding.label] += 1

    def _write(self, *, stopped: bool) -> None:
        self._store_findings(list(self._in_view))
        self._store_stretch()
        pieces = stream_page(
            Path(__file__).with_name("report.html"),
            run=self._run,
            time=datetime.now().astimezone(),
            stopped=stopped,
            score_format=f"%.{SCORE_DIGITS}f",
            classes=self.classes,
            seen_classes=self._seen_classes,
            verdicts=self.verdicts,
            other_files=self._other_files.most_common(),
            pictures=self._pictures.rows(worst_first=True),
            findings=self._findings.rows(worst_first=True),
        )
        others = (
            row
            for status in (NOT_INSPECTED, CLEAN)
            for row in self._pictures.rows()
            if row["status"] == status
        )
        with self._folder.replacing() as (page, table):
            page.writelines(piece.encode(errors="replace") for piece in pieces)
            write_csv(table, chain(self._findings.rows(), others))
