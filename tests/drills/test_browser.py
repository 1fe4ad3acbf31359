"""The browser, with no hidden card and its own auto home, can play every drill's better line."""

import pytest

from drills.models import Drill
from games import rules
from games.engine import grading
from games.play.variant_view import variant_view
from tests.drills.support import drills_from
from tests.frontend.node import needs_node, run
from tests.support.advice import analysis
from tests.support.api import ok

pytestmark = [needs_node, pytest.mark.slow, pytest.mark.any_storage]


def play_badly(player, variant, seed, auto_home):
    """As the weakest bot does. The moves that auto home makes for it are not sent."""
    line = grading.play(rules.deal(variant, seed), "beginner", auto_home=auto_home)
    game = player.start(variant=variant.key, seed=seed)
    game = ok(player.command(game, "auto", auto_home=auto_home.value))
    while game["moves"] < len(line):
        game = player.play(game, [str(line[game["moves"]])], auto_home=auto_home.value)
    return player.resign(game) if game["status"] == "playing" else game


@pytest.mark.parametrize("key", ["emperor", "deauville", "elba", "klondike", "klondike-three"])
def test_the_better_line_can_be_played_and_passes(member, worker, key):
    variant, given = rules.VARIANTS[key], []
    for seed, auto_home in enumerate([*rules.AutoHome] * 2, 1):
        analysis(member, game := play_badly(member, variant, str(seed), auto_home), worker)
        for drill in drills_from(game):
            path, better = f"/drills/{drill.id}", drill.mistake["better"]
            shown = ok(member.get(path))
            given.append({"drill": shown, "variant": variant_view(variant), "better": better})
            played = member.post(f"{path}/try", {"moves": drill.mistake["played"]})
            assert not played.json().get("passed")
            assert ok(member.post(f"{path}/try", {"moves": better}))["passed"]
    assert Drill.objects.exists()
    run("better-lines.js", given)
