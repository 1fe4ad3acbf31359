"""What the moves so far suggest about each card that is about to be seen for the first time.

A player who knows the card prepares for it. Every clue is computed without reading the card, which
is what makes the evidence sound.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine import grading
from games.insight.fits import INDEX, Vector, fits_in
from games.insight.stretches import Turn, shows_a_card, up_to_a_card
from games.rules import DRAW, PACK, PILES, AutoHome, Card, Move, Position, apply

DECAYS = np.array([[0.5], [0.85]])  # of two moving averages, for each card shown

# Where a hidden card lies: its pile, or -1 for the stock, and how many cards lie there with it.
Slot: TypeAlias = tuple[int, int]


class Reveal(NamedTuple):
    """A card seen for the first time. The arrays have a row for each card of one pack."""

    version: int  # of the position from which it was shown
    card: int
    unseen: Vector  # how many of each it might have been
    clues: NDArray[np.float32]


def reveals_in(turns: Iterable[Turn]) -> Iterator[Reveal]:
    """`turns` run from the deal, in the order played, and include those that were undone."""
    observer = None
    for turn in turns:
        observer = observer or Observer(turn.position)
        position = turn.position
        for move in turn.moves:
            if shows_a_card(position, move):
                yield from observer.watch(turn, position, move)
            position = apply(position, move)


class Observer:
    """Sees what the player sees, and remembers how they have played."""

    def __init__(self, start: Position) -> None:
        # The guessers learned from these clues, which stay the same when the judge improves.
        self._judge = cache(partial(grading.judge_of, start, as_a_bot=True))
        self._hidden = set(_slots(start))
        self._unseen = np.array([start.variant.cards.count(card) for card in PACK], float)
        for card in (card for pile in start.piles for card in pile.up):
            self._unseen[INDEX[card]] -= 1
        self._last = start  # as the latest card was shown
        self._ages = np.zeros(len(start.piles))  # cards shown since each pile last changed
        self._averages = np.zeros((3, len(DECAYS), len(PACK)))

    def watch(self, turn: Turn, position: Position, move: Move) -> Iterator[Reveal]:
        after = apply(position, move)
        shown = [(slot, card) for slot, card in _shown(position, move) if slot in self._hidden]
        changed = np.array([a != b for a, b in zip(position.piles, self._last.piles, strict=True)])
        self._ages = (self._ages + 1) * ~changed
        if shown:
            judged = self._judges_clues(position, move, turn.auto_home)
        for slot, card in shown:
            row_place = len(position.stock) - slot[1] if move == DRAW else 0
            fits = fits_in(position, move, self._last, self._ages, row_place)
            clues = np.vstack([fits, judged]).T.astype(np.float32)
            yield Reveal(turn.version, INDEX[card], self._unseen.copy(), clues)
            self._hidden.remove(slot)
            self._unseen[INDEX[card]] -= 1
        self._last = after

    def _judges_clues(self, position: Position, move: Move, auto_home: AutoHome) -> Vector:
        """How good each card would be, and how much better than after the judge's own play."""
        good = better = np.zeros(len(PACK))
        odds = regret = 0.0
        agrees = False
        if len(_shown(position, move)) == 1:
            judge = self._judge(auto_home)
            good, odds = self._centred(judge.prospects(position, move))
            own = up_to_a_card(self._last, judge.choose(self._last, with_care=False))
            stop, last = own.before_last, own.moves[-1:]
            agrees = last == (move,) and stop == position
            if own.shows and not agrees and len(other := _shown(stop, *last)) == 1:
                theirs, their_odds = self._centred(judge.prospects(stop, *last))
                regret = np.clip(their_odds - odds, -2, 2)
                if other[0][0] == _shown(position, move)[0][0]:
                    better = good - theirs
        # The moving averages catch moves that prepare for a card several turns ahead.
        averages, is_draw = self._averages.copy(), move == DRAW
        self._averages[0] = DECAYS * averages[0] + better
        self._averages[1 + is_draw] = DECAYS * averages[1 + is_draw] + (1 - DECAYS) * good
        for_all = np.outer([odds / 3, regret, agrees], np.ones(len(PACK)))
        return np.vstack([good, 2 * better, *averages, for_all])

    def _centred(self, prospects: Mapping[Card, float]) -> tuple[Vector, float]:
        """Each card's log of the odds, less the mean for the unseen cards; and that mean."""
        odds = np.clip([prospects.get(card, 0.0) for card in PACK], -8, 8)
        mean = float(np.average(odds, weights=self._unseen))
        return np.clip(odds - mean, -2, 2) * (self._unseen > 0), mean


def _slots(position: Position) -> Iterator[Slot]:
    yield from ((-1, count + 1) for count in range(len(position.stock)))
    for index, pile in enumerate(position.piles):
        yield from ((index, count + 1) for count in range(len(pile.down)))


def _shown(position: Position, move: Move) -> list[tuple[Slot, Card]]:
    if move == DRAW:
        drawn = position.stock[: position.next_draw]
        return [((-1, len(position.stock) - place), card) for place, card in enumerate(drawn)]
    down = position.piles[PILES[move.source]].down
    return [((PILES[move.source], len(down)), down[-1])]
