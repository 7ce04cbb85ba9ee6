"""A host's machine that sleeps, stops, loses Discord or has its clock put back."""

from datetime import timedelta

import discord
import pytest

from tests.games.conquest.position import position

HOUR = 3600


@pytest.fixture
def jump(monkeypatch):
    """Moves the calendar and leaves asyncio's clock behind, as sleep does."""

    def jump(**offset):
        now = discord.utils.utcnow
        monkeypatch.setattr(discord.utils, "utcnow", lambda: now() + timedelta(**offset))

    return jump


@pytest.fixture
async def deadline(server):
    """Ana has used 4 of her 12 hours."""
    await server.arrange(position({"B2": "tank"}, {"F4": "rifles"}), deadline="12h")
    await server.wait(hours=4)


async def hours_until_overdue(server):
    for hours in range(24):
        if any("missed the deadline" in line.text for line in server.lines()):
            return hours
        await server.wait(hours=1)
    return None


@pytest.mark.short_steps
async def test_a_reminder_that_fell_due_during_sleep_comes_within_minutes(server, players, jump):
    jump(days=3)
    await server.wait(seconds=300)
    assert "still your move" in server.lines()[-1].text


@pytest.mark.short_steps
async def test_sleep_does_not_count_against_a_deadline(server, deadline, jump):
    jump(days=3)
    await server.bo.slash("nudge")
    assert await hours_until_overdue(server) in (8, 9)


async def test_a_stop_does_not_count_against_a_deadline_or_the_time_to_move(server, deadline):
    await server.restart(down_for_days=2)
    assert await hours_until_overdue(server) == 8
    await server.ana.do("end 3")
    assert server.query("SELECT took FROM log WHERE took NOT NULL") == [(12 * HOUR,)]


async def test_after_a_crash_the_doubt_goes_to_the_player(server, deadline, monkeypatch):
    async def no_last_word():
        pass

    monkeypatch.setattr(server.bot.referee.downtime, "save", no_last_word)
    await server.restart(down_for_days=2)
    assert 8 <= await hours_until_overdue(server) <= 11


async def test_a_lost_gateway_does_not_count_against_a_deadline(server, deadline):
    await server.dispatch("shard_disconnect", 0)
    await server.wait(days=1)
    await server.dispatch("shard_resumed", 0)
    assert await hours_until_overdue(server) == 8


async def test_downtime_during_a_pause_is_not_given_twice(server, deadline):
    mod = server.moderator()
    await mod.slash("mod pause")
    await server.restart(down_for_days=2)
    await mod.slash("mod resume")
    assert await hours_until_overdue(server) == 8


async def test_a_clock_that_is_put_back_stores_no_negative_time(server, players, jump):
    await server.bo.slash("nudge")
    jump(days=-2)
    assert (await server.bo.slash("nudge")).text == "You nudged Ana."
    await server.ana.do("end 3")
    assert server.query("SELECT took FROM log WHERE took NOT NULL") == [(0,)]
