"""/mod"""

import hashlib
import json

import discord
import pytest

from bot.referee.history.export_reader import read_export
from bot.referee.history.verify import verify
from tests.bot.support.panel_player import plan

EVERY_TOOL = [
    *[(name, {}) for name in ("reset", "abort", "rewind", "pause", "resume", "audit", "role")],
    ("replace", {"seat": "P1"}),
    ("channels", {"change": "allow"}),
    ("channels", {}),
]


@pytest.fixture
def mod(server):
    return server.moderator()


async def play_until(server, turn):
    while (table := server.table()).turns < turn:
        (seat,) = table.waiting()
        await (server.ana, server.bo)[seat].do("; ".join(plan(table, seat)))


async def test_every_tool_refuses_someone_who_is_no_moderator(server, players):
    for name, options in EVERY_TOOL:
        answer = await server.ana.slash(f"mod {name}", **options)
        assert answer.private
        assert "That is for moderators" in answer.text
    assert server.query("SELECT * FROM rulings") == []


async def test_manage_channels_in_this_channel_makes_a_moderator(server):
    may = {server.cy.actor: discord.PermissionOverwrite(manage_channels=True)}
    theirs = server.guild.create_text_channel("theirs", overwrites=may)
    assert "Audit" in (await server.cy.within(theirs).slash("mod audit")).text
    assert "for moderators" in (await server.cy.slash("mod audit")).text


async def test_the_named_role_makes_a_moderator_and_the_button_checks_again(server, players, mod):
    role = server.guild.create_role("Referees")
    helper = server.member("Helper", roles=[role])
    announcement = await mod.slash("mod role", role=role)
    assert not announcement.private
    assert f"Mod set the moderators' role. (<@&{role.id}>)" in announcement.markdown

    question = await helper.slash("mod abort")
    await mod.slash("mod role")
    assert "That is for moderators" in (await helper.click(question, "Confirm")).text
    assert server.query("SELECT status FROM matches") == [("playing",)]


async def test_nothing_happens_until_it_is_confirmed_and_then_only_once(server, players, mod):
    question = await mod.slash("mod reset")
    assert len(server.posts()) == 2
    confirm = question.buttons["Confirm"]
    assert "for moderators" in (await server.ana.press(server.posts()[-1], confirm)).text
    await server.restart()
    assert "done already" in (await mod.press(question, confirm, confirm)).text
    assert server.query("SELECT count(*) FROM matches") == [(2,)]


async def test_a_confirmation_lapses(server, players, mod):
    question = await mod.slash("mod abort")
    await server.wait(hours=1)
    assert "within 15 minutes" in (await mod.click(question, "Confirm")).text


async def test_reset_reveals_the_seed_and_reopens_the_lobby_under_a_new_commitment(server, mod):
    await server.start(server.ana, server.bo, computers=1, rules="classic", deadline="2d")
    await server.bo.slash("play")
    await mod.confirm("mod reset", reason="Wrong rules")

    (old,), (new,) = server.query("SELECT seed FROM matches")
    *_, notice, lobby = server.posts()
    assert "Mod reset the match. Reason: Wrong rules" in notice.text
    assert old.hex() in notice.text
    assert hashlib.sha256(new).hexdigest() in lobby.text
    assert "**Ana** · host\n`P2` **Bo**\n`P3` **Computer**" in lobby.text
    assert "Rules: classic" in lobby.text
    assert "Deadline: 2 days" in lobby.text
    assert server.query("SELECT cut FROM seats WHERE match_id = 2") == [("",)] * 3

    await server.ana.click(lobby, "Start")
    assert "board" in server.posts()[-1].pictures
    answer = await server.cy.click(notice, "Export")
    export = await server.cy.read_file(answer)
    assert "stopped before its end" in list(verify(read_export(json.dumps(export).encode())))[-1]


async def test_a_button_from_before_a_reset_changes_nothing(server, players, mod):
    panel = await server.ana.slash("play")
    await mod.confirm("mod reset")
    await server.ana.slash("match start")
    await server.ana.select(panel, "move B2 C2")
    assert "That match is over." in panel.text
    assert server.actions() == []


