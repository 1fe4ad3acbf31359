"""What a release offers to programs in Python, and to the messages waiting in its queues.

Run in a checkout of a release, this prints that release's `names.json`:

    python offered.py
"""

import inspect
import json
import subprocess
from importlib import import_module

import django
from django.apps import apps
from django.core.management import get_commands, load_command_class

from config.celery import app

PACKAGES = ("accounts", "benchmarks", "config", "frontend", "games", "leaderboards", "solver")
OFFERED_MODULES = (
    *("games.solving", "games.grading", "games.state", "games.judge", "games.view", "games.play"),
    *("games.wants", "games.commands", "accounts.refusals"),
    *("solver.layout", "solver.search", "solver.verdict"),
)


def arguments_of(function):
    """Each argument's name, and whether a caller must give it. None where Python cannot say."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[each.name, each.kind.name, each.default is each.empty] for each in parameters]


def tasks():
    """The queue and the arguments of each task, by name."""
    app.loader.import_default_modules()
    return {
        name: [app.amqp.router.route({}, name)["queue"].name, arguments_of(task.run)]
        for name, task in sorted(app.tasks.items())
        if not name.startswith("celery.")
    }


def flags():
    """What each of our own commands takes."""
    found = {}
    for name, package in sorted(get_commands().items()):
        if package.startswith(PACKAGES):
            actions = load_command_class(package, name).create_parser("longwood", name)._actions
            found[name] = [flag for each in actions for flag in each.option_strings or [each.dest]]
    return found


def models():
    ours = [model for model in apps.get_models() if model.__module__.startswith(PACKAGES)]
    return {model._meta.label: model.__module__ for model in ours}


def _modules():
    paths = subprocess.check_output(["git", "ls-files", *PACKAGES], text=True).split()
    sources = [path.removesuffix(".py") for path in paths if path.endswith(".py")]
    return [path.removesuffix("/__init__").replace("/", ".") for path in sources]


def _names():
    found = {"games.log:history": import_module("games.log").history}
    rules = import_module("games.rules")
    found |= {f"games.rules:{name}": getattr(rules, name) for name in rules.__all__}
    for path in (*OFFERED_MODULES, *(each for each in _modules() if "games.rules." in each)):
        for name, value in vars(import_module(path)).items():
            if name[0] != "_" and getattr(value, "__module__", None) == path and callable(value):
                found[f"{path}:{name}"] = value
                for part in vars(value) if inspect.isclass(value) else ():
                    if part[0] != "_":
                        found[f"{path}:{name}.{part}"] = getattr(value, part)
    return {name: arguments_of(value) for name, value in found.items()}


if __name__ == "__main__":
    django.setup()
    parts = {"names": _names(), "tasks": tasks(), "flags": flags(), "models": models()}
    print(json.dumps({"modules": _modules(), **parts}))
