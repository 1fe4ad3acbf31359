"""Positions drawn as text."""

from games import rules


def position(variant, piles, home="", waste="", stock=""):
    """Piles are parted by `|` and run bottom to top; cards before a `/` are face down.

    `home` names the top cards of the foundations that are not empty.
    """
    drawn = []
    for text in piles.split("|"):
        down, _, up = text.rpartition("/")
        drawn.append(rules.Pile(tuple(down.split()), tuple(up.split())))
    drawn += [rules.Pile()] * (10 - len(drawn))

    foundations = [0] * 8
    for card in home.split():
        first = 2 * rules.SUITS.index(card[1])
        foundations[first + bool(foundations[first])] = rules.RANK[card]
    return rules.Position(
        rules.VARIANTS[variant],
        tuple(drawn),
        tuple(foundations),
        tuple(stock.split()),
        tuple(waste.split()),
    )
