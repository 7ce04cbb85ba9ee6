"""The whole bot, with PostgreSQL for its database."""

import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli import app
from storage import Database
from tests.bot.support.server import running
from tests.storage.postgres import PASSWORD


async def test_a_match_is_played_through_a_restart_of_the_server(postgres, postgres_url, caplog):
    async with running(postgres_url) as server:
        await server.ana.slash("match new", game="conquest")
        await asyncio.to_thread(postgres.stop)
        try:
            refusal = await server.bo.slash("match join")
        finally:
            await asyncio.to_thread(postgres.start)
        assert "the database server cannot be reached" in refusal.text

        await server.bo.slash("match join")
        await server.ana.slash("match set", option="rated", value="on")
        await server.ana.slash("match start")
        await server.moderator().confirm("mod award", seat="Ana")
        assert "Against Bo: ahead in 1" in (await server.ana.slash("stats")).text
        assert "Ana beat Bo" in (await server.ana.slash("history", member=server.bo.actor)).text
        assert "**Bo** 927" in (await server.ana.slash("leaderboard", game="conquest")).text
        await server.moderator().confirm("mod void")
        assert "results" in await server.bo.export("me export")
        await server.bo.confirm("me forget")
        assert (await server.ana.export())["players"] == ["Ana", "Former player"]
    assert postgres.query("SELECT status FROM matches") == "finished"
    assert postgres.query("TABLE outbox") == ""
    assert PASSWORD not in caplog.text
    assert not any(record.exc_info for record in caplog.records)


@pytest.mark.parametrize("sharing", [{}, {"shard_count": 1}])
async def test_a_process_with_every_shard_idles_until_a_reminder_is_due(postgres_url, sharing):
    async with running(postgres_url, **sharing) as server:
        await server.start()
        pings = len(server.pings())
        await server.wait(days=3)
        assert len(server.pings()) > pings


async def test_a_second_bot_is_refused_before_it_logs_in(postgres_url, monkeypatch):
    monkeypatch.setattr("bot.cli.run.create_bot", lambda _settings: pytest.fail("It went ahead"))
    monkeypatch.setattr("bot.cli.run.start_logging", lambda _level: None)
    settings = {"DISCORD_TOKEN": "token", "UNJINXED_DATABASE": postgres_url}
    async with (
        await Database.open(postgres_url) as first,
        first.claim(["every shard"], pytest.fail),
    ):
        second = await asyncio.to_thread(CliRunner().invoke, app, ["run"], env=settings)
    assert second.exit_code == 1
    assert second.output.startswith("Another bot is already running")
    assert PASSWORD not in second.output


@pytest.mark.parametrize(
    ("events", "stored"),
    [
        (["guild_remove"], "t|lobby"),
        (["guild_remove", "shard_ready"], "f|lobby"),
        (["guild_channel_delete"], "f|called-off"),
    ],
)
async def test_what_discord_tells_during_an_outage_is_stored_after_it(
    postgres, postgres_url, events, stored
):
    async with running(postgres_url) as server:
        await server.ana.slash("match new", game="conquest")
        about = {"guild_remove": server.guild, "guild_channel_delete": server.channel}
        *before, during = events
        for event in before:
            await server.dispatch(event, about[event])
        await asyncio.to_thread(postgres.stop)
        try:
            await server.dispatch(during, about.get(during, 0))
        finally:
            await asyncio.to_thread(postgres.start)
        await server.wait(seconds=30)
    left = "EXISTS (SELECT FROM guilds WHERE left_at IS NOT NULL)"
    assert postgres.query(f"SELECT {left}, status FROM matches") == stored
