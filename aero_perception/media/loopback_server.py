"""Serves a command's page on loopback, at an address that only the terminal shows."""

from __future__ import annotations

import contextlib
import json
import secrets
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar, NamedTuple

from aero_perception.core.errors import AeroError, InputError

MAX_BODY_BYTES = 20_000
SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # the same port may serve something else tomorrow
}
_TEXT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


class BadRequestError(InputError):
    """A request's body is not what the page would send."""


class Reply(NamedTuple):
    body: bytes
    content_type: str

    @classmethod
    def of_json(cls, document: object) -> Reply:
        return cls(json.dumps(document).encode(), "application/json")

    @classmethod
    def of_text(cls, text: str, suffix: str) -> Reply:
        return cls(text.encode(), f"{_TEXT_TYPES[suffix]}; charset=utf-8")

    @classmethod
    def of_file(cls, path: Path) -> Reply:
        return cls.of_text(path.read_text("utf-8"), path.suffix)


class LoopbackServer(ThreadingHTTPServer):
    """An HTTP server behind a token.

    A subclass answers the paths after the token, and raises IndexError for an unknown one.
    """

    COMMAND: ClassVar[str]  # that prints the address

    def __init__(self, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise InputError(f"Cannot serve on port {port}: {error.strerror}.") from error
        # In the path, as a cookie would go to every other port of this machine too. Being new in
        # each run, it also shuts out an open page whose numbers mean another run's pictures.
        self.token = secrets.token_hex(16)
        self.url = f"http://127.0.0.1:{self.server_port}/{self.token}/"

    def get(self, path: str) -> Reply:
        raise IndexError

    def post(self, path: str, body: bytes) -> Reply:
        raise IndexError


class _Handler(BaseHTTPRequestHandler):
    server: LoopbackServer
    timeout = 30

    def do_GET(self) -> None:
        server = self.server
        if not self._from_own_page():
            self._refuse(HTTPStatus.FORBIDDEN, "Only the page itself may ask this server.")
            return
        token, slash, rest = self.path.partition("?")[0][1:].partition("/")
        if not (slash and secrets.compare_digest(token.encode(), server.token.encode())):
            self._refuse(
                HTTPStatus.FORBIDDEN,
                "This address is incomplete, or from an earlier run. "
                f"Reload the page from the address that {server.COMMAND} printed last.",
            )
            return
        try:
            path, is_post = slash + rest, self.command == "POST"
            self._send(server.post(path, self._body()) if is_post else server.get(path))
        except IndexError:
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such thing here.")
        except BadRequestError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        except (AeroError, OSError) as error:
            self._refuse(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))

    do_POST = do_GET

    def _from_own_page(self) -> bool:
        """Whether a request comes from our own page. The check of Host stops DNS rebinding."""
        host, port = self.headers["Host"], self.server.server_port
        return (
            host in (f"127.0.0.1:{port}", f"localhost:{port}")
            and self.headers["Origin"] in (None, f"http://{host}")
            and self.headers["Sec-Fetch-Site"] in (None, "none", "same-origin")
        )

    def _body(self) -> bytes:
        length = self.headers.get("Content-Length", "")
        # Another site's form cannot send this type without asking first.
        is_json = self.headers.get_content_type() == "application/json"
        if not (is_json and length.isdecimal() and int(length) <= MAX_BODY_BYTES):
            raise InputError("Send a short JSON document.")
        return self.rfile.read(int(length))

    def _refuse(self, status: HTTPStatus, cause: str) -> None:
        self._send(Reply.of_json({"error": cause}), status)

    def _send(self, reply: Reply, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        described = {"Content-Type": reply.content_type, "Content-Length": str(len(reply.body))}
        for name, value in (SAFETY_HEADERS | described).items():
            self.send_header(name, value)
        with contextlib.suppress(ConnectionError):  # the browser has moved on
            self.end_headers()
            self.wfile.write(reply.body)

    def log_message(self, format: str, *arguments: object) -> None:
        """Logs nothing, since a page's many requests would bury the address in the terminal."""
