"""With this folder on PYTHONPATH, a Python process starts with its clock stopped at STOPPED_AT."""

import os
from datetime import datetime

import time_machine

time_machine.travel(
    datetime.fromisoformat(os.environ["STOPPED_AT"]).timestamp(), tick=False
).start()
