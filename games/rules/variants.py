"""Every game, as one row: its rules, the programs that serve it, and what was fitted to them."""

from games.rules.description import (
    AutoHome,
    Calibration,
    Guide,
    NoPeekPlayer,
    Order,
    Share,
    Variant,
)

_ROWS = (
    Variant(
        "emperor", "Emperor",
        packs=2, hidden=(3,) * 10, shown=(1,) * 10,
        builds_in=Order.ALTERNATE, take_back=True,
        headline=True, has_daily=True, solver="two_pack",
        no_peek_player=NoPeekPlayer(
            "two_pack", grades=True, foresight_discount=0,
            calibration=Calibration(0.69, 1.52, 0.0, 0.84),
            bot_ratings={5: (1331, 1500, 1628, 1829, 2103), 20: (1315, 1500, 1588, 1716, 1863)},
        ),
        guide=Guide(
            "KS", "Thirty hidden cards to dig out, moving one card at a time.",
            proved=Share(988, 1000), lost=0, unseen=Share(490, 1000),
        ),
    ),
    Variant(
        "deauville", "Deauville",
        packs=2, hidden=(3,) * 10, shown=(1,) * 10,
        builds_in=Order.ALTERNATE,
        headline=True, has_daily=True, solver="two_pack",
        no_peek_player=NoPeekPlayer(
            "two_pack", grades=True, foresight_discount=0,
            calibration=Calibration(0.82, 1.01, -0.13, 0.59),
            bot_ratings={5: (1343, 1500, 1637, 1832, 2068), 20: (1321, 1500, 1594, 1687, 1815)},
        ),
        guide=Guide(
            "QD", "Emperor with no second thoughts: what goes home stays home.",
            proved=Share(981, 1000), lost=0, unseen=Share(388, 1000),
        ),
    ),
    Variant(
        "elba", "Elba",
        packs=2, hidden=(4,) * 10, shown=(1,) * 10,
        builds_in=Order.ALTERNATE, runs_in=Order.ALTERNATE, kings_only=True, take_back=True,
        deals_rows=True, auto_home=AutoHome.ALWAYS,
        headline=True, has_daily=True, solver="two_pack",
        no_peek_player=NoPeekPlayer(
            "two_pack", grades=True, foresight_discount=0,
            calibration=Calibration(0.93, 0.31, 0.22, 0.0),
            bot_ratings={5: (1358, 1500, 1582, 1614, 1745), 20: (1348, 1500, 1618, 1622, 1748)},
        ),
        guide=Guide(
            "JH", "Whole runs move, but the stock falls on every pile at once.",
            proved=Share(975, 1000), lost=0, unseen=Share(360, 1000),
        ),
    ),
    Variant(
        "forty-thieves", "Forty Thieves",
        packs=2, hidden=(0,) * 10, shown=(4,) * 10,
        builds_in=Order.SUIT,
        has_daily=True, solver="two_pack",
        no_peek_player=NoPeekPlayer(
            "two_pack", grades=False, foresight_discount=None,
            calibration=Calibration(1.08, -1.83, 2.92, 0.51),
            bot_ratings={5: (1098, 1500, 1661, 1837, 2020), 20: (1190, 1500, 1627, 1769, 1933)},
        ),
        guide=Guide(
            "JC", "The stern original: all face up, built in suit.",
            proved=Share(510, 1000), lost=0, unseen=Share(164, 1000),
        ),
    ),
    Variant(
        "josephine", "Josephine",
        packs=2, hidden=(0,) * 10, shown=(4,) * 10,
        builds_in=Order.SUIT, runs_in=Order.SUIT,
        has_daily=True, solver="two_pack",
        no_peek_player=NoPeekPlayer(
            "two_pack", grades=False, foresight_discount=None,
            calibration=Calibration(1.57, -1.82, 2.84, -0.61),
            bot_ratings={5: (1135, 1500, 1861, 2198, 2483), 20: (1215, 1500, 1718, 1936, 2194)},
        ),
        guide=Guide(
            "QH", "Forty Thieves, softened: runs move together.",
            proved=Share(654, 1000), lost=2, unseen=Share(363, 1000),
        ),
    ),
    Variant(
        "klondike", "Klondike",
        packs=1, hidden=(0, 1, 2, 3, 4, 5, 6), shown=(1,) * 7,
        builds_in=Order.ALTERNATE, runs_in=Order.ALTERNATE, kings_only=True, take_back=True,
        redeals=True,
        has_daily=True, solver="klondike",
        no_peek_player=NoPeekPlayer(
            "klondike", grades=True, foresight_discount=0.3,
            calibration=Calibration(1.06, -0.16, 0.59, -0.42),
            bot_ratings={5: (1226, 1500, 1746, 1992, 2250), 20: (1288, 1500, 1739, 1981, 2236)},
        ),
        guide=Guide(
            "AS", "The one that everyone knows: one pack, and five minutes.",
            proved=Share(913, 1000), lost=86, unseen=Share(754, 1000),
        ),
    ),
    Variant(
        "klondike-three", "Klondike Three",
        packs=1, hidden=(0, 1, 2, 3, 4, 5, 6), shown=(1,) * 7,
        builds_in=Order.ALTERNATE, runs_in=Order.ALTERNATE, kings_only=True, take_back=True,
        draws=3, redeals=True,
        has_daily=True, solver="klondike",
        no_peek_player=NoPeekPlayer(
            "klondike", grades=True, foresight_discount=0.3,
            calibration=Calibration(0.95, 0.0, 0.12, -0.09),
            bot_ratings={5: (1403, 1500, 1654, 1805, 1974), 20: (1405, 1500, 1653, 1804, 1971)},
        ),
        guide=Guide(
            "3D", "Klondike with a stock that comes three cards at a time.",
            proved=Share(842, 1000), lost=152, unseen=Share(530, 1000),
        ),
    ),
)  # fmt: skip

VARIANTS = {variant.key: variant for variant in _ROWS}
ORDINARY = VARIANTS["klondike"]  # what most people mean by solitaire


def daily_variants() -> dict[str, Variant]:
    return {key: variant for key, variant in VARIANTS.items() if variant.has_daily}


def solved_variants() -> dict[str, Variant]:
    """Those that have a solver, and so proved deals."""
    return {key: variant for key, variant in VARIANTS.items() if variant.solver}


def variants_of(solver: str) -> dict[str, Variant]:
    return {key: variant for key, variant in VARIANTS.items() if variant.solver == solver}
