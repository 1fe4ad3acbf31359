"""Collects a web process's garbage in steps too short for a player to feel.

Python collects when the number of objects has grown. But a move replaces about as many as it makes,
so with thousands of games seconds' worth gather unnoticed, and then stop every socket for 100 ms.
And one look through all that 5,000 games hold would stop them for over half a second.

So young objects are collected by the clock. Older ones are collected once there are enough of them,
and those that survive are frozen, which takes them out of later collections. A frozen object is
still freed when its last reference goes, as all of a closed socket's are. Only a cycle is left
behind, and a complete collection waits until there are far more of those than the sockets explain.
"""

import gc
import sys
import threading
import time

from prometheus_client import REGISTRY

YOUNG_EVERY_SECONDS, OLD_EVERY_SECONDS, COMPLETE_EVERY_SECONDS = 0.2, 1, 600
GENERATIONS = range(3)
OLD_AT_ONCE = 15_000  # objects
GROWTH = 1.25  # that the heap is allowed, besides
BLOCKS_A_SOCKET = 1000  # of memory, which is about twice what an open game has


def collect_steadily() -> None:
    """Call it once the application is loaded."""
    gc.disable()
    gc.freeze()
    threading.Thread(target=_collect, name="garbage", daemon=True).start()


def _collect() -> None:
    kept = sys.getallocatedblocks()
    while True:
        for _ in range(round(COMPLETE_EVERY_SECONDS / OLD_EVERY_SECONDS)):
            for _ in range(round(OLD_EVERY_SECONDS / YOUNG_EVERY_SECONDS)):
                time.sleep(YOUNG_EVERY_SECONDS)
                gc.collect(1)
            collect_the_old()
        kept = collect_all_if_overgrown(kept, REGISTRY.get_sample_value("longwood_sockets") or 0)


def collect_the_old() -> None:
    # Counted within one call, so that no other thread runs while a list holds its objects. One that
    # was half way through making a tuple would fail with a SystemError.
    if sum(map(len, map(gc.get_objects, GENERATIONS))) > OLD_AT_ONCE:
        gc.collect()
        gc.freeze()


def collect_all_if_overgrown(kept: int, sockets: float) -> int:
    """`kept` is the heap's size, in blocks, when it was last known to be lean. Returns the next."""
    size = sys.getallocatedblocks()
    if size <= GROWTH * kept + BLOCKS_A_SOCKET * sockets:
        return min(kept, size)
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    return sys.getallocatedblocks()
