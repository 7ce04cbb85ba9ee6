"""The inbox, the next match, the tables, and notes."""

import discord
import pytest

from tests.bot.support.panel_player import pass_the_move, plan, tap


async def waiting_for_ana(server, opponent, **setup):
    """A match in a channel of its own. Returns its players there."""
    channel = server.guild.create_text_channel(f"table-{opponent.id}")
    players = await server.start(server.ana.within(channel), opponent.within(channel), **setup)
    if server.table().waiting() != [0]:
        await pass_the_move(server, players)
    return players


@pytest.fixture
async def two_matches(server):
    first = await waiting_for_ana(server, server.bo, deadline="3 days")
    await server.wait(seconds=600)
    return first, await waiting_for_ana(server, server.cy)


async def test_the_inbox_gives_opponent_round_wait_deadline_and_a_way_in(server, two_matches):
    (ana, _), _ = two_matches
    called = server.env.now().timestamp() - 600
    inbox = await server.ana.slash("games")
    assert (
        f"**CONQUEST** against Bo · round 1\n**your move**, called <t:{called:.0f}:R> · "
        f"deadline <t:{called + 72 * 3600:.0f}:R> · <#{ana.channel.id}>"
    ) in inbox.text
    assert inbox.text.index("against Bo") < inbox.text.index("against Cy")
    assert "waiting for Ana" in (await server.bo.slash("games")).text

    panel = await server.ana.press(inbox, "play:1")
    assert f"This match is in <#{ana.channel.id}>" in panel.text
    await tap(server.ana, panel, plan(server.table(ana.channel), 0))
    assert server.query("SELECT match_id, seat FROM log ORDER BY at DESC, rowid DESC")[0] == (1, 0)


async def test_play_opens_it_where_there_is_no_match(server, two_matches):
    assert "It is your move in 2 of 2" in (await server.ana.slash("play")).text


async def test_in_a_dm_it_covers_every_server_and_elsewhere_only_that_one(server, two_matches):
    server.query("UPDATE matches SET guild_id = 1 WHERE id = 2")
    assert "against Cy" not in (await server.ana.slash("games")).text
    result = await server.ana.actor.user.slash("games")
    assert (
        "It is your move in 2 of 2"
        in server.screen(result.response.channel_id, result.response.id).text
    )


async def test_a_long_inbox_has_pages_that_fit(server):
    member = server.member("*_" * 16)
    for _ in range(9):
        await member.slash("match new", game="conquest", thread=True)
    inbox = await member.slash("games")
    assert inbox.text.count("in the lobby") == 8
    assert (await member.click(inbox, "More")).text.count("in the lobby") == 1


async def test_when_a_turn_ends_the_next_match_is_one_tap_away(server, two_matches):
    (ana, _), (elsewhere, _) = two_matches
    panel = await ana.slash("play")
    assert not any(label.startswith("Next") for label in panel.buttons)
    while 0 in (table := server.table(ana.channel)).waiting():
        panel = await tap(ana, panel, plan(table, 0))
    assert f"<#{elsewhere.channel.id}>" in (await ana.click(panel, "Next: CONQUEST")).text


async def test_so_it_is_after_a_typed_turn(server, two_matches):
    first, second = two_matches
    assert "Next: CONQUEST" in (await pass_the_move(server, first)).buttons
    assert list((await pass_the_move(server, second)).buttons) == ["Play"]


async def test_reminders_that_fall_due_together_are_one_dm(server, two_matches):
    await server.ana.slash("me dms", on=True)
    await server.wait(hours=25)
    (dm,) = server.ana.dms()
    assert "it is still your move in 2 matches" in dm.text
    assert "against Bo" in dm.text
    assert "Round 1" in (await server.ana.by_dm().click(dm, "Play 2")).text


async def test_those_that_are_hours_apart_are_not(server):
    await waiting_for_ana(server, server.bo)
    await server.wait(hours=2)
    await waiting_for_ana(server, server.cy)
    await server.ana.slash("me dms", on=True)
    await server.wait(hours=25)
    assert len(server.ana.dms()) == 2


async def test_threads_are_numbered_and_named_for_their_players_once_play_begins(server):
    for _ in range(2):
        await server.ana.slash("match new", game="conquest", thread=True)
    thread = server.channel.threads[1]
    await server.bo.within(thread).slash("match join")
    await server.ana.within(thread).slash("match start")
    assert [each.name for each in server.channel.threads] == [
        "CONQUEST #1 · Ana",
        "CONQUEST #2 · Ana vs Bo",
    ]


async def test_a_note_is_shown_on_its_writers_panel_alone_until_it_is_deleted(server, duel):
    writer, other = duel
    await writer.slash("note", text="Guard **B2** @everyone")
    await server.restart()
    panel = await writer.slash("play")
    assert "Guard **B2** @everyone" in panel.text
    assert "@everyone" not in panel.markdown
    seen = [await other.slash("play"), await other.slash("note"), *server.messages()]
    assert not any("Guard" in each.everything for each in seen)
    await writer.click(await writer.slash("note"), "Delete")
    assert "Guard" not in (await writer.slash("play")).text


async def test_a_note_does_not_pass_to_a_substitute(server, duel):
    await server.ana.slash("note", text="My secret")
    await server.moderator().confirm("mod replace", seat="P1", member=server.cy.actor)
    assert "secret" not in (await server.cy.slash("play")).text


async def test_tables_lists_lobbies_to_join_and_then_matches_to_watch(server, two_matches):
    await server.bo.slash("match new", game="adversaries", thread=True)
    tables = await server.di.slash("tables")
    assert tables.text.index("lobby, 3 seats free") < tables.text.index("Ana and Cy · round 1")
    assert "You have seat P2" in (await server.di.click(tables, "Join")).text
    assert "Di has joined" in server.lines(server.channel.threads[0])[-1].text

    watching = await server.di.press(await server.di.slash("tables"), "table-watch:1")
    assert "Round 1" in (await server.di.click(watching, "Board")).text
    assert server.query("SELECT match_id, user_id FROM watchers") == [(1, server.di.id)]


async def test_a_match_in_a_channel_that_someone_cannot_see_is_closed_to_them(server):
    insider = server.guild.create_role("Insiders")
    overwrites = {
        server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        insider: discord.PermissionOverwrite(view_channel=True),
    }
    hidden = server.guild.create_text_channel("hidden", overwrites=overwrites)
    await server.ana.slash("match new", game="conquest")
    server.query("UPDATE matches SET channel_id = ?", hidden.id)
    assert "Ana" in (await server.member("Eve", roles=[insider]).slash("tables")).text
    tables = await server.bo.slash("tables")
    assert "Ana" not in tables.text
    for control in ("table-join:1", "table-watch:1", "replay:1:0:0"):
        assert "cannot see" in (await server.bo.press(tables, control)).text
