"""Settings, routes and processes, and in `common` what every app uses."""

from functools import partial

from config.common.moved import find_name

__getattr__ = partial(find_name, __name__)
