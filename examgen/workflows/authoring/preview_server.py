"""Serving a preview to a browser on this computer."""

import hashlib
import os
import re
import secrets
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs

from examgen.errors import ExamgenError
from examgen.workflows.authoring.preview import Preview

_LOOPBACK = "127.0.0.1"
# Any port is allowed, since a tunnel over ssh may change it.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_ADVICE = "Open the whole address that `examgen preview` printed"
_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; connect-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class PreviewServer(ThreadingTCPServer):
    """Listens on loopback, by default on a free port. `serve_forever` answers until `shutdown`."""

    daemon_threads = True
    # On Windows this option would let two programs share the port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, preview: Preview, port: int = 0) -> None:
        self.preview = preview
        # Other users of this computer can reach the port too.
        self.secret_path = f"/{secrets.token_urlsafe(16)}/"
        self.single_use_paths: dict[str, str] = {}
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            fix = "Give another --port, or none to take a free one."
            raise ExamgenError(f"port {port} cannot be used: {error.strerror}", fix) from None

    @property
    def url(self) -> str:
        """The page's address, which holds a secret."""
        return self._address(self.secret_path)

    def single_use_url(self) -> str:
        """Returns an address that leads to `url` once.

        It is for starting a browser, whose command line other users can read for as long as it runs.
        """
        path = f"/{secrets.token_urlsafe(16)}"
        self.single_use_paths[path] = self.secret_path
        return self._address(path)

    def _address(self, path: str) -> str:
        return f"http://{_LOOPBACK}:{self.server_address[1]}{path}"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    timeout = 30

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed.
            super().handle()

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        # A web site can point a name of its own at this address, and would then be allowed to read the key.
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, explain=_ADVICE)
        elif target := self.server.single_use_paths.pop(path, None):
            self.send_response(HTTPStatus.SEE_OTHER)
            self.send_header("Location", target)
            self.end_headers()
        elif not secrets.compare_digest(path.encode(), self.server.secret_path.encode()):
            self.send_error(HTTPStatus.NOT_FOUND, explain=_ADVICE)
        else:
            seeds = parse_qs(query).get("seed")
            self._send(self.server.preview.page(seeds[0] if seeds else None).html)

    def _send(self, html: str) -> None:
        content = html.encode("utf-8", "replace")
        version = f'"{hashlib.sha256(content).hexdigest()[:32]}"'
        is_new = self.headers.get("If-None-Match") != version
        self.send_response(HTTPStatus.OK if is_new else HTTPStatus.NOT_MODIFIED)
        for name, value in {**_HEADERS, "ETag": version, "Content-Length": str(len(content))}.items():
            self.send_header(name, value)
        self.end_headers()
        if is_new:
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, as the page asks several times a second."""
