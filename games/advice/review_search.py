"""A worker's search of a finished game, under the auto home that it was played with."""

from bisect import bisect_left
from typing import NamedTuple

from games.advice.decisions import Decision, decisions_in
from games.advice.known_lines import KnownLine, known_lines, note_line, shortest_way
from games.advice.reviews import TurningPoint
from games.engine import solving
from games.models import Deal, Game
from games.play import step_log
from games.play.history import auto_home_at, history_to
from games.rules import AutoHome, Line, format_line
from solver.verdict import Verdict

# A review bisects the game with quick searches, then searches harder where they failed.
QUICK_POSITIONS, THOROUGH_POSITIONS = 500_000, 5_000_000
CHANGES_TRIED = 5  # the latest changes of auto home, each of which is worth a quick search


class _Proof(NamedTuple):
    """A decision from which the game could be won, by its place in the game, and how."""

    place: int = -1
    line: Line = ()


def find_turning_point(game: Game) -> TurningPoint:
    decisions = decisions_in(step_log.history(game))
    has_solution = _ensure_par(game.deal)
    (place, line), beyond = _last_winnable(game, decisions)
    first_lost = _first_lost(decisions, place + 1, beyond)
    if place < 0:
        return {
            "deal_verdict": Verdict.WINNABLE if has_solution else _unaided(game, decisions, beyond),
            "last_winnable": None,
            "played": None,
            "better": None,
            "verdict_after": None,
            "first_lost": first_lost,
            "auto_home": decisions[0].auto_home,
            "changed_to": None,
        }
    last = decisions[place]
    if line:
        # Saved to show, and for the fair-play checks: repeated reviews could reveal all of it.
        note_line(game, last.progress.line(), line)
    return {
        "deal_verdict": Verdict.WINNABLE,
        "last_winnable": last.version,
        "played": str(last.played) if last.played else None,
        "better": str(line[0]) if line else None,
        "verdict_after": beyond,
        "first_lost": first_lost,
        "auto_home": last.auto_home,
        "changed_to": last.changed_to,
    }


def find_win(game: Game, version: int) -> dict[str, str]:
    history = history_to(game, version)
    position, auto_home = history[-1].position, auto_home_at(history)
    verdict, line, *_ = solving.solve(position, auto_home=auto_home, positions=THOROUGH_POSITIONS)
    if line:
        line = solving.shorten(position, line, auto_home=auto_home, positions=QUICK_POSITIONS)
    return {"verdict": verdict, "line": format_line(line)}


def _last_winnable(game: Game, decisions: list[Decision]) -> tuple[_Proof, Verdict | None]:
    """The last decision proved winnable, and the verdict on the next, if there is one.

    Under one setting of auto home, every decision before a winnable one is winnable too, so the
    search can bisect the game.
    """
    if decisions[-1].progress.position.is_won:
        return _Proof(len(decisions) - 1), None
    proof = _furthest_on(known_lines(game), decisions, _Proof())

    # A game that was lost under one setting may be winnable again under the next.
    changes = [place + 1 for place, each in enumerate(decisions) if each.changed_to]
    for place in reversed(changes[-CHANGES_TRIED:]):
        if place > proof.place and (line := _solve(decisions[place], QUICK_POSITIONS).line):
            proof = _follow(game, decisions, _Proof(place, line))

    doubted = len(decisions)  # the first that a quick search did not prove
    while proof.place + 1 < len(decisions):
        if doubted <= proof.place:
            doubted = len(decisions)
        is_final = doubted == proof.place + 1
        place = doubted if is_final else (proof.place + doubted) // 2
        found = _solve(decisions[place], THOROUGH_POSITIONS if is_final else QUICK_POSITIONS)
        if found.verdict is Verdict.WINNABLE:
            proof = _follow(game, decisions, _Proof(place, found.line))
        elif is_final:
            return proof, found.verdict
        else:
            doubted = place
    return proof, None


def _first_lost(decisions: list[Decision], start: int, on_start: Verdict | None) -> int | None:
    """The version of the earliest decision, from `start` on, that bisection can prove lost."""
    if on_start is not Verdict.UNKNOWN:
        return decisions[start].version if on_start else None

    def is_lost(decision: Decision) -> bool:
        return _solve(decision, QUICK_POSITIONS).verdict is Verdict.UNWINNABLE

    # A loss under one setting of auto home is not certain if the player later chose another.
    changes = [place for place, each in enumerate(decisions) if each.changed_to]
    place = bisect_left(decisions, True, lo=max([start, *changes]) + 1, key=is_lost)
    return decisions[place].version if place < len(decisions) else None


def _solve(decision: Decision, positions: int) -> solving.Solution:
    position = decision.progress.position
    return solving.solve(position, auto_home=decision.auto_home, positions=positions)


def _follow(game: Game, decisions: list[Decision], proof: _Proof) -> _Proof:
    """Advances the proof while the player followed its line, so that no such move is blamed."""
    whole = decisions[proof.place].progress.line() + proof.line
    return _furthest_on([KnownLine(game.deal.start, format_line(whole))], decisions, proof)


def _furthest_on(lines: list[KnownLine], decisions: list[Decision], proof: _Proof) -> _Proof:
    for place in range(len(decisions) - 1, proof.place, -1):
        decision = decisions[place]
        if way := shortest_way(lines, decision.progress.position, decision.auto_home):
            return _Proof(place, way.rest)
    return proof


def _unaided(game: Game, decisions: list[Decision], on_first: Verdict | None) -> Verdict:
    """The verdict on the deal with auto home off, since auto home alone may have lost it."""
    if on_first and decisions[0].auto_home is AutoHome.OFF:
        return on_first
    return solving.solve(game.deal.start, positions=THOROUGH_POSITIONS).verdict


def _ensure_par(deal: Deal) -> bool:
    """Whether the deal has a solution. A random or numbered one is first solved for a review."""
    unsolved = Deal.objects.filter(pk=deal.pk, solution="")
    if not unsolved.exists():
        return True
    auto_home = deal.rules.auto_home
    found = solving.solve(deal.start, auto_home=auto_home, positions=THOROUGH_POSITIONS)
    if found.line:
        line = solving.shorten(deal.start, found.line, auto_home=auto_home)
        unsolved.update(solution=format_line(line))
    return bool(found.line)
