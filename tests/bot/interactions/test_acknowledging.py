"""Discord hears of every interaction in time, whatever its handler is waiting for."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.commands import completion
from bot.interactions import reply


@pytest.fixture
def slow(server, monkeypatch):
    """The database is held until the next interaction has been acknowledged."""
    monkeypatch.setattr(reply, "_PATIENCE", 0.01)
    database = server.bot.referee.database
    usual = database.transaction

    def callbacks():
        return sum(each.path.endswith("/callback") for each in server.env.http_requests)

    def slow():
        before = callbacks()

        @asynccontextmanager
        async def transaction(*lock):
            del database.transaction
            while callbacks() == before:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            async with usual(*lock) as store:
                yield store

        database.transaction = transaction

    return slow


@pytest.mark.parametrize(
    ("command", "options", "answer"),
    [
        ("do", {"action": "end 3"}, "Done: end 3"),
        ("do", {"action": "fly"}, "There is no action"),
        ("match status", {}, "Waiting for"),
        ("match concede", {}, "Concede?"),
        ("nudge", {}, "not waiting for anyone else"),
        ("log", {}, "Log, page"),
        ("deck import", {"game": "conquest", "name": "Mine"}, "too busy to open the form"),
    ],
)
async def test_a_slow_command_is_deferred_and_then_answered_in_private(
    server, players, slow, command, options, answer
):
    slow()
    screen = await server.ana.slash(command, **options)
    assert screen.private and answer in screen.text


async def test_a_slow_moderators_command_still_answers_in_public(server, slow):
    mod = server.moderator()
    slow()
    screen = await mod.slash("mod role")
    assert not screen.private and "removed the moderators' role" in screen.text


async def test_a_slow_lobby_is_posted_and_a_slow_click_on_it_leaves_no_message(server, slow):
    slow()
    assert (await server.ana.slash("match new", game="conquest")).text == "Your lobby is open."
    (lobby,) = server.posts()
    slow()
    assert (await server.bo.click(lobby, "Join")).id == lobby.id
    assert "**Bo**" in lobby.text


async def test_a_slow_click_on_a_post_never_puts_a_private_page_in_its_place(server, players, slow):
    post = server.posts()[-1]
    slow()
    log = await server.ana.click(post, "Log")
    assert log.private and log.id != post.id


async def test_a_slow_autocomplete_offers_nothing(monkeypatch):
    monkeypatch.setattr(completion, "_PATIENCE", 0.01)
    never = asyncio.get_running_loop().create_future()
    assert await completion._in_time(never) == {}
    never.cancel()


async def test_looking_and_autocomplete_wait_for_no_lock(server, players):
    async with server.bot.referee._locks[server.channel.id]:
        assert "end 3" in await server.ana.suggestions("do", "action", "end")
        assert "Waiting for" in (await server.ana.slash("match status")).text
