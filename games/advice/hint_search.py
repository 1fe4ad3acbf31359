"""A worker's search for a hint: a win from here, or else from as few undos back as it can.

It is made one search a turn, short ones first, so that many players can share a worker. A line is
stored as soon as it is found, so the hint is the best so far whenever its time runs out.
"""

from typing import Literal, NamedTuple

from games.advice import jobs
from games.advice.known_lines import known_lines, note_line, undos_to_a_win
from games.engine import grading, solving
from games.models import Job
from games.play.state import GameState
from games.rules import AutoHome, Progress
from solver.verdict import Verdict


class Stage(NamedTuple):
    """`here` is one search of the present position. The others look for an earlier, winnable one.

    `halve` bisects for the last position that can be won. `edge` tries the position after the last
    one proved, for as long as that succeeds.
    """

    aim: Literal["here", "halve", "edge"]
    positions: int  # for each search. A core looks at about two million a second.


PLAN = (
    Stage("here", 30_000),
    Stage("here", 150_000),
    Stage("halve", 60_000),
    Stage("here", 600_000),
    Stage("halve", 300_000),
    Stage("here", 2_500_000),
    Stage("edge", 1_200_000),
)
POLISH_POSITIONS = 200_000  # to shorten a line, which takes longer than most proofs do
CROWD = 4  # with this many hints waiting, lines are not shortened


class Search(NamedTuple):
    """How far a hint's search has come, kept in its job. Positions are counted in undos back."""

    verdict: Verdict = Verdict.UNKNOWN  # of the present position
    guess: str | None = None
    stage: int = 0  # in the plan
    doubted: int = 0  # the furthest position that this stage has failed to prove
    lost: int = 0  # the furthest that is proved unwinnable

    @property
    def is_done(self) -> bool:
        return self.verdict == Verdict.WINNABLE or self.stage >= len(PLAN)

    def at_next_stage(self) -> "Search":
        return self._replace(stage=self.stage + 1, doubted=self.lost)


def search_once(job: Job, state: GameState) -> Search:
    auto_home, search = AutoHome(job.auto_home), Search(**job.answer or {})
    while not search.is_done:
        if (undos := _choose(search, state, auto_home)) is not None:
            return _search_from(undos, search, job, state)
        search = search.at_next_stage()
    return search


def _search_from(undos: int, search: Search, job: Job, state: GameState) -> Search:
    (aim, positions), auto_home = PLAN[search.stage], AutoHome(job.auto_home)
    progress = state.progress
    for _ in range(undos):
        progress = progress.undo()
    found = solving.solve(
        progress.position, auto_home=auto_home, positions=positions, seconds=jobs.seconds_left(job)
    )
    if found.verdict is Verdict.WINNABLE:
        line = found.line
        has_time = jobs.unanswered().filter(kind=Job.Kind.HINT).count() < CROWD
        if has_time and not state.game.deal.is_secret:  # a short line could top a board
            line = solving.shorten(
                progress.position, line, auto_home=auto_home, positions=POLISH_POSITIONS
            )
        note_line(state.game, progress.line(), line)
        return search if undos else search._replace(verdict=Verdict.WINNABLE)

    if search.stage == 0:
        guess = grading.best_guess(state.position, auto_home)
        search = search._replace(guess=str(guess) if guess else None)
    if found.verdict is Verdict.UNWINNABLE:
        verdict = search.verdict if undos else Verdict.UNWINNABLE
        search = search._replace(verdict=verdict, lost=max(search.lost, undos))
    elif jobs.seconds_left(job) <= 0:
        return search  # timed out, so this search is repeated if the player asks again
    return search._replace(doubted=undos) if aim == "halve" else search.at_next_stage()


def _choose(search: Search, state: GameState, auto_home: AutoHome) -> int | None:
    """How many undos back the next search starts. None if this stage has nothing left to try."""
    aim = PLAN[search.stage].aim
    if aim == "here":
        return 0 if search.verdict == Verdict.UNKNOWN else None
    known = undos_to_a_win(known_lines(state.game), state.progress, auto_home)
    proved = known or _steps_played(state.progress) + 1
    if proved - 1 <= search.doubted:
        return None
    return proved - 1 if aim == "edge" else (search.doubted + proved + 1) // 2


def _steps_played(progress: Progress) -> int:
    steps, trail = 0, progress.trail
    while trail:
        steps, trail = steps + 1, trail.before
    return steps
