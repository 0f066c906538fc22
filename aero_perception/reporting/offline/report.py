"""The page of `aero pick --report`: the viewer on every frame, with answers and reasons counted."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from aero_perception.core.outputs import Outputs, check_folder
from aero_perception.core.status import Status
from aero_perception.media.pages import stream_page
from aero_perception.media.sources import Unreadable
from aero_perception.picking.reasons import RejectReason
from aero_perception.reporting.offline.decisions import Decision
from aero_perception.reporting.picture import style
from aero_perception.reporting.viewer.document import decision_document
from aero_perception.reporting.viewer.encoding import css_colour
from aero_perception.reporting.viewer.page import FOLDER, SHARED_FILES
from aero_perception.reporting.viewer.parts import CAN_BE_PICKED

REPORT_FILE, FRAMES_FOLDER = "index.html", "frames"
# A browser reads all of a page before it is ready. So past this size, decisions go into files of
# their own, except for the first with each status and reason.
EMBEDDED_BYTES = 8_000_000


class PickReport:
    """Writes the report. Decisions wait on disk, so that memory holds one line for each frame."""

    def __init__(self, folder: Path, parameters: Mapping[str, Any]) -> None:
        self.page, self._parameters = folder / REPORT_FILE, parameters
        self._outputs = Outputs("pick", "--report")
        self._earlier = [self.page, *(folder / FRAMES_FOLDER).glob("[0-9]" * 6 + ".js")]
        for path in self._earlier:
            self._outputs.check(path)
        check_folder(folder / FRAMES_FOLDER, "--report")
        self._statuses: Counter[Status] = Counter()
        self._reasons: Counter[RejectReason] = Counter()
        self._picks = self._unreadable = self._embedded_bytes = 0
        self._spool: IO[str] | None = None
        self._entries: list[dict[str, Any]] = []
        self._answer: tuple[object, ...] = ()  # of the last entry, which later frames may join

    @contextmanager
    def written_at_the_end(self) -> Iterator[None]:
        """Writes the page when the block ends, even if the run was stopped.

        An earlier report is removed first, so that the two never mix.
        """
        self.page.parent.mkdir(parents=True, exist_ok=True)
        for path in self._earlier:
            self._outputs.remove(path)
        # Beside the page, because /tmp may be memory.
        with TemporaryFile("w+", encoding="ascii", dir=self.page.parent) as self._spool:
            finished = False
            try:
                yield
                finished = True
            finally:
                if self._entries:
                    self._write(self._spool, finished)

    def add(self, decision: Decision) -> None:
        assert self._spool is not None
        stored, result = decision.stored, decision.result
        reasons = set(result.reject_reasons.values())
        has_news = result.status not in self._statuses or not reasons <= self._reasons.keys()
        self._statuses[result.status] += 1
        self._reasons.update(result.reject_reasons.values())
        self._picks += len(result.ranked_rows)
        answer = stored.source.path, result.status, result.picks[0].id if result.picks else None
        if stored.source.kind == "bag" and answer == self._answer and not has_news:
            self._entries[-1]["repeats"] += 1
            return
        verdicts = [CAN_BE_PICKED] * bool(result.picks) + sorted(each.value for each in reasons)
        entry = {"name": stored.name, "shows": [result.status.name, *verdicts], "repeats": 0}
        entry["difference"] = decision.difference()
        number, document = len(self._entries), json.dumps(decision_document(decision.shown))
        if has_news or self._embedded_bytes + len(document) <= EMBEDDED_BYTES:
            self._embedded_bytes += self._spool.write(f"[{number}, {document}]\n")
        else:
            entry["file"] = file = f"{FRAMES_FOLDER}/{number:06d}.js"
            script = f"showDecision({number}, {document});\n"
            self._outputs.write(self.page.parent / file, script.encode())
        self._entries.append(entry)
        self._answer = answer

    def add_unreadable(self, unreadable: Unreadable) -> None:
        self._unreadable += 1
        entry = {"name": unreadable.name, "shows": ["unreadable"], "error": unreadable.message}
        self._entries.append(entry)
        self._answer = ()

    def _write(self, spool: IO[str], finished: bool) -> None:
        spool.seek(0)
        verdicts = [(CAN_BE_PICKED, css_colour(style.PICK), self._picks)] * bool(self._picks)
        verdicts += [
            (reason.value, css_colour(style.reason_colour(reason)), count)
            for reason, count in self._reasons.most_common()
        ]
        pieces = stream_page(
            FOLDER / "report.html",
            own_files={n: (FOLDER / n).read_text("utf-8") for n in (*SHARED_FILES, "report.js")},
            finished=finished,
            frames=self._statuses.total(),
            unreadable=self._unreadable,
            statuses=[
                (status.name, css_colour(style.status_colour(status)), count)
                for status, count in self._statuses.most_common()
            ],
            verdicts=verdicts,
            parts=self._picks + self._reasons.total(),
            parameters=self._parameters,
            entries=self._entries,
            documents=map(json.loads, spool),
        )
        with self._outputs.writing(self.page) as file:
            file.writelines(piece.encode(errors="replace") for piece in pieces)
