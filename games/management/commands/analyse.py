import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from games.insight.explaining import explained
from games.insight.report import Analysis
from games.insight.stretches import turns_of
from games.management.movefiles import MovesCommand, play_file
from games.play.accepting import MAX_STEPS
from games.rules import VARIANTS, deal


class Command(MovesCommand):
    help = "Tells skill from luck in a file of moves, won or not, and both from foreknowledge."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--json", action="store_true", dest="as_json", help="for programs")

    def handle(
        self, *args: Any, variant: str, seed: str, moves_file: Path, as_json: bool, **options: Any
    ) -> None:
        start = deal(VARIANTS[variant], seed)
        if start.variant.no_peek_player is None:
            raise CommandError(f"{start.variant.name} has no judge to analyse a game.")
        line, _ = play_file(start, moves_file, self.stderr, most=MAX_STEPS)
        from games.insight import foresight, skill  # only now, since they load Numba

        turns = turns_of(start, line)
        found = explained(turns, skill.analyse(turns))
        evidence = round(sum(foresight.evidence_by_card(turns, start.variant)), 2)
        if as_json:
            self.stdout.write(json.dumps({**found, "foresight": evidence}))
        else:
            self._tell(found, evidence)

    def _tell(self, found: Analysis, evidence: float) -> None:
        first, last = found["chances"][0]["chance"], found["chances"][-1]["chance"]
        accuracy = found["accuracy"]
        figure = "too few decisions to tell" if accuracy is None else f"{accuracy} of 100"
        self.stdout.write(f"Accuracy   {figure}")
        self.stdout.write(f"Chance     {first:.0%} as dealt, and {last:.0%} at the end")
        self.stdout.write(f"Luck       {100 * found['luck']:+.0f} points of chance")
        self.stdout.write(f"Foresight  {evidence:+.1f}, as a power of ten")
        for mistake in found["mistakes"]:
            self.stdout.write(
                f"\nAfter move {mistake['version']}: {100 * mistake['cost']:.0f} points lost\n"
                f"  Played: {' '.join(mistake['played'])}\n"
                f"  Better: {' '.join(mistake['better'])}\n"
                f"  {mistake['reason']}"
            )
        for moment in found["best_moments"]:
            self.stdout.write(
                f"\nAfter move {moment['version']}: {100 * moment['gain']:.0f} points saved\n"
                f"  Played: {' '.join(moment['played'])}\n"
                f"  {moment['reason']}"
            )
