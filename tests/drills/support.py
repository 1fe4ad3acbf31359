"""Games with mistakes in them, and plays to try at their drills."""

import random

from drills import tries
from drills.models import Drill
from games import rules
from games.insight.stretches import Play, shows_a_card
from tests.support.advice import analysis
from tests.support.deals import winning_deal

SEED, _ = winning_deal("emperor")
DRAWS = ["d"] * 12


def careless(player, **how):
    return player.resign(player.play(player.start(**how or {"seed": SEED}), DRAWS))


def drills_from(game):
    """The costliest first."""
    return sorted(Drill.objects.filter(game=game["id"]), key=lambda each: -each.mistake["cost"])


def drills_from_a_game(player, worker, **how):
    game = careless(player, **how)
    analysis(player, game, worker)
    return drills_from(game)


def send(player, drill, moves):
    return player.post(f"/drills/{drill.id}/try", {"moves": list(map(str, moves))})


def verdict(player, drill):
    return player.get(f"/drills/{drill.id}/try")


def random_plays(drill, count):
    """Different ones, each up to a card, that only the judge can tell to be good or bad."""
    dice, found = random.Random(1), {}
    for _ in range(50 * count):
        position, line = drill.position, ()
        while moves := rules.legal_moves(position):
            line += (move := dice.choice(moves),)
            if shows_a_card(position, move):
                if tries._plain_verdict(drill, Play(drill.position, line, True)) == "waiting":
                    found.setdefault(rules.apply(position, move), list(map(str, line)))
                break
            position = rules.apply(position, move)
    return list(found.values())[:count]
