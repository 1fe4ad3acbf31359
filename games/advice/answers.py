"""A worker's answers to the questions that players ask: hints, stuck notices and reviews."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from games.advice import stuck
from games.advice.hints import HintAnswer
from games.advice.known_lines import KnownLine, known_lines, shortest_way
from games.advice.reviews import TurningPoint
from games.engine import grading, solving
from games.models import Deal, Game, Job
from games.play import step_log
from games.play.state import GameState
from games.rules import AutoHome, Line, Move, Position, apply, format_line
from solver.verdict import Verdict

Answer = HintAnswer | stuck.StuckAnswer | TurningPoint

HINT_SECONDS = 3.0
HINT_POLISH_POSITIONS = 300_000
# A review halves the game with quick searches, then tries harder where they gave out.
REVIEW_POSITIONS = (500_000, 5_000_000)


@cache
def warm_up() -> None:
    """Compiles or loads the solver, which must not come out of a hint's seconds."""
    solving.warm_up()
    grading.warm_up()


def answer(job: Job) -> Answer | None:
    """None if the game has moved on, so that nobody is waiting for it any more."""
    state = step_log.read(job.game)
    if job.kind == Job.Kind.REVIEW:
        return _review(job.game)
    if state.version != job.version:
        return None
    if job.kind == Job.Kind.STUCK:
        return stuck.search(state)
    return _hint(state, AutoHome(job.auto_home))


def _hint(state: GameState, auto_home: AutoHome) -> HintAnswer:
    warm_up()
    position = state.position
    found = solving.solve(position, auto_home=auto_home, positions=None, seconds=HINT_SECONDS)
    guess = None
    if found.verdict is Verdict.WINNABLE:
        line = solving.shorten(
            position, found.line, auto_home=auto_home, positions=HINT_POLISH_POSITIONS
        )
        played = state.progress.line()
        state.game.hint_lines.create(moves=format_line(played + line), given_from=len(played))
    else:
        guess = grading.best_guess(position, auto_home)
    return {"verdict": found.verdict, "guess": str(guess) if guess else None}


class _Point(NamedTuple):
    """A position on the line that the game ended on, and the move made from it."""

    position: Position
    version: int  # the latest before that move
    played: Move | None = None
    automatic: bool = False


def _review(game: Game) -> TurningPoint:
    points = _points(step_log.history(game))
    _ensure_par(game.deal)
    last, line, beyond = _last_winnable(points, known_lines(game))
    point = points[last] if last >= 0 else None
    played = point.played if point else None
    if line and game.deal.is_secret:
        # Review after review could walk down this line, so the fair-play checks must know of it.
        opening = tuple(each.played for each in points[:last] if each.played)
        game.hint_lines.create(moves=format_line(opening + line), given_from=last)
    return {
        "deal_verdict": Verdict.WINNABLE if point else beyond,
        "last_winnable": point.version if point else None,
        "played": str(played) if played else None,
        "automatic": bool(point and point.automatic),
        "better": str(line[0]) if line else None,
        "verdict_after": beyond if played else None,
    }


def _points(history: list[GameState]) -> list[_Point]:
    steps: list[list[_Point]] = []
    for before, after in pairwise(history):
        assert after.latest
        if after.latest.type == "undo":
            steps.pop()
        elif after.latest.moves:
            steps.append([])
            position = before.position
            for index, move in enumerate(after.progress.last):
                automatic = index > 0 or after.latest.type == "auto"
                steps[-1].append(_Point(position, before.version, move, automatic))
                position = apply(position, move)
    end = history[-1]
    return [*(point for step in steps for point in step), _Point(end.position, end.version)]


def _last_winnable(points: list[_Point], lines: list[KnownLine]) -> tuple[int, Line, Verdict]:
    """The last point proved winnable or -1, a line that wins from it, and the next one's verdict.

    Every point before a winnable one is winnable too, so the search can halve the game.
    """
    last = len(points) - 1 if points[-1].position.is_won else -1
    line: Line = ()
    for index in range(len(points) - 1, last, -1):
        if way := shortest_way(lines, points[index].position, AutoHome.OFF):
            last, line = index, way.rest
            break

    quick, thorough = REVIEW_POSITIONS
    doubted = len(points)  # the first point that a quick search did not prove
    while last + 1 < len(points):
        if line and line[0] == points[last].played:
            last, line = last + 1, line[1:]
            continue
        if doubted <= last:
            doubted = len(points)
        is_final = doubted == last + 1
        index = doubted if is_final else (last + doubted) // 2
        found = solving.solve(points[index].position, positions=thorough if is_final else quick)
        if found.verdict is Verdict.WINNABLE:
            last, line = index, found.line
        elif is_final:
            return last, line, found.verdict
        else:
            doubted = index
    return last, line, Verdict.WINNABLE


def _ensure_par(deal: Deal) -> None:
    """A random or numbered deal is first solved when somebody wants to know."""
    unsolved = Deal.objects.filter(pk=deal.pk, solution="")
    if unsolved.exists():
        auto_home = deal.rules.auto_home
        found = solving.solve(deal.start, auto_home=auto_home, positions=REVIEW_POSITIONS[-1])
        if found.line:
            line = solving.shorten(deal.start, found.line, auto_home=auto_home)
            unsolved.update(solution=format_line(line))
