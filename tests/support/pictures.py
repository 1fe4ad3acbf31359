"""Positions drawn as text."""

from games import rules
from games.rules.pictures import from_picture


def position(variant, *parts, **named):
    return from_picture(rules.VARIANTS[variant], *parts, **named)


def with_unseen_cards_shuffled(before, shuffler):
    unseen = [
        *before.stock[: before.unseen_stock],
        *(c for pile in before.piles for c in pile.down),
    ]
    shuffler.shuffle(unseen)
    piles = tuple(rules.Pile(tuple(unseen.pop() for _ in down), up) for down, up in before.piles)
    return before._replace(piles=piles, stock=tuple(unseen) or before.stock)
