"""What the parts node publishes for `aero view`. Nothing is drawn unless someone subscribes."""

from __future__ import annotations

import json
import time
import weakref
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from std_msgs.msg import String

from aero_perception.core.status import Status
from aero_perception.reporting.viewer.document import Document, decision_document, fault_document
from aero_perception.ros.diagnostics.logs import TracebackLog
from aero_perception.ros.outputs.viewer_topics import DECISION, FAILURES, KEPT_FAILURES, latched
from aero_perception.ros.parts_result import PartsResult
from aero_perception.ros.result import Result

PERIOD, IDLE_PERIOD = 0.25, 1.0  # seconds between decisions, and between looks for a subscriber
MOST_JOBS = 3  # each holds a frame, so further failures go without theirs
KEPT_OFFERS = 3  # answers whose pick may yet be reported as failed


class ViewerFeed:
    """Publishes decisions for `aero view`, and draws them on a thread so that no answer waits.

    The topics are latched: a camera that is triggered may send nothing while the page is open.
    """

    def __init__(self, node: Node, latest: Callable[[], Result | None]) -> None:
        self._latest, self._tracebacks = latest, TracebackLog(node.get_logger())
        self._decisions = node.create_publisher(String, DECISION, latched(1))
        self._failures = node.create_publisher(String, FAILURES, latched(KEPT_FAILURES))
        self._drawer = ThreadPoolExecutor(1, "viewer")
        self._jobs: list[Future[None]] = []
        self._sent: weakref.ref[Result] | None = None
        self._offers: deque[Result] = deque(maxlen=KEPT_OFFERS)
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._timer = node.create_timer(IDLE_PERIOD, self._send_latest, clock=steady)

    def add_answer(self, answer: Result) -> None:
        if answer.status is Status.FOUND:
            self._offers.append(answer)
        elif answer.status is not Status.EMPTY:
            self._send_failure(answer.status.name, answer.reason, answer)

    def add_failed_pick(self, part_id: str) -> None:
        offer = next((each for each in reversed(self._offers) if part_id in each.ids), None)
        self._send_failure("Failed pick", f"The robot did not get part #{part_id}.", offer)

    def forget_frames(self) -> None:
        self._offers.clear()

    def close(self) -> None:
        self._drawer.shutdown(cancel_futures=True)

    def _send_latest(self) -> None:
        is_watched = self._decisions.get_subscription_count()
        self._timer.timer_period_ns = round(1e9 * (PERIOD if is_watched else IDLE_PERIOD))
        if not is_watched or self._waiting_jobs():
            return
        result = self._latest()
        # While no frame has been processed, `latest` makes up a result that only says so.
        if result and result.status is not Status.INACTIVE and result is not self._last_sent():
            self._sent = weakref.ref(result)
            self._draw(lambda: self._decisions.publish(_message(_document(result))))

    def _last_sent(self) -> Result | None:
        return self._sent() if self._sent else None

    def _send_failure(self, what: str, reason: str, result: Result | None) -> None:
        failure: dict[str, Any] = {"time": time.time(), "what": what, "reason": reason}
        is_wanted = self._failures.get_subscription_count() and self._waiting_jobs() < MOST_JOBS
        if is_wanted and isinstance(result, PartsResult) and result.shown:
            self._draw(
                lambda: self._failures.publish(_message(failure | {"decision": _document(result)}))
            )
        else:
            self._failures.publish(_message(failure))

    def _draw(self, send: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                send()
            except Exception as error:  # A picture must not end a shift.
                self._tracebacks.log(error)

        self._jobs.append(self._drawer.submit(guarded))

    def _waiting_jobs(self) -> int:
        self._jobs = [job for job in self._jobs if not job.done()]
        return len(self._jobs)


def _document(result: Result) -> Document:
    if isinstance(result, PartsResult) and result.shown:
        document = decision_document(result.shown(result))
    else:
        document = fault_document(result.status, result.reason)
    age = time.monotonic() - result.frame.arrival if result.frame else 0
    return document | {"time": time.time() - age}


def _message(document: Document) -> String:
    return String(data=json.dumps(document))
