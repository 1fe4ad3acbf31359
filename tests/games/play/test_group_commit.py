import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections

from accounts.models import Player
from games.models import Deal, Game, Step
from games.play.group_commit import MOST_AT_ONCE, GroupCommit
from games.play.state import PlainStep


@pytest.mark.django_db(transaction=True)
def test_a_rush_is_stored_whole_but_for_the_step_that_lost_a_race():
    player, deal = Player.objects.create(), Deal.objects.create(variant="emperor", seed="1")
    games = Game.objects.bulk_create(
        Game(player=player, deal=deal, mode="numbered") for _ in range(2 * MOST_AT_ONCE + 1)
    )
    beaten = games[MOST_AT_ONCE]
    Step.objects.create(game=beaten, version=1, type="resign", elapsed_ms=0)

    async def rush():
        commit = GroupCommit()
        steps = {game.id.hex: PlainStep(1, "move", index, "d") for index, game in enumerate(games)}
        stored = await asyncio.gather(*map(commit.store, steps, steps.values()))
        commit._thread.submit(connections.close_all).result()
        return stored

    with ThreadPoolExecutor(1) as thread:  # this one may have Playwright's event loop
        stored = thread.submit(asyncio.run, rush()).result()
    assert stored == [game != beaten for game in games]
    assert dict(Step.objects.filter(type="move").values_list("game", "elapsed_ms")) == {
        game.id: index for index, game in enumerate(games) if game != beaten
    }
