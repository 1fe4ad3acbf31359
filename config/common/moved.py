"""Where modules and names have gone since a release. Their old paths still import.

Importing this module is what makes them do so, and each top-level package imports it first. It
needs only the standard library, so the rules and the solver still load without Django.
"""

import sys
from importlib import import_module
from importlib.abc import InspectLoader, Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pkgutil import resolve_name
from types import CodeType, ModuleType
from typing import Any

# An old module and its new path, or an old `module:name` and its new one.
MOVED: dict[str, str] = {
    "config:celery_app": "config.celery:app",
    "accounts.refusals": "config.common.refusals",
    "accounts.wire": "config.common.wire",
    "accounts.fields": "config.common.fields",
    "accounts.schema": "config.common.descriptions",
    "accounts.watching": "config.common.watching",
    "config.errors": "config.http.errors",
    "config.gate": "config.http.gate",
    "config.json": "config.http.json",
    "config.middleware": "config.http.middleware",
    "config.health": "config.http.health",
    "config.logs": "config.http.logs",
    "config.openapi": "config.schema.openapi",
    "config.glossary": "config.schema.glossary",
    "config.api_docs": "config.schema.api_docs",
    "config.supervisor": "config.runtime.supervisor",
    "config.garbage": "config.runtime.garbage",
    "config.broker": "config.runtime.broker",
    "config.cache": "config.runtime.cache",
    "config.storage": "config.runtime.storage",
    "config.outage": "config.runtime.database_pool",
    "config.production": "config.runtime.production",
    "config.secret_key": "config.runtime.secret_key",
    "games.play:games": "games.play.service:games",
    "games.play:games_of": "games.play.service:games_of",
    "games.play:open_game": "games.play.service:open_game",
    "games.play:current": "games.play.service:current",
    "games.play:submit": "games.play.service:submit",
    "games.play:expire_overdue": "games.play.service:expire_overdue",
    "games.play:check_may_look_back": "games.play.service:check_may_look_back",
    "games.play:no_such_game": "games.play.service:no_such_game",
    "games.commands": "games.play.commands",
    "games.judge": "games.play.judge",
    "games.state": "games.play.state",
    "games.state:Result": "games.play.state:Score",
    "games.log": "games.play.step_log",
    "games.group_commit": "games.play.group_commit",
    "games.view": "games.play.snapshot",
    "games.starting": "games.play.starting",
    "games.replays": "games.play.replays",
    "games.metrics": "games.play.metrics",
    "games.consumers": "games.api.consumers",
    "games.dailies": "games.deals.dailies",
    "games.wants": "games.deals.supply",
    "games.wants:Want": "games.deals.supply:Shortage",
    "games.wants:wants": "games.deals.supply:shortages",
    "games.proving": "games.deals.proving",
    "games.hints": "games.advice.hints",
    "games.reviews": "games.advice.reviews",
    "games.stuck": "games.advice.stuck",
    "games.routes": "games.advice.known_lines",
    "games.jobs": "games.advice.jobs",
    "games.heartbeat": "games.advice.heartbeat",
    "games.analysis": "games.advice.answers",
    "games.solving": "games.engine.solving",
    "games.solving:to_layout": "games.engine.two_pack:to_layout",
    "games.solving:to_line": "games.engine.two_pack:to_line",
    "games.grading": "games.engine.grading",
    "games.dealfiles": "games.management.dealfiles",
    "games.survey": "games.management.survey",
    "leaderboards.admin.base": "config.common.admin",
    "leaderboards.boards": "leaderboards.daily.boards",
    "leaderboards.rankings": "leaderboards.daily.queries",
    "leaderboards.tallies": "leaderboards.daily.tallies",
    "leaderboards.listing": "leaderboards.daily.listing",
    "leaderboards.consumers": "leaderboards.daily.consumers",
    "leaderboards.recording": "leaderboards.daily.recording",
    "leaderboards.records": "leaderboards.players.records",
    "leaderboards.streaks": "leaderboards.players.streaks",
    "leaderboards.archive": "leaderboards.players.archive",
    "leaderboards.export": "leaderboards.players.export",
    "leaderboards.races.view": "leaderboards.races.snapshot",
    "leaderboards.leagues.view": "leaderboards.leagues.snapshot",
    "solver.beam": "solver.two_pack.beam",
    "solver.blame": "solver.two_pack.blame",
    "solver.board": "solver.two_pack.position",
    "solver.layout": "solver.two_pack.layout",
    "solver.lines": "solver.two_pack.lines",
    "solver.moves": "solver.two_pack.moves",
    "solver.score": "solver.two_pack.score",
    "solver.search": "solver.two_pack.search",
    "solver.style": "solver.two_pack.style",
    "solver.sweep": "solver.two_pack.sweep",
    "solver.terms": "solver.two_pack.terms",
    "solver.fair": "solver.two_pack.no_peek",
    "solver.fair.features": "solver.two_pack.no_peek.features",
    "solver.fair.network": "solver.network",
    "solver.two_pack.no_peek.network": "solver.network",
    "solver.fair.planner": "solver.two_pack.no_peek.planner",
    "solver.fair.player": "solver.two_pack.no_peek.player",
    "solver.fair.view": "solver.two_pack.no_peek.sight",
    "benchmarks.solver_learn": "solver.training.weights",
    "benchmarks.solver_tune": "solver.training.search",
    "benchmarks.fair_tune": "solver.training.no_peek",
}


def find_name(module: str, name: str) -> Any:
    """What `name` was in that module. For the `__getattr__` of one that is still in its place."""
    if f"{module}:{name}" not in MOVED:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return resolve_name(MOVED[f"{module}:{name}"])


class _OldPaths(MetaPathFinder, Loader):
    """Gives the very module that is at the new path, so its classes and state are not doubled."""

    def find_spec(self, name: str, *context: object) -> ModuleSpec | None:
        return ModuleSpec(name, self, origin=MOVED[name]) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        sys.modules[old] = moved = import_module(MOVED[old])
        for name in (key.partition(":")[2] for key in MOVED if key.startswith(f"{old}:")):
            setattr(moved, name, find_name(old, name))

    def get_code(self, name: str) -> CodeType | None:
        """For `python -m old.path`."""
        spec = find_spec(MOVED[name])
        assert spec
        assert isinstance(spec.loader, InspectLoader)
        return spec.loader.get_code(spec.name)


sys.meta_path.insert(0, _OldPaths())
