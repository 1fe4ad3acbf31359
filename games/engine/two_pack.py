"""Between the rules and `solver.two_pack`, with its solver and its no-peek player."""

from collections.abc import Iterable
from functools import reduce
from math import inf

from games.engine.outlook import Outlook
from games.rules import (
    DRAW,
    FOUNDATIONS,
    PILES,
    RANK,
    VARIANTS,
    WASTE,
    AutoHome,
    Card,
    Line,
    Move,
    Order,
    Pile,
    Position,
    apply,
    cards_shown,
    deal,
    play_aids,
    stuck,
    turns_a_card,
)
from solver.cards import CODES, NAMES
from solver.network import SCALE
from solver.two_pack import layout, moves
from solver.two_pack import search as searching
from solver.two_pack.lines import spell_out
from solver.two_pack.no_peek.judge import Judge
from solver.two_pack.no_peek.levels import JUDGE, LEVELS, PLAY_OUT
from solver.two_pack.no_peek.player import NoPeekPlayer
from solver.two_pack.runner import BeamRunner
from solver.two_pack.tuning import tuning_for
from solver.verdict import Verdict

MOVE_SAVING = SCALE // 25  # the log of the odds that a player who saves moves gives for each
ENDING_POSITIONS = 120_000  # for the solver, where the planner finds no way on


def search(
    position: Position, auto_home: AutoHome, positions: int | None, seconds: float | None
) -> tuple[Verdict, Line, int]:
    verdict, chosen, spent = searching.search(to_layout(position, auto_home), positions, seconds)
    line = _spelt_out(position, chosen, auto_home) if verdict is Verdict.WINNABLE else ()
    return verdict, line, spent


def search_shorter(
    position: Position, auto_home: AutoHome, length: int, positions: int
) -> Line | None:
    verdict, chosen, _ = searching.search_shorter(to_layout(position, auto_home), length, positions)
    return _spelt_out(position, chosen, auto_home) if verdict is Verdict.WINNABLE else None


def is_stuck(position: Position) -> bool | None:
    return stuck.is_stuck(position, stuck.LONG_SEARCH)


def warm_up_solver() -> None:
    start = to_layout(deal(VARIANTS["deauville"], "1"), AutoHome.OFF)
    runner = BeamRunner(start, tuning_for(start.rules), positions=1000, deadline=inf)
    runner.prepare(width=1)
    runner.run()
    runner.easier.run(1000)
    runner.learn_from_failure()
    spell_out(start, [])


def play(
    position: Position, auto_home: AutoHome, level: str, seed: int, saves_moves: bool = False
) -> Line:
    skill = LEVELS[level]
    if saves_moves:
        skill = skill._replace(move_cost=skill.move_cost + MOVE_SAVING)
    start = to_layout(position, auto_home)
    plans = Judge(start.rules).play(start, skill, seed)
    return _spelt_out(position, [move for plan, _ in plans for move in plan], auto_home)


class TwoPackJudge:
    """Adapts the solver's judge to the rules' positions and moves."""

    def __init__(self, position: Position, auto_home: AutoHome, shifts_runs: bool) -> None:
        self._auto_home = auto_home
        self._judge = Judge(to_layout(position, auto_home).rules, shifts_runs=shifts_runs)

    def choose(self, position: Position, with_care: bool, move_cost: float = 0) -> Line:
        level = (JUDGE if with_care else LEVELS["steady"])._replace(
            move_cost=round(move_cost * SCALE)
        )
        chosen = self._judge.play_to_next_card(to_layout(position, self._auto_home), level)
        line = _spelt_out(position, chosen, self._auto_home)
        end = reduce(apply, line, position)
        if end.unseen < position.unseen or end.is_won or not with_care:
            return line
        return self._way_out(position) or line

    def _way_out(self, position: Position) -> Line:
        """The solver's way to the next card, or to a win, where the planner sees only a loss.

        The stock is spent by then. The solver is told that the face-down cards lie as well as they
        could, and never how they do.
        """
        hoped = sorted(
            (card for down, _ in position.piles for card in down),
            key=lambda card: (-RANK[card], card),
        )
        downs: list[tuple[Card, ...]] = [() for _ in position.piles]
        for depth in range(max(len(down) for down, _ in position.piles)):
            for index, (down, _) in enumerate(position.piles):
                if depth < len(down):
                    downs[index] = hoped.pop(), *downs[index]
        piles = tuple(Pile(down, up) for down, (_, up) in zip(downs, position.piles, strict=True))
        settled, due = play_aids(position._replace(piles=piles), self._auto_home)
        _, win, _ = search(settled, self._auto_home, ENDING_POSITIONS, None)
        line = due + win if win else ()
        for count, move in enumerate(line, 1):
            if turns_a_card(position, move):
                return line[:count]
            position = apply(position, move)
        return line

    def weigh(self, position: Position, move: Move) -> float:
        return self._judge.weigh(to_layout(position, self._auto_home), _to_code(position, move))

    def outlook(self, position: Position, move: Move) -> Outlook:
        start = to_layout(position, self._auto_home)
        return Outlook(*self._judge.outlook(start, _to_code(position, move)))

    def outlook_once_seen(self, position: Position, move: Move) -> Outlook:
        start = to_layout(position, self._auto_home)
        shown = [CODES[card] for card in cards_shown(position, move)]
        return Outlook(*self._judge.outlook(start, _to_code(position, move), shown))

    def plays_out(self, position: Position) -> bool:
        start = to_layout(position, self._auto_home)
        return position.is_won or any(
            table.is_won for _, table in self._judge.play(start, PLAY_OUT)
        )

    def prospects(self, position: Position, move: Move) -> dict[Card, float]:
        start = to_layout(position, self._auto_home)
        found = self._judge.prospects(start, _to_code(position, move))
        return {NAMES[card]: odds for card, odds in found.items()}


