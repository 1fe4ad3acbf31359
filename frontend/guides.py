"""How each variant is introduced. Its tips are in templates/frontend/rules/."""

from typing import NamedTuple

from games.rules import Card


class Guide(NamedTuple):
    emblem: Card
    tagline: str


GUIDES = {
    "emperor": Guide("KS", "Thirty hidden cards to dig out, moving one card at a time."),
    "deauville": Guide("QD", "Emperor with no second thoughts: what goes home stays home."),
    "elba": Guide("JH", "Whole runs move, but the stock falls on every pile at once."),
    "forty-thieves": Guide("JC", "The stern original: all face up, built in suit."),
    "josephine": Guide("QH", "Forty Thieves, softened: runs move together."),
}
