"""Playing a file of moves on a deal, for the commands that take one."""

import re
from argparse import ArgumentParser
from functools import partial
from math import inf
from pathlib import Path

from django.core.management import BaseCommand, CommandError
from django.core.management.base import OutputWrapper

from games.management import arguments
from games.management.textfiles import BadFile, Vocabulary, read_words
from games.rules import BadNotation, IllegalMove, Line, Position, parse_move, play


def _is_move(word: str) -> bool:
    try:
        parse_move(word.lower())
    except BadNotation:
        return False
    return True


MOVES = Vocabulary(
    "move",
    _is_move,
    # One letter, a draw spelled otherwise, or anything made of places.
    re.compile(r"\w|\W*\d*(d+|draw)\W*x?\d*|\d\d?\W+\d\d?|w\W.?|.{0,4}[tf]\d.{0,6}", re.I),
    "Moves look like d, t3-t7, w-f2, t3-t7x4.",
)


class MovesCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_variant(parser)
        parser.add_argument("--seed", required=True, type=arguments.seed)
        parser.add_argument("moves_file", type=Path, help="every move, automatic ones too")


def play_file(
    position: Position, path: Path, stderr: OutputWrapper, most: float = inf
) -> tuple[Line, Position]:
    """Its moves, every one of which is allowed, and where they lead."""
    moves, note = [], partial(stderr.write, style_func=str)
    try:
        for count, (word, line, _) in enumerate(read_words(path, MOVES, note), 1):
            if count > most:
                raise CommandError(f"{path} has more than a game's {most:,} moves.")
            where = f"{path}, line {line}, move {count}"
            moves.append(parse_move(word.lower()))
            position = play(position, moves[-1])
    except BadFile as error:
        raise CommandError(error) from None
    except BadNotation as error:
        raise CommandError(f"{where}: {error}") from None
    except IllegalMove as error:
        raise CommandError(f"{where}: {word} is not allowed. {error}") from None
    if not moves:
        raise CommandError(f"{path} holds no moves.")
    return tuple(moves), position
