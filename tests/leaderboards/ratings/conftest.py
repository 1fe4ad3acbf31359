from tests.leaderboards.races.conftest import clock

__all__ = ["clock"]
