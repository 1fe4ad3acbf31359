"""The part of the site that a browser stores, to deal and play with no connection.

Its pages are drawn for nobody, so they hold nothing personal and are the same for all.
"""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.templatetags.static import static

from frontend.views.play import table_context
from games.preferences import preferences_of
from games.rules import VARIANTS

# What a table loads, by the start of the name under frontend/, and the parts of that it does not.
_NEEDED = ("cards/", "css/", "icons/icon.svg", "lib/", "offline/", "rules/", "site/", "table/")
_NOT_NEEDED = (
    "table/analysis/",
    "table/drills/",
    "table/goals/",
    "table/replay",
    "site/service-worker",
)


class StoredSite(NamedTuple):
    version: str
    pages: dict[str, str]  # by variant. The one under "" stands in for every other address.
    files: list[str]


@lru_cache(maxsize=2)
def stored_site(hidden: frozenset[str]) -> StoredSite:
    """`hidden` variants are left off the list of games, but their addresses still work."""
    listed = [variant for key, variant in VARIANTS.items() if key not in hidden]
    frame = {"is_stored": True, "preferences": preferences_of(None), "listed_variants": listed}
    pages: dict[str, str] = {"": render_to_string("frontend/offline.html", frame)}
    for key, variant in VARIANTS.items():
        table = table_context(variant) | {"page": None, "has_proved_deals": True}
        pages[key] = render_to_string("frontend/play.html", frame | table)
    files = sorted(static(f"frontend/{name}") for name in _own_files() if _is_needed(name))
    version = sha256("".join([*pages.values(), *files]).encode()).hexdigest()[:16]
    return StoredSite(version, pages, files)


def _own_files() -> list[str]:
    names = (name for finder in finders.get_finders() for name, _ in finder.list(None))
    return [name.removeprefix("frontend/") for name in names if name.startswith("frontend/")]


def _is_needed(name: str) -> bool:
    return name.startswith(_NEEDED) and not name.startswith(_NOT_NEEDED)
