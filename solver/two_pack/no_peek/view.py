"""What a player can see of a position. Nothing else of the deal reaches the planner."""

from solver.compiled import entry_point
from solver.two_pack.layout import PILES, WASTE
from solver.two_pack.position import EMPTY, Cells, Position, Setup, stack

UNSEEN = 15  # the code of no card: it cannot move, and nothing builds on it


@entry_point
def copy_view(
    setup: Setup,
    cells: Cells,
    position: Position,
    view_setup: Setup,
    view_cells: Cells,
    view: Position,
) -> None:
    """Copies a position, with UNSEEN for each face-down card and only the size of the stock."""
    view_setup.stock_size = setup.stock_size - position.drawn
    view_setup.cells_used = EMPTY + 1
    view.once, view.twice, view.held = position.once, position.twice, position.held
    for place in range(WASTE + 1):
        top = cell = cells[position.tops[place]]
        # A pile is read downwards and laid upwards, so its cards wait in the cells they will take.
        first = view_setup.cells_used
        while cell.height:
            view_cells[first + cell.height - 1].card = (
                cell.card if cell.height > top.down else UNSEEN
            )
            cell = cells[cell.below]
        below = EMPTY
        for index in range(first, first + top.height):
            is_on_unseen = view_cells[below].card == UNSEEN
            below = stack(view_setup, view_cells, below, view_cells[index].card, is_on_unseen)
        view.tops[place] = below


@entry_point
def count_unseen(setup: Setup, cells: Cells, position: Position) -> int:
    unseen = setup.stock_size - position.drawn
    for pile in range(PILES):
        unseen += cells[position.tops[pile]].down
    return unseen
