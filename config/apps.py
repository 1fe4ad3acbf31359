from importlib import import_module

from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        import_module("config.celery")  # so that every process sends tasks through our app
        import_module("config.runtime.sqlite_waits")  # for its signal receiver
