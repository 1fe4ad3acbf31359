"""One sentence of a reason, with the cards and numbers that it names."""

from typing import NamedTuple

from games.insight.reasons.says import Wording
from games.insight.reasons.tracing import Piece
from games.rules import Card

_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Claim(NamedTuple):
    wording: Wording
    cards: tuple[Card, ...] = ()
    number: int = 0
    other_number: int = 0

    @classmethod
    def about(cls, wording: Wording, *pieces: Piece) -> "Claim":
        return cls(wording, tuple(piece.card for piece in pieces))

    @property
    def sentence(self) -> str:
        labels = (rank.replace("T", "10") + _SIGNS[suit] for rank, suit in map(tuple, self.cards))
        cards = dict(zip(("card", "second", "third"), labels, strict=False))
        return self.wording.text % {**cards, "number": self.number, "other": self.other_number}
