"""Why one line is better than another, in terms of the cards on the table.

A reason is a few claims. Each is worked out from the two lines, with no look at an unseen card.
"""

from typing import NamedTuple

from games.insight.kinds import Kind
from games.insight.reasons import says
from games.insight.reasons.claims import Claim
from games.insight.reasons.damage import damage_done
from games.insight.reasons.gains import gains_over
from games.insight.reasons.tracing import Trace
from games.insight.stretches import Play

__all__ = ["Claim", "Reason", "for_mistake", "for_moment"]

_OF_A_TURN = says.TAKES_BASE_OF_TURN, says.SPACE_OF_TURN
# For a gain, the harms that say as much of the same card.
_TOLD_BY = {
    says.WASTE_CARD: (says.DRAW_HOME, says.DRAW_BASE, says.DRAW_SPACE, says.WRONG_TWIN_WASTE),
    says.HOME_CARD: (says.DRAW_HOME, says.ROW_HOME, says.COVERS_HOME, says.BETTER_HOME),
    says.SAVES_STOCK: (says.LEAVES_STOCK,),
    says.TURNS: _OF_A_TURN,
    says.TURNS_ANYWAY: _OF_A_TURN,
}


class Reason(NamedTuple):
    kind: Kind
    claims: list[Claim]

    @property
    def is_vague(self) -> bool:
        return self.claims[0].wording is says.RATED_HIGHER


def for_mistake(played: Play, better: Play) -> Reason:
    """The harm in the first move played, and then what the better line gains."""
    bad, good = Trace(played), Trace(better)
    gains = list(gains_over(good, bad))
    harm = [] if better.end.is_won else list(damage_done(bad, good))[:1]
    # A gain that the harm has already told of would only say the same again.
    news = [each for each in gains if not any(_repeats(each, told) for told in harm)]
    claims = (harm + news)[: 1 if better.end.is_won else 2] or [Claim(says.RATED_HIGHER)]
    return Reason(claims[0].wording.kind, claims)


def for_moment(played: Play, obvious: Play) -> list[Claim]:
    """What the play gained over the obvious one. Nothing, if that cannot be put into words."""
    gains = gains_over(Trace(played), Trace(obvious))
    return [each._replace(wording=praise) for each in gains if (praise := each.wording.praise)][:2]


def _repeats(gain: Claim, harm: Claim) -> bool:
    if gain.wording is says.KEEPS_SPACE:
        return harm.wording is says.SPACE_FILLED
    return harm.wording in _TOLD_BY.get(gain.wording, ()) and gain.cards[0] in harm.cards
