from importlib import import_module

from django.apps import AppConfig


class DrillsConfig(AppConfig):
    name = "drills"

    def ready(self) -> None:
        import_module("drills.making")  # for its listener
