"""Why one play is better than another, in plain words, from how they leave the table."""

from typing import NamedTuple

from games.insight.stretches import Play
from games.rules import DRAW, PILES, Position
from games.rules.legality import run_length


class Table(NamedTuple):
    """What can be said of the end of a play without a look at the card that it shows."""

    is_won: bool
    turns: bool
    draws: bool
    empty: int
    waste: int  # with the stock, to which it may go back
    home: int
    loose: int  # face-up cards that are buried out of order
    wanted: int  # the different cards that the piles would take


def reason_for(better: Play, played: Play) -> str:
    """Follows "The better play", as in "turns up a card"."""
    good, bad = _left_by(better), _left_by(played)
    was_empty, redeals = _empty_piles(better.start), better.start.variant.redeals
    both_turn = good.turns and bad.turns
    reasons = {
        "wins the game": good.is_won,
        "turns up a card": good.turns and not bad.turns,
        "looks through the stock first": redeals and good.draws,
        "keeps a pile empty": was_empty >= good.empty > bad.empty,
        "empties a pile": good.empty > max(bad.empty, was_empty),
        "takes more from the waste": good.waste < bad.waste,
        "saves a card of the stock for later": redeals and good.waste > bad.waste,
        "sends more cards home": good.home > bad.home,
        "buries fewer cards": good.loose < bad.loose,
        "keeps a card in play to build on": good.home < bad.home,
        "leaves more places for the next card": good.wanted > bad.wanted,
        "puts an empty pile to use": good.empty < bad.empty,
        "is in no hurry to turn a card": bad.turns and not good.turns and not redeals,
        "turns up a card in another pile": both_turn and _source(better) != _source(played),
    }
    found = [reason for reason, holds in reasons.items() if holds]
    found = found[: 1 if good.is_won or (redeals and good.draws) else 2]
    return " and ".join(found) or "leaves the piles better placed for the cards to come"


def _left_by(play: Play) -> Table:
    draws = play.shows and play.moves[-1] == DRAW
    turns = play.shows and not draws
    end = play.before_last if draws else play.end
    turned = PILES[_source(play)] if turns else None
    runs = [up for pile, (_, up) in enumerate(end.piles) if up and pile != turned]
    variant = end.variant
    return Table(
        is_won=end.is_won,
        turns=turns,
        draws=draws,
        empty=_empty_piles(end),
        waste=len(end.waste + end.stock),
        home=end.home,
        loose=sum(len(up) - run_length(variant, up) for up in runs),
        wanted=len({card for up in runs for card in variant.builders[up[-1]]}),
    )


def _source(play: Play) -> str:
    return play.moves[-1].source if play.moves else ""


def _empty_piles(position: Position) -> int:
    return sum(not pile.up for pile in position.piles)