async def test_abort_frees_the_channel_and_stops_the_reminders(server, players, mod):
    await mod.confirm("mod abort")
    assert "Mod aborted the match." in server.posts()[-1].text
    posts = len(server.posts())
    await server.wait(days=3)
    assert len(server.posts()) == posts
    assert not (await server.cy.slash("match new", game="conquest")).private


async def test_abort_closes_an_abandoned_lobby(server, mod):
    lobby = await server.ana.slash("match new", game="conquest")
    await mod.confirm("mod abort")
    assert not lobby.buttons


async def test_replace_gives_the_seat_away_and_the_old_holder_loses_sight_of_it(server, duel, mod):
    await play_until(server, 3)
    old = server.up([server.ana, server.bo])[0]
    panel = await old.slash("play")
    more = panel.buttons["More"]
    await mod.confirm("mod replace", seat=f"<@{old.id}>", member=server.cy.actor)

    assert " to Cy." in server.posts()[-2].text
    assert server.pings()[-1] == [server.cy.id]
    assert "hand" in (await server.cy.slash("play")).pictures
    assert "hand" not in (await old.press(panel, more)).pictures
    assert "You get" not in (await old.slash("log")).text
    assert "no hand" in (await old.slash("hand")).text


async def test_replace_without_a_member_gives_the_seat_to_the_computer(server, players, mod):
    await mod.confirm("mod replace", seat="ana")
    assert "Mod gave seat P1 to the computer." in server.posts()[-2].text
    assert server.table().waiting() == [1]


async def test_replace_refuses_before_it_asks(server, players, mod):
    async def refusal(**options):
        return (await mod.slash("mod replace", **options)).text

    assert "No seat is called “P9”. Give a tag, P1 to P2." in await refusal(seat="P9")
    assert "Bo already has a seat" in await refusal(seat="P1", member=server.bo.actor)
    await mod.confirm("mod replace", seat="P1", member=server.cy.actor)
    assert "Ana has seen P1's cards" in await refusal(seat="P2", member=server.ana.actor)


async def test_rewind_goes_back_to_a_turns_start_and_the_export_still_verifies(server, duel, mod):
    await play_until(server, 7)
    views, actions = [server.table().view(seat) for seat in (0, 1)], server.actions()
    await play_until(server, 10)
    assert (await mod.suggestions("mod rewind", "turn"))["7"] == "7 — in round 4"
    await mod.confirm("mod rewind", turn="7")

    assert [server.table().view(seat) for seat in (0, 1)] == views
    assert server.actions() == actions
    assert "Round 5" not in str((await mod.export())["log"])
    assert "start of turn 7, in round 4." in server.posts()[-2].text
    assert server.pings()[-1] == [server.up([server.ana, server.bo])[0].id]

    await play_until(server, 10)
    await server.bo.give_up()
    export = await mod.export()
    assert any(action["void"] and action["draws"] for action in export["actions"])
    assert "with 1 rewind" in list(verify(read_export(json.dumps(export).encode())))[-1]


async def test_rewind_defaults_to_the_latest_turn_that_has_had_a_move(server, duel, mod):
    assert "Nothing has been played yet" in (await mod.slash("mod rewind")).text
    await play_until(server, 3)
    assert "Choose 1 to 2." in (await mod.slash("mod rewind", turn="3")).text
    await mod.confirm("mod rewind")
    assert server.table().turns == 2


async def test_pause_stops_the_play_and_the_clocks_until_resume(server, players, mod):
    await server.wait(hours=20)
    await mod.slash("mod pause", reason="Exams")
    assert server.posts()[-1].text == "Mod paused the match. Reason: Exams"
    assert "The match is paused." in (await server.ana.do("end 3")).text
    assert not (await server.ana.slash("play")).selects
    await server.wait(days=30)

    await mod.slash("mod resume")
    await server.wait(hours=4, seconds=-1)
    assert server.posts()[-1].text == "Mod resumed the match."
    await server.wait(seconds=1)
    assert "it is still your move" in server.lines()[-1].text
    assert "is not paused" in (await mod.slash("mod resume")).text


