from pathlib import Path
from typing import Any

from django.core.management import CommandError

from games.management.movefiles import MovesCommand, play_file
from games.rules import VARIANTS, deal


class Command(MovesCommand):
    help = "Plays a file of moves on a deal. Exits with 0 if they win, and else with 1."

    def handle(self, *args: Any, variant: str, seed: str, moves_file: Path, **options: Any) -> None:
        line, end = play_file(deal(VARIANTS[variant], seed), moves_file, self.stderr)
        if not end.is_won:
            raise CommandError(
                f"Every move is allowed, but the game is not won: after move {len(line)}, "
                f"{end.home} of the {end.variant.all_home} cards are home."
            )
        self.stdout.write(f"Won in {len(line)} moves.")
