"""A choice of puzzles by game and by idea: which can exist, and how many of each there are."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from core.refusals import Refusal
from games.deals.listing import listings
from games.models import Deal
from games.puzzles.ideas import Idea
from games.puzzles.models import Puzzle
from games.rules import VARIANTS, Variant


class Filter(NamedTuple):
    """An empty part takes any."""

    variant: str = ""
    idea: str = ""

    @property
    def condition(self) -> Q:
        found = Q()
        if self.variant:
            # With the kind, the index passes over the variant's other deals, which may be millions.
            found &= Q(deal__kind=Deal.Kind.PUZZLE, deal__variant=self.variant)
        if self.idea:
            found &= Q(ideas__icontains=_quoted(self.idea))  # SQLite cannot search a JSON list
        return found


ANY = Filter()


def puzzle_variants() -> dict[str, Variant]:
    """A puzzle allows no draw, so a draw-three variant would only repeat its draw-one twin."""
    return {key: each for key, each in VARIANTS.items() if each.no_peek_player and each.draws == 1}


def hidden_variants() -> frozenset[str]:
    """Their puzzles come only when asked for. None, if that would leave no puzzles at all."""
    hidden = listings().hidden
    return hidden if puzzle_variants().keys() - hidden else frozenset()


def ideas_of(variant: Variant) -> list[Idea]:
    """Those that its rules allow."""
    allowed = {Idea.TAKE_BACK: variant.take_back, Idea.TWINS: variant.packs > 1}
    return [idea for idea in Idea if allowed.get(idea, True)]


def checked_filter(variant: str = "", idea: str = "") -> Filter:
    """Refuses an unknown value, and a choice that no puzzle could ever fit."""
    variants = puzzle_variants()
    if variant and variant not in variants:
        raise Refusal("invalid", _("That game has no puzzles."))
    if idea and idea not in list(Idea):
        raise Refusal("invalid", _("There is no such idea."))
    if variant and idea and idea not in ideas_of(variants[variant]):
        why = _("The rules of %(variant)s do not allow a puzzle with that idea.")
        raise Refusal("invalid", why % {"variant": variants[variant].name})
    return Filter(variant, idea)


def count_by_filter(puzzles: QuerySet[Puzzle]) -> Counter[Filter]:
    """How many fit each variant, and each variant with each idea."""
    # As text, so that a damaged list of ideas cannot fail the count.
    groups = puzzles.values_list("deal__variant", Cast("ideas", TextField())).annotate(Count("pk"))
    counts: Counter[Filter] = Counter()
    for variant, ideas, count in groups:
        counts.update(dict.fromkeys(_filters_fitted(variant, ideas), count))
    return counts


def _filters_fitted(variant: str, ideas: str) -> Iterator[Filter]:
    yield Filter(variant)
    yield from (Filter(variant, idea) for idea in Idea if _quoted(idea) in ideas)


def _quoted(idea: str) -> str:
    return f'"{idea}"'
