"""How each variant is introduced. Its tips are in templates/frontend/rules/."""

from typing import NamedTuple

from games.rules import Card


class Guide(NamedTuple):
    emblem: Card
    tagline: str


GUIDES = {
    "emperor": Guide("KS", "One card at a time, with leave to take one back from home."),
    "deauville": Guide("QD", "Emperor with no second thoughts: what goes home stays home."),
    "elba": Guide("JH", "Whole runs move, but the stock falls on every pile at once."),
    "forty-thieves": Guide("JC", "The stern original: all face up, built in suit."),
    "josephine": Guide("QH", "Forty Thieves, softened: runs move together."),
}
