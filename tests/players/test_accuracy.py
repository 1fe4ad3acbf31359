"""A profile's accuracy in each game, against what it was before."""

import pytest

from games.models import Game
from tests.frontend.reading import words
from tests.support.api import ok


def add_games(player, variant, *analyses):
    for accuracy, decisions in analyses:
        game = player.resign(player.play(player.start("random", variant), ["d"]))
        Game.objects.filter(pk=game["id"]).update(accuracy=accuracy, decisions=decisions)


@pytest.mark.parametrize(
    ("analyses", "trend", "said"),
    [
        ([(10, 600), (50, 600), (60, 200), (75, 400)], (70, 50), "70 up from 50"),
        ([(80, 150), (70, 600)], (70, 80), "70 down from 80"),
        ([(70, 150), (70, 600)], (70, 70), "70 as before"),
        ([(10, 149), (70, 600)], (70, None), "70 Klondike"),
        ([(70, 20), (71, 20)], (71, None), "71 Klondike"),
    ],
)
def test_each_game_has_its_own(member, client, analyses, trend, said):
    add_games(member, "emperor", *analyses)
    add_games(member, "klondike", (5, 40))
    found = {each["variant"]: each["accuracy"] for each in ok(member.get("/me/stats"))["variants"]}
    assert (found["emperor"]["recent"], found["emperor"]["earlier"]) == trend
    assert (found["klondike"], found["elba"]) == ({"recent": 5, "earlier": None}, None)
    assert f"Recent accuracy{said}" in words(client.get(f"/players/{member.username}"))
