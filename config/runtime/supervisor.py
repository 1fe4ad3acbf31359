"""Runs `longwood` commands as child processes: restarts any that dies, and ends them all with it.

Run as a module, this is the child's side.
"""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence

from django.core.management import execute_from_command_line

GRACE_SECONDS = 3
LEAST_SECONDS_BETWEEN_STARTS = 10  # so that a child that cannot start does not take a whole core

logger = logging.getLogger(__name__)


def supervise(commands: Sequence[Sequence[str]]) -> None:
    """Returns on SIGINT, SIGTERM or SIGHUP, once every child has ended."""
    stopping: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, frame: stopping.append(received))

    children = [_start(command) for command in commands]
    started = [time.monotonic() for _ in commands]
    try:
        while not stopping:
            for index, command in enumerate(commands):
                is_due = time.monotonic() > started[index] + LEAST_SECONDS_BETWEEN_STARTS
                if (code := children[index].poll()) is not None and is_due:
                    logger.warning("`%s` ended with %s; restarting it.", " ".join(command), code)
                    children[index].communicate()
                    children[index], started[index] = _start(command), time.monotonic()
            time.sleep(0.5)
    finally:
        _stop(children)


def _start(command: Sequence[str]) -> subprocess.Popen[bytes]:
    # -P keeps the current folder off the import path. In a group of its own, the child does
    # not get the terminal's Ctrl-C as well as our order to stop.
    arguments = [sys.executable, "-P", "-u", "-m", __name__, *command]
    return subprocess.Popen(arguments, stdin=subprocess.PIPE, process_group=0)


def _stop(children: list[subprocess.Popen[bytes]]) -> None:
    for child in children:
        child.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        try:
            child.wait(deadline - time.monotonic())
        except subprocess.TimeoutExpired:
            child.kill()  # a worker in mid-proof, which loses nothing that cannot be redone
            child.wait()


def _end_with_parent() -> None:
    """Standard input closes when the parent ends, even by SIGKILL."""
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(GRACE_SECONDS)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    execute_from_command_line(["longwood", *sys.argv[1:]])
