"""A real installation whose clock runs, and can be put forward."""

import time
from datetime import datetime
from pathlib import Path

from tests.support.server import Installation, wait_for

# A Sunday and the last of its month, so that midnight ends both seasons too.
SUNDAY, MONDAY = "2027-01-31", "2027-02-01"


class Overnight(Installation):
    """It begins on Sunday at 23:00."""

    def __init__(self, folder, **settings):
        clock = str(Path(__file__).with_name("clock"))
        super().__init__(folder, PYTHONPATH=clock, CLOCK_FILE=str(folder / "clock"), **settings)
        self.set_clock(f"{SUNDAY}T23:00")

    def set_clock(self, moment):
        """Every process follows within a moment."""
        ahead = datetime.fromisoformat(f"{moment}Z").timestamp() - time.time()
        draft = self.folder / "clock.draft"
        draft.write_text(str(ahead))
        draft.replace(self.env["CLOCK_FILE"])

    def wait_until_closed(self, day):
        wait_for(lambda: self.visitor().get(f"/dailies/emperor/{day}").json()["seed"])

    def wait_until_today_is(self, day):
        wait_for(lambda: self.visitor().get("/dailies/emperor/today").json()["date"] == day)
