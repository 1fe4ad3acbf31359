from leaderboards.models.derived import Board, SeasonTotal, Tally
from leaderboards.models.results import Outage, Result
from leaderboards.models.traces import Fingerprint, Trace

__all__ = ["Board", "Fingerprint", "Outage", "Result", "SeasonTotal", "Tally", "Trace"]
