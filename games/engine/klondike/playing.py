"""The no-peek player at the table. It looks through the stock before it plans anything."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import chain

from games.engine.klondike import solving
from games.engine.klondike.lines import at_least_safe, spelt_out, to_view
from games.engine.outlook import Outlook
from games.rules import (
    DRAW,
    PILES,
    VARIANTS,
    AutoHome,
    Card,
    Line,
    Move,
    Position,
    apply,
    cards_shown,
    deal,
    play_aids,
    turns_a_card,
)
from solver.klondike.cards import CODES, NAMES
from solver.klondike.no_peek.player import CAREFUL_EFFORT, LEVELS, QUICK_EFFORT, Level, Player
from solver.klondike.position import TALON, Layout
from solver.network import SCALE, load_weights

MOVE_SAVING = SCALE // 25  # the log of the odds that a player who saves moves gives for each
ENDING_POSITIONS = 100_000  # for the solver, once no card is left to see
# With no cost for moves, drawing towards a card does not change which one it wants.
GUESSING = tuple(Level(effort, noise=0, move_cost=0) for effort in (500, 60, 1))


class KlondikeJudge:
    """Adapts the no-peek player to the rules' positions and moves."""

    def __init__(self, position: Position, auto_home: AutoHome) -> None:
        self._auto_home = at_least_safe(auto_home)
        self._player = Player(load_weights(position.variant.key))
        # What one draw leaves is what the next begins with.
        self._outlook = lru_cache(8)(lambda *task: Outlook.of_equals(self._player.outlook(*task)))

    def plans(self, position: Position, level: Level, seed: int = 0) -> Iterator[Line]:
        """A game, in parts. All but the last end soon after a card is newly seen."""
        while not position.is_won and (line := self._plan(position, level, seed)):
            yield line
            position = reduce(apply, line, position)

    def choose(self, position: Position, with_care: bool, move_cost: float = 0) -> Line:
        level = LEVELS["best" if with_care else "steady"]
        level = level._replace(move_cost=level.move_cost + round(move_cost * SCALE))
        line: Line = ()
        for plan in self.plans(position, level):
            line += plan
            if reduce(apply, line, position).unseen < position.unseen:
                break
        return line

    def weigh(self, position: Position, move: Move) -> float:
        return self._outlook(self._view_after(position, move), CAREFUL_EFFORT).chance

    def outlook(self, position: Position, move: Move) -> Outlook:
        return self._outlook(self._view_after(position, move), QUICK_EFFORT)

    def outlook_once_seen(self, position: Position, move: Move) -> Outlook:
        if position.unseen_stock:
            return self._outlook(to_view(apply(position, move), self._auto_home), QUICK_EFFORT)
        [card] = cards_shown(position, move)
        return self._outlook(self._view_after(position, move), QUICK_EFFORT, CODES[card])

    def plays_out(self, position: Position) -> bool:
        return reduce(apply, chain(*self.plans(position, LEVELS["steady"])), position).is_won

    def prospects(self, position: Position, move: Move) -> dict[Card, float]:
        found = self._player.prospects(self._view_after(position, move))
        return {NAMES[card]: odds for card, odds in found.items()}

    def _plan(self, position: Position, level: Level, seed: int) -> Line:
        auto_home = self._auto_home
        if due := play_aids(position, auto_home)[1]:
            return due
        if position.unseen_stock:
            return DRAW, *play_aids(apply(position, DRAW), auto_home)[1]
        if position.unseen:
            chosen = self._player.plan(to_view(position, auto_home), level, seed)
            line = spelt_out(position, chosen, auto_home)
        else:
            _, line, _ = solving.search(position, auto_home, ENDING_POSITIONS, None)
        return line or _one_more_home(position, auto_home)

    def _view_after(self, position: Position, move: Move) -> Layout:
        """A draw changes nothing that is known, as the player means to see the whole stock."""
        if move == DRAW:
            return to_view(position, self._auto_home)
        assert turns_a_card(position, move)
        view, pile = to_view(apply(position, move), self._auto_home), PILES[move.source]
        down, up = list(view.down), list(view.up)
        down[pile], up[pile] = (*down[pile], None), ()
        return view._replace(down=tuple(down), up=tuple(up))


def _one_more_home(position: Position, auto_home: AutoHome) -> Line:
    """Sends one more card home if it can, since cards home still score in a lost game."""
    for draws in range(TALON + 2):
        if home := play_aids(position._replace(held=frozenset()), AutoHome.ALWAYS)[1][:1]:
            return *[DRAW] * draws, *home, *play_aids(apply(position, *home), auto_home)[1]
        if not position.can_draw:
            break
        position = apply(position, DRAW)
    return ()


def play(
    position: Position, auto_home: AutoHome, level: str, seed: int, saves_moves: bool = False
) -> Line:
    skill = LEVELS[level]
    if saves_moves:
        skill = skill._replace(move_cost=skill.move_cost + MOVE_SAVING)
    return tuple(chain(*KlondikeJudge(position, auto_home).plans(position, skill, seed)))


def judge(position: Position, auto_home: AutoHome, as_a_bot: bool = False) -> KlondikeJudge:
    return KlondikeJudge(position, auto_home)


def guess(position: Position, auto_home: AutoHome) -> Move | None:
    """Replanning can loop, so a level is used only if following its guesses makes progress."""
    judge = KlondikeJudge(position, auto_home)
    for level in GUESSING:
        path: dict[Position, Move] = {}
        reached = position
        while reached not in path and _milestone(reached) == _milestone(position):
            plan = next(judge.plans(reached, level), None)
            if plan is None:
                return path.get(position)
            path[reached] = plan[0]
            reached, _ = play_aids(apply(reached, plan[0]), auto_home)
        if _milestone(reached) != _milestone(position):
            return path[position]
    return None


def _milestone(position: Position) -> tuple[int, int]:
    """Changes only with a move that can never be reversed."""
    return position.unseen, len(position.stock + position.waste)


def warm_up_player() -> None:
    solving.warm_up_solver()
    play(deal(VARIANTS["klondike"], "1"), AutoHome.OFF, "best", seed=0)
