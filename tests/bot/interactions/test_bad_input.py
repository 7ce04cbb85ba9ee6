"""Requests that make no sense where they are made, and names that try to be more than text."""

import logging

import pytest

from tests.games.conquest.position import position

NEED_A_MATCH = [
    *[(f"match {each}", {}) for each in ("join", "leave", "start", "status", "concede", "export")],
    *[(each, {}) for each in ("board", "hand", "log", "conquest fire", "dice proof")],
    ("do", {"action": "fire"}),
    ("dice cut", {"phrase": "x"}),
    ("match pick", {"choice": "red"}),
    ("match set", {"option": "rules", "value": "classic"}),
    ("match add-computer", {}),
]


async def test_a_command_where_there_is_no_match_says_how_to_open_one(server):
    for command, options in NEED_A_MATCH:
        answer = await server.ana.slash(command, **options)
        assert answer.private
        assert answer.text == "There is no match in this channel. Open one with /match new."
    assert await server.ana.suggestions("do", "action") == {}


async def test_a_dm_offers_only_the_commands_that_work_there(server):
    user = server.env.create_user("someone")
    offered = {name.split()[0].lstrip("/") for name in user.available_commands()}
    assert offered == {"help", "card", "rules", "deck", "me", "games", "play"}
    for command, options in [
        ("help", {}),
        ("card", {"name": "tank"}),
        ("rules", {"search": "fort"}),
        ("deck list", {}),
        ("me show", {}),
        ("games", {}),
        ("play", {}),
    ]:
        answer = (await user.slash(command, **options)).response
        assert "What can I do?" not in server.screen(answer.channel_id, answer.id).buttons


@pytest.mark.parametrize("command", ["play", "board", "hand", "log", "match concede"])
async def test_a_command_of_play_in_a_lobby_says_that_it_has_not_started(server, command):
    await server.ana.slash("match new", game="conquest")
    assert "has not started" in (await server.ana.slash(command)).text


@pytest.mark.parametrize("custom_id", ["gone:1", "act:1", "play:x", "play:-1", f"play:{2**64}"])
async def test_a_button_that_is_not_ours_is_answered(server, duel, custom_id):
    answer = await server.ana.press(server.posts()[-1], custom_id)
    assert "not one that this bot knows" in answer.text


async def test_a_button_cannot_reach_another_servers_match(server, duel):
    server.query("UPDATE matches SET guild_id = 1")
    elsewhere = server.cy.within(server.guild.create_text_channel("other"))
    lobby = await elsewhere.slash("match new", game="conquest")
    answer = await elsewhere.press(lobby, server.posts()[-1].buttons["Log"])
    assert "no match in this channel" in answer.text


async def test_a_rule_that_raises_changes_nothing_and_shows_no_traceback(
    server, monkeypatch, caplog
):
    def fault(*_):
        raise KeyError("Gunship")

    ana, _ = await server.arrange(position({"B2": "tank"}, {"B3": "rifles"}))
    with monkeypatch.context() as patch:
        patch.setattr("games.conquest.rules.combat.Fire.perform", fault)
        answer = await ana.do("attack B2 B3; fire")

    assert answer.text.startswith("Something went wrong on our side")
    assert "Gunship" not in answer.text
    assert server.actions() == []
    assert [each.levelno for each in caplog.records if each.exc_info] == [logging.ERROR]
    caplog.clear()


@pytest.mark.parametrize(
    ("name", "live"),
    [
        ("@everyone <@1> <#2> <t:3>", ["@everyone", "<@1>", "<#2>", "<t:3>"]),
        ("[a](https://x.io) **b** ||c||", ["[a](", "://", "**b**", "||c||"]),
        ("# `big`\n> discord.gg/x", ["\n# `", "`big`", "\n> disc", "discord.gg/x"]),
        ("Player 2'); DROP TABLE log;--", []),
    ],
)
@pytest.mark.drawn
async def test_a_name_stays_plain_text_and_pings_nobody(server, name, live):
    trickster = server.member(name)
    await server.arrange(position({"B2": "tank"}, {"B3": "rifles"}), trickster, server.bo)
    screens = [await server.bo.do("fire"), await trickster.do("end 3")]
    screens += [await server.bo.slash(each) for each in ("play", "log", "match status")]

    for screen in [*screens, *server.posts()]:
        assert " ".join(name.split()) in screen.text
        assert [each for each in live if each in screen.markdown] == []
    assert server.pings()[-1] == [server.bo.id]


async def test_two_players_of_one_name_are_told_apart(server):
    await server.start(server.ana, server.member("ana"))
    assert "**Ana P1** · host\n`P2` **ana P2**" in server.posts()[0].text
