"""What a click asks of the database, apart from the posts and computers' moves that follow it."""

import pytest

from tests.bot.support.artists import BlankArtist
from tests.bot.support.panel_player import plan, tap
from tests.storage.statements import recorded

MOST_TRANSACTIONS, MOST_STATEMENTS = 2, 20
MOVES = 25


@pytest.fixture
async def costs(server):
    """Gains the statements of each click."""
    referee, handle, costs = server.bot.referee, server.bot.on_interaction, []

    async def counted(interaction):
        with recorded(referee.database) as statements:
            await handle(interaction)
        costs.extend([statements] if interaction.message else [])

    await server.bot.outbox_worker.jobs.close()
    server.bot.on_interaction = counted
    return costs


def assert_cheap(statements):
    assert sum("FROM matches" in each for each in statements) == 1
    assert statements.count("BEGIN") <= MOST_TRANSACTIONS
    assert len(statements) <= MOST_STATEMENTS


@pytest.mark.parametrize("game", ["conquest", "adversaries", "conan"])
async def test_a_click_loads_its_match_once_in_a_few_statements(server, costs, artists, game):
    artists[game] = BlankArtist()
    people = await server.start(server.ana, server.bo, server.cy, server.di, game=game)
    for _ in range(MOVES):
        seat = server.table().waiting()[0]
        await tap(people[seat], await people[seat].slash("play"), plan(server.table(), seat))
    assert any("INTO outbox" in each for statements in costs for each in statements)
    for statements in costs:
        assert_cheap(statements)


async def test_an_undo_and_a_stale_click_cost_no_more(server, players, costs):
    panel = await server.ana.slash("play")
    stale = panel.select_with("move B2 C2")["custom_id"]
    await tap(server.ana, panel, ["move B2 C2"])
    assert "You took back" in (await server.ana.click(panel, "Undo")).text
    assert "earlier decision" in (await server.ana.press(panel, stale, values=["end 3"])).text
    for statements in costs:
        assert_cheap(statements)
