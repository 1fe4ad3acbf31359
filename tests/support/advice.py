"""Asking for hints, reviews and analyses, where `worker` is the fixture that answers jobs."""

from tests.support.api import ok


def ask(player, game, **more):
    return player.post(f"/games/{game['id']}/hint", {"version": game["version"], **more})


def hint(player, game, worker, **more):
    response = ask(player, game, **more)
    if response.status_code == 202:
        worker()
        response = ask(player, response.json()["game"], **more)
    return ok(response)


def when_ready(player, path, worker):
    ok(player.get(path), 202)
    worker()
    return ok(player.get(path))


def review(player, game, worker):
    return when_ready(player, f"/games/{game['id']}/review", worker)


def analysis(player, game, worker):
    return when_ready(player, f"/games/{game['id']}/analysis", worker)
