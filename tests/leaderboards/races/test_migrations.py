"""Chains of rematches, as release 1 stored them, become groups."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from leaderboards.races.models import Race


@pytest.mark.django_db(transaction=True)
def test_every_race_of_a_chain_is_in_the_group_of_its_first():
    executor = MigrationExecutor(connection)
    state = executor.migrate([("races", "0002_race_ends_at")])
    races = state.apps.get_model("races", "Race").objects
    for codes in ("abcd", "e", "fg"):
        previous = None
        for code in codes:
            previous = races.create(code=code, variant="elba", previous=previous)
    MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())
    assert "".join(Race.objects.order_by("code").values_list("group", flat=True)) == "aaaaeff"