async def test_channels_limits_where_matches_may_be_opened(server, mod):
    tables = server.guild.create_text_channel("tables")
    assert not (await mod.slash("mod channels", change="allow", channel=tables)).private
    for thread in (False, True):
        refusal = await server.ana.slash("match new", game="conquest", thread=thread)
        assert f"only in some channels. <#{tables.id}>" in refusal.markdown
    opened = await server.ana.within(tables).slash("match new", game="conquest", thread=True)
    assert "Your lobby is in" in opened.text

    await mod.slash("mod channels", change="anywhere")
    assert not (await server.ana.slash("match new", game="conquest")).private


async def test_the_audit_lists_what_was_done_and_not_what_was_only_asked(server, players, mod):
    await mod.slash("mod pause", reason="first")
    await mod.slash("mod abort", reason="never confirmed")
    await mod.slash("mod resume")
    _heading, *lines = (await mod.slash("mod audit")).text.splitlines()
    assert [line.partition(": ")[2] for line in lines] == [
        "Mod resumed the match.",
        "Mod paused the match. Reason: first",
    ]


async def test_a_reason_full_of_markup_stays_text_and_pings_nobody(server, players, mod):
    reason = f"@everyone <@{server.ana.id}> [x](https://x.io)\n# **big** " + "*" * 200
    for _ in range(4):
        await mod.slash("mod pause", reason=reason)
        await mod.slash("mod resume", reason=reason)
    audit = await mod.slash("mod audit")
    for screen in (server.posts()[-1], audit, await mod.click(audit, "Older")):
        assert " ".join(reason.split()) in screen.text
        assert not any(live in screen.markdown for live in ("@everyone", "<@1", "://", "**big"))
    assert server.pings()[1:] == [[server.ana.id]] * 4, "each resume calls whoever is up"


async def test_resume_calls_whoever_is_up_with_a_button(server, players, mod):
    await server.bo.slash("me dms", on=True)
    await server.ana.do("end 3")
    await mod.slash("mod pause")
    pings = len(server.pings())
    await mod.slash("mod resume")
    call = server.messages()[-1]
    assert call.text == f"<@{server.bo.id}>, your move in CONQUEST against Ana (round 4)"
    assert (server.pings()[pings:], len(server.bo.dms())) == ([[server.bo.id]], 2)
    assert "Prep" in (await server.bo.click(call, "Play")).text


async def test_a_reset_calls_the_host_to_start_again(server, players, mod):
    await mod.confirm("mod reset")
    call = server.messages()[-1]
    assert "a moderator has reset your match of CONQUEST" in call.text
    assert server.pings()[-2:] == [[server.bo.id], [server.ana.id]]
    await server.ana.click(call, "Start")
    assert server.query("SELECT status FROM matches") == [("called-off",), ("playing",)]


async def test_an_abort_tells_the_players(server, players, mod):
    await mod.confirm("mod abort")
    assert server.pings()[-1] == [server.ana.id, server.bo.id]


@pytest.mark.parametrize(
    ("seat", "pinged"), [("P1", ["ana", "cy"]), ("P2", ["bo", "cy", "ana"])], ids=["up", "waiting"]
)
async def test_a_replacement_tells_both_people_and_calls_whoever_is_up(
    server, players, mod, seat, pinged
):
    pings, lines = len(server.pings()), len(server.lines())
    await mod.confirm("mod replace", seat=seat, member=server.cy.actor)
    assert server.pings()[pings:] == [[getattr(server, name).id] for name in pinged]
    lost, *calls = server.lines()[lines:]
    assert "has given away your seat in CONQUEST" in lost.text
    assert all(list(call.buttons) == ["Play"] for call in calls)


async def test_what_affects_the_whole_server_takes_manage_server(server, players, mod):
    local = server.member("Local")
    channel = server.bot.get_channel(server.channel.id)
    await server.bot.http.edit_channel_permissions(
        channel.id, local.id, str(discord.Permissions(manage_channels=True).value), "0", 1
    )
    role = server.guild.create_role("Referees")
    await mod.within(server.guild.create_text_channel("staff")).slash("mod role", role=role)
    for member in (local, server.member("Referee", roles=[role])):
        assert "takes Manage Server" in (await member.slash("mod role")).text
        assert "takes Manage Server" in (await member.slash("mod channels", change="allow")).text
    assert "is paused" in (await local.slash("mod pause")).text
    audit = (await local.slash("mod audit")).text
    assert "paused" in audit and "role" not in audit
