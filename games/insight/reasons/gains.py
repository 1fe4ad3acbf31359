"""What one line leaves on the table that another does not. The weightiest claim comes first."""

from collections.abc import Iterator
from itertools import islice, pairwise

from games.insight.reasons import says
from games.insight.reasons.claims import Claim
from games.insight.reasons.tracing import Piece, Trace
from games.rules import FOUNDATIONS, PILES, WASTE, Card, Position
from games.rules.legality import wanted_at_home

MANY_HOME = 6  # so many more cards home outweigh any other gain
CLEARLY_MORE = 2  # cards with a place to go


def gains_over(good: Trace, bad: Trace) -> Iterator[Claim]:
    if good.end.is_won:
        yield Claim(says.WINS)
    homes = list(_home(good, bad))
    yield from (claim for claim in homes if claim.number >= MANY_HOME)
    if len(good.spaces) > len(bad.spaces):
        yield _space(good, bad)
    if good.turning and not bad.turning:
        yield Claim.about(says.TURNS, good.turning.piece)
    if not good.start.variant.redeals:
        yield from _from_the_waste(good, bad)
    yield from (claim for claim in homes if 1 < claim.number < MANY_HOME)
    yield from _tidied(good, bad)
    if good.turning and bad.turning:
        yield from islice(_other_turn(good, bad), 1)
    yield from (claim for claim in homes if claim.number == 1)
    if good.start.variant.redeals:
        yield from _from_the_stock(good, bad)
    yield from _places_to_go(good, bad)
    yield from islice(_brought_back(good, bad), 1)


def _space(good: Trace, bad: Trace) -> Claim:
    made = [name for name in good.spaces if good.before[name] and name not in bad.spaces]
    if not made:
        return Claim(says.KEEPS_SPACE)
    return Claim.about(says.EMPTIES, good.before[made[0]][0])


def _from_the_waste(good: Trace, bad: Trace) -> Iterator[Claim]:
    if more := _taken(good)[len(_taken(bad)) :]:
        yield Claim(says.WASTE_CARDS if more[1:] else says.WASTE_CARD, (more[-1].card,), len(more))


def _from_the_stock(good: Trace, bad: Trace) -> Iterator[Claim]:
    """A card there is at hand if one is drawn at a time, and may be hard to reach if three are."""
    taken, others = _taken(good), _taken(bad)
    if len(taken) < len(others):
        yield Claim.about(says.SAVES_STOCK, next(each for each in others if each not in taken))
    elif good.start.variant.draws > 1:
        for piece in [each for each in taken if each not in others][:1]:
            yield Claim.about(says.STOCK_CARD, piece)


def _taken(trace: Trace) -> list[Piece]:
    return [step.piece for step in trace.steps if step.source == WASTE]


def _home(good: Trace, bad: Trace) -> Iterator[Claim]:
    more = good.end.home - bad.end.home
    sent = good.at_home - bad.at_home
    cards = [step.piece.card for step in good.steps if step.goes_home and step.piece.card in sent]
    if more > 0 and cards:
        yield Claim(says.HOME_CARDS if more > 1 else says.HOME_CARD, (cards[0],), more)


def _tidied(good: Trace, bad: Trace) -> Iterator[Claim]:
    """A card that lay out of order has been moved off the one beneath."""
    loose, still_loose = _out_of_order(good), _out_of_order(bad)
    if len(loose) < len(still_loose):
        for under, piece in [pair for pair in still_loose if pair not in loose][:1]:
            yield Claim.about(says.UNCOVERS, piece, under)


def _other_turn(good: Trace, bad: Trace) -> Iterator[Claim]:
    """Where only a King fills a space, the deepest pile matters most. Elsewhere a space does."""
    start, piece, first = good.start, good.steps[-1].piece, bad.steps[0].piece
    here, there = (len(start.piles[PILES[each.steps[-1].source]].down) for each in (good, bad))
    if here == 1 < there:
        yield Claim.about(says.TURNS_LAST, piece)
    if here > there and start.variant.kings_only:
        yield Claim(says.TURNS_DEEPER, (piece.card,), here, there)
    if here < there and not start.variant.kings_only:
        yield Claim.about(says.TURNS_SHALLOWER, piece)
    if all(step.piece.card != first.card for step in good.steps):
        yield Claim.about(says.TURNS_ANYWAY, piece, first)


def _brought_back(good: Trace, bad: Trace) -> Iterator[Claim]:
    for step in good.lasting_steps:
        if step.source in FOUNDATIONS and not bad.last_step_of(step.piece):
            yield Claim.about(says.BRINGS_BACK, step.piece)


def _places_to_go(good: Trace, bad: Trace) -> Iterator[Claim]:
    """It says nothing where a row is about to cover every pile."""
    if good.start.variant.deals_rows and (good.draws or bad.draws):
        return
    unseen = good.unseen
    more, fewer = (sum(unseen[card] for card in _welcome(each.end)) for each in (good, bad))
    if more >= fewer + CLEARLY_MORE and len(good.spaces) >= len(bad.spaces):
        yield Claim(says.MORE_PLACES, (), more, fewer)


def _out_of_order(trace: Trace) -> list[tuple[Piece, Piece]]:
    variant = trace.start.variant
    pairs = (pair for name in variant.pile_names for pair in pairwise(trace.after[name]))
    return [
        (under, piece) for under, piece in pairs if piece.card not in variant.builders[under.card]
    ]


def _welcome(position: Position) -> set[Card]:
    """The cards that could go home, or on the top of a pile."""
    builders = position.variant.builders
    return {card for _, up in position.piles if up for card in builders[up[-1]]} | {
        *wanted_at_home(position)
    }
