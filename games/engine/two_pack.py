"""Between the rules and `solver.two_pack`, with its solver and its no-peek player."""

from collections.abc import Iterable, Iterator
from math import inf

from games.rules import DRAW, RANK, VARIANTS, WASTE, AutoHome, Line, Move, Position, apply, deal
from solver.cards import NAMES
from solver.two_pack import layout
from solver.two_pack import search as searching
from solver.two_pack.lines import spell_out
from solver.two_pack.moves import unpack
from solver.two_pack.no_peek.player import NoPeekPlayer
from solver.two_pack.style import style_for
from solver.two_pack.sweep import Sweeper
from solver.verdict import Verdict


def search(
    position: Position, auto_home: AutoHome, positions: int | None, seconds: float | None
) -> tuple[Verdict, Line, int]:
    verdict, chosen, spent = searching.search(to_layout(position, auto_home), positions, seconds)
    line = _spelt_out(position, chosen, auto_home) if verdict is Verdict.WINNABLE else ()
    return verdict, line, spent


def search_shorter(
    position: Position, auto_home: AutoHome, length: int, positions: int
) -> Line | None:
    verdict, chosen, _ = searching.search_shorter(to_layout(position, auto_home), length, positions)
    return _spelt_out(position, chosen, auto_home) if verdict is Verdict.WINNABLE else None


def warm_up_solver() -> None:
    start = to_layout(deal(VARIANTS["deauville"], "1"), AutoHome.OFF)
    sweeper = Sweeper(start, style_for(start.rules), positions=1000, deadline=inf)
    sweeper.prepare(width=1)
    sweeper.run()
    sweeper.learn_from_failure()
    spell_out(start, [])


def tries(position: Position, auto_home: AutoHome, count: int) -> Iterator[Line | None]:
    start = to_layout(position, auto_home)
    player = NoPeekPlayer(start.rules)
    for noise_seed in range(count):
        chosen = player.win(start, noise_seed)
        yield None if chosen is None else _spelt_out(position, chosen, auto_home)


def guess(position: Position, auto_home: AutoHome) -> Move | None:
    start = to_layout(position, auto_home)
    move = NoPeekPlayer(start.rules).guess(start)
    return to_line(position, [move])[0] if move else None


def warm_up_player() -> None:
    guess(deal(VARIANTS["deauville"], "2"), AutoHome.OFF)


def _spelt_out(position: Position, chosen: list[int], auto_home: AutoHome) -> Line:
    return to_line(position, spell_out(to_layout(position, auto_home), chosen))


def to_layout(position: Position, auto_home: AutoHome) -> layout.Layout:
    """The position as the solver takes it."""
    variant = position.variant
    rules = layout.Rules(
        variant.key,
        variant.deals_rows,
        variant.builds_in_suit,
        variant.moves_runs,
        variant.kings_only,
        variant.take_back,
        auto_home.value,
    )
    return layout.Layout(
        rules,
        piles=tuple(down + up for down, up in position.piles),
        down=tuple(len(pile.down) for pile in position.piles),
        waste=position.waste,
        stock=position.stock,
        home=tuple(card for name in variant.foundation_names for card in position.face_up(name)),
        held=position.held,
    )


def to_line(position: Position, moves: Iterable[int]) -> Line:
    """The solver's moves from this position, as the rules write them."""
    line = []
    for code in moves:
        move = _to_move(position, code)
        position = apply(position, move)
        line.append(move)
    return tuple(line)


def _to_move(position: Position, code: int) -> Move:
    number, source, target = unpack(code)
    if source == layout.STOCK:
        return DRAW
    card = NAMES[number]
    if source == layout.HOME:
        return Move(_foundation(position, card, RANK[card]), f"t{target}")
    origin = WASTE if source == layout.WASTE else f"t{source}"
    if target == layout.HOME:
        return Move(origin, _foundation(position, card, RANK[card] - 1))
    return Move(origin, f"t{target}", RANK[card] - RANK[position.face_up(origin)[-1]] + 1)


def _foundation(position: Position, card: str, reached: int) -> str:
    """The first foundation of the card's suit to have reached just that rank."""
    first = position.variant.foundation_suits.index(card[1])
    return f"f{position.foundations.index(reached, first)}"
