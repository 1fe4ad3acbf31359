#!/usr/bin/env python
"""The `longwood` command: Django's own commands, and ours."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    execute_from_command_line()


if __name__ == "__main__":
    main()
