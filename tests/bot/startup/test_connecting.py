"""Shards, and telling Discord the commands."""

import pytest
from discord import app_commands

from bot import commands
from tests.bot.support.server import running

pytestmark = pytest.mark.synced


def syncs(server):
    return sum(request.method == "PUT" for request in server.env.http_requests)


async def test_commands_that_have_not_changed_are_not_synced_again(server):
    await server.restart()
    assert syncs(server) == 1
    assert "Start" in (await server.ana.slash("match new", game="conquest")).buttons


async def test_a_changed_command_is_synced_once(server, monkeypatch):
    async def novelty(interaction):
        pass

    every = [app_commands.Command(name="new", description="New.", callback=novelty)]
    every += commands.every_command()
    monkeypatch.setattr(commands, "every_command", lambda: every)
    await server.restart()
    await server.restart()
    assert syncs(server) == 2


async def test_commands_that_were_changed_at_discords_end_are_put_back(server):
    await server.bot.http.bulk_upsert_global_commands(server.bot.application_id, [])
    await server.restart()
    assert "Start" in (await server.ana.slash("match new", game="conquest")).buttons


async def test_servers_on_different_shards_are_all_served_and_none_is_taken_for_left(tmp_path):
    async with running(tmp_path / "unjinxed.db", shards=2) as server:
        for shard in (0, 1):
            guild = server.env.create_guild(shard_id=shard)
            host = guild.add_member(server.env.create_user(f"host{shard}"))
            await host.slash(guild.create_text_channel("games"), "match new", game="conquest")
        await server.restart()
        assert len(server.query("SELECT DISTINCT guild_id FROM matches")) == 2
        assert server.query("SELECT * FROM guilds WHERE left_at NOT NULL") == []
