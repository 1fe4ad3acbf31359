"""The player's loop: take a view of the table, plan, and make the plan's moves."""

from solver.cards import KING, NAMES, PACK, card_set
from solver.compiled import Array, entry_point, record, records
from solver.network import Rows, blank_rows, load_weights
from solver.two_pack.layout import PILES, WASTE, Layout, Rules
from solver.two_pack.moves import NO_MOVE, automatic_move, play, settle
from solver.two_pack.no_peek.features import Notes
from solver.two_pack.no_peek.planner import MAX_NODES, ROOT, Search, make_plan
from solver.two_pack.no_peek.view import copy_view, count_unseen
from solver.two_pack.position import Cell, Cells, Position, Setup, set_up

GUESS_EFFORTS = (700, 100, 20, 2)
MAX_CELLS = MAX_NODES * KING  # no move carries more cards than a suit has


class Table:
    """A game in progress, hidden cards and all."""

    def __init__(self, layout: Layout, cells: Cells) -> None:
        self.cells = cells
        self.setup, self.position = set_up(layout, cells)

    def play(self, moves: Array[int], count: int) -> None:
        follow(self.setup, self.cells, self.position, moves, count)

    @property
    def is_won(self) -> bool:
        return self.position.twice == PACK

    @property
    def milestone(self) -> tuple[int, ...]:
        """Changes with each move that can never be reversed, and with no other."""
        tops = [self.cells[self.position.tops[place]] for place in range(WASTE + 1)]
        return self.position.drawn, tops[WASTE].height, sum(top.down for top in tops)

    @property
    def unseen(self) -> int:
        return count_unseen(self.setup, self.cells, self.position)

    @property
    def key(self) -> tuple[int, ...]:
        piles = (self.cells[self.position.tops[pile]].key for pile in range(PILES))
        return self.position.held, *piles


class NoPeekPlayer:
    def __init__(self, rules: Rules, weights: Rows | None = None) -> None:
        self.weights = load_weights(rules.name) if weights is None else weights
        self.search, self.notes = record(Search), record(Notes)
        self.cells, self.sums = records(Cell, MAX_CELLS), blank_rows(MAX_CELLS)
        self.positions = records(Position, MAX_NODES)
        self._table_cells = records(Cell, MAX_CELLS)
        # The player's own copy of the rules, from a game with no cards in it.
        bare = Layout(rules, ((),) * PILES, (0,) * PILES, (), (), (), frozenset())
        self.setup, _ = set_up(bare, self.cells)
        builders = {base: int(self.setup.builders[base]) for base in NAMES}
        for card in NAMES:
            self.notes.bases[card] = card_set(base for base in NAMES if builders[base] >> card & 1)

    def new_game(self, layout: Layout, effort: int, noise: int = 0, noise_seed: int = 0) -> Table:
        self.search.effort, self.search.noise, self.search.noise_seed = effort, noise, noise_seed
        self.notes.forgets, self.search.move_cost, self.search.tenacity = False, 0, 0
        return Table(layout, self._table_cells)

    def plan(self, table: Table) -> int:
        """Fills `search.plan` and returns its length. Only `copy_view` is shown the table."""
        copy_view(
            table.setup, table.cells, table.position, self.setup, self.cells, self.positions[ROOT]
        )
        return make_plan(
            self.search, self.notes, self.weights, self.sums, self.setup, self.cells, self.positions
        )

    def guess(self, layout: Layout) -> int:
        """The next move, or NO_MOVE. Asked again after each move, it never goes round in circles.

        A fresh search may choose differently, so an effort is used only if its guesses, followed
        from here, reach a milestone. They then do from the next position too: so the effort used
        never falls along the line, and while it stays the same, the line gets shorter.
        """
        table = self.new_game(layout, effort=0)
        if due := due_move(table.setup, table.cells, table.position):
            return due
        for effort in GUESS_EFFORTS:
            if move := self._first_step(self.new_game(layout, effort)):
                return move
        return NO_MOVE

    def _first_step(self, table: Table) -> int:
        """Plans afresh after every move, up to a milestone. NO_MOVE if that goes in a circle."""
        first, milestone, visited = NO_MOVE, table.milestone, set()
        while table.milestone == milestone and not table.is_won and self.plan(table):
            if table.key in visited:
                return NO_MOVE
            visited.add(table.key)
            first = first or int(self.search.plan[0])
            table.play(self.search.plan, 1)
        return first


@entry_point
def follow(setup: Setup, cells: Cells, position: Position, moves: Array[int], count: int) -> None:
    for index in range(count):
        play(setup, cells, position, moves[index])
        settle(setup, cells, position)


@entry_point
def make_move(setup: Setup, cells: Cells, position: Position, move: int) -> None:
    play(setup, cells, position, move)


@entry_point
def due_move(setup: Setup, cells: Cells, position: Position) -> int:
    return automatic_move(setup, cells, position)
