"""Games that have just been lost, which is where a search that prunes too much goes wrong."""

import random
from bisect import bisect
from itertools import accumulate, count

from games import rules
from games.engine import grading, solving
from games.engine.klondike.lines import to_layout
from solver.klondike.search import decide
from solver.verdict import Verdict
from tests.support.lines import start_of


def careless_line(start, chance, length=250):
    """Mostly the first move that seems to get on, and sometimes any."""
    position, line = start, []
    while len(line) < length and not position.is_won and (moves := rules.legal_moves(position)):
        eager = [
            move
            for move in moves
            if move.target in rules.FOUNDATIONS
            or move.source == rules.WASTE
            or rules.turns_a_card(position, move)
        ]
        usual = eager or moves[:1]
        line.append(chance.choice(usual if chance.random() < 0.85 else moves))
        position = rules.apply(position, line[-1])
    return tuple(line)


def verdict_on(position, positions=300_000):
    return decide(to_layout(position, rules.AutoHome.OFF), positions, None).verdict


def careless_game(variant, number):
    seed = f"turn{number}"
    return seed, careless_line(start_of(variant, seed), random.Random(number))


def first_lost(variant, seed, line):
    """After how many moves the solver first fails to win. 0 if it never wins, or never fails."""
    game = list(accumulate(line, rules.apply, initial=start_of(variant, seed)))
    turn = bisect(game, False, key=lambda each: verdict_on(each) is not Verdict.WINNABLE)
    return turn % len(game)


def wrong_turns(variant):
    for number in count():
        seed, line = careless_game(variant, number)
        if turn := first_lost(variant, seed, line):
            yield rules.replay(start_of(variant, seed), line[:turn])


def stuck_game(variant):
    """One that a quick look does not settle."""
    for seed in map(str, count(1)):
        start = start_of(variant, seed)
        line = grading.play(start, "casual")
        end = rules.replay(start, line)
        if rules.is_stuck(end, 20) is None and solving.is_stuck(end):
            break
    return seed, line
