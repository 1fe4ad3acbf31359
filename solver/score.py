"""How far a position looks from a win: a sum of weights, one for each thing noticed about it.

A card's terms depend only on the cards beneath it, so its cell keeps the cost of the whole pile and
a move prices just the cards it lays down. `benchmarks/solver_tune.py` learns the weights.

Each weight has three values: for a full stock, for its last card, and for once it is spent. They
are packed into one integer, so that a single addition sums all three.
"""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.board import ALL_CARDS, EMPTY, Board, Cell, Cells, Game
from solver.cards import ACES, CARD_CODES, LANE, ONE_LANE, RANK_BITS
from solver.compiled import Array, Long, compiled, count_bits, lowest_bit
from solver.layout import PILES, WASTE, Rules
from solver.moves import needed

WEIGHTS = Path(__file__).parent / "weights"
SLOTS = 256  # how many values a term can take
PHASES = 3
_PHASE_BITS = 21
FULL_STOCK = 64

# How a card lies.
AT_BASE, ON_FACE_DOWN, BUILT, LOOSE, IN_WASTE = range(5)


class CardTerms(NamedTuple):
    """What is noticed about a card. Each term is told apart by how the card lies."""

    rank: int
    height: int
    over_lowest: int  # its rank less the lowest beneath it
    over_suit: int  # the same within its suit
    lower: int  # how many lower cards it covers
    neighbour: int  # how it relates to the card just beneath
    kin: int  # whether it covers its twin, or cards that it could be built on
    first_due: int  # how long the stock keeps the first twin from going home
    second_due: int


class BoardTerms(NamedTuple):
    """What is noticed about the position as a whole."""

    empty_piles: int
    clubs: int  # how far the suit's two foundations have got
    diamonds: int
    hearts: int
    spades: int
    ready: int  # top cards that can go home, and that can go to another pile
    nearly_ready: int  # the same for the cards just beneath
    variety: int  # how many different cards the piles would accept
    waste_top: int  # where the top three cards of the waste could go
    stock_top: int  # and the next three of the stock
    needed_in_waste: int  # cards needed next that lie in the waste, and in no pile
    wanted_soon: int  # cards near the top of the stock that the piles would accept
    clear_piles: int  # piles with no card face down, and those that are one run


CARD_TERMS = len(CardTerms._fields)
TERMS = CARD_TERMS + len(BoardTerms._fields)


class Judge:
    """The weights, and what the terms need to know of the deal."""

    weights: Annotated[Array[int], np.int64, TERMS * SLOTS]
    bases: Annotated[Array[int], np.int64, CARD_CODES]  # the set that each card may go on
    soon: Annotated[Array[int], np.int64, ALL_CARDS]  # by cards drawn, the set of the next few
    first_due: Annotated[Array[int], np.uint8, CARD_CODES]
    second_due: Annotated[Array[int], np.uint8, CARD_CODES]
    unused: Long


@compiled
def card_terms(judge: Judge, cell: Cell, base: Cell, in_waste: bool) -> CardTerms:
    card, beneath = np.int64(cell.card), base.cards
    rank = card & RANK_BITS
    if in_waste:
        lie = IN_WASTE
    elif cell.below == EMPTY:
        lie = AT_BASE
    elif cell.down == base.height:
        lie = ON_FACE_DOWN
    else:
        lie = BUILT if cell.run > 1 else LOOSE
    ranks = (beneath | beneath >> 16 | beneath >> 32 | beneath >> 48) & ONE_LANE
    suited = beneath >> (card - rank) & ONE_LANE
    lower_ranks = (1 << rank) - 2
    step = min(max(rank - (base.card & RANK_BITS), -4), 4) + 4
    suits = (card ^ base.card) >> 4
    row = lie * 48
    return CardTerms(
        row + rank,
        row + min(np.int64(cell.height), 47),
        row + max(rank - lowest_bit(ranks) + 3, 0),
        row
        + max(rank - lowest_bit(suited) + 3, 0) * 3
        + min(max(count_bits(suited & lower_ranks) - 1, 0), 2),
        row + min(count_bits(beneath & lower_ranks * (ACES >> 1)), 31),
        row + step * 4 + (suits if suits != 2 else 1),
        row
        + (beneath >> card & 1) * 16
        + count_bits(beneath & judge.bases[card]) * 4
        + (rank + 2) // 4,
        row + judge.first_due[card],
        row + judge.second_due[card],
    )


