"""Asynchronous code in a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine):
    """Runs it on a thread, since Playwright may have an event loop running in this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, 30)).result()
