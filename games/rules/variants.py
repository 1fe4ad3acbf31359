"""The five games, each a row of data for the one engine."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from games.rules.cards import KING, PACK, RANK, Card, is_red, suit_of


class AutoHome(StrEnum):
    OFF = "off"
    SAFE = "safe"
    ALWAYS = "always"


@dataclass(frozen=True, eq=False)
class Variant:
    key: str
    name: str
    down: int  # cards dealt face down to each pile
    up: int  # and face up, over them
    deals_rows: bool = False  # the stock goes a row at a time to the piles, with no waste
    builds_in_suit: bool = False  # rather than in alternate colours
    moves_runs: bool = False
    kings_only: bool = False  # may fill an empty pile
    take_back: bool = False
    auto_home: AutoHome = AutoHome.OFF  # the default, which the deals we serve are proved under
    headline: bool = False

    @cached_property
    def builders(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, the cards that may be put on it in a pile."""
        return {base: tuple(card for card in PACK if self._builds(card, base)) for base in PACK}

    @cached_property
    def fillers(self) -> tuple[Card, ...]:
        """The cards that may be put in an empty pile."""
        return tuple(card for card in PACK if RANK[card] == KING or not self.kings_only)

    def _builds(self, card: Card, base: Card) -> bool:
        if RANK[card] != RANK[base] - 1:
            return False
        if self.builds_in_suit:
            return suit_of(card) == suit_of(base)
        return is_red(card) != is_red(base)

    def __repr__(self) -> str:
        return self.name


EMPEROR = Variant("emperor", "Emperor", down=3, up=1, take_back=True, headline=True)
DEAUVILLE = Variant("deauville", "Deauville", down=3, up=1, headline=True)
ELBA = Variant(
    "elba",
    "Elba",
    down=4,
    up=1,
    deals_rows=True,
    moves_runs=True,
    kings_only=True,
    take_back=True,
    auto_home=AutoHome.ALWAYS,
    headline=True,
)
FORTY_THIEVES = Variant("forty-thieves", "Forty Thieves", down=0, up=4, builds_in_suit=True)
JOSEPHINE = Variant("josephine", "Josephine", down=0, up=4, builds_in_suit=True, moves_runs=True)

VARIANTS = {each.key: each for each in (EMPEROR, DEAUVILLE, ELBA, FORTY_THIEVES, JOSEPHINE)}
