"""Serves the page on loopback, at an address that only the terminal shows."""

from __future__ import annotations

import contextlib
import json
import re
import secrets
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

from pydantic import ValidationError

from aero_perception.core.errors import AeroError, InputError
from aero_perception.transplant.workbench import Deletion, Draft, Workbench

FILES = {
    "/": ("page.html", "text/html; charset=utf-8"),
    "/page.css": ("page.css", "text/css; charset=utf-8"),
} | {
    f"/{name}": (name, "text/javascript; charset=utf-8")
    for name in ("page.js", "saved.js", "common.js")
}
# Pictures go by number or by a listed name, so no request can name a file.
PICTURE = re.compile(r"/(image|defect)/([0-9]{1,9})")
WRONG_ADDRESS = (
    "This address is incomplete, or from an earlier run. "
    "Reload the page from the address that aero transplant printed last."
)
MAX_BODY_BYTES = 20_000
SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # the same port may serve another set tomorrow
}


class PageServer(ThreadingHTTPServer):
    def __init__(self, workbench: Workbench, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise InputError(f"Cannot serve on port {port}: {error.strerror}.") from error
        # In the path, as a cookie would go to every other port of this machine too. Being new in
        # each run, it also shuts out an open page whose numbers mean another run's pictures.
        self.workbench, self.token = workbench, secrets.token_hex(16)
        self.url = f"http://127.0.0.1:{self.server_port}/{self.token}/"

    def service_actions(self) -> None:
        with contextlib.suppress(AeroError, OSError):  # the next save, or the exit, reports it
            self.workbench.follow_deletions()


class _Handler(BaseHTTPRequestHandler):
    server: PageServer
    timeout = 30

    def do_GET(self) -> None:
        if not self._from_own_page():
            self._refuse(HTTPStatus.FORBIDDEN, "Only the page itself may ask this server.")
            return
        token, slash, rest = self.path.partition("?")[0][1:].partition("/")
        if not (slash and secrets.compare_digest(token.encode(), self.server.token.encode())):
            self._refuse(HTTPStatus.FORBIDDEN, WRONG_ADDRESS)
            return
        try:
            self._get(slash + rest) if self.command == "GET" else self._post(slash + rest)
        except IndexError:
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such thing here.")
        except ValidationError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, error.errors()[0]["msg"])
        except (AeroError, OSError) as error:
            self._refuse(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))

    do_POST = do_GET

    def _from_own_page(self) -> bool:
        """The Host check stops a site that has pointed its own name at this machine."""
        host, port = self.headers["Host"], self.server.server_port
        return (
            host in (f"127.0.0.1:{port}", f"localhost:{port}")
            and self.headers["Origin"] in (None, f"http://{host}")
            and self.headers["Sec-Fetch-Site"] in (None, "none", "same-origin")
        )

    def _get(self, path: str) -> None:
        bench = self.server.workbench
        kind, _, name = unquote(path[1:]).partition("/")
        if path in FILES:
            file_name, content_type = FILES[path]
            self._send(Path(__file__).with_name(file_name).read_bytes(), content_type)
        elif path == "/contents":
            self._send_json(bench.contents())
        elif path == "/saved":
            self._send_json(bench.saved())
        elif picture := PICTURE.fullmatch(path):
            self._send(bench.thumbnail(picture[1], int(picture[2])), "image/jpeg")
        elif kind == "saved":
            self._send(bench.saved_picture(name), "image/jpeg")
        elif kind == "saved-thumbnail":
            self._send(bench.saved_thumbnail(name), "image/jpeg")
        elif kind == "saved-labels":
            self._send_json(bench.saved_labels(name))
        else:
            raise IndexError

    def _post(self, path: str) -> None:
        bench = self.server.workbench
        if path == "/preview":
            self._send_json(bench.preview(Draft.model_validate_json(self._body())))
        elif path == "/save":
            self._send_json(bench.save(Draft.model_validate_json(self._body())))
        elif path == "/delete":
            self._send_json(bench.delete(Deletion.model_validate_json(self._body())))
        else:
            raise IndexError

    def _body(self) -> bytes:
        length = self.headers.get("Content-Length", "")
        # Another site's form cannot send this type without asking first.
        is_json = self.headers.get_content_type() == "application/json"
        if not (is_json and length.isdecimal() and int(length) <= MAX_BODY_BYTES):
            raise InputError("Send a short JSON document.")
        return self.rfile.read(int(length))

    def _refuse(self, status: HTTPStatus, cause: str) -> None:
        self._send_json({"error": cause}, status)

    def _send_json(self, document: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(json.dumps(document).encode(), "application/json", status)

    def _send(self, body: bytes, content_type: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        described = {"Content-Type": content_type, "Content-Length": str(len(body))}
        for name, value in (SAFETY_HEADERS | described).items():
            self.send_header(name, value)
        with contextlib.suppress(ConnectionError):  # the browser has moved on
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *arguments: object) -> None:
        """A drag makes dozens of requests, which would bury the address in the terminal."""
