"""Deleted places, lost permissions, refused posts, and the bot being removed."""

import discord
import pytest

from renders import Picture
from tests.bot.support.panel_player import tap
from tests.games.conquest.position import position

POSTING = ("POST", "/channels/*/messages")


def statuses(server):
    return [status for (status,) in server.query("SELECT status FROM matches")]


async def test_deleting_a_channel_calls_off_its_match_and_those_in_its_threads(server, players):
    await server.cy.slash("match new", game="conquest", thread=True)
    await server.bot.get_channel(server.channel.id).delete()
    await server.env.settle()
    await server.wait(days=2)
    assert statuses(server) == ["called-off", "called-off"]
    assert server.query("SELECT * FROM outbox") == []


async def test_deleting_a_thread_calls_off_its_match_alone(server, players):
    await server.cy.slash("match new", game="conquest", thread=True)
    await server.bot.get_channel(server.channel.threads[0].id).delete()
    await server.env.settle()
    assert statuses(server) == ["playing", "called-off"]


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_place_found_gone_at_posting_closes_its_match(server, players, code):
    server.env.inject_error(*POSTING, status=404, code=code, times=None)
    await server.wait(days=10)
    assert statuses(server) == ["called-off"]
    assert len(server.sent()) == 3


async def test_a_deleted_board_costs_nothing(server, players):
    await (
        server.bot.get_channel(server.channel.id)
        .get_partial_message(server.posts()[-1].id)
        .delete()
    )
    await server.ana.do("end 3")
    assert "Prep" in (await server.bo.click(server.posts()[-1], "Play")).text


@pytest.mark.parametrize(
    ("status", "code"), [(403, 50001), (403, 50013), (400, 50083), (403, 160005), (400, 160006)]
)
async def test_a_closed_channel_is_parked_says_so_and_resumes(server, players, status, code):
    server.env.inject_error(*POSTING, status=status, code=code, times=None)
    await server.ana.do("end 3")
    tries = len(server.sent())
    await server.wait(hours=12)
    assert len(server.sent()) == tries

    assert "The bot cannot post here" in (await server.cy.slash("match status")).text
    server.env.backend.faults.clear()
    assert "cannot post" not in (await server.cy.slash("match status")).text
    assert f"<@{server.bo.id}>" in server.messages()[-1].markdown


async def test_a_permission_lost_in_mid_game_is_named(server, players):
    channel = server.bot.get_channel(server.channel.id)
    muted = discord.PermissionOverwrite(send_messages=False)
    await channel.set_permissions(channel.guild.me, overwrite=muted)
    await server.ana.do("end 3")
    assert "The bot needs Send Messages" in (await server.bo.slash("match status")).text


@pytest.mark.parametrize(("status", "code"), [(429, 20028), (429, 0), (503, 130000), (502, 0)])
async def test_a_busy_discord_is_tried_again_later(server, players, status, code):
    server.env.inject_error(*POSTING, status=status, code=code)
    await server.ana.do("end 3")
    assert len(server.posts()) == 2
    await server.wait(seconds=10)
    assert len(server.posts()) == 3


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (403, 400001, "limited uploads on this server"),
        (400, 20009, "took it for explicit"),
        (400, 50046, "called the file invalid"),
        (413, 40005, "larger than this server allows"),
        (413, 0, "larger than this server allows"),
        (400, 50035, "error 50035"),
    ],
)
async def test_a_refused_picture_is_left_out_with_its_cause_and_play_goes_on(
    server, players, refuse, status, code, cause
):
    refuse(lambda request: request.files, status=status, code=code, times=None)
    await server.ana.do("move B2 C2; end 3")
    post, ping = server.messages()[-2:]
    assert (post.pictures, server.pings()[-1]) == ({}, [server.bo.id])
    assert "Tank B2 → C2" in post.text and cause in post.text

    panel = await server.bo.click(ping, "Play")
    assert panel.pictures == {} and "Rifles" in panel.text and cause in panel.text
    await tap(server.bo, panel, ["end 3"])
    assert server.pings()[-1] == [server.ana.id]


async def test_a_lost_attach_files_is_named_and_stops_no_ping(server, players):
    channel = server.bot.get_channel(server.channel.id)
    await channel.set_permissions(channel.guild.me, attach_files=False)
    await server.ana.do("end 3")
    assert "the bot lacks Attach Files" in server.posts()[-1].text
    assert server.pings()[-1] == [server.bo.id]


async def test_an_upload_that_keeps_failing_is_given_up(server, players, refuse):
    refuse(lambda request: request.files, status=502, times=None)
    await server.ana.do("end 3")
    await server.wait(seconds=70)
    assert "after several tries" in server.posts()[-1].text
    assert server.pings()[-1] == [server.bo.id]


