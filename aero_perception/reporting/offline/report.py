"""The page of `aero pick --report`: the decisions' pictures, with answers and reasons counted."""

from __future__ import annotations

import base64
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from aero_perception.core.outputs import Outputs
from aero_perception.core.status import Status
from aero_perception.media.drawing import Colour
from aero_perception.media.pages import stream_page
from aero_perception.media.sources import Unreadable
from aero_perception.picking.reasons import RejectReason
from aero_perception.reporting.offline.decisions import Decision
from aero_perception.reporting.picture import legend, style

REPORT_FILE = "index.html"
# For each answer, so that a rare one is always shown. 100 are about 30 MB of page.
MAX_PICTURES = 100
_MEANINGS = {Status.FOUND: "There is a pick"} | legend.HEADLINES


class PickReport:
    """One file that needs no other. Frames wait on disk, so that memory stays flat."""

    def __init__(self, folder: Path, parameters: Mapping[str, Any]) -> None:
        self.page, self._parameters = folder / REPORT_FILE, parameters
        self._outputs = Outputs("pick", "--report")
        self._outputs.check(self.page)
        self._statuses: Counter[Status] = Counter()
        self._pictures: Counter[Status] = Counter()
        self._reasons: Counter[RejectReason] = Counter()
        self._first_frames: dict[Status | RejectReason, int] = {}  # by what they show
        self._picks = self._unreadable = 0
        self._spool: IO[str] | None = None
        self._entry: dict[str, Any] = {}  # the last one, which later frames may still join
        self._answer: tuple[object, ...] = ()

    @contextmanager
    def written_at_the_end(self) -> Iterator[None]:
        """Of a run that is cut short too, so that an earlier page cannot pass for this run's."""
        self.page.parent.mkdir(parents=True, exist_ok=True)
        # Beside the page, because /tmp may be memory.
        with TemporaryFile("w+", encoding="ascii", dir=self.page.parent) as self._spool:
            finished = False
            try:
                yield
                finished = True
            finally:
                if self._entry:
                    self._write(self._spool, finished)
                else:
                    self._outputs.remove(self.page)

    def add(self, decision: Decision) -> None:
        stored, result = decision.stored, decision.result
        number = self._statuses.total()
        self._statuses[result.status] += 1
        self._reasons.update(result.reject_reasons.values())
        self._picks += len(result.ranked_rows)
        answer = stored.source.path, result.status, result.picks[0].id if result.picks else None
        shown: set[Status | RejectReason] = {result.status, *result.reject_reasons.values()}
        news = shown - self._first_frames.keys()
        if stored.source.kind == "bag" and answer == self._answer and not news:
            self._entry["repeats"] += 1
            return
        self._first_frames |= dict.fromkeys(news, number)
        with_picture = bool(news) or self._pictures[result.status] < MAX_PICTURES
        self._pictures[result.status] += with_picture
        self._start_entry(
            answer,
            number=number,
            name=stored.name,
            status=result.status.name,
            text=f"{legend.headline(result)}. {legend.explanation(result)}",
            difference=decision.difference(),
            jpeg=base64.b64encode(decision.jpeg).decode() if with_picture else "",
            repeats=0,
        )

    def add_unreadable(self, unreadable: Unreadable) -> None:
        self._unreadable += 1
        self._start_entry((), error=unreadable.message, is_first=self._unreadable == 1)

    def _start_entry(self, answer: tuple[object, ...], **entry: Any) -> None:
        assert self._spool is not None
        if self._entry:
            self._spool.write(json.dumps(self._entry) + "\n")
        self._entry, self._answer = entry, answer

    def _write(self, spool: IO[str], finished: bool) -> None:
        self._start_entry(())
        spool.seek(0)
        first = self._first_frames
        pieces = stream_page(
            Path(__file__).with_name("report.html"),
            finished=finished,
            frames=self._statuses.total(),
            unreadable=self._unreadable,
            statuses=[
                (status.name, _MEANINGS.get(status, ""), count, first[status])
                for status, count in self._statuses.most_common()
            ],
            picks=self._picks,
            pick_colour=_css(style.PICK),
            reasons=[
                (reason.value, _css(style.reason_colour(reason)), count, first[reason])
                for reason, count in self._reasons.most_common()
            ],
            parts=self._picks + self._reasons.total(),
            parameters=self._parameters,
            max_pictures=MAX_PICTURES,
            entries=map(json.loads, spool),
        )
        with self._outputs.writing(self.page) as file:
            file.writelines(piece.encode(errors="replace") for piece in pieces)


def _css(colour: Colour) -> str:
    return "#" + bytes(colour[::-1]).hex()
