"""Has release 1 fill a database, and writes its dump and the replies that the release then gave.

This folder's scripts run on the release's code, commit f4ee7b9, and never on today's. In a checkout
of that commit, after `make setup`, run this once for each kind of database:

    .venv/bin/python PATH/TO/make.py
    DATABASE_URL=postgres://.../an_empty_database .venv/bin/python PATH/TO/make.py

The second needs `pg_dump`. Ids, codes and tokens are random, so each dump has its own replies.
Run it only to add to `story.py`: what the release stored does not change.
"""

import json
import lzma
import os
import subprocess
import tempfile
from datetime import timedelta
from pathlib import Path

import django
import time_machine
from django.core.management import call_command
from django.db import connection

SECRET_KEY = "the key that signed the sessions of release 1"


def main():
    from story import BEGINNING, NOW, Story

    from tests.support.api import PASSWORD

    later = NOW + timedelta(days=1)  # today's dailies have closed, and tomorrow's is open
    call_command("migrate", verbosity=0)
    with time_machine.travel(BEGINNING, tick=False) as clock:
        story = Story(clock)
        story.tell()
        write("sql", dump())  # before the reading, which leaves marks of its own
        replies = {"now": [*read(story), *read_answers(story)]}
        clock.move_to(later)
        replies["later"] = list(read(story))
    record = {
        "secret_key": SECRET_KEY,
        "password": PASSWORD,
        "now": NOW.isoformat(),
        "later": later.isoformat(),
        "headers": {name: caller.headers for name, caller in story.callers.items()},
        **story.notes,
        "replies": replies,
    }
    write("json", json.dumps(record, indent=1))


def read(story):
    """Asks for all that each caller has, and a visitor for all that anyone has."""
    from games.models import Daily, Game
    from leaderboards.leagues.models import League
    from leaderboards.races.models import Race

    dailies = [f"/dailies/{each.variant}/{each.date}" for each in Daily.objects.order_by("pk")]
    boards = [f"{daily}/leaderboard" for daily in dailies]
    seasons = ["2026-W48", "week", "2026-11", "month", "all-time"]
    standings = [f"/standings/{key}/{season}" for key in ("all", "emperor") for season in seasons]
    races = [f"/races/{race.code}" for race in Race.objects.order_by("pk")]
    calendars = ["/calendar/2026-11", "/calendar/2026-12"]
    league = League.objects.get().code

    for name, caller in story.callers.items():
        own = ["/me", "/me/export", "/me/stats", "/games", "/leagues"]
        if (games := caller.get("/games")).status_code != 200:
            yield reply(story, name, "/me")
            continue
        for game in games.json()["results"]:
            own += [f"/games/{game['id']}", f"/games/{game['id']}/replay"]
        if name in ("Ann.Lee", "bob", "cy_3"):
            own += [*dailies, *calendars, *races, f"/leagues/{league}"]
            own += [f"{path}?league={league}" for path in (*boards, standings[4])]
        yield from (reply(story, name, path) for path in (*own, *boards[2:5], standings[4]))

    public = [*dailies, *standings, *calendars, *races, *(f"{race}/chart" for race in races)]
    for query in ("order=moves", "order=time", "clean=true"):
        public += [f"{board}?{query}" for board in boards]
    public += [f"/players/{name}" for name in story.callers if " " not in name]
    public += [f"/games/{game.id}/replay" for game in Game.objects.order_by("started_at")]
    yield from (reply(story, "visitor", path) for path in public)


def read_answers(story):
    """Asks again for each hint and review, which come from the stored jobs and lines."""
    return [reply(story, *question) for question in story.questions]


def reply(story, name, path, body=None):
    response = story.callers[name].request("POST" if body else "GET", path, body)
    content = response.json()
    # An error's wording, and whether a racer is on line, are not stored data.
    if "error" in content:
        del content["error"]["message"]
    if path.startswith("/races/"):
        for racer in content.get("players", []):
            racer.pop("connected", None)
    request = {"caller": name, "path": path, "body": body}
    return {"request": request, "reply": {"status": response.status_code, "content": content}}


def dump():
    """Plain SQL, which the database's Python driver can run as one script."""
    if connection.vendor == "sqlite":
        return "\n".join(connection.connection.iterdump())
    options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000"]
    sql = subprocess.check_output(["pg_dump", *options, os.environ["DATABASE_URL"]], text=True)
    return "\n".join(line for line in sql.splitlines() if not line.startswith(("\\", "--")))


def write(suffix, text):
    path = Path(__file__).with_name(f"{connection.vendor}.{suffix}.xz")
    path.write_bytes(lzma.compress(text.encode()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            LONGWOOD_DATA_DIR=scratch,
            LONGWOOD_SECRET_KEY=SECRET_KEY,
            LONGWOOD_THROTTLE="off",
        )
        django.setup()
        main()