@compiled
def board_terms(game: Game, judge: Judge, cells: Cells, board: Board) -> BoardTerms:
    tops = seconds = wanted = in_piles = empty = clear = tidy = 0
    for pile in range(PILES):
        cell = cells[board.tops[pile]]
        tops |= 1 << cell.card
        seconds |= 1 << cells[cell.below].card
        wanted |= game.builders[cell.card]
        in_piles |= cell.cards
        empty += cell.height == 0
        clear += cell.down == 0
        tidy += cell.run == cell.height
    homeward = needed(board)
    useful = homeward | wanted
    waste = cells[board.tops[WASTE]]
    second = cells[waste.below]
    third = cells[second.below]
    drawn = board.drawn
    spare = min(empty, 2)
    return BoardTerms(
        empty,
        _progress(board, 0),
        _progress(board, 1),
        _progress(board, 2),
        _progress(board, 3),
        count_bits(tops & homeward) * 16 + count_bits(tops & wanted),
        count_bits(seconds & homeward) * 16 + count_bits(seconds & wanted),
        spare * 32 + count_bits(wanted),
        spare * 16
        + (homeward >> waste.card & 1) * 8
        + (wanted >> waste.card & 1) * 4
        + (useful >> second.card & 1) * 2
        + (useful >> third.card & 1),
        spare * 16
        + (homeward >> game.stock[drawn] & 1) * 8
        + (wanted >> game.stock[drawn] & 1) * 4
        + (useful >> game.stock[drawn + 1] & 1) * 2
        + (useful >> game.stock[drawn + 2] & 1),
        count_bits(homeward & waste.cards & ~in_piles) * 16 + count_bits(homeward & in_piles),
        count_bits(homeward & judge.soon[drawn]) * 16 + count_bits(wanted & judge.soon[drawn]),
        clear * 16 + tidy,
    )


@compiled
def _progress(board: Board, suit: int) -> int:
    first = count_bits(board.once >> suit * LANE & ONE_LANE)
    return first * 16 + count_bits(board.twice >> suit * LANE & ONE_LANE)


@compiled
def price(judge: Judge, cells: Cells, index: int, in_waste: bool) -> None:
    """Fills in the cost of a cell. The cell below must have its own already."""
    cell = cells[index]
    base = cells[cell.below]
    cost = base.cost
    terms = card_terms(judge, cell, base, in_waste)
    for term in range(CARD_TERMS):
        cost += judge.weights[term * SLOTS + terms[term]]
    cell.cost = cost


@compiled
def cost_of(game: Game, judge: Judge, cells: Cells, board: Board) -> int:
    packed = 0
    for place in range(WASTE + 1):
        packed += cells[board.tops[place]].cost
    terms = board_terms(game, judge, cells, board)
    for term in range(TERMS - CARD_TERMS):
        packed += judge.weights[(CARD_TERMS + term) * SLOTS + terms[term]]
    half = 1 << (_PHASE_BITS - 1)
    packed += half + (half << _PHASE_BITS) + (half << 2 * _PHASE_BITS)
    mask = 2 * half - 1
    left = np.int64(game.stock_size) - np.int64(board.drawn)
    if left == 0:
        return packed >> 2 * _PHASE_BITS
    return ((packed & mask) * left + (packed >> _PHASE_BITS & mask) * (FULL_STOCK - left)) >> 6


def pack_weights(weights: NDArray[Any]) -> NDArray[np.int64]:
    """From an array of terms by slots by phases."""
    shifts = _PHASE_BITS * np.arange(PHASES)
    return (weights.astype(np.int64) << shifts).sum(axis=-1).ravel()


@cache
def load_weights(rules: Rules) -> NDArray[np.int64]:
    return pack_weights(np.load(WEIGHTS / f"{rules.name}.npz")["weights"])


def study(game: Game, judge: Judge) -> None:
    stock = [int(card) for card in game.stock[: game.stock_size]]
    size = len(stock)
    builders = game.builders.tolist()
    judge.bases = (((game.builders[None, :] >> np.arange(64)[:, None]) & 1) << np.arange(64)).sum(
        axis=1
    )
    window = 10 if game.deals_rows else 8
    bits = np.int64(1) << game.stock.astype(np.int64) & ~1
    soon = bits.copy()
    for k in range(1, window):
        soon[:-k] |= bits[k:]
    judge.soon = soon
    arrive = [[0, 0] for _ in range(64)]
    for i, card in enumerate(stock):
        arrive[card] = [arrive[card][1], FULL_STOCK - size + i + 1]
    due = np.maximum.accumulate(np.array(arrive).reshape(4, 16, 2), axis=1)
    due = np.roll(due, 1, axis=1).reshape(64, 2)
    judge.first_due = (due[:, 0] + 7) // 8
    judge.second_due = (due[:, 1] + 7) // 8