@pytest.mark.parametrize("code", [200000, 240000])
async def test_a_name_that_automod_blocks_stops_no_ping(server, players, refuse, code):
    await server.bo.slash("match status")
    blocked = lambda request: "/channels/" in request.path and "Ana" in str(request.json)  # noqa: E731
    refuse(blocked, status=400, code=code, times=None)
    await server.ana.do("end 3")
    post, ping = server.messages()[-2:]
    assert "could not be posted" in post.text
    assert ping.text == f"<@{server.bo.id}>, your match of CONQUEST has news for you."
    assert "Prep" in (await server.bo.click(ping, "Play")).text


async def test_a_picture_that_cannot_be_drawn_gives_way_to_text(
    server, players, monkeypatch, caplog
):
    monkeypatch.setattr(Picture, "encode", None)
    await server.ana.do("end 3")
    assert "it could not be drawn" in server.posts()[-1].text
    assert server.pings()[-1] == [server.bo.id]
    for command, options in [
        ("play", {}),
        ("board", {}),
        ("replay", {}),
        ("card", {"name": "tank"}),
    ]:
        answer = await server.bo.slash(command, **options)
        assert answer.pictures == {} and "it could not be drawn" in answer.text
    assert "Could not draw a post" in caplog.text
    caplog.clear()


async def test_a_dm_does_not_wait_for_a_channel_that_takes_no_posts(server, players):
    await server.bo.slash("me dms", on=True)
    closed = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", closed, status=403, code=50001, times=None)
    await server.ana.do("end 3")
    await server.wait(days=1)
    call, reminder = server.bo.dms()
    assert "your move" in call.text and "still your move" in reminder.text


async def test_posts_go_on_as_soon_as_a_channels_permissions_are_mended(server, players):
    channel = server.bot.get_channel(server.channel.id)
    await channel.set_permissions(channel.guild.me, send_messages=False)
    await server.ana.do("end 3")
    await channel.set_permissions(channel.guild.me, send_messages=True)
    await server.env.settle()
    assert server.pings()[-1] == [server.bo.id]


async def test_posts_go_on_as_soon_as_a_role_is_mended(server, players):
    server.env.inject_error(*POSTING, status=403, code=50001)
    await server.ana.do("end 3")
    await server.bot.guilds[0].default_role.edit(mentionable=True)
    await server.env.settle()
    assert server.pings()[-1] == [server.bo.id]


async def test_nobody_is_late_for_a_ping_that_was_held_up(server):
    await server.arrange(position({"B2": "tank"}, {"F4": "rifles"}), deadline="1 day")
    lines = len(server.lines())
    server.env.inject_error(*POSTING, status=403, code=50001, times=None)
    await server.ana.do("end 3")
    await server.wait(days=3)
    server.env.backend.faults.clear()
    await server.cy.slash("match status")
    await server.wait(hours=23)
    (call,) = server.lines()[lines:]
    assert f"<@{server.bo.id}>, your move" in call.text
    await server.wait(hours=1)
    assert "Bo has missed the deadline" in server.lines()[-1].text


async def test_reminders_that_were_held_up_come_as_one(server, players):
    server.env.inject_error(*POSTING, status=403, code=50001, times=None)
    await server.wait(days=3)
    server.env.backend.faults.clear()
    await server.cy.slash("match status")
    assert sum("still your move" in line.text for line in server.lines()) == 1


async def test_a_lobby_in_an_archived_thread_is_posted_anew(server):
    await server.ana.slash("match new", game="conquest")
    server.env.inject_error("PATCH", "/channels/*", status=400, code=50083)
    await server.bo.slash("match join")
    assert "**Bo**" in server.posts()[1].text


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027), (500, 0)])
async def test_a_panel_that_cannot_be_redrawn_leaves_the_move_made_once(
    server, players, status, code
):
    await server.ana.slash("me warnings", on=False)
    panel = await server.ana.slash("play")
    server.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=2)
    answer = await server.ana.select(panel, "end 3")
    assert "Discord refused the reply" in answer.text
    assert server.actions() == ["end 3"]
    assert server.pings()[-1] == [server.bo.id]


async def leave(server, **fields):
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), **fields})
    await server.env.settle()


async def test_an_outage_is_not_a_removal(server, players):
    await leave(server, unavailable=True)
    await server.wait(days=60)
    assert statuses(server) == ["playing"]


async def test_a_servers_data_is_purged_thirty_days_after_the_bot_is_removed(server, players):
    await server.moderator().slash("mod role")
    await leave(server)
    await server.wait(days=30, seconds=-1)
    assert (statuses(server), len(server.sent())) == (["playing"], 2)
    await server.wait(seconds=1)
    for table in ("matches", "seats", "log", "positions", "guilds", "rulings"):
        assert server.query(f"SELECT * FROM {table}") == []


async def test_a_bot_that_is_let_back_in_keeps_the_matches(server, players):
    await leave(server)
    await server.wait(days=20)
    await server.restart()
    await server.wait(days=20)
    assert statuses(server) == ["playing"]
    assert "it is still your move" in server.lines()[-1].text


async def test_a_removal_while_the_bot_was_offline_is_noticed(server, players):
    server.query("UPDATE matches SET guild_id = 1")
    await server.restart()
    await server.wait(days=30)
    assert statuses(server) == []
