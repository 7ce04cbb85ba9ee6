"""Matches in threads and forums."""

import discord
import pytest

from tests.bot.support.panel_player import plan, tap


async def in_a_thread(server, *people):
    await people[0].slash("match new", game="conquest", thread=True)
    thread = server.channel.threads[-1]
    host, *guests = inside = [person.within(thread) for person in people]
    for guest in guests:
        await guest.slash("match join")
    await host.slash("match start")
    return thread, server.up(inside)


def members_of(server, thread):
    return set(server.env.backend.get_channel(thread.id).thread_members) - {server.bot.user.id}


@pytest.fixture
async def forum(server):
    forum = server.guild.create_forum_channel("matches")
    await server.moderator().slash("mod channels", change="allow", channel=forum)
    return forum


async def test_players_are_added_to_their_thread(server):
    thread, _ = await in_a_thread(server, server.ana, server.bo)
    assert members_of(server, thread) == {server.ana.id, server.bo.id}


async def test_a_private_thread_that_the_bot_is_not_in_is_found_out_first(server):
    backend = server.env.backend
    made = backend.create_thread(server.channel.id, "ours", server.ana.id, type=12)
    (thread,) = server.channel.threads
    ana = server.ana.within(thread)
    assert "Mention it in a message here" in (await ana.slash("match new", game="conquest")).text
    assert server.query("SELECT * FROM matches") == []

    backend.add_thread_member(made.id, backend.bot_user.id)
    assert "Start" in (await ana.slash("match new", game="conquest")).buttons


@pytest.mark.parametrize("dms", [False, True])
async def test_a_reminder_reopens_an_archived_thread(server, dms):
    thread, (up, _) = await in_a_thread(server, server.ana, server.bo)
    await up.slash("me dms", on=dms)
    server.archive(thread)
    await server.wait(days=1)
    assert len(up.dms()) == dms
    assert (await up.slash("play")).selects


async def test_the_end_of_days_away_reopens_the_thread(server):
    thread, (up, _) = await in_a_thread(server, server.ana, server.bo)
    await up.slash("me away", until="tomorrow")
    server.archive(thread)
    await server.wait(days=1)
    assert server.posts(thread)[-1].text.endswith("is back.") and not server.is_archived(thread)


async def test_a_turn_can_be_taken_in_the_dm_when_the_thread_has_archived_again(server):
    thread, (up, other) = await in_a_thread(server, server.ana, server.bo)
    await up.slash("me dms", on=True)
    await server.wait(days=1)
    server.archive(thread)

    by_dm, seat = up.by_dm(), server.table().waiting()[0]
    panel = await by_dm.click(up.dms()[-1], "Play")
    while seat in (table := server.table()).waiting():
        panel = await tap(by_dm, panel, plan(table, seat))
    assert server.pings()[-1] == [other.id]
    assert not server.is_archived(thread)
    assert {name for (name,) in server.query("SELECT name FROM seats")} == {"Ana", "Bo"}


async def test_a_dms_button_is_of_no_use_without_the_seat_or_the_server(server, players):
    for each in players:
        await each.slash("me dms", on=True)
    await server.wait(days=1)
    await server.ana.do("end 3")
    await server.moderator().confirm("mod replace", seat="P1", member=server.cy.actor)
    server.guild.remove_member(server.bo.actor)
    for member, refusal in ((server.ana, "no longer have a seat"), (server.bo, "no longer on")):
        assert refusal in (await member.by_dm().click(member.dms()[0], "Play")).text


async def test_a_listed_forum_gets_a_post_for_each_match(server, forum):
    answer = await server.ana.slash("match new", game="conquest")
    (post,) = forum.threads
    assert f"<#{post.id}>" in answer.markdown
    assert "Start" in server.posts(post)[-1].buttons
    assert members_of(server, post) == {server.ana.id}

    await server.bo.within(post).slash("match new", game="conan", thread=True)
    await server.cy.click(await server.cy.slash("help"), "Learn CONQUEST")
    assert [each.name for each in forum.threads] == [
        "CONQUEST #1 · Ana",
        "Age of Conan #2 · Bo",
        "CONQUEST #3 · Cy vs Computer",
    ]


async def test_a_forums_post_is_tagged_with_its_game(server, forum):
    tags = [discord.ForumTag(name=name) for name in ("Other", "conquest")]
    await server.bot.get_channel(forum.id).edit(available_tags=tags)
    await server.env.settle()
    await server.ana.slash("match new", game="conquest")
    post = server.bot.get_channel(forum.threads[0].id)
    assert [tag.name for tag in post.applied_tags] == ["conquest"]


@pytest.mark.parametrize(
    ("status", "code", "cause"), [(400, 160006, "as many active threads"), (500, 0, "error 500")]
)
async def test_a_thread_that_cannot_be_made_is_said_so(server, status, code, cause):
    server.env.inject_error("POST", "/channels/*/threads", status=status, code=code, times=None)
    for answer in (
        await server.ana.slash("match new", game="conquest", thread=True),
        await server.ana.click(await server.ana.slash("help"), "Learn CONQUEST"),
    ):
        assert answer.text.startswith("No thread could be made") and cause in answer.text
    assert server.query("SELECT * FROM matches") == []


async def test_a_double_click_on_learn_opens_one_game(server):
    page = await server.ana.slash("help")
    answer = await server.ana.press(page, *[page.buttons["Learn CONQUEST"]] * 2)
    (thread,) = server.channel.threads
    assert len(server.query("SELECT * FROM matches")) == 1
    assert f"<#{thread.id}>" in answer.markdown
