"""Every claim that a reason makes, checked against a plain replay of the two lines."""

import random
from collections import Counter
from functools import cache, reduce
from itertools import pairwise
from typing import NamedTuple

import pytest

from games import rules
from games.engine import grading
from games.insight import reasons
from games.insight.reasons import says
from games.insight.reasons.damage import damage_done
from games.insight.reasons.gains import gains_over
from games.insight.reasons.tracing import Trace
from games.insight.stretches import up_to_a_card
from games.rules import DRAW
from tests.support.lines import start_of
from tests.support.pictures import position, with_unseen_cards_shuffled

NAMES = {each: name for name, each in vars(says).items() if isinstance(each, says.Wording)}


@pytest.mark.parametrize(
    ("piles", "played", "better", "kind", "words"),
    [
        (
            "9C 4D | KH 3S | 9H 5D",
            "t1-t0 d",
            "t0-f2 t2-f2 d",
            "covering",
            "The 3♠ covers the 4♦, which could have gone home. "
            "The better line sends 2 more cards home, starting with the 4♦.",
        ),
        ("8H", "d", "w-t0 d", "waste", "Drawing buries the 7♣, which could have gone on the 8♥."),
        (
            "KS / TH | JS | KC TH",
            "t2-t1 d",
            "t0-t1",
            "building",
            "That is the wrong 10♥: the one in pile 1 needed its place. "
            "The better line turns up the card under the 10♥.",
        ),
        ("KC 9H", "t0-t1 d", "d", "space", "The 9♥ fills a pile that could have stayed empty."),
    ],
)
def test_a_reason_is_told_in_whole_sentences(piles, played, better, kind, words):
    start = position("emperor", piles, home="3D", waste="7C", stock="KD KH")
    found = reasons.for_mistake(
        *(up_to_a_card(start, rules.parse_line(x)) for x in (played, better))
    )
    assert (found.kind, " ".join(claim.sentence for claim in found.claims)) == (kind, words)


class Seen(NamedTuple):
    """A card's move. `onto` is a card, "home" or "space"."""

    card: str
    source: str
    target: str
    onto: str
    turns: bool
    lay_on: tuple


class Replay:
    def __init__(self, play):
        self.start = now = play.start
        self.moves, self.first_is_draw = [], play.moves[0] == DRAW
        self.after_first = rules.apply(now, play.moves[0])
        for move in play.moves:
            if move != DRAW:
                there = now.face_up(move.target)
                onto = "home" if move.target[0] == "f" else there[-1] if there else "space"
                card, turns = now.face_up(move.source)[-move.size], rules.turns_a_card(now, move)
                lay_on = now.face_up(move.source)[: -move.size][-1:]
                self.moves.append(Seen(card, move.source, move.target, onto, turns, lay_on))
            if not (move == DRAW and now.unseen_stock):
                now = rules.play(now, move)
        self.end, self.turn = now, next((each for each in self.moves if each.turns), None)
        self.spaces = sum(not up for _, up in now.piles)
        turned = self.turn and rules.PILES[self.turn.source]
        self.piles = [up for index, (_, up) in enumerate(now.piles) if index != turned]
        self.from_waste = [each.card for each in self.moves if each.source == "w"]

    def puts(self, card, onto, source=None):
        return any(
            (each.card, each.onto) == (card, onto) and source in (None, each.source)
            for each in self.moves
        )

    def frees(self, card, under):
        return any((each.card, each.lay_on) == (card, (under,)) for each in self.moves)

    def hidden_under(self, move):
        return len(self.start.piles[rules.PILES[move.source]].down)

    def places_to_go(self):
        start, variant = self.start, self.start.variant
        unseen = [*start.stock[: start.unseen_stock], *(c for down, _ in start.piles for c in down)]
        fits = {card for up in self.piles if up for card in variant.builders[up[-1]]}
        return sum(card in fits or goes_home(self.end, card) for card in unseen)


def goes_home(now, card):
    return card in rules.legality.wanted_at_home(now)


def comes_up(now, card):
    tops = []
    for _ in range(60):
        tops += now.waste[-1:]
        now = rules.apply(now, DRAW) if now.can_draw else now
    return card in tops


def is_unplaced(now, card):
    """Some copy is neither home nor built on a card."""
    home = sum(now.face_up(name).count(card) for name in now.variant.foundation_names)
    pairs = [pair for up in now.piles for pair in pairwise(up.up)]
    built = sum(top == card and top in now.variant.builders[base] for base, top in pairs)
    return home + built < now.variant.packs


