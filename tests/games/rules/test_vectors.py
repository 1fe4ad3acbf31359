"""The engine against an independent implementation of the rules."""

import pytest

from games import rules
from tests.support.deals import VECTORS

TREES = [
    (variant, seed, counts)
    for variant, seeds in VECTORS["move_tree_counts"].items()
    for seed, counts in seeds.items()
]


def count_lines(position, depth):
    if depth == 0:
        return 1
    return sum(
        count_lines(rules.play(position, move), depth - 1) for move in rules.legal_moves(position)
    )


def seen(position):
    return {
        "tableau": [{"down": len(down), "up": list(up)} for down, up in position.piles],
        "foundations": [(position.face_up(name) or [None])[-1] for name in rules.FOUNDATIONS],
        "stock": len(position.stock),
        "waste": list(position.waste),
        "legal": sorted(map(str, rules.legal_moves(position))),
    }


@pytest.mark.parametrize("seed", VECTORS["shuffles"])
def test_shuffles(seed):
    assert " ".join(rules.shuffle(seed)) == VECTORS["shuffles"][seed]


@pytest.mark.parametrize(("variant", "seed", "counts"), TREES)
def test_move_tree_counts(variant, seed, counts):
    start = rules.deal(rules.VARIANTS[variant], seed)
    assert [count_lines(start, depth) for depth in (1, 2, 3, 4)] == counts


@pytest.mark.parametrize("game", VECTORS["games"], ids=lambda game: game["variant"])
def test_whole_games(game):
    start = rules.deal(rules.VARIANTS[game["variant"]], game["seed"])
    line = rules.parse_line(game["moves"])
    for played, expected in game["after"].items():
        assert seen(rules.replay(start, line[: int(played)])) == expected
    assert rules.replay(start, line).is_won == game["wins"]
