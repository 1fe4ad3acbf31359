"""The form that chooses puzzles by game and by idea. The choice is kept only in the address."""

from urllib.parse import urlencode

from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from games.puzzles import choosing
from games.puzzles.filters import ANY, Filter, checked_filter
from games.puzzles.ideas import Idea
from games.rules import VARIANTS

IDEA_NAMES = {
    Idea.SPACE: gettext_lazy("Using a space"),
    Idea.HOLDING_BACK: gettext_lazy("Keeping a card to build on"),
    Idea.TAKE_BACK: gettext_lazy("Taking a card back"),
    Idea.TWINS: gettext_lazy("Choosing between twins"),
    Idea.PREPARING: gettext_lazy("A quiet move"),
}


def filter_in(request: HttpRequest) -> Filter:
    return checked_filter(request.GET.get("variant", ""), request.GET.get("idea", ""))


def query_of(wanted: Filter) -> str:
    """The end of an address that keeps the choice."""
    query = urlencode({name: value for name, value in wanted._asdict().items() if value})
    return query and f"?{query}"


def chooser_context(wanted: Filter) -> dict[str, object]:
    """Offers what the site has puzzles of, and what is chosen already."""
    offered = [wanted, *(each for each, _ in choosing.on_offer(also=wanted.variant))]
    keys = {each.variant for each in offered}
    ideas = [
        {"key": idea, "name": name, "variants": variants}
        for idea, name in IDEA_NAMES.items()
        if (variants := [each.variant for each in offered if each.idea == idea])
    ]
    return {
        "wanted": wanted,
        "query": query_of(wanted),
        "summary": _summary(wanted),
        "variants": [variant for key, variant in VARIANTS.items() if key in keys],
        "ideas": ideas,
    }


def _summary(wanted: Filter) -> str:
    """It speaks of the choice and not of the puzzle, which a link may show with any choice."""
    if wanted == ANY:
        return gettext("Choose puzzles by game or idea")
    return gettext("Your choice: %(variant)s · %(idea)s") % {
        "variant": VARIANTS[wanted.variant].name if wanted.variant else gettext("Any game"),
        "idea": IDEA_NAMES[Idea(wanted.idea)] if wanted.idea else gettext("Any idea"),
    }
