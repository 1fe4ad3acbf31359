"""The solver's account of a finished game. `review_search` works it out, on a worker."""

from typing import Annotated, TypedDict
from uuid import UUID

from accounts.models import Player
from core import terms
from games.advice.waiting import keep_asking
from games.models import Deal, Game, Job
from games.play import service
from games.play.replays import check_finished
from games.rules import AutoHome
from solver.verdict import Verdict


class TurningPoint(TypedDict):
    deal_verdict: Verdict
    last_winnable: Annotated[
        int | None, "The version at which the game was last proved winnable.", 41
    ]  # a version
    played: Annotated[str | None, "The move that the player made there.", "d"]
    better: Annotated[str | None, "A move that keeps the win.", "w-t3"]
    verdict_after: Verdict | None
    first_lost: Annotated[
        int | None, "The first version after `last_winnable` that was proved lost.", 42
    ]
    auto_home: Annotated[
        AutoHome, "The player's setting there, under which it was judged.", "always"
    ]
    changed_to: Annotated[
        AutoHome | None,
        "The new setting, if they changed auto home there and did not move.",
        "safe",
    ]


class Review(TurningPoint):
    """Where a game was last proved winnable, the move played there, and one that kept the win.

    Both are the player's own moves, judged under the auto home that they were playing with.
    `unknown` means not proved either way. Only `unwinnable` means lost.
    """

    won: bool
    moves: terms.Moves
    par: Annotated[int | None, "The length of the shortest winning line known.", 214]


def find_review(player: Player, game_id: UUID) -> Review | None:
    """The game's review, or None while a worker is computing it."""
    state = service.open_whole_game(player, game_id)
    check_finished(state)
    job = state.game.jobs.filter(kind=Job.Kind.REVIEW).first()

    if job and job.status == Job.Status.ANSWERED:
        found: TurningPoint = job.answer
        deal = Deal.objects.get(pk=state.game.deal_id)
        return {
            **found,
            "first_lost": found.get("first_lost"),  # a stored review may be older than this field
            "won": state.status == Game.Status.WON,
            "moves": state.progress.moves,
            "par": None if deal.is_secret else len(deal.best_line) or None,
        }
    keep_asking(player, state, Job.Kind.REVIEW, job)
    return None
