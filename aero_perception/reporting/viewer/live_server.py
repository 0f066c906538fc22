"""The addresses of the live page. None of them changes anything."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from aero_perception.media.loopback_server import LoopbackServer, Reply
from aero_perception.media.pages import render_page
from aero_perception.reporting.viewer.page import FOLDER, SHARED_FILES

FILES = (*SHARED_FILES, "live.js")


class LiveServer(LoopbackServer):
    """Serves the live page. `state` gives the node's figures, and the numbers for `document`."""

    COMMAND = "aero view"

    def __init__(
        self, state: Callable[[], dict[str, Any]], document: Callable[[int], Any], port: int
    ) -> None:
        super().__init__(port)
        self._state, self._document = state, document

    def get(self, path: str) -> Reply:
        kind, _, number = path[1:].partition("/")
        if path == "/":
            return Reply.of_text(render_page(FOLDER / "live.html", files=FILES), ".html")
        if path[1:] in FILES:
            return Reply.of_file(FOLDER / path[1:])
        if path == "/state":
            return Reply.of_json(self._state())
        if kind == "decision" and number.isdecimal():
            return Reply.of_json(self._document(int(number)))
        raise IndexError
