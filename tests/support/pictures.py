"""Positions drawn as text."""

from games import rules


def position(variant, piles, home="", waste="", stock=""):
    """Piles are parted by `|` and run bottom to top; cards before a `/` are face down.

    `home` names the top cards of the foundations that are not empty.
    """
    drawn, variant = [], rules.VARIANTS[variant]
    for text in piles.split("|"):
        down, _, up = text.rpartition("/")
        drawn.append(rules.Pile(tuple(down.split()), tuple(up.split())))
    drawn += [rules.Pile()] * (variant.piles - len(drawn))

    foundations = [0] * len(variant.foundation_names)
    for card in home.split():
        first = variant.packs * rules.SUITS.index(card[1])
        foundations[first + bool(foundations[first])] = rules.RANK[card]
    return rules.Position(
        variant,
        tuple(drawn),
        tuple(foundations),
        tuple(stock.split()),
        tuple(waste.split()),
    )


def with_unseen_cards_shuffled(before, shuffler):
    unseen = [
        *before.stock[: before.unseen_stock],
        *(c for pile in before.piles for c in pile.down),
    ]
    shuffler.shuffle(unseen)
    piles = tuple(rules.Pile(tuple(unseen.pop() for _ in down), up) for down, up in before.piles)
    return before._replace(piles=piles, stock=tuple(unseen) or before.stock)
