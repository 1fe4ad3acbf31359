from importlib import import_module

from django.apps import AppConfig


class SafetyConfig(AppConfig):
    name = "accounts.safety"

    def ready(self) -> None:
        import_module("accounts.safety.receivers")
