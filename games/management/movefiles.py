"""Playing a file of moves on a deal, for the commands that take one."""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from django.core.management import BaseCommand, CommandError

from games.management import arguments
from games.management.dealfiles import read_moves
from games.management.textfiles import BadFile
from games.rules import BadNotation, IllegalMove, Line, Position, parse_move, play


class MovesCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_variant(parser)
        parser.add_argument("--seed", required=True, type=arguments.seed)
        parser.add_argument("moves_file", type=Path, help="every move, automatic ones too")

    def play_file(self, position: Position, path: Path) -> tuple[Line, Position]:
        """Its moves, every one of which is allowed, and where they lead."""
        moves, note = [], partial(self.stderr.write, style_func=str)
        try:
            for count, (line, word) in enumerate(read_moves(path, note), 1):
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
