"""Takes par from the wins that should never have set it, and gives it to the next shortest."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, OuterRef, Q


def line_of(steps: Iterable[tuple[str, str]]) -> str:
    """A game's moves, without those that were undone."""
    standing: list[str] = []
    for kind, moves in steps:
        if moves:
            standing.append(moves)
        elif kind == "undo":
            standing.pop()
    return " ".join(standing)


def short_wins(deal: Any) -> Iterator[dict[str, Any]]:
    """Those that beat the solver, earliest first."""
    solvers = len(deal.solution.split())
    doubted = deal.games.filter(
        player=OuterRef("player"), is_attempt=True, standing__in=["held", "disqualified"]
    )
    games = deal.games.filter(status="won").annotate(doubted=Exists(doubted))
    if solvers:
        games = games.filter(Q(undos__gt=0) | Q(moves__lt=solvers))
    for game in games.select_related("player__user").order_by("ended_at"):
        moves = line_of(game.steps.order_by("version").values_list("type", "moves"))
        is_banned = game.player and game.player.user and not game.player.user.is_active
        # A deleted player's game has only its own standing to go by.
        is_barred = is_banned or game.doubted or game.standing in ("held", "disqualified")
        if not solvers or len(moves.split()) < solvers:
            yield {
                "game_id": game.pk,
                "is_attempt": game.is_attempt,
                "moves": moves,
                "counts": not is_barred,
            }


def choose_again(apps: Apps, schema_editor: object) -> None:
    deals, model = apps.get_model("games", "Deal").objects, apps.get_model("games", "ShortWin")
    for deal in deals.exclude(record="").iterator():
        wins = list(short_wins(deal))
        if all(win["moves"] != deal.record for win in wins):  # its game has been deleted
            wins.insert(0, {"is_attempt": False, "moves": deal.record, "counts": True})
        model.objects.bulk_create(
            model(deal=deal, length=len(win["moves"].split()), **win) for win in wins
        )
        barred = {win["moves"] for win in wins if not win["counts"]}
        counted = [
            win["moves"]
            for win in wins
            if win["counts"] and (win["is_attempt"] or win["moves"] not in barred)
        ]
        record = min(counted, key=lambda moves: len(moves.split()), default="")
        if record != deal.record:
            deals.filter(pk=deal.pk).update(record=record)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_keep_short_wins_and_outages")]

    operations = [migrations.RunPython(choose_again)]
