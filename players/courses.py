"""Two games at one deal, side by side: where they parted, and where the gap between them opened.

Games differ at once in the order of their moves, and often meet again. So they part at the last
position that they share, and from there are compared after equal numbers of cards seen.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import accumulate, pairwise
from typing import Annotated, NamedTuple, TypedDict

from core import terms
from games.insight.report import Chance
from games.insight.stretches import Turn, stretches
from games.rules import DRAW, FOUNDATIONS, Card, Move, Position, apply

LEAST_GAP = 0.1  # a smaller lead is lost or gained with any few cards

WinChance = Annotated[float, "The chance of a win, from 0 to 1.", 0.42]


class PartingPlay(TypedDict):
    """The first move that one player made and the other did not. It is null if they stopped."""

    version: terms.Version
    move: Annotated[str | None, "The move, which the step after `version` made.", "t3-t7"]
    card: Annotated[str | None, "The card that it moved. Null for a draw.", "7H"]
    onto: Annotated[str | None, "The card of a pile that it was put on, if any.", "8S"]
    chance: Annotated[float | None, "The chance of a win once the next new card showed.", 0.42]


class Parting(TypedDict):
    """What each player did from the last position that their games shared."""

    yours: PartingPlay
    theirs: PartingPlay
    cost: Annotated[
        float | None, "Their `chance` less yours. Null if either stopped, or with no judge.", 0.07
    ]
    same_cards: Annotated[bool, "Both then saw the same new card, so `cost` holds no luck."]


class ChancePair(TypedDict):
    """Each game's chance of a win, once as many cards had been seen in theirs as in yours."""

    version: terms.Version
    their_version: Annotated[int, "How many steps their game had had.", 17]
    yours: WinChance
    theirs: WinChance


class Gap(TypedDict):
    """The one new card, and the play before it, over which a lasting lead grew the most."""

    before: ChancePair
    after: ChancePair
    is_yours: Annotated[bool, "Whether the lead is yours."]


class _Mark(NamedTuple):
    """The deal, the position after a newly seen card, or the end."""

    version: int
    position: Position


class _Point(NamedTuple):
    """A position, and the one move that was made from it. Automatic moves have their own."""

    version: int
    position: Position
    move: Move | None
    next_mark: _Mark


class Course:
    """A game without its undone moves. `chances` is empty in a variant that has no judge."""

    def __init__(self, turns: Sequence[Turn], chances: Sequence[Chance]) -> None:
        self.chances = chances
        parts = list(stretches(turns))
        bounds = [*(part[0] for part in parts), turns[-1]]
        self.marks = [_Mark(turn.version, turn.position) for turn in bounds]
        self.points: list[_Point] = []
        for part, mark in zip(parts, self.marks[1:], strict=True):
            for turn in part:
                positions = accumulate(turn.moves, apply, initial=turn.position)
                for move, position in zip(turn.moves or [None], positions, strict=False):
                    self.points.append(_Point(turn.version, position, move, mark))

    def chance_at(self, version: int) -> float:
        earlier = [each for each in self.chances if each["version"] <= version]
        return (earlier[-1] if earlier else self.chances[0])["chance"]

    def count_guesses(self) -> int:
        """How many moves were made while some card was still unseen."""
        return sum(bool(point.position.unseen) for point in self.points)

    def points_from(self, index: int) -> list[_Point]:
        """As far as the next new card."""
        mark = self.points[index].next_mark
        return [point for point in self.points[index:] if point.next_mark is mark]


def find_parting(yours: Course, theirs: Course) -> Parting | None:
    """None if no difference between the games lasted."""
    own, other = ([_likeness(each.position) for each in game.points] for game in (yours, theirs))
    if yours.points[-1].position.is_won and theirs.points[-1].position.is_won:
        # Any two wins meet at the end, so only the play up to the last new card counts.
        own, other = own[: yours.count_guesses() + 1], other[: theirs.count_guesses() + 1]
    if own[-1] == other[-1]:
        return None
    latest = {likeness: index for index, likeness in enumerate(other)}
    shared = max(index for index, likeness in enumerate(own) if likeness in latest)
    own_line, other_line = yours.points_from(shared), theirs.points_from(latest[own[shared]])
    plays = _play(yours, own_line, other_line), _play(theirs, other_line, own_line)
    chances = [play["chance"] for play in plays if play["move"] and play["chance"] is not None]
    unseen = {_unseen(line[0].next_mark.position) for line in (own_line, other_line)}
    return {
        "yours": plays[0],
        "theirs": plays[1],
        "cost": round(chances[1] - chances[0], 4) if len(chances) == 2 else None,
        "same_cards": len(unseen) == 1,
    }