def judge(position: Position, auto_home: AutoHome, as_a_bot: bool = False) -> TwoPackJudge:
    return TwoPackJudge(position, auto_home, shifts_runs=not as_a_bot)


def guess(position: Position, auto_home: AutoHome) -> Move | None:
    start = to_layout(position, auto_home)
    move = NoPeekPlayer(start.rules).guess(start)
    return to_line(position, [move])[0] if move else None


def warm_up_player() -> None:
    start = deal(VARIANTS["deauville"], "2")
    guess(start, AutoHome.OFF)
    judge = TwoPackJudge(start, AutoHome.OFF, shifts_runs=True)
    judge.choose(start, with_care=True)
    judge.weigh(start, DRAW)
    judge.outlook(start, Move("t0", "t1"))  # illegal, but it only has to compile


def _spelt_out(position: Position, chosen: list[int], auto_home: AutoHome) -> Line:
    return to_line(position, spell_out(to_layout(position, auto_home), chosen))


def to_layout(position: Position, auto_home: AutoHome) -> layout.Layout:
    """The position as the solver takes it."""
    variant = position.variant
    rules = layout.Rules(
        variant.key,
        variant.deals_rows,
        variant.builds_in is Order.SUIT,
        variant.moves_runs,
        variant.kings_only,
        variant.take_back,
        auto_home.value,
    )
    return layout.Layout(
        rules,
        piles=tuple(down + up for down, up in position.piles),
        down=tuple(len(pile.down) for pile in position.piles),
        waste=position.waste,
        stock=position.stock,
        home=tuple(card for name in variant.foundation_names for card in position.face_up(name)),
        held=position.held,
    )


def to_line(position: Position, moves: Iterable[int]) -> Line:
    """The solver's moves from this position, as the rules write them."""
    line = []
    for code in moves:
        move = _to_move(position, code)
        position = apply(position, move)
        line.append(move)
    return tuple(line)


def _to_move(position: Position, code: int) -> Move:
    number, source, target = moves.unpack(code)
    if source == layout.STOCK:
        return DRAW
    card = NAMES[number]
    if source == layout.HOME:
        return Move(_foundation(position, card, RANK[card]), f"t{target}")
    origin = WASTE if source == layout.WASTE else f"t{source}"
    if target == layout.HOME:
        return Move(origin, _foundation(position, card, RANK[card] - 1))
    return Move(origin, f"t{target}", RANK[card] - RANK[position.face_up(origin)[-1]] + 1)


def _to_code(position: Position, move: Move) -> int:
    """For a move that shows a card, which is a draw or else comes from a pile."""
    if move == DRAW:
        return moves.DRAW
    card = CODES[position.face_up(move.source)[-move.size]]
    target = layout.HOME if move.target in FOUNDATIONS else PILES[move.target]
    return moves.pack(card, PILES[move.source], target)


def _foundation(position: Position, card: str, reached: int) -> str:
    """The first foundation of the card's suit to have reached just that rank."""
    first = position.variant.foundation_suits.index(card[1])
    return f"f{position.foundations.index(reached, first)}"
