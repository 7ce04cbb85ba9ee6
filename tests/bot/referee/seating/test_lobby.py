"""Opening a match, and everything up to its first board."""

import hashlib
import json
import re

import discord
import pytest

from games import Table


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


@pytest.fixture
async def lobby(server):
    return await server.ana.slash("match new", game="conquest")


async def test_the_lobby_is_one_public_message_that_follows_every_change(server, lobby):
    await server.bo.slash("match join")
    await server.cy.click(lobby, "Join")
    await server.ana.slash("match set", option=" RULES", value="Classic ")

    assert [post.id for post in server.posts()] == [lobby.id]
    assert "`P1` **Ana** · host\n`P2` **Bo**\n`P3` **Cy**\n`P4` open\nRules: classic" in lobby.text


async def test_the_lobby_shows_the_whole_commitment_and_not_the_seed(server, lobby):
    ((seed,),) = server.query("SELECT seed FROM matches")
    assert hashlib.sha256(seed).hexdigest() in lobby.text
    assert seed.hex() not in lobby.everything


async def test_a_busy_channel_refuses_a_second_match(server, lobby):
    answer = await server.bo.slash("match new", game="conquest")
    assert answer.private
    assert "already has a match of CONQUEST" in answer.text
    assert server.query("SELECT count(*) FROM matches") == [(1,)]


async def test_each_channel_and_thread_has_its_own_match(server, lobby):
    await server.bot.get_channel(server.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await server.env.settle()
    (thread,) = server.channel.threads
    await server.start(server.bo.within(thread), server.cy.within(thread))

    assert "board" in server.posts(thread)[-1].pictures
    assert "Join" in lobby.buttons


async def test_nobody_takes_two_seats(server, lobby):
    assert "already have a seat" in (await server.ana.click(lobby, "Join")).text


async def test_a_full_lobby_refuses_people_and_computers(server, lobby):
    for member in (server.bo, server.cy, server.di):
        await member.click(lobby, "Join")
    assert "at most 4 players" in (await server.member("Ed").click(lobby, "Join")).text
    assert "at most 4 players" in (await server.ana.click(lobby, "Add computer")).text


@pytest.mark.parametrize(
    ("command", "options"),
    [("start", {}), ("add-computer", {}), ("set", {"option": "rules", "value": "classic"})],
)
async def test_only_the_host_runs_the_lobby(server, lobby, command, options):
    await server.bo.slash("match join")
    answer = await server.bo.slash(f"match {command}", **options)
    assert "Only the match's host, Ana, can" in answer.text


async def test_one_player_cannot_start(server, lobby):
    assert "needs at least 2 players" in (await server.ana.click(lobby, "Start")).text


async def test_the_next_person_hosts_when_the_host_leaves(server, lobby):
    await server.ana.click(lobby, "Add computer")
    await server.bo.click(lobby, "Join")
    await server.ana.click(lobby, "Leave")
    assert "`P1` **Computer**\n`P2` **Bo** · host" in lobby.text


async def test_the_last_person_to_leave_frees_the_channel(server, lobby):
    await server.ana.click(lobby, "Add computer")
    await server.ana.slash("match leave")
    assert "This lobby is closed" in lobby.text
    assert not lobby.buttons
    assert not (await server.bo.slash("match new", game="conquest")).private


async def test_a_computer_can_be_removed_again(server, lobby):
    await server.ana.slash("match add-computer", level="random", choice="Blue")
    assert "**Computer (random)** · deck chosen" in lobby.text
    await server.ana.click(lobby, "Remove computer")
    assert "Computer" not in lobby.text


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        (
            "set",
            {"option": "speed", "value": "fast"},
            "no option called “speed”. Choose rules, ",
        ),
        ("set", {"option": "rules", "value": "wild"}, "Choose tuned or classic."),
        ("pick", {"choice": "mauve"}, "no deck called “mauve”. Choose blue, green, purple, red"),
    ],
)
async def test_an_unknown_choice_is_refused_with_the_known_ones(
    server, lobby, command, options, reason
):
    assert reason in (await server.ana.slash(f"match {command}", **options)).text


async def test_options_and_picks_autocomplete(server, lobby):
    suggest = server.ana.suggestions
    assert {"rules", "cycling", "deadline"} <= set(await suggest("match set", "option"))
    assert list(await suggest("match pick", "choice", "yell")) == ["yellow"]


async def test_a_pick_is_private_and_is_what_the_seat_plays(server, lobby):
    await server.bo.click(lobby, "Join")
    answer = await server.bo.select(lobby, "yellow")
    assert answer.private
    assert "yellow" not in lobby.text
    await server.ana.slash("match pick", choice="RED")
    await server.ana.select(lobby, "rules=classic")
    await server.ana.click(lobby, "Start")

    table = server.table()
    key = bytes.fromhex(json.loads(table.dump())["key"])
    expected = Table.start(table.game, 2, key, {"rules": "classic"}, ["red", "yellow"])
    assert table.dump() == expected.dump()


async def test_a_cut_is_a_phrase_or_else_the_latest_click_and_a_computer_has_none(server, lobby):
    await server.bo.click(lobby, "Join")
    await server.bo.slash("dice cut", phrase="correct horse")
    await server.bo.select(lobby, "red")
    await server.ana.click(lobby, "Add computer")
    await server.ana.click(lobby, "Start")

    callbacks = (re.match(r"/interactions/(\d+)", each.path) for each in server.env.http_requests)
    *_, start = (found[1] for found in callbacks if found)
    first_board = server.posts()[1].text
    assert f"Cut of Ana: `{sha256(start)}`" in first_board
    assert f"Cut of Bo: `{sha256('correct horse')}`" in first_board
    assert "Cut of Computer: none" in first_board


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("dice cut", {"phrase": "late"}, "cannot change now"),
        ("match pick", {"choice": "red"}, "already started"),
        ("match start", {}, "already started"),
        ("match leave", {}, "use /match concede"),
    ],
)
async def test_the_lobby_closes_when_play_starts(server, duel, command, options, reason):
    assert reason in (await server.ana.slash(command, **options)).text
    assert not server.posts()[0].buttons


async def test_a_button_of_an_earlier_lobby_does_not_touch_the_next(server, lobby):
    join = lobby.buttons["Join"]
    await server.ana.slash("match leave")
    second = await server.ana.slash("match new", game="conquest")
    assert "That match is over" in (await server.bo.press(lobby, join)).text
    assert "Bo" not in second.text


async def test_missing_permissions_are_named_when_a_lobby_opens(server):
    denied = discord.PermissionOverwrite(attach_files=False)
    quiet = server.guild.create_text_channel(
        "quiet", overwrites={server.guild.default_role: denied}
    )
    answer = await server.ana.within(quiet).slash("match new", game="conquest")
    assert "The bot needs Attach Files" in answer.text
    assert server.query("SELECT * FROM matches") == []


async def test_status_shows_a_lobby_and_then_who_is_waited_for(server, lobby):
    assert "The lobby is open" in (await server.cy.slash("match status")).text
    await server.bo.click(lobby, "Join")
    await server.ana.click(lobby, "Start")
    name = ("Ana", "Bo")[server.table().waiting()[0]]
    assert f"Waiting for an opening hand: {name}." in (await server.cy.slash("match status")).text
