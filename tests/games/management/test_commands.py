"""`longwood deal`, `solve` and `verify`. None of them may touch the database."""

import json
import os
import pty
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.management.survey import summary, wilson_interval
from games.rules import VARIANTS, deal, shuffle
from solver.verdict import Verdict

MANAGE = Path(__file__).parents[3] / "manage.py"
SOLVE = "solve --variant deauville --jobs 1 --positions 50000"


def run(command, *more):
    out = StringIO()
    call_command(*command.split(), *map(str, more), stdout=out, stderr=StringIO())
    return out.getvalue()


def rows(command, *more):
    return [json.loads(line) for line in run(command, *more, "--json").splitlines()]


def untimed(found):
    return [{**row, "seconds": None} for row in found]


@cache
def a_win():
    return next(row for row in rows(f"{SOLVE} --seeds 1-4") if row["verdict"] == "winnable")


@pytest.fixture
def verify(tmp_path):
    def verify_text(text):
        (tmp_path / "moves").write_text(text)
        return run("verify --variant deauville --seed", a_win()["deal"], tmp_path / "moves")

    return verify_text


def test_deal_prints_the_cards_on_one_line():
    assert run("deal 7") == " ".join(shuffle("7")) + "\n"


def test_solve_gives_a_row_for_each_seed_in_order():
    found = rows(f"{SOLVE} --seed b a --seed 3")
    assert [row["deal"] for row in found] == ["b", "a", "3"]
    assert list(found[0]) == ["deal", "verdict", "positions", "seconds", "line"]


def test_solve_numbers_the_deals_of_a_file(tmp_path):
    (tmp_path / "deals").write_text(run("deal 3") + run("deal 4"))
    by_seed = [
        {**row, "deal": number} for number, row in enumerate(rows(f"{SOLVE} --seeds 3-4"), 1)
    ]
    assert untimed(rows(SOLVE, tmp_path / "deals")) == untimed(by_seed)


def test_solve_reads_piles_when_told_to_and_else_names_the_choice(tmp_path):
    table, path = deal(VARIANTS["deauville"], a_win()["deal"]), tmp_path / "piles"
    path.write_text("\n".join(map(" ".join, [*(a + b for a, b in table.piles), table.stock])))
    assert rows(f"{SOLVE} --layout piles", path)[0]["line"] == a_win()["line"]
    with pytest.raises(CommandError, match=r"--layout piles.*--layout dealt") as refusal:
        run(SOLVE, path)
    assert refusal.value.returncode == 1


def test_solve_ends_with_the_share_proved():
    assert run("solve --variant elba --seeds 1-10 --positions 5 --jobs 1").endswith(
        "0 unwinnable, 10 unknown. Proved winnable: 0 of 10, 0.0% (95% interval 0.0% to 27.8%). "
        "Allowing for the unknown, 0.0% to 100.0% of deals can be won.\n"
    )


def test_only_deals_proved_lost_bring_the_upper_bound_down():
    verdicts = Counter({Verdict.WINNABLE: 81, Verdict.UNKNOWN: 101, Verdict.UNWINNABLE: 81})
    assert summary(verdicts).endswith("25.5% to 74.5% of deals can be won.")


def test_solve_after_some_moves_gives_the_rest_of_a_win(tmp_path, verify):
    played, path = a_win()["line"][:120], tmp_path / "played"
    path.write_text(" ".join(played))
    command = f"{SOLVE} --seed {a_win()['deal']} --after"
    [found] = rows(command, path)
    assert verify(" ".join(played + found["line"])).startswith("Won")
    assert run(command, path).startswith(f"Deal {a_win()['deal']}, after move 120: winnable in")


def test_solve_after_a_whole_win_needs_no_moves(tmp_path):
    (tmp_path / "played").write_text(" ".join(a_win()["line"]))
    [found] = rows(f"{SOLVE} --seed {a_win()['deal']} --after", tmp_path / "played")
    assert (found["verdict"], found["line"]) == ("winnable", [])


def test_solve_after_throwing_the_stock_away_proves_the_game_lost(tmp_path):
    (tmp_path / "played").write_text("d " * 64)
    (tmp_path / "deal").write_text(run("deal 7"))
    [found] = rows(SOLVE, tmp_path / "deal", "--after", tmp_path / "played")
    assert (found["verdict"], found["line"]) == ("unwinnable", [])


def test_solve_after_names_a_move_that_is_not_allowed(tmp_path):
    (tmp_path / "played").write_text("d\nd w-w")
    with pytest.raises(CommandError, match="line 2, move 3") as refusal:
        run(f"{SOLVE} --seed 7 --after", tmp_path / "played")
    assert refusal.value.returncode == 1


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.slow
def test_many_jobs_give_the_same_answers_and_a_terminal_shows_progress():
    terminal, its_end = pty.openpty()
    command = [sys.executable, MANAGE, *f"{SOLVE} --seeds 1-4 --json --jobs 2".split()]
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=its_end, env=environment
    ) as solver:
        os.close(its_end)
        shown = b""
        with suppress(OSError):  # which is how a terminal says that it has closed
            while chunk := os.read(terminal, 4096):
                shown += chunk
        found = [json.loads(line) for line in solver.stdout]
    os.close(terminal)
    assert untimed(found) == untimed(rows(f"{SOLVE} --seeds 1-4"))
    assert b"4/4" in shown
    assert b"95% interval" in shown


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("deal no!", "is not a seed"),
        ("solve --variant spider --seed 1", "invalid choice"),
        (SOLVE, "one of the arguments"),
        (f"{SOLVE} --seeds 1-2 --seed 3", "not allowed with"),
        (f"{SOLVE} --seeds 9-1", "runs upwards"),
        (f"{SOLVE} --seeds 1-99999999999", "at most 1,000,000"),
        (f"{SOLVE} --seeds one", "such as 1-200"),
        (f"{SOLVE} --seed 1 --positions 0", "above zero"),
        (f"{SOLVE} --seed 1 --seconds nan", "above zero"),
        (f"{SOLVE} --seed 1 --layout piles", "is for a file"),
        (f"{SOLVE} --seeds 1-2 --after moves.txt", "is for one deal, not 2"),
        (f"{SOLVE} --seed 1 --after missing.txt", "missing.txt cannot be read"),
        (f"{SOLVE} missing.txt", "missing.txt cannot be read"),
    ],
)
def test_a_bad_argument_is_refused(command, message):
    with pytest.raises(CommandError, match=message):
        run(command)


@pytest.mark.parametrize(
    "write",
    [
        " ".join,
        json.dumps,
        lambda line: "sep=;\nMy best win\nmove\n" + "\n".join(line),
        lambda line: "\ufeff# my best\r\n" + ",\r\n".join(line).upper().replace("-", "–"),
    ],
)
def test_verify_accepts_a_win(verify, write):
    line = a_win()["line"]
    assert verify(write(line)) == f"Won in {len(line)} moves.\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("d d\nf0-t1 oops", "line 2, move 3: f0-t1 is not allowed. There is no card there"),
        ("d\n\noops f0-t1", "line 3, move 2: 'oops' is not a move"),
        ("d d", "not won: after move 2, 0 of the 104 cards are home"),
        ("", "holds no moves"),
    ],
)
def test_verify_names_the_first_bad_move(verify, text, message):
    with pytest.raises(CommandError, match=message) as refusal:
        verify(text)
    assert refusal.value.returncode == 1
