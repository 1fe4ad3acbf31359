"""Signs up, plays today's Emperor daily, and reads its rank.

    python examples/play_daily.py http://127.0.0.1:8000 NAME

It sends a few cards home and resigns, so it will not trouble the leaders.
"""

import json
import secrets
import sys
import time
from typing import Any

import httpx
from websockets.sync.client import connect

SECONDS_A_MOVE = 0.04  # within the limit of 30 commands a second
ENOUGH_HOME = 10  # from 20 on, a result at a program's pace is held for a fair-play review


def call(server: httpx.Client, method: str, path: str, body: object = None) -> Any:
    """A request, sent again for as long as the server says when to."""
    while (response := server.request(method, path, json=body)).status_code in (429, 503):
        time.sleep(int(response.headers["Retry-After"]))
    if response.is_error:
        sys.exit(response.text)
    return response.json()


def choose(game: dict[str, Any]) -> dict[str, str]:
    useful = [move for move in game["legal"] if "-f" in move] or (["d"] if game["stock"] else [])
    if useful and game["home"] < ENOUGH_HOME:
        return {"type": "move", "move": useful[0]}
    return {"type": "resign"}


def play(address: str, token: str) -> None:
    with connect(address, additional_headers={"X-Session-Token": token}) as socket:
        for message in map(json.loads, socket):
            if message["type"] == "error":
                sys.exit(message["error"]["message"])
            if message["type"] == "game":
                game = message["game"]
                if game["status"] != "playing":
                    return
                time.sleep(SECONDS_A_MOVE)
                socket.send(json.dumps({**choose(game), "version": game["version"]}))


def main(url: str, username: str) -> None:
    server = httpx.Client(base_url=url, timeout=30)
    account = {"username": username, "password": secrets.token_urlsafe()}
    token = call(server, "POST", "/api/auth/app/v1/auth/signup", account)["meta"]["session_token"]
    server.headers["X-Session-Token"] = token

    game = call(server, "POST", "/api/v1/games", {"variant": "emperor", "mode": "daily"})
    play(f"ws{url.removeprefix('http')}/ws/v1/games/{game['id']}", token)

    board = call(server, "GET", f"/api/v1/dailies/emperor/{game['date']}/leaderboard")
    me = board["me"]
    print(f"{username} is ranked {me['rank']} of {board['total']}, with {me['home']} home.")


if __name__ == "__main__":
    main(*sys.argv[1:])
