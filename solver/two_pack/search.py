"""Wider and wider passes of the beam: to find a win, prove there is none, or find a shorter.

Between passes, a search of the easier game tries to prove the position lost.
"""

from math import inf
from time import monotonic
from typing import NamedTuple

from solver.two_pack.beam import MAX_SPARE, PAUSED, WON
from solver.two_pack.easier import proof
from solver.two_pack.layout import Layout
from solver.two_pack.position import ALL_CARDS
from solver.two_pack.runner import SLICE, BeamRunner
from solver.two_pack.score import UNIT
from solver.two_pack.terms import FULL_STOCK
from solver.two_pack.tuning import Tuning, tuning_for
from solver.verdict import Verdict

UNLIMITED = 1 << 62

LARGEST_TABLE = 1 << 24  # of the easier game, in entries of 16 bytes

# The easier game gets up to this many positions for each of the beam's, once the beam has had
# WINS_ARE_LATE. A win that exists is mostly found before then.
PROOF_SHARE, WINS_ARE_LATE = 3, 500_000

# When shortening: a spare move's first cost, and its factor after a win and after a failure.
SPARE_COST, AFTER_WIN, AFTER_FAILURE = 0.18, 1.2, 0.92


class Outcome(NamedTuple):
    verdict: Verdict
    moves: list[int]  # those chosen; `lines.spell_out` turns them into a line
    positions: int


def search(
    layout: Layout, positions: int | None, seconds: float | None, tuning: Tuning | None = None
) -> Outcome:
    """Automatic moves follow each chosen move. None is made before the first."""
    runner = BeamRunner(
        layout,
        tuning or tuning_for(layout.rules),
        UNLIMITED if positions is None else positions,
        inf if seconds is None else monotonic() + seconds,
    )
    # A row that is still to come would bury built cards, which the easier game has no way to say.
    has_rows = layout.rules.deals_rows and layout.stock
    prover = None if has_rows else proof.Prover(layout, LARGEST_TABLE)
    # Under `always`, a card could go home by itself from the middle of a run that is being shifted.
    runner.setup.shifts_runs = layout.rules.auto_home != "always"
    settings = runner.settings
    width, thorough = settings.first_width, False
    while not runner.is_spent:
        if prover:
            state = _try_to_prove_lost(runner, prover)
            if state == proof.LOST:
                return Outcome(Verdict.UNWINNABLE, [], runner.positions)
            if state == proof.OPEN:
                prover = None
        beam = runner.prepare(width, thorough)
        if runner.positions >= settings.asking_after:
            beam.asking_share = int(100 * settings.asking / (1 + settings.asking))
        state = runner.run()
        if state == WON:
            return Outcome(Verdict.WINNABLE, runner.winning_moves(), runner.positions)
        if state == PAUSED:
            break
        if beam.cut:
            runner.learn_from_failure()
            width *= settings.growth
        elif thorough:
            return Outcome(Verdict.UNWINNABLE, [], runner.positions)
        else:
            thorough = True  # there is room for the moves that were left out
    return Outcome(Verdict.UNKNOWN, [], runner.positions)


def _try_to_prove_lost(runner: BeamRunner, prover: proof.Prover) -> int:
    """Gives the easier game the rest of its share so far, which is less the more stock is left."""
    by_beam, state = runner.positions - prover.positions, proof.PAUSED
    share = PROOF_SHARE * (1 - len(runner.layout.stock) / (FULL_STOCK + 4))
    due = int(by_beam * share * min(max(by_beam / WINS_ARE_LATE, 1 / 3), 1))
    while state == proof.PAUSED and prover.positions < due and not runner.is_spent:
        state = prover.run(min(SLICE, due - prover.positions, runner.allowed - runner.positions))
        runner.positions = by_beam + prover.positions
    return state


def search_shorter(layout: Layout, length: int, positions: int) -> Outcome:
    """The shortest win it can find of fewer than `length` moves, automatic ones included."""
    runner = BeamRunner(layout, tuning_for(layout.rules), positions, inf)
    unavoidable = runner.layers + ALL_CARDS - len(layout.home)
    spare = min(length - unavoidable, MAX_SPARE)
    spare_cost, width = SPARE_COST, runner.settings.first_width
    verdict, moves = Verdict.UNKNOWN, []
    while spare > 0 and not runner.is_spent:
        beam = runner.prepare(width)
        beam.spare_limit, beam.spare_cost = spare - 1, int(spare_cost * UNIT)
        if runner.run() == WON:
            verdict, moves = Verdict.WINNABLE, runner.winning_moves()
            spare = int(runner.memory.nodes[beam.nodes - 1].spare)
            spare_cost *= AFTER_WIN
        elif beam.cut:
            runner.learn_from_failure()
            spare_cost *= AFTER_FAILURE
        else:
            break
        width *= runner.settings.growth
    return Outcome(verdict, moves, runner.positions)
