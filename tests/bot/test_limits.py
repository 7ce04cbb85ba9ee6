"""The stated limits on what one person or one server can ask of the bot."""

from itertools import count

import discord
import pytest

from tests.bot.support.server import running
from tests.bot.test_discord_spec import options_of

LONGEST_TYPED = 1000


@pytest.fixture
async def strict(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.client.perf_counter", lambda: discord.utils.utcnow().timestamp())
    async with running(tmp_path / "db", actions_per_second=3, matches_per_server=2) as server:
        yield server


async def test_a_flood_is_refused_for_the_rest_of_its_second_and_to_its_sender_alone(strict):
    lobby = await strict.ana.slash("match new", game="conquest")
    for _ in range(2):
        await strict.ana.slash("match status")
    for answer in (
        await strict.ana.slash("match add-computer"),
        await strict.ana.click(lobby, "Add computer"),
    ):
        assert "at most 3 clicks and commands a second" in answer.text
    assert "You have seat P2" in (await strict.bo.slash("match join")).text
    await strict.wait(seconds=1)
    assert "has a seat" in (await strict.ana.slash("match add-computer")).text


async def test_the_flood_limit_refills_though_the_calendar_stands_still(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.client.perf_counter", count().__next__)
    async with running(tmp_path / "db", actions_per_second=1) as server:
        for _ in range(3):
            assert "What you can do" in (await server.ana.slash("help")).text


async def test_a_server_with_its_fill_of_matches_opens_no_more_until_one_ends(strict):
    hosts = [
        member.within(strict.guild.create_text_channel(f"table-{member.id}"))
        for member in (strict.ana, strict.bo, strict.cy)
    ]
    for host in hosts[:2]:
        await host.slash("match new", game="conquest")
    for thread in (False, True):
        answer = await hosts[2].slash("match new", game="conquest", thread=thread)
        assert "as many open matches as it may: 2" in answer.text
    assert hosts[2].channel.threads == []

    await hosts[0].slash("match leave")
    assert "Start" in (await hosts[2].slash("match new", game="conquest")).buttons


async def test_other_servers_matches_do_not_count(strict):
    for member in (strict.ana, strict.bo):
        await member.slash("match new", game="conquest", thread=True)
    strict.query("UPDATE matches SET guild_id = 1")
    assert "Start" in (await strict.cy.slash("match new", game="conquest")).buttons


async def test_everything_that_can_be_typed_into_a_command_has_a_length(server):
    (sync,) = (each for each in server.env.http_requests if each.method == "PUT")
    unbounded = [
        (command["name"], option["name"])
        for command in sync.json
        for option in list(options_of(command))[1:]
        if option["type"] == discord.AppCommandOptionType.string.value
        and not option.get("choices")
        and not option.get("max_length", float("inf")) <= LONGEST_TYPED
    ]
    assert unbounded == []
