"""The Python side of a pass of the beam: its memory, its deadline and its result."""

from time import monotonic

import numpy as np

from solver.compiled import integers, record, records
from solver.two_pack.beam import (
    MAX_NODES,
    MAX_SPARE,
    PAUSED,
    QUESTION,
    SEEN_PER_CROWD,
    SEEN_PER_NODE,
    Beam,
    Memory,
    Node,
    advance,
)
from solver.two_pack.blame import lay_blame
from solver.two_pack.easier.proof import Prover
from solver.two_pack.layout import PILES, Layout
from solver.two_pack.moves import MAX_MOVES, MAX_NEW_CELLS
from solver.two_pack.position import ALL_CARDS, NEVER, Cell, Position, set_up
from solver.two_pack.score import UNIT, Scorer, prepare_scorer
from solver.two_pack.tuning import Tuning

# With the easier game's tables, these keep a search of any length under 1 GB.
MAX_ENTRIES = 1 << 23  # of the queue and the table of positions seen
MAX_CELLS = 1 << 22
LARGEST_TABLE = 1 << 22  # of the easier game, in entries of 16 bytes
SLICE = 10_000  # positions between looks at the clock, which compiled code cannot read


class BeamRunner:
    """Makes passes from one position, within a budget that they share."""

    def __init__(self, layout: Layout, tuning: Tuning, positions: int, deadline: float) -> None:
        self.layout, self.settings = layout, tuning.settings
        self.allowed, self.deadline, self.positions = positions, deadline, 0
        self.layers = -(-len(layout.stock) // (PILES if layout.rules.deals_rows else 1))
        self.opening = records(Cell, ALL_CARDS + 1)
        self.setup, self.position = set_up(layout, self.opening)
        self.opening_cells = self.setup.cells_used
        self.scorer = record(Scorer)
        self.scorer.card_weights, self.scorer.position_weights = (
            tuning.card_weights,
            tuning.position_weights,
        )
        self.beam, self.easier = record(Beam), Prover(layout, LARGEST_TABLE)
        self.memory = self._reserve(1, 1, keep_positions=False)

    @property
    def is_spent(self) -> bool:
        return self.positions >= self.allowed or monotonic() >= self.deadline

    def prepare(self, width: float, thorough: bool = False, keep_positions: bool = False) -> Beam:
        """Readies a pass. Unless it is thorough, it may skip moves that could matter."""
        settings, rules, setup = self.settings, self.layout.rules, self.setup
        width = min(width, (MAX_NODES - 1) / (self.layers + settings.last_layer))
        beam = self.beam = record(Beam)
        beam.width, beam.last_width = int(width), int(width * settings.last_layer)
        beam.spare_cost = int(settings.spare_cost * UNIT)
        beam.recent_cost = int(settings.recent_cost * UNIT)
        beam.last_recent_cost = int(settings.last_recent_cost * UNIT)
        beam.crowd_cost = int(settings.crowd_cost * UNIT)
        beam.rut_cost = int(settings.rut_cost * UNIT)
        beam.last_rut_cost = int(settings.last_rut_cost * UNIT)
        beam.alike_crowd_cost = int(settings.alike_crowd_cost * UNIT)
        beam.alike_rut_cost = int(settings.alike_rut_cost * UNIT)
        beam.last_alike_rut_cost = int(settings.last_alike_rut_cost * UNIT)
        beam.spare_limit = MAX_SPARE
        beam.position_limit = self.allowed - self.positions
        beam.thorough = thorough

        setup.take_back = rules.take_back and (thorough or width >= settings.take_back_width)
        if thorough and rules.auto_home == "always":
            setup.alike_from = NEVER  # of twins that could both go home, the one on the left does
        setup.cells_used = self.opening_cells
        prepare_scorer(setup, self.scorer, self.opening, self.position)

        del self.memory  # before reserving more
        self.memory = self._reserve(int(beam.width), int(beam.last_width), keep_positions)
        np.asarray(self.memory.cells)[: len(self.opening)] = self.opening
        self.memory.positions[0] = self.position
        return beam

    def run(self) -> int:
        """Makes the pass. Returns WON, ENDED, or PAUSED if the budget ran out first."""
        beam, before, state = self.beam, self.positions, PAUSED
        while state == PAUSED and not self.is_spent:
            pause_at = min(beam.positions + SLICE, beam.position_limit)
            if beam.asking_share:
                self._make_room_to_ask()
            state = advance(beam, self.setup, self.scorer, self.memory, pause_at)
            self.positions = before + int(beam.positions)
        return state

    def _make_room_to_ask(self) -> None:
        if not self.easier.make_room(SLICE + QUESTION):
            self.easier = Prover(self.layout, LARGEST_TABLE)  # later passes meet other positions
            self.easier.make_room(SLICE + QUESTION)
        self.memory = self.memory._replace(easier=self.easier.memory)

    def learn_from_failure(self) -> None:
        lay_blame(self.beam, self.setup, self.scorer, self.memory, self.settings)

    def winning_moves(self) -> list[int]:
        """Those that the pass chose, without the automatic ones."""
        nodes = np.asarray(self.memory.nodes)
        parents, moves = nodes["parent"], nodes["move"]
        line, node = [], self.beam.nodes - 1
        while node:
            line.append(int(moves[node]))
            node = parents[node]
        return line[::-1]

    def _reserve(self, width: int, last_width: int, keep_positions: bool) -> Memory:
        """Room for the worst case. Only the pages that a pass touches take real memory."""
        nodes, widest = self.layers * width + last_width, max(width, last_width)
        cells = nodes * PILES + ALL_CARDS + 3 * MAX_NEW_CELLS
        # A node's parent is in its own layer or the one before, so older positions can be reused.
        ring = _power_of_two(nodes if keep_positions else min(nodes, width + widest))
        # A hash table touches all its pages however empty it is, so it grows with the work done.
        limit = min(max(2 * self.positions, MAX_ENTRIES // 4), MAX_ENTRIES)
        seen = _power_of_two(min(SEEN_PER_NODE * widest, limit))
        return Memory(
            cells=records(Cell, min(cells, MAX_CELLS)),
            nodes=records(Node, nodes),
            positions=records(Position, ring + 1),
            queue=integers(min(8 * widest + MAX_MOVES, MAX_ENTRIES)),
            seeds=integers(width),
            seen=integers(seen),
            crowds=integers(seen // SEEN_PER_CROWD),
            moves=integers(MAX_MOVES),
            easier=self.easier.memory,
        )


def _power_of_two(at_least: int) -> int:
    return 1 << (at_least - 1).bit_length()
