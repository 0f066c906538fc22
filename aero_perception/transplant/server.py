"""The addresses of the transplant page."""

from __future__ import annotations

import contextlib
import re
from pathlib import Path
from urllib.parse import unquote

from pydantic import ValidationError

from aero_perception.core.errors import AeroError
from aero_perception.media.loopback_server import BadRequestError, LoopbackServer, Reply
from aero_perception.transplant.workbench import Deletion, Draft, Workbench

FILES = {"/": "page.html"} | {
    f"/{name}": name for name in ("page.css", "page.js", "saved.js", "common.js")
}
# Pictures go by number or by a listed name, so no request can name a file.
PICTURE = re.compile(r"/(image|defect)/([0-9]{1,9})")


class PageServer(LoopbackServer):
    COMMAND = "aero transplant"

    def __init__(self, workbench: Workbench, port: int) -> None:
        super().__init__(port)
        self.workbench = workbench

    def service_actions(self) -> None:
        with contextlib.suppress(AeroError, OSError):  # the next save, or the exit, reports it
            self.workbench.follow_deletions()

    def get(self, path: str) -> Reply:
        bench = self.workbench
        kind, _, name = unquote(path[1:]).partition("/")
        if path in FILES:
            return Reply.of_file(Path(__file__).with_name(FILES[path]))
        if path == "/contents":
            return Reply.of_json(bench.contents())
        if path == "/saved":
            return Reply.of_json(bench.saved())
        if picture := PICTURE.fullmatch(path):
            return Reply(bench.thumbnail(picture[1], int(picture[2])), "image/jpeg")
        if kind == "saved":
            return Reply(bench.saved_picture(name), "image/jpeg")
        if kind == "saved-thumbnail":
            return Reply(bench.saved_thumbnail(name), "image/jpeg")
        if kind == "saved-labels":
            return Reply.of_json(bench.saved_labels(name))
        raise IndexError

    def post(self, path: str, body: bytes) -> Reply:
        bench = self.workbench
        try:
            if path == "/preview":
                return Reply.of_json(bench.preview(Draft.model_validate_json(body)))
            if path == "/save":
                return Reply.of_json(bench.save(Draft.model_validate_json(body)))
            if path == "/delete":
                return Reply.of_json(bench.delete(Deletion.model_validate_json(body)))
        except ValidationError as error:
            fault = error.errors()[0]
            field = fault["loc"][-1] if fault["loc"] else "request"
            raise BadRequestError(f"The {field} cannot be used. {fault['msg']}.") from error
        raise IndexError
