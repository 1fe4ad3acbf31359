"""The gate, with the test as both the web server and Django, and then on a real server."""

import asyncio
import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from config.common.wire import MAX_BYTES
from config.http.gate import REQUESTS_AT_ONCE, Gate
from tests.config import loops
from tests.support.api import ok


class Echo:
    """An application that holds each request until it may answer, and then sends its body back."""

    def __init__(self):
        self.inside = 0
        self.may_answer = asyncio.Semaphore(0)

    async def __call__(self, scope, receive, send):
        self.inside += 1
        await self.may_answer.acquire()
        body = (await receive())["body"]
        self.inside -= 1
        if body == b"crash":
            raise RuntimeError
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": body})


class Request:
    def __init__(self, gate, body=b"", *, more_body=False, reads=True):
        self.incoming, self.reply, self.reads = asyncio.Queue(), [], reads
        self.write(body, more_body=more_body)
        self.task = asyncio.create_task(gate({"type": "http"}, self.incoming.get, self._take))

    def write(self, body, *, more_body=False):
        self.incoming.put_nowait({"type": "http.request", "body": body, "more_body": more_body})

    async def _take(self, message):
        if not self.reads:
            await asyncio.Future()  # as uvicorn does while its buffer is full
        self.reply.append(message)

    async def answer(self):
        await self.task
        return self.reply[0]["status"], self.reply[1]["body"]


async def settle():
    """Lets every task go as far as it can. None of them waits for a clock or a thread."""
    for _ in range(20):
        await asyncio.sleep(0)


def test_a_few_are_let_in_and_the_rest_follow_one_by_one():
    async def rush():
        gate = Gate(app := Echo())
        bodies = [b"%d" % number for number in range(3 * REQUESTS_AT_ONCE)]
        requests = [Request(gate, body) for body in bodies]
        for unanswered in range(len(requests), 0, -1):
            await settle()
            assert app.inside == min(unanswered, REQUESTS_AT_ONCE)
            app.may_answer.release()
        assert [await each.answer() for each in requests] == [(200, body) for body in bodies]

    loops.run(rush())


@pytest.mark.parametrize(
    "trouble",
    [{"more_body": True}, {"reads": False}, {"body": b"crash"}],
    ids=["slow to send", "slow to read", "crashed"],
)
def test_only_a_request_that_is_being_worked_on_holds_a_turn(trouble):
    async def pass_them():
        gate = Gate(app := Echo())
        app.may_answer = asyncio.Semaphore(100)
        troubled = [Request(gate, **trouble).task for _ in range(REQUESTS_AT_ONCE)]
        await settle()
        prompt = Request(gate, b"prompt")
        await settle()
        assert prompt.task.done()
        assert await prompt.answer() == (200, b"prompt")
        for task in troubled:
            task.cancel()
        await asyncio.gather(*troubled, return_exceptions=True)

    loops.run(pass_them())


def test_a_body_may_come_in_parts_and_be_as_large_as_the_limit():
    async def send():
        gate = Gate(app := Echo())
        app.may_answer.release()
        request = Request(gate, b"a", more_body=True)
        request.write(b"b" * (MAX_BYTES - 1))
        assert await request.answer() == (200, b"a" + b"b" * (MAX_BYTES - 1))

    loops.run(send())


def test_an_oversized_body_is_refused_before_its_end_and_without_a_turn():
    async def send():
        gate = Gate(Echo())
        busy = [Request(gate) for _ in range(REQUESTS_AT_ONCE)]
        request = Request(gate, b"a" * MAX_BYTES, more_body=True)
        request.write(b"b", more_body=True)
        await settle()
        assert request.task.done()
        assert not any(each.task.done() for each in busy)
        status, body = await request.answer()
        assert (status, json.loads(body)["error"]["code"]) == (413, "too_large")

    loops.run(send())


def test_a_real_server_serves_others_during_slow_uploads_and_cuts_them_short(server):
    with ExitStack() as stack:
        uploads = [
            stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=30)))
            for _ in range(REQUESTS_AT_ONCE + 1)
        ]
        for upload in uploads:
            upload.request("POST", "/api/v1/games", b"{", {"Content-Length": str(100 * MAX_BYTES)})
        assert ok(server.visitor().get("/variants"))
        for upload in uploads:
            upload.send(b" " * MAX_BYTES)
            assert upload.getresponse().status == 413
