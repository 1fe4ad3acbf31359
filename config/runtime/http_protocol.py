"""Uvicorn's HTTP, mended in three places.

- A request may offer to upgrade to something that we do not speak, as Java's client offers `h2c`.
  The parser then skips its body.
- A body sent in chunks has no Content-Length, so the REST framework takes it to be empty.
- Nothing limits a request's line and headers, which a socket keeps for as long as it is open.
"""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 32 * 1024  # as much as nginx lets through
SLICE_BYTES = 4 * 1024  # parsed at a time, which is how closely a head is measured


class HttpProtocol(HttpToolsProtocol):
    _head_bytes = 0  # parsed since the last head or piece of a body
    _body_bytes = 0

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        while data:
            piece, data = data[:SLICE_BYTES], data[SLICE_BYTES:]
            self._head_bytes += len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserError:
                return self.send_400_response("Invalid HTTP request received.")
            except httptools.HttpParserUpgrade as upgrade:
                if self._should_upgrade():
                    return self.handle_websocket_upgrade()
                if self._offers_another_protocol():
                    data = self._start_again_without_offer() + piece[upgrade.args[0] :] + data
            if self._head_bytes > MAX_HEAD_BYTES:
                return self.send_400_response("The request's headers are too large.")
        return None

    def on_headers_complete(self) -> None:
        self._head_bytes = self._body_bytes = 0
        if not self._offers_another_protocol():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        self._body_bytes += len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        if self._body_bytes and not self._has(b"content-length"):
            # In time for Django, since the gate holds a request back until its body is whole.
            self.headers.append((b"content-length", b"%d" % self._body_bytes))
        if not self._offers_another_protocol():
            super().on_message_complete()

    def _offers_another_protocol(self) -> bool:
        # The parser takes CONNECT for an upgrade too, with no header that we could leave out.
        return self.parser.should_upgrade() and self._has(b"upgrade") and not self._should_upgrade()

    def _has(self, header: bytes) -> bool:
        return any(name == header for name, _ in self.headers)

    def _start_again_without_offer(self) -> bytes:
        """Makes a new parser, and returns the request's head for it."""
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's has
        return b"\r\n".join([*lines, b"", b""])
