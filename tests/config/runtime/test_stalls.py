"""A part goes silent or a lock is held, and one player's trouble is nobody else's."""

import os
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import httpx
import psycopg
import pytest

from tests.support.api import PASSWORD, ok, refusal
from tests.support.bystander import all_at_once, bystander, frozen
from tests.support.postgres import Cluster
from tests.support.server import Installation, wait_for

ATTEMPTS = """
import uuid
from accounts.sessions import PLAYER_KEY, SessionStore
from tests.support.deals import make_daily
daily = Daily.objects.first() or make_daily()
for _ in range(%d):
    player = Player.objects.create(user=User.objects.create(username=uuid.uuid4().hex[:20]))
    session = SessionStore()
    session[PLAYER_KEY] = player.pk
    session.create()
    game = Game.objects.create(player=player, deal=daily, mode="daily", is_attempt=True)
    print(session.session_key, game.id)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A web process, on a PostgreSQL of its own where the tests use one."""
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster()) if os.environ.get("DATABASE_URL") else None
        database = {"DATABASE_URL": cluster.url} if cluster else {}
        folder = tmp_path_factory.mktemp("stalls")
        # Rate limits are on where they are what calls Redis.
        throttle = "on" if cluster else "off"
        site = stack.enter_context(Installation(folder, LONGWOOD_THROTTLE=throttle, **database))
        site.cluster = cluster
        site.run("migrate")
        site.listen("web")
        yield site
        assert "Traceback" not in site.log, site.log


def attempts(site, count):
    """Players, each with a game at today's daily."""
    found = []
    for line in site.python(ATTEMPTS % count).splitlines():
        player = site.visitor()
        player.token, game = line.split()
        found.append((player, {"id": game, "version": 0}))
    return found


def by_socket(stack, player, game, **command):
    """A call that sends the command on an open socket, and returns the code of its refusal."""
    socket = stack.enter_context(player.socket(f"/games/{game['id']}"))
    socket.receive()
    return lambda: socket.ask({"version": 0, **command})["error"]["code"]


def by_rest(player, game, kind, **more):
    return lambda: refusal(player.command(game, kind, **more))[1]


@contextmanager
def locked(site, rows):
    with psycopg.connect(site.cluster.url) as connection:
        assert connection.execute(f"SELECT FROM {rows} FOR UPDATE").rowcount
        yield


@pytest.mark.servers
def test_redis_is_frozen_while_a_dozen_join_lobbies_and_sign_in(site):
    name = site.visitor().sign_up().username
    players = [player for player, _ in attempts(site, 14)]
    lobbies = [
        f"/races/{ok(host.post('/races', {'variant': 'elba'}), 201)['code']}"
        for host in players[:2]
    ]
    joins = [partial(each.post, f"{lobbies[n % 2]}/join") for n, each in enumerate(players[2:])]
    body = {"username": name, "password": PASSWORD}
    sign_ins = [partial(site.visitor().post, "/api/auth/app/v1/auth/login", body) for _ in range(4)]
    with site.visitor().socket(lobbies[0]) as lobby, bystander(site), frozen(site.redis.pid):
        assert {reply.status_code for reply in all_at_once(joins + sign_ins)} == {200}
        while len(lobby.receive()["race"]["players"]) < 7:
            pass
        assert httpx.get(f"{site.url}/healthz").json()["broker"] == "down"
    wait_for(lambda: httpx.get(f"{site.url}/healthz").json()["broker"] == "ok")


@pytest.mark.servers
def test_postgresql_is_frozen(site):
    crowd = attempts(site, 40)
    with ExitStack() as stack:
        calls = [by_rest(*each, "move", move="d") for each in crowd[:20]]
        calls += [by_socket(stack, *each, type="move", move="d") for each in crowd[20:]]
        probe = partial(httpx.get, f"{site.url}/healthz", timeout=60, verify=False)
        with site.cluster.frozen():
            for _ in range(2):  # as it freezes, and once that is known
                *codes, health = all_at_once([*calls, probe])
                assert (set(codes), health.status_code) == ({"unavailable"}, 503)
    wait_for(lambda: probe().is_success)
    for player, game in crowd:  # whether or not the first went in as the server thawed
        assert ok(player.command(game, "move", move="d"))["version"] == 1


@pytest.mark.servers
@pytest.mark.parametrize(
    ("rows", "count"),
    [("leaderboards_board", 40), ("games_game WHERE is_attempt", 8), ("accounts_player", 8)],
)
def test_endings_wait_on_a_lock(site, rows, count):
    (first, its_game), *crowd = attempts(site, count + 1)
    first.resign(its_game)  # which makes the board
    with ExitStack() as stack:
        calls = [by_rest(*each, "resign") for each in crowd[::2]]
        calls += [by_socket(stack, *each, type="resign") for each in crowd[1::2]]
        rows += " WHERE user_id IS NOT NULL" * (rows == "accounts_player")
        with bystander(site), locked(site, rows):
            assert set(all_at_once(calls)) == {"unavailable"}
    all_at_once([partial(player.resign, game) for player, game in crowd])
    assert all(ok(player.get("/dailies/emperor/today/leaderboard"))["me"] for player, _ in crowd)


def test_every_write_is_locked_out(site):
    crowd = attempts(site, 40)
    with ExitStack() as stack:
        calls = [by_rest(*each, "move", move="d") for each in crowd[:20]]
        calls += [by_socket(stack, *each, type="move", move="d") for each in crowd[20:]]
        if site.cluster:
            stack.enter_context(psycopg.connect(site.cluster.url)).execute(
                "LOCK games_step IN SHARE MODE"
            )
        else:
            database = sqlite3.connect(site.folder / "data" / "longwood.sqlite3")
            stack.enter_context(closing(database)).execute("BEGIN IMMEDIATE")
        assert set(all_at_once(calls)) == {"unavailable"}
        assert httpx.get(f"{site.url}/healthz", timeout=30).is_success
    all_at_once([partial(player.play, game, ["d"]) for player, game in crowd])
