"""Puts an analysis into words. They are worked out at each reading, and never stored."""

from collections.abc import Sequence

from games.insight import reasons
from games.insight.report import Analysis, Culprit, Findings, FoundMistake, Mistake, Moment, Words
from games.insight.stretches import Play, Turn, up_to_a_card
from games.rules import Position, parse_move


def explained(turns: Sequence[Turn], found: Findings) -> Analysis:
    """`turns` are those that were analysed."""
    positions = {turn.version: turn.position for turn in turns}
    moments: list[Moment] = []
    for each in found.get("best_moments", ()):
        played, obvious = _plays(positions[each["version"]], each["played"], each["obvious"])
        moments.append({**each, **_words(reasons.for_moment(played, obvious))})
    mistakes = [explained_mistake(positions[each["version"]], each) for each in found["mistakes"]]
    return {**found, "mistakes": mistakes, "best_moments": moments}


def explained_mistake(position: Position, found: FoundMistake) -> Mistake:
    """`position` is the one at its version."""
    reason = reasons.for_mistake(*_plays(position, found["played"], found["better"]))
    culprit = Culprit(version=found["version"], move=found["played"][0])
    return {**found, "culprit": culprit, "kind": reason.kind.value, **_words(reason.claims)}


def _plays(position: Position, *lines: list[str]) -> list[Play]:
    return [up_to_a_card(position, tuple(map(parse_move, line))) for line in lines]


def _words(claims: Sequence[reasons.Claim]) -> Words:
    cards = dict.fromkeys(card for claim in claims for card in claim.cards)
    text = " ".join(claim.sentence for claim in claims)
    return {"reason": text, "cards": list(cards)}
