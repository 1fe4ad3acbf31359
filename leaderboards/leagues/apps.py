from importlib import import_module

from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "leaderboards.leagues"

    def ready(self) -> None:
        import_module("leaderboards.leagues.membership")  # for its signal receiver
