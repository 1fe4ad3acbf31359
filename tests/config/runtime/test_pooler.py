"""Behind a real PgBouncer in transaction mode, set up as the manual says."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.support.api import ok
from tests.support.deals import winning_deal
from tests.support.postgres import USER
from tests.support.server import Installation, free_port, stop, wait_for

SETTINGS = """
[databases]
* = host={url.hostname} port={url.port} user={url.username} {password}
[pgbouncer]
pool_mode = transaction
ignore_startup_parameters = options
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
; So that one client's transactions never stay on one connection by luck.
server_round_robin = 1
"""


@contextmanager
def pgbouncer(database_url):
    """Gives the URL of the same database by way of it."""
    url, port = urlsplit(database_url), free_port()
    password = f"password={url.password}" if url.password else ""
    with tempfile.TemporaryDirectory() as folder:
        settings, log = Path(folder, "pgbouncer.ini"), Path(folder, "log")
        settings.write_text(SETTINGS.format(url=url, port=port, password=password))
        Path(folder).chmod(0o755)
        with log.open("w") as output:
            process = subprocess.Popen(["/usr/sbin/pgbouncer", settings], user=USER, stderr=output)
        try:
            wait_for(lambda: "process up" in log.read_text(), seconds=30)
            yield url._replace(netloc=f"{url.username}@127.0.0.1:{port}").geturl()
        finally:
            stop(process)


@pytest.fixture
def site(tmp_path):
    """Migrated behind one PgBouncer, and run behind another, as an hour renews its connections."""
    with Installation(tmp_path) as site:
        direct = site.env["DATABASE_URL"]
        with pgbouncer(direct) as site.env["DATABASE_URL"]:
            site.run("migrate")
        with pgbouncer(direct) as site.env["DATABASE_URL"]:
            site.listen("web")
            yield site


@pytest.mark.servers
def test_it_migrates_plays_and_exports_with_jit_off(site):
    with psycopg.connect(site.env["DATABASE_URL"]) as connection:
        assert connection.execute("SHOW jit").fetchone() == ("off",)

    seed, line = winning_deal()
    player = site.visitor().sign_up()
    game = player.start(seed=seed)
    with player.socket(f"/games/{game['id']}") as table:
        assert table.play(table.receive()["game"], line)["status"] == "won"
    assert [each["id"] for each in ok(player.get("/me/export"))["games"]] == [game["id"]]
    assert game["id"] in site.run("dumpdata", "games.Game")  # which iterates over its rows
    assert "Traceback" not in site.log
