"""Taking moves out of a line, along with the later ones that needed them."""

from collections.abc import Container

from games.insight.stretches import Play, up_to_a_card
from games.rules import (
    DRAW,
    FOUNDATIONS,
    WASTE,
    AutoHome,
    Card,
    Line,
    Move,
    Position,
    apply,
    objection_to,
    play_aids,
)
from games.rules.legality import wanted_at_home


def without(play: Play, left_out: Container[int], auto_home: AutoHome) -> Play:
    """If what is left shows no card, it ends with a draw."""
    old = position = play.start
    line: Line = ()
    for number, move in enumerate(play.moves):
        card = None if move == DRAW else old.face_up(move.source)[-move.size]
        old = apply(old, move)
        if card and number not in left_out and (way := _way_to_move(position, card, move)):
            for step in way:
                position = apply(position, step)
            position, automatic = play_aids(position, auto_home)
            line += way + automatic
    return up_to_a_card(play.start, line + (DRAW,) * bool(position.unseen_stock))


def _way_to_move(position: Position, card: Card, move: Move) -> Line:
    """The same card to the same place, after any draws through a known stock. Or no moves."""
    draws: Line = ()
    if move.source == WASTE and position.variant.redeals and not position.unseen_stock:
        most = 2 * (len(position.stock + position.waste) + 1)
        while position.waste[-1:] != (card,) and position.can_draw and len(draws) < most:
            position, draws = apply(position, DRAW), (*draws, DRAW)
    if move.target in FOUNDATIONS:
        move = move._replace(target=wanted_at_home(position).get(card, move.target))
    is_there = position.face_up(move.source)[-move.size :][:1] == (card,)
    return (*draws, move) if is_there and not objection_to(position, move) else ()
