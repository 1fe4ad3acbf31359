"""Playing a game: its commands, its steps, and what its player may see."""

from functools import partial

from config.common.moved import find_name

__getattr__ = partial(find_name, __name__)  # `games.play.submit` and the like
