"""Collects a web process's garbage in steps too short for a player to feel.

Python collects when the number of objects has grown. But a move replaces about as many as it makes,
so with thousands of games seconds' worth gather unnoticed, and then stop every socket for 100 ms.
"""

import gc
import sys
import threading
import time

EVERY_SECONDS = 0.2
GROWTH = 1.5  # of the heap, before all of it is looked through


def collect_steadily() -> None:
    """Call it once the application is loaded, since all that exists by then is kept for good."""
    gc.disable()
    gc.freeze()
    threading.Thread(target=_collect, name="garbage", daemon=True).start()


def _collect() -> None:
    least = sys.getallocatedblocks()
    while True:
        for _ in range(10):  # since measuring the heap takes a while too
            time.sleep(EVERY_SECONDS)
            gc.collect(1)
        least = min(least, blocks := sys.getallocatedblocks())
        if blocks > GROWTH * least:
            gc.collect()
            least = sys.getallocatedblocks()
