"""`longwood analyse`, which may not touch the database."""

import json

import pytest
from django.core.management import CommandError

from games import rules
from games.insight.foresight import evidence_by_card
from games.insight.stretches import turns_of
from tests.games.management.test_commands import run
from tests.support.lines import solvers_win, words

FIGURES = ("accuracy", "decisions", "luck", "chances")


@pytest.fixture
def analyse(tmp_path):
    def analyse_text(text, *flags, variant="deauville"):
        (tmp_path / "moves").write_text(text)
        return run(f"analyse --variant {variant} --seed 2", tmp_path / "moves", *flags)

    return analyse_text


def test_a_solvers_win_ends_certain_and_shows_foresight(analyse):
    line = words(solvers_win("deauville", "2"))
    found = json.loads(analyse("\n".join(line), "--json"))
    assert list(found) == [*FIGURES, "mistakes", "best_moments", "foresight"]
    assert found["chances"][-1] == {"version": len(line), "chance": 1}
    start = rules.deal(rules.VARIANTS["deauville"], "2")
    evidence = evidence_by_card(turns_of(start, solvers_win("deauville", "2")), start.variant)
    assert found["foresight"] == pytest.approx(sum(evidence), abs=0.01)
    assert found["foresight"] != 0


def test_a_game_that_was_not_won_is_told_in_words(analyse):
    told = analyse("d " * 20)
    assert told.startswith("Accuracy ")
    assert "points lost\n  Played: d\n  Better: " in told


def test_a_short_game_is_given_no_accuracy(analyse):
    assert analyse("d").startswith("Accuracy   too few decisions to tell\n")


def test_a_face_up_game_has_no_foresight(analyse):
    assert json.loads(analyse("d d", "--json", variant="josephine"))["foresight"] == 0


@pytest.mark.parametrize(("text", "why"), [("", "no moves"), ("d\nt0-t0", "line 2, move 2")])
def test_a_bad_file_is_named(analyse, text, why):
    with pytest.raises(CommandError, match=why):
        analyse(text)


def test_reading_stops_at_the_first_move_past_the_limit(analyse):
    with pytest.raises(CommandError, match="more than a game's 5,000 moves"):
        analyse("d\n" * 5001 + "oops", variant="klondike")
