"""Moves that share a mark, and what a snapshot says of undoing them."""

from games.play import step_log
from tests.support.api import ok


def undo_steps_after(guest, commands):
    """Each command is a mark for a draw, "-" for a draw with none, or "undo"."""
    game = guest.start(seed="16")
    told = [game["undo_steps"]]
    for each in commands.split():
        more = {"undo": {}, "-": {"move": "d"}}.get(each, {"move": "d", "mark": each})
        game = ok(guest.command(game, "move" if more else "undo", **more))
        told.append(game["undo_steps"])
    step_log._recent.clear()
    assert guest.reload(game)["undo_steps"] == told[-1]
    return game, told


def test_it_counts_each_sequence_again_as_undo_comes_back_to_it(guest):
    game, told = undo_steps_after(guest, "- a a a b b - undo undo undo undo undo undo undo")
    assert told == [0, 1, 1, 2, 3, 1, 2, 1, 2, 1, 3, 2, 1, 1, 0]
    assert (game["moves"], game["undos"]) == (14, 7)


def test_any_other_step_ends_a_sequence(guest):
    game, told = undo_steps_after(guest, "a a - a a undo a")
    assert told == [0, 1, 2, 1, 1, 2, 1, 1]
    assert guest.resign(game)["undo_steps"] == 0
