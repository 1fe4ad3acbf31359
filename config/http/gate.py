"""What every HTTP request passes before it reaches Django."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from config.common import wire

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# Django gives each request a thread and a database connection. In a rush, such as the one at
# midnight, the rest wait here at no cost.
REQUESTS_AT_ONCE = 8


class Gate:
    """Refuses an oversized body as soon as it shows, and lets requests in a few at a time."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app
        self.turns = asyncio.Semaphore(REQUESTS_AT_ONCE)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # A slow client never holds a turn: the body is read before it, and sent after it.
        body = bytearray()
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            if len(body) > wire.MAX_BYTES:
                await _refuse(send)
                return
            if not message.get("more_body"):
                break

        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]
        unsent: list[Message] = []

        async def read() -> Message:
            # Django is never told of a hang-up, so a turn lasts as long as its thread's work.
            return unread.pop() if unread else await asyncio.Future[Message]()

        async def keep(message: Message) -> None:
            unsent.append(message)

        async with self.turns:
            await self.app(scope, read, keep)
        for message in unsent:
            await send(message)


async def _refuse(send: Send) -> None:
    refusal = wire.too_large()
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": wire.encode(refusal.body())})
