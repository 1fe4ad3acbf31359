"""A program written against a release finds all that it was offered, where it was then."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pkgutil import resolve_name

import pytest
from django.apps import apps
from django.conf import settings

from tests.releases import offered
from tests.support.server import ROOT

RELEASE = json.loads((ROOT / "tests/data/release-1/names.json").read_text())


def assert_takes_the_same_calls(now, then):
    """The old arguments are in their places, and nothing is required that was not."""
    by_position = [each[:2] for each in then if each[1] != "KEYWORD_ONLY"]
    assert [each[:2] for each in now[: len(by_position)]] == by_position
    assert {name for name, _, _ in then} <= {name for name, _, _ in now}
    assert {each[0] for each in now if each[2]} <= {each[0] for each in then if each[2]}


def test_every_module_is_still_at_its_path():
    # Benchmarks set up a database when they are imported, so they are only looked for.
    scripts = [path for path in RELEASE["modules"] if path.startswith("benchmarks.")]
    assert [path for path in scripts if not find_spec(path)] == []
    paths = [path for path in RELEASE["modules"] if path not in scripts]
    imports = f"import importlib; list(map(importlib.import_module, {paths}))"
    command = [sys.executable, "manage.py", "shell", "--verbosity=0", "--command", imports]
    subprocess.run([*command, "--settings=config.settings"], cwd=ROOT, check=True)


@pytest.mark.parametrize("module", sorted({name.split(":")[0] for name in RELEASE["names"]}))
def test_offered_names_keep_their_arguments(module):
    for name, then in RELEASE["names"].items():
        if name.startswith(f"{module}:"):
            value = resolve_name(name)
            if then is not None:
                assert_takes_the_same_calls(offered.arguments_of(value), then)


def test_the_models_keep_their_labels_and_names():
    for label, module in RELEASE["models"].items():
        assert resolve_name(f"{module}:{label.split('.')[1]}") is apps.get_model(label)


def test_a_task_that_the_release_queued_is_still_taken():
    tasks = offered.tasks()
    for name, (queue, arguments) in RELEASE["tasks"].items():
        assert tasks[name][0] == queue
        assert_takes_the_same_calls(tasks[name][1], arguments)
    assert {each["task"] for each in settings.CELERY_BEAT_SCHEDULE.values()} <= tasks.keys()


def test_commands_keep_their_flags():
    flags = offered.flags()
    for command, then in RELEASE["flags"].items():
        assert set(then) <= set(flags[command]), command
