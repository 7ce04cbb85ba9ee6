"""Opening a league's threads, whatever Discord or a crash does to that."""

import discord

from bot.club import league_progress
from storage import Conflict


async def test_threads_are_opened_a_few_at_a_time(server, club):
    await club.start(*"ABCDEFGHIJKLMNOPQRST", format="swiss")
    assert len(server.channel.threads) == league_progress.THREADS_AT_A_TIME
    await server.restart()
    await server.wait(seconds=59)
    assert len(server.channel.threads) == league_progress.THREADS_AT_A_TIME
    await server.wait(seconds=1)
    assert len(server.channel.threads) == len(club.matches()) == 10


async def test_a_thread_that_was_made_just_before_a_crash_is_used(server, club, monkeypatch):
    async def crash(*_):
        raise OSError

    with monkeypatch.context() as patched:
        patched.setattr(league_progress, "open_match", crash)
        await club.start("A #9", "B")
    assert (len(server.channel.threads), club.matches()) == (1, [])
    await server.restart()
    await server.wait(seconds=60)
    assert len(server.channel.threads) == len(club.matches()) == 1


async def test_a_league_that_cannot_make_a_thread_says_so_and_goes_on_when_it_can(
    server, club, refuse
):
    refuse(
        lambda request: request.body().get("type") == discord.ChannelType.public_thread.value,
        status=400,
        code=160006,
        times=2,
    )
    await club.start("A", "B")
    await server.wait(seconds=600)
    assert "as many active threads as Discord allows" in club.message.text
    assert server.pings() == [[club.organiser.id]]
    await server.wait(seconds=600)
    assert len(club.matches()) == 1
    assert "active threads" not in club.message.text


async def test_a_name_that_automod_blocks_is_left_out_of_its_thread(server, club, refuse):
    refuse(
        lambda request: "Rude" in request.body().get("name", ""),
        status=400,
        code=200001,
        times=None,
    )
    await club.start("Rude", "B")
    assert [each.name for each in server.channel.threads] == ["CONQUEST #1"]


async def test_a_league_that_is_changed_under_its_work_goes_on_at_once(club, monkeypatch):
    await club.open("Eve", "Flo")
    next_work = league_progress.next_work

    async def conflict_once(*_):
        monkeypatch.setattr(league_progress, "next_work", next_work)
        raise Conflict

    monkeypatch.setattr(league_progress, "next_work", conflict_once)
    await club.organiser.slash("league start")
    assert len(club.matches()) == 1
