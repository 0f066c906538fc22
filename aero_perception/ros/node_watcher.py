"""Listens to a running node for `aero view`, and only while a page asks for it."""

from __future__ import annotations

import json
import threading
import time
from collections import deque
from contextlib import suppress
from itertools import count
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.subscription import Subscription
from sensor_msgs.msg import Image
from std_msgs.msg import String

from aero_perception.core.errors import ImageError
from aero_perception.reporting.viewer.document import Document, picture_document
from aero_perception.ros.inputs.frame import Frame
from aero_perception.ros.outputs.viewer_topics import DECISION, FAILURES, KEPT_FAILURES, latched

UNWATCHED_AFTER = 3.0  # seconds without a request
SILENT_AFTER = 5.0  # seconds without diagnostics, or two of their periods if that is longer
PICTURE_PERIOD = 0.2  # seconds between the `annotated` pictures that are encoded
_LEVELS = {DiagnosticStatus.OK: "OK", DiagnosticStatus.WARN: "WARN"}
_ANNOTATED = "annotated"


class NodeWatcher:
    """Collects a node's state for the live page.

    `state` and `document` are for the server's threads, and the rest runs on the executor.

    Without a `namespace`, it takes the first parts node that it finds, or else another of ours.
    """

    def __init__(self, node: Node, namespace: str | None) -> None:
        self._node, self._wanted = node, namespace
        self._lock, self._numbers = threading.Lock(), count()
        self._asked_at = -UNWATCHED_AFTER
        self._source: str | None = None  # the topic that has the pictures
        self._subscriptions: list[Subscription] = []
        self._forget()
        node.create_timer(0.2, self._follow_page)

    def state(self) -> dict[str, Any]:
        with self._lock:
            self._asked_at = time.monotonic()
            failures = sorted((each for each, _ in self._failures), key=lambda each: -each["time"])
            return self._health() | {
                "time": time.time(),
                "decision": self._decisions[-1][0] if self._decisions else None,
                "failures": failures if (self._source or "").endswith(DECISION) else None,
            }

    def document(self, number: int) -> Document:
        """The document with this number. Raises IndexError if it is no longer kept."""
        with self._lock:
            failures = ((failure["decision"], document) for failure, document in self._failures)
            for own, document in (*self._decisions, *failures):
                if own == number:
                    return document
        raise IndexError

    def _health(self) -> dict[str, Any]:
        if self._source is None:
            where = f" in {self._wanted}" if self._wanted else ""
            message = f"No node of aero_perception is found{where}. Check ROS_DOMAIN_ID."
            return {"node": "", "level": "WARN", "message": message, "figures": {}}
        health = {"node": self._namespace, "level": "OK", "message": "", "figures": {}}
        if (silence := time.monotonic() - self._heard_at) > max(SILENT_AFTER, 2 * self._period):
            message = f"The node has sent no diagnostics for {silence:.0f} s."
            return health | {"level": "ERROR", "message": message}
        if (status := self._status) is None:
            return health
        figures = {"device": status.hardware_id} | {pair.key: pair.value for pair in status.values}
        level = _LEVELS.get(status.level, "ERROR")
        return {"node": status.name, "level": level, "message": status.message, "figures": figures}

    @property
    def _namespace(self) -> str:
        return _namespace_of(self._source or "")

    def _forget(self) -> None:
        # A few decisions, as a page may ask for one just after the next has come.
        self._decisions: deque[tuple[int, Document]] = deque(maxlen=8)
        self._failures: deque[tuple[dict[str, Any], Document]] = deque(maxlen=KEPT_FAILURES)
        self._status: DiagnosticStatus | None = None
        self._heard_at, self._period, self._encoded_at = time.monotonic(), 0.0, 0.0

    def _follow_page(self) -> None:
        is_watched = time.monotonic() - self._asked_at < UNWATCHED_AFTER
        # A node that has gone stays chosen until another appears, so that its last frame shows.
        source = (self._find_source() or self._source) if is_watched else None
        if source == self._source:
            return
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.pop())
        with self._lock:
            self._source = source
            self._forget()
        if source is None:
            return
        topics: list[tuple[type, str, Any, QoSProfile | int]] = [
            (DiagnosticArray, "/diagnostics", self._on_diagnostics, 10)
        ]
        if source.endswith(DECISION):
            failures = source.removesuffix(DECISION) + FAILURES
            topics.append((String, source, self._on_decision, latched(1)))
            topics.append((String, failures, self._on_failure, latched(KEPT_FAILURES)))
        else:
            topics.append((Image, source, self._on_picture, 1))
        self._subscriptions = [self._node.create_subscription(*each) for each in topics]

    def _find_source(self) -> str | None:
        names = sorted(name for name, _ in self._node.get_topic_names_and_types())
        sources = [
            name
            for kind in (DECISION, _ANNOTATED)
            for name in names
            if name.endswith(f"/{kind}")
            and self._wanted in (None, _namespace_of(name))
            and self._node.count_publishers(name)
        ]
        return sources[0] if sources else None

    def _on_diagnostics(self, message: DiagnosticArray) -> None:
        for status in message.status:
            if status.name.startswith("/") and _parent(status.name) == self._namespace:
                with self._lock:
                    self._period = time.monotonic() - self._heard_at
                    self._status, self._heard_at = status, time.monotonic()

    def _on_decision(self, message: String) -> None:
        self._keep(json.loads(message.data))

    def _on_picture(self, message: Image) -> None:
        if time.monotonic() - self._encoded_at >= PICTURE_PERIOD:
            self._encoded_at = time.monotonic()
            with suppress(ImageError):
                picture = Frame.arriving_now(message, self._node.get_clock()).image.decode()
                self._keep(picture_document(picture) | {"time": time.time()})

    def _keep(self, document: Document) -> None:
        with self._lock:
            self._decisions.append((next(self._numbers), document))

    def _on_failure(self, message: String) -> None:
        failure = json.loads(message.data)
        document = failure.get("decision", {})
        with self._lock:
            failure["decision"] = next(self._numbers) if document else None
            self._failures.append((failure, document))


def _namespace_of(source: str) -> str:
    return _parent(_parent(source) if source.endswith(DECISION) else source)


def _parent(name: str) -> str:
    return name.rpartition("/")[0] or "/"
