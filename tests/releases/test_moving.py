"""Moving from SQLite to PostgreSQL, by the commands in docs/operations.md."""

import json
import lzma
import sqlite3
from contextlib import closing

import pytest

from tests.releases.stored import FOLDER, Upgraded

DUMP = "dumpdata --natural-foreign --exclude contenttypes --exclude auth.permission --format jsonl"


def dumped(site):
    site.run(*DUMP.split(), "--output", site.folder / "all.jsonl")
    with (site.folder / "all.jsonl").open() as lines:
        return sorted(json.dumps(json.loads(line), sort_keys=True) for line in lines)


@pytest.mark.servers
def test_every_row_arrives_as_it_was_with_packed_games_among_them(tmp_path_factory):
    old = Upgraded(tmp_path_factory.mktemp("sqlite"))
    del old.env["DATABASE_URL"]
    (old.folder / "data").mkdir()
    with closing(sqlite3.connect(old.folder / "data" / "longwood.sqlite3")) as database:
        database.executescript(lzma.decompress((FOLDER / "sqlite.sql.xz").read_bytes()).decode())
    old.run("migrate")
    assert old.python("from games.play.step_log import *; print(pack_finished(10))") == "10"
    rows = dumped(old)

    with Upgraded(tmp_path_factory.mktemp("postgresql")) as new:
        new.run("migrate")
        new.run("loaddata", old.folder / "all.jsonl")
        assert dumped(new) == rows
