"""With this folder on PYTHONPATH, a Python process runs ahead of the real clock.

The file CLOCK_FILE says by how many seconds, and may be changed while the process runs.
"""

import os
import threading
import time
from pathlib import Path

import time_machine

_file = Path(os.environ["CLOCK_FILE"])
_traveller = time_machine.travel(time.time()).start()


def _set(ahead):
    _traveller.move_to(time_machine.escape_hatch.time.time() + float(ahead))
    time.time()  # it starts to tick when it is first read
    return ahead


def _follow(ahead):
    while True:
        time.sleep(0.05)
        if (latest := _file.read_text()) != ahead:
            ahead = _set(latest)


def _start():
    threading.Thread(target=_follow, args=[_set(_file.read_text())], daemon=True).start()


_start()
os.register_at_fork(after_in_child=_start)  # a worker's children