def harm_holds(name, a, b, c, number, bad, good):
    start, builders = bad.start, bad.start.variant.builders
    if name == "DRAW_BEFORE_TURN":
        unseen = [*start.stock, *(card for down, _ in start.piles for card in down)]
        might = any(a in builders[card] for card in unseen)
        return bad.first_is_draw and start.waste[-1] == a and good.turn and might
    if name.startswith(("DRAW", "ROW")):
        onto = {"HOME": "home", "BASE": b, "SPACE": "space"}.get(name.split("_")[1])
        in_row = [card for _, up in start.piles[: start.next_draw] for card in up]
        is_buried = a in in_row if name.startswith("ROW") else start.waste[-1] == a
        is_used = good.puts(a, onto) if onto else start.variant.redeals
        is_gone = onto or not comes_up(bad.after_first, a)
        return bad.first_is_draw and is_buried and is_used and is_gone
    if name == "LOOK_FIRST":
        return bad.moves[0].card == a and start.unseen_stock and start.variant.redeals
    move = bad.moves[0]
    if bad.first_is_draw or move.card != a:
        return False
    beneath, onto = start.face_up(move.target), move.onto
    checks = {
        "COVERS_HOME": lambda: b in beneath and good.puts(b, "home"),
        "COVERS_MOVE": lambda: b in beneath and good.puts(b, c),
        "COVERS_NEXT": lambda: onto == b and goes_home(bad.end, b),
        "TAKES_BASE": lambda: onto == b and good.puts(c, b),
        "TAKES_BASE_OF_TURN": lambda: onto == b and good.turn[::3] == (c, b),
        "USES_BASE": lambda: onto == b and c in builders[b] and c != a,
        "LEAVES_STOCK": lambda: (
            onto == b and c in builders[b] and a in bad.from_waste and a not in good.from_waste
        ),
        "SHIFTS_STOCK": lambda: comes_up(start, b) and not comes_up(bad.after_first, b),
        "BLOCKS_HIDDEN": lambda: onto == b and start.piles[rules.PILES[move.target]].down,
        "WRONG_TWIN": lambda: a in start.piles[number - 1].up and good.puts(a, onto),
        "WRONG_TWIN_WASTE": lambda: a in good.from_waste and good.puts(a, onto),
        "BETTER_HOME": lambda: onto != "home" and good.puts(a, "home"),
        "BETTER_BASE": lambda: good.puts(a, b) and onto != b,
        "BETTER_TWIN": lambda: (
            onto == b
            and move.target != f"t{number - 1}"
            and any(
                (each.card, each.target) == (a, f"t{number - 1}") and each.onto == b
                for each in good.moves
            )
        ),
        "SPACE_HAD_BASE": lambda: onto == "space" and good.puts(a, b),
        "SPACE_WAS_NEEDED": lambda: onto == "space" and good.puts(b, "space"),
        "SPACE_TO_UNCOVER": lambda: onto == "space" and good.puts(b, "space") and good.frees(b, c),
        "SPACE_TOO_SOON": lambda: onto == "space" and good.puts(b, "space"),
        "SPACE_OF_TURN": lambda: onto == "space" and good.turn[::3] == (b, "space"),
        "SPACE_FILLED": lambda: onto == "space" and good.spaces > bad.spaces,
        "HOME_WAS_BASE": lambda: onto == "home" and good.puts(b, a),
        "HOME_STILL_NEEDED": lambda: (
            onto == "home" and b in builders[a] and (good.turn or is_unplaced(good.end, b))
        ),
        "NEEDLESS_TAKE_BACK": lambda: move.source[0] == "f",
    }
    return checks[name]()


