"""Whether a try is near enough to the best play. It loads the judge, so only a worker uses it."""

from drills.models import Drill, Verdict
from games.insight.analyst import Analyst
from games.insight.mistakes import LEAST_COST
from games.insight.stretches import Turn
from games.rules import AutoHome, Line, parse_line


def judge(drill: Drill) -> Verdict:
    """The judge weighs the try's last move without the card that it shows."""
    start = Turn(drill.version, drill.position, AutoHome(drill.auto_home))
    analyst = Analyst([start])

    def cost_of(line: Line) -> float:
        return analyst.assess([start._replace(moves=line)]).cost

    cost = cost_of(parse_line(drill.moves))
    if cost <= allowed_cost(drill.mistake["cost"]):
        return Verdict.PASSED
    # The line that is shown as better may be a short one, which itself gives a little away.
    better = parse_line(" ".join(drill.mistake["better"]))
    is_as_good = cost <= min(cost_of(better), drill.mistake["cost"] / 2)
    return Verdict.PASSED if is_as_good else Verdict.MISSED


def allowed_cost(mistake_cost: float) -> float:
    """As much as is never called a mistake, or a fifth of what the mistake cost."""
    return max(LEAST_COST, mistake_cost / 5)
