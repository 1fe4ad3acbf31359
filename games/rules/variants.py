"""Each game is a row of data, from which the rules, the API and the table all work."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from games.rules.cards import KING, PACK, RANK, SUITS, Card, is_red, suit_of
from games.rules.notation import FOUNDATIONS, PILES, WASTE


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
    packs: int = 2  # and so, foundations for each suit
    piles: int = 10
    staircase: bool = False  # the first pile hides no card, and each next one `down` more
    draws: int = 1  # cards that one draw takes to the waste
    redeals: bool = False  # a draw from an empty stock turns the waste over, to be the stock again
    has_daily: bool = True
    # Which programs serve it, by their names in `games.engine.families`. With no solver there are
    # no proved deals, and so no winnable games or races; and a hint is only a guess.
    solver: str | None = "two_pack"
    no_peek_player: str | None = "two_pack"

    def __post_init__(self) -> None:
        if self.piles > len(PILES) or self.packs * len(SUITS) > len(FOUNDATIONS):
            raise ValueError(f"{self.name} has more places than the notation can name.")
        if self.has_daily and not self.solver:
            raise ValueError(f"{self.name} needs a solver to prove its dailies.")
        if self.headline and not self.no_peek_player:
            raise ValueError(f"{self.name} needs a no-peek player to grade its deals.")

    @cached_property
    def is_graded(self) -> bool:
        """Whether its piles hide cards, so that the no-peek player says how hard a deal is."""
        return self.no_peek_player is not None and self.down > 0

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return PACK * self.packs

    @cached_property
    def all_home(self) -> int:
        """How many cards are home when the game is won."""
        return len(self.cards)

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        return tuple(PILES)[: self.piles]

    @cached_property
    def foundation_names(self) -> tuple[str, ...]:
        return tuple(FOUNDATIONS)[: len(self.foundation_suits)]

    @cached_property
    def places(self) -> tuple[str, ...]:
        """Everywhere that a face-up card can lie."""
        return (WASTE, *self.pile_names, *self.foundation_names)

    @cached_property
    def foundation_suits(self) -> str:
        return "".join(suit * self.packs for suit in SUITS)

    @cached_property
    def foundation_cards(self) -> tuple[tuple[Card, ...], ...]:
        """What each foundation is built of, from the Ace up."""
        return tuple(PACK[SUITS.index(suit) * KING :][:KING] for suit in self.foundation_suits)

    @cached_property
    def foundation_tops(self) -> tuple[tuple[Card | None, ...], ...]:
        """Each foundation's top card, by the rank that it has reached."""
        return tuple((None, *cards) for cards in self.foundation_cards)

    @cached_property
    def hidden(self) -> tuple[int, ...]:
        """How many cards each pile is dealt face down."""
        return tuple(self.down * (pile if self.staircase else 1) for pile in range(self.piles))

    @cached_property
    def stock(self) -> int:
        """How many cards are left for the stock."""
        return len(self.cards) - sum(self.hidden) - self.piles * self.up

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
KLONDIKE = Variant(
    "klondike",
    "Klondike",
    packs=1,
    piles=7,
    down=1,
    up=1,
    staircase=True,
    redeals=True,
    moves_runs=True,
    kings_only=True,
    take_back=True,
    solver="klondike",
    no_peek_player="klondike",
)
KLONDIKE_THREE = replace(KLONDIKE, key="klondike-three", name="Klondike Three", draws=3)

VARIANTS = {
    each.key: each
    for each in (EMPEROR, DEAUVILLE, ELBA, FORTY_THIEVES, JOSEPHINE, KLONDIKE, KLONDIKE_THREE)
}


def daily_variants() -> dict[str, Variant]:
    return {key: variant for key, variant in VARIANTS.items() if variant.has_daily}


def solved_variants() -> dict[str, Variant]:
    """Those that have a solver, and so proved deals."""
    return {key: variant for key, variant in VARIANTS.items() if variant.solver}


def variants_of(solver: str) -> dict[str, Variant]:
    return {key: variant for key, variant in VARIANTS.items() if variant.solver == solver}
