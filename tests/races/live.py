"""Races on a real server, whose workers prove the deals."""

from tests.support.api import ok
from tests.support.server import wait_for


def start(host, code):
    def started():
        response = host.post(f"/races/{code}/start")
        return response.status_code != 503 and ok(response)

    return wait_for(started)


def solution(server, code):
    return server.python(f"print(Race.objects.get(code='{code}').deal.solution)").split()


def hear(socket, is_awaited):
    """The first race from the socket that passes the test."""
    while not is_awaited(race := socket.receive()["race"]):
        pass
    return race


def column(race, name):
    return [player[name] for player in race["players"]]
