"""What an analysis says, as it is stored and sent."""

from typing import Annotated, TypedDict

from core import terms


class Chance(TypedDict):
    """The chance of a win at one version of a game, from 0 to 1, for a player who never peeks."""

    version: terms.Version
    chance: Annotated[float, "The chance of a win, from 0 to 1.", 0.42]


class Culprit(TypedDict):
    """The one move that did the damage, and the version from which it was made."""

    version: terms.Version
    move: Annotated[str, "One of `played`.", "t3-t5"]


class FoundMistake(TypedDict):
    version: terms.Version
    played: Annotated[list[str], "The moves made, automatic ones too.", ["t3-t5", "d"]]
    better: Annotated[list[str], "The judge's moves, automatic ones too.", ["t5-f2", "d"]]
    cost: Annotated[float, "How much of that chance was given up.", 0.12]
    culprit: Culprit
    kind: Annotated[str, "The kind of mistake, as a code. More may be added.", "covering"]


class FoundMoment(TypedDict):
    version: terms.Version
    played: Annotated[list[str], "The moves made, automatic ones too.", ["t2-t5", "w-t2", "d"]]
    obvious: Annotated[list[str], "What a player in a hurry would have done.", ["d"]]
    gain: Annotated[float, "How much more of the chance of a win was kept.", 0.15]


class Words(TypedDict):
    reason: Annotated[
        str, "Why, in whole sentences.", "The 3♠ covers the 4♦, which could have gone home."
    ]
    cards: Annotated[list[str], "The cards that `reason` names.", ["3S", "4D"]]


class Mistake(FoundMistake, Words):
    """Play that gave up `cost` of the chance of a win, and a short line that keeps most of it.

    Both lists are legal from `version`, and end at the first card newly seen. Where no card is left
    to see, they run to the end of the game.
    """


class Moment(FoundMoment, Words):
    """Play that was as good as the judge's, and much better than the obvious."""


class _Figures(TypedDict):
    accuracy: terms.Accuracy | None
    decisions: Annotated[int, "How many decisions the accuracy rests on.", 64]
    luck: Annotated[float, "The sum of the changes in chance that newly seen cards brought.", -0.21]
    chances: list[Chance]


class Findings(_Figures):
    """An analysis as it is stored, with no words."""

    mistakes: list[FoundMistake]
    best_moments: list[FoundMoment]


class Analysis(_Figures):
    """A game's skill and luck, judged only on what its player could see.

    `accuracy` is from 0 to 100, and null with fewer than five decisions. `luck` is the sum of the
    changes in chance that newly seen cards brought. `mistakes` are the worst few, worst first, and
    `best_moments` the best few.
    """

    mistakes: list[Mistake]
    best_moments: list[Moment]