def pair_chances(yours: Course, theirs: Course) -> list[ChancePair]:
    """For as long as both games lasted."""
    if not (yours.chances and theirs.chances):
        return []
    pairs: dict[int, ChancePair] = {}
    for mark in yours.marks:
        level = [each for each in theirs.marks if each.position.unseen <= mark.position.unseen]
        if not level:
            break
        # With no card left to see, how the games ended is all that there is to compare.
        other = level[-1] if mark is yours.marks[-1] and not mark.position.unseen else level[0]
        pairs[mark.version] = {
            "version": mark.version,
            "their_version": other.version,
            "yours": yours.chance_at(mark.version),
            "theirs": theirs.chance_at(other.version),
        }
    return list(pairs.values())


def find_gap(pairs: Sequence[ChancePair], parted_at: int) -> Gap | None:
    """At or after your version `parted_at`. None if neither player ended clearly ahead.

    Only a lead that was never lost again counts, since a card that one player sees sooner than the
    other makes a passing one. Its second half is left out: by then the game is mostly decided.
    """
    pairs = pairs[max(0, sum(pair["version"] <= parted_at for pair in pairs) - 1) :]
    leads = [pair["theirs"] - pair["yours"] for pair in pairs]
    if len(leads) < 2 or abs(leads[-1]) < LEAST_GAP:
        return None
    is_yours = leads[-1] < 0
    backwards = (max(0.0, -lead if is_yours else lead) for lead in reversed(leads))
    lasting = list(accumulate(backwards, min))[::-1]
    lasting[0] = 0  # the games had not yet parted
    growth = [after - before for before, after in pairwise(lasting) if before < lasting[-1] / 2]
    index = growth.index(max(growth))
    return {"before": pairs[index], "after": pairs[index + 1], "is_yours": is_yours}


def _likeness(position: Position) -> Hashable:
    """Equal for positions that differ only in ways that cannot matter."""
    variant = position.variant
    # A row deals each pile its own card, so until the last one their order does matter.
    piles = position.piles if variant.deals_rows and position.stock else sorted(position.piles)
    # Drawing one at a time through a stock that has been seen reaches any card of it.
    is_open = variant.redeals and variant.draws == 1 and not position.unseen_stock
    drawn = 0 if is_open else len(position.waste)
    # The foundations hold all the other cards, so which twin took which is left out.
    return tuple(piles), position.waste + position.stock, drawn, frozenset(position.cells)


def _unseen(position: Position) -> Hashable:
    return position.unseen_stock, tuple(len(pile.down) for pile in position.piles)


def _play(game: Course, line: list[_Point], other_line: list[_Point]) -> PartingPlay:
    # With no move of their own, the player went on to a new card sooner than the other. If neither
    # has one, they differ in which twin or empty pile they chose, and do so at once.
    instead = line[-1] if _first_unmatched(other_line, line) else line[0]
    point = _first_unmatched(line, other_line) or instead
    card, onto, _ = _cards_of(point)
    return {
        "version": point.version,
        "move": str(point.move) if point.move else None,
        "card": card,
        "onto": onto,
        "chance": game.chance_at(point.next_mark.version) if game.chances else None,
    }


def _first_unmatched(line: list[_Point], other_line: list[_Point]) -> _Point | None:
    """The first move of a card that the other line lacks."""
    left = Counter(map(_cards_of, other_line))
    for point in line:
        left[_cards_of(point)] -= 1
        if point.move not in (DRAW, None) and left[_cards_of(point)] < 0:
            return point
    return None


def _cards_of(point: _Point) -> tuple[Card | None, Card | None, bool]:
    """A move without its places: the card, the card that it was put on, and if it went home."""
    position, move = point.position, point.move
    if move is None or move == DRAW:
        return None, None, False
    goes_home, target = move.target in FOUNDATIONS, position.face_up(move.target)
    card = position.face_up(move.source)[-move.size]
    return card, target[-1] if target and not goes_home else None, goes_home