def gain_holds(name, a, b, number, other, bad, good):
    def covers(line):
        return sum(pair == (b, a) for up in line.piles for pair in pairwise(up))

    def depths():
        return good.hidden_under(good.turn), bad.hidden_under(bad.turn)

    more_home, turns = good.end.home - bad.end.home, good.turn and good.turn.card == a
    more_waste = good.from_waste[len(bad.from_waste) :]
    emptied = [
        up[0]
        for (_, up), now in zip(good.start.piles, good.end.piles, strict=True)
        if up and not now.up
    ]
    checks = {
        "WINS": lambda: good.end.is_won and not good.start.unseen,
        "EMPTIES": lambda: a in emptied and good.spaces > bad.spaces,
        "KEEPS_SPACE": lambda: good.spaces > bad.spaces,
        "TURNS": lambda: turns and not bad.turn,
        "TURNS_ANYWAY": lambda: (
            turns and bad.moves[0].card == b and b not in [each.card for each in good.moves]
        ),
        "TURNS_LAST": lambda: turns and depths()[0] == 1,
        "TURNS_DEEPER": lambda: turns and depths() == (number, other) and number > other,
        "TURNS_SHALLOWER": lambda: turns and depths()[0] < depths()[1],
        "WASTE_CARD": lambda: more_waste == [a],
        "WASTE_CARDS": lambda: (len(more_waste), more_waste[-1]) == (number, a),
        "STOCK_CARD": lambda: a in good.from_waste and a not in bad.from_waste,
        "SAVES_STOCK": lambda: a in bad.from_waste and a not in good.from_waste,
        "HOME_CARD": lambda: more_home == 1 and good.puts(a, "home"),
        "HOME_CARDS": lambda: more_home == number > 1 and good.puts(a, "home"),
        "UNCOVERS": lambda: a not in good.start.variant.builders[b] and covers(good) < covers(bad),
        "BRINGS_BACK": lambda: any(each.card == a and each.source[0] == "f" for each in good.moves),
        "MORE_PLACES": lambda: (good.places_to_go(), bad.places_to_go()) == (number, other),
    }
    return checks[name]()


def a_play(start, chance):
    """Random moves, up to one that shows a card."""
    now, line = start, ()
    while len(line) < 25 and (moves := rules.legal_moves(now)):
        line += (chance.choice(moves),)
        if rules.cards_shown(now, line[-1]):
            break
        now = rules.apply(now, line[-1])
    return up_to_a_card(start, line)


@cache
def pairs_of_plays(variant):
    chance, found = random.Random(variant), []
    for seed in "abcdef":
        now = start_of(variant, seed)
        for move in grading.play(now, "steady")[:120]:
            plays = [a_play(now, chance) for _ in range(2)]
            found += [plays] * (plays[0].moves != plays[1].moves and all(p.shows for p in plays))
            now = rules.apply(now, move)
    return found


@pytest.mark.slow
def test_every_claim_is_true_and_every_wording_is_tried():
    tried = Counter()
    for played, better in (pair for key in rules.VARIANTS for pair in pairs_of_plays(key)):
        lines, bad, good = (Replay(played), Replay(better)), Trace(played), Trace(better)
        for claim in damage_done(bad, good):
            a, b, c = (*claim.cards, None, None)[:3]
            assert harm_holds(NAMES[claim.wording], a, b, c, claim.number, *lines), claim.sentence
            tried[NAMES[claim.wording]] += "%" not in claim.sentence
        for claim in gains_over(good, bad):
            a, b = (*claim.cards, None, None)[:2]
            assert gain_holds(NAMES[claim.wording], a, b, *claim[2:], *lines), claim.sentence
            tried[NAMES[claim.wording]] += "%" not in claim.sentence
        assert all("%" not in each.sentence for each in reasons.for_moment(better, played))
    assert set(NAMES.values()) - set(+tried) == {"WINS", "RATED_HIGHER", "SHIFTS_STOCK"}


@pytest.mark.parametrize("variant", rules.VARIANTS)
def test_no_reason_depends_on_an_unseen_card(variant):
    shuffler = random.Random(0)
    for plays in pairs_of_plays(variant)[::8]:
        other = with_unseen_cards_shuffled(plays[0].start, shuffler)
        moved = [play._replace(start=other) for play in plays]
        assert reasons.for_mistake(*moved) == reasons.for_mistake(*plays)


def test_a_card_played_from_three_can_put_another_out_of_reach():
    start = position("klondike-three", "8S | QC / 4C | 6S", waste="KD KH 2D 7H", stock="9C 5H 3S")
    start = start._replace(is_redealt=True)
    played, better = (rules.parse_line(x) for x in ("w-t0", "d d d d w-t2 t1-t2"))
    [claim, *_] = damage_done(*(Trace(up_to_a_card(start, x)) for x in (played, better)))
    lines = (Replay(up_to_a_card(start, x)) for x in (played, better))
    assert harm_holds(NAMES[claim.wording], *claim.cards, None, 0, *lines)
    assert claim.sentence == "Playing the 7♥ shifts the stock, and the 5♥ no longer comes up."


def test_a_missed_win_is_told_as_that():
    start = position("deauville", "KS | QS | KH", home="KC KC KD KD KH QH KS JS")
    played, better = (rules.parse_line(x) for x in ("t0-t3", "t1-f7 t0-f7 t2-f5"))
    assert reduce(rules.play, better, start).is_won
    found = reasons.for_mistake(up_to_a_card(start, played), up_to_a_card(start, better))
    assert (found.kind, [claim.wording for claim in found.claims]) == ("ending", [says.WINS])
