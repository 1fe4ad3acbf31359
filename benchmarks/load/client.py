"""The least that speaks to the server, so that the load takes little of the machine from it."""

import asyncio
from typing import Any

import orjson

HOST = "127.0.0.1"
_NO_MASK = bytes(4)


class Socket(asyncio.Protocol):
    """A websocket with one message in flight."""

    transport: asyncio.Transport
    messages = 0  # that have come, asked for or not

    def __init__(self) -> None:
        self._unread = b""
        self._has_shaken_hands = False
        self._reply: asyncio.Future[bytes] = asyncio.Future()

    @classmethod
    async def open(cls, port: int, path: str, token: str) -> "Socket":
        """Returns once the server's first message has come."""
        socket = cls()
        loop = asyncio.get_running_loop()
        socket.transport, _ = await loop.create_connection(lambda: socket, HOST, port)
        upgrade = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        )
        socket.transport.write(_head("GET", path, token, upgrade))
        _check(await socket._reply)
        return socket

    async def ask(self, message: dict[str, Any]) -> None:
        self._reply = asyncio.Future()
        self._write(0x81, orjson.dumps(message))
        _check(await self._reply)

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._has_shaken_hands:
            _, blank_line, data = data.partition(b"\r\n\r\n")
            self._has_shaken_hands = bool(blank_line)
        while len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            kind, payload, data = data[0], data[start : start + size], data[start + size :]
            if kind == 0x89:
                self._write(0x8A, payload)  # the pong for a ping
                continue
            self.messages += 1
            if not self._reply.done():
                self._reply.set_result(payload)
        self._unread = data

    def connection_lost(self, error: Exception | None) -> None:
        if not self._reply.done():
            self._reply.set_exception(ConnectionError("The socket closed."))

    def _write(self, kind: int, payload: bytes) -> None:
        self.transport.write(bytes([kind, 0x80 | len(payload)]) + _NO_MASK + payload)


async def post(port: int, path: str, token: str, message: dict[str, Any]) -> dict[str, Any]:
    body = orjson.dumps(message)
    reader, writer = await asyncio.open_connection(HOST, port)
    headers = f"Content-Length: {len(body)}\r\nConnection: close\r\n"
    writer.write(_head("POST", path, token, headers) + body)
    head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if not head.startswith(b"HTTP/1.1 2"):
        raise ConnectionError(head[:12] + reply[:200])
    answer: dict[str, Any] = orjson.loads(reply)
    return answer


def _head(method: str, path: str, token: str, more: str) -> bytes:
    headers = f"Host: {HOST}\r\nX-Session-Token: {token}\r\n{more}"
    return f"{method} {path} HTTP/1.1\r\n{headers}\r\n".encode()


def _check(reply: bytes) -> None:
    if reply.startswith(b'{"type":"error"'):
        raise ConnectionError(reply[:200])
