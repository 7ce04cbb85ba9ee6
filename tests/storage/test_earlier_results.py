"""Matches that were finished before results were kept count in the history."""

import shutil
import sqlite3
from contextlib import closing

from storage import Database
from tools.fixtures import FIXTURES
from tools.fixtures.callers import GUILD

RELEASED = FIXTURES / "database-4-dump-1-export-1" / "histories.sqlite"


async def results_after(tmp_path, *statements):
    path = shutil.copy(RELEASED, tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        for statement in statements:
            connection.execute(statement)
    async with await Database.open(path) as database, database.transaction() as store:
        return {each.match_id: each for each in await store.results.latest(GUILD, most=99)}


async def test_each_finished_match_has_an_unrated_result_with_its_winner_first(tmp_path):
    with closing(sqlite3.connect(f"{RELEASED.as_uri()}?immutable=1", uri=True)) as connection:
        winners = dict(connection.execute("SELECT match_id, user_id FROM seats WHERE won"))
    results = await results_after(tmp_path)
    assert len(winners) == 4
    assert {match: each.placings[0].user_id for match, each in results.items()} == winners
    for result in results.values():
        assert [(each.place, each.outcome) for each in result.placings] == [(1, "won"), (2, "lost")]
        assert not result.rated


async def test_whoever_gave_up_a_seat_has_the_loss_and_its_last_holder_was_a_substitute(tmp_path):
    given_up = (
        "INSERT INTO former_holders SELECT 1, 3, number FROM seats WHERE match_id = 1 AND NOT won"
    )
    _, substitute, leaver = (await results_after(tmp_path, given_up))[1].placings
    assert substitute.substitute
    assert (leaver.user_id, leaver.name, leaver.outcome, leaver.substitute) == (
        3,
        "West",
        "left",
        False,
    )
