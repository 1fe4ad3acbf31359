import subprocess
import sys
from importlib import import_module

import pytest

from config.common.moved import MOVED
from tests.support.server import ROOT


def run(*arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=ROOT, text=True)


def test_an_old_path_gives_the_very_module_and_no_copy():
    for old, new in MOVED.items():
        if ":" not in old:
            assert import_module(old) is import_module(new)
            assert import_module(old).__name__ == new


@pytest.mark.parametrize("old", ["games.dealfiles", "solver.layout", "solver.fair.player"])
def test_an_old_path_works_first_thing_and_loads_no_framework(old):
    code = f"import {old}, sys; print({{'celery', 'django'}} & sys.modules.keys())"
    assert run("-c", code) == "set()\n"


def test_a_moved_program_still_runs():
    assert "--evolve" in run("-m", "benchmarks.solver_tune", "--help")


def test_the_project_itself_uses_no_old_path():
    code = (
        "import sys, config.asgi, games.advice.answers, games.deals.proving;"
        "from config.celery import app; app.loader.import_default_modules();"
        "from config.common.moved import MOVED; print(MOVED.keys() & sys.modules.keys())"
    )
    assert run("manage.py", "shell", "--verbosity=0", "--command", code) == "set()\n"
