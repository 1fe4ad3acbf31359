from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.management import arguments
from games.management.dealfiles import read_moves
from games.management.textfiles import BadFile
from games.rules import VARIANTS, BadNotation, IllegalMove, deal, parse_move, play


class Command(BaseCommand):
    help = "Plays a file of moves on a deal. Exits with 0 if they win, and else with 1."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_variant(parser)
        parser.add_argument("--seed", required=True, type=arguments.seed)
        parser.add_argument("moves_file", type=Path, help="every move, automatic ones too")

    def handle(self, *args: Any, variant: str, seed: str, moves_file: Path, **options: Any) -> None:
        position, count = deal(VARIANTS[variant], seed), 0
        note = partial(self.stderr.write, style_func=str)
        try:
            for count, (line, word) in enumerate(read_moves(moves_file, note), 1):
                where = f"{moves_file}, line {line}, move {count}"
                position = play(position, parse_move(word.lower()))
        except BadFile as error:
            raise CommandError(error) from None
        except BadNotation as error:
            raise CommandError(f"{where}: {error}") from None
        except IllegalMove as error:
            raise CommandError(f"{where}: {word} is not allowed. {error}") from None
        if not count:
            raise CommandError(f"{moves_file} holds no moves.")
        if not position.is_won:
            raise CommandError(
                f"Every move is allowed, but the game is not won: after move {count}, "
                f"{position.home} of the {position.variant.all_home} cards are home."
            )
        self.stdout.write(f"Won in {count} moves.")
