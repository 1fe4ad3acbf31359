"""Collects a web process's garbage in steps too short for a player to feel.

Python collects when the number of objects has grown. But a move replaces about as many as it makes,
so with thousands of games seconds' worth gather unnoticed, and then stop every socket for 100 ms.
"""

import gc
import sys
import threading
import time

EVERY_SECONDS = 0.2
# Looking through the whole heap stops 5,000 games for over half a second. So it is done at most
# this often, and only if the heap has grown by this much since the last time.
FULL_EVERY_SECONDS, GROWTH = 600, 1.25


def collect_steadily() -> None:
    """Call it once the application is loaded, since all that exists by then is kept for good."""
    gc.disable()
    gc.freeze()
    threading.Thread(target=_collect, name="garbage", daemon=True).start()


def _collect() -> None:
    kept = sys.getallocatedblocks()
    while True:
        for _ in range(round(FULL_EVERY_SECONDS / EVERY_SECONDS)):
            time.sleep(EVERY_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()
