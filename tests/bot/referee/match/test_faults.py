"""A match that will not load, or whose rules raise, and what a moderator can do about it."""

import json

import pytest

from bot.referee.history.export_reader import read_export
from bot.referee.history.verify import verify
from bot.startup.log_setup import RedactingFormatter
from tests.bot.support.panel_player import plan

LATEST = "number = (SELECT max(number) FROM positions)"
DUMP = "text_of(dump)"
DAMAGE = {
    "position": f"UPDATE positions SET dump = replace({DUMP}, '\"stack\"', '\"x\"') WHERE {LATEST}",
    "cards": f"UPDATE positions SET dump = json_set({DUMP}, '$.state.cards', 'of no release')",
    "log": "UPDATE log SET events = '[{}]'",
}


@pytest.fixture
async def played(server, caplog):
    """Ana and Bo in the fourth turn. Errors are expected."""
    players = await server.start()
    while (table := server.table()).turns < 4:
        (seat,) = table.waiting()
        await players[seat].do("; ".join(plan(table, seat)))
    yield players
    caplog.get_records("call").clear()


def written(caplog):
    return "\n".join(map(RedactingFormatter().format, caplog.records))


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_match_that_cannot_be_loaded_is_logged_and_can_be_reset(
    server, played, caplog, damage
):
    server.query(DAMAGE[damage])
    assert "/mod rewind or /mod reset" in (await server.ana.slash("play")).text
    assert "Match 1: a fault in channel" in caplog.text

    await server.moderator().confirm("mod reset")
    assert server.query("SELECT status FROM matches") == [("called-off",), ("lobby",)]
    assert "**Bo**" in server.posts()[-1].text


async def test_a_broken_match_stops_no_other(server, played):
    server.query(DAMAGE["position"])
    elsewhere = server.guild.create_text_channel("other")
    await server.start(server.ana.within(elsewhere), server.cy.within(elsewhere))
    await server.restart()
    await server.wait(days=2)
    assert "it is still your move" in server.lines(elsewhere)[-1].text
    assert (await server.ana.slash("games")).text.count("CONQUEST") == 2


async def test_a_position_that_cannot_be_loaded_is_rewound_past_with_honest_dice(server, played):
    server.query(DAMAGE["position"])
    await server.moderator().confirm("mod rewind", turn="2")
    while (table := server.table()).turns < 5:
        (seat,) = table.waiting()
        await played[seat].do("; ".join(plan(table, seat)))
    await server.bo.give_up()

    export = read_export(json.dumps(await server.cy.export()).encode())
    assert any(action.void and action.draws for action in export.actions)
    assert "with 1 rewind by a moderator" in list(verify(export))[-1]


async def test_a_turn_that_cannot_be_loaded_is_not_rewound_to(server, played):
    server.query("UPDATE positions SET dump = '{}' WHERE turn = 2")
    answer = await server.moderator().slash("mod rewind", turn="2")
    assert answer.text == "That turn cannot be loaded. Try an earlier one, or /mod reset."


async def test_a_letter_that_cannot_be_written_holds_up_no_other(server, played, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.ui.posts.notice", None)
        await server.moderator().slash("mod pause")
    assert "could not be posted" in server.posts()[-1].text
    assert server.query("SELECT * FROM outbox") == []


async def test_a_computer_that_fails_is_announced_once_and_can_be_rewound(
    server, players, monkeypatch, caplog
):
    moderator = server.moderator()
    await moderator.confirm("mod replace", seat="P2")
    with monkeypatch.context() as patch:
        patch.setattr("games.engine.computer.computer_choice", None)
        await server.ana.do("end 3")
        await server.ana.slash("play")
        assert sum("could not make its move" in post.text for post in server.posts()) == 1
        await moderator.confirm("mod rewind")
    await server.ana.do("end 3")
    assert server.table().waiting() == [0]
    caplog.clear()


async def test_a_faults_log_has_the_match_the_verb_and_the_line_but_no_card(
    server, players, monkeypatch, caplog
):
    def fault(_action, play, _seat):
        raise KeyError(play.dice.key.hex(), repr(play.state))

    monkeypatch.setattr("games.conquest.rules.combat.Fire.perform", fault)
    await server.ana.do("attack B2 B3; fire")
    log = written(caplog)
    assert "Match 1, at P1 fire: a fault" in log
    assert log.endswith("raise KeyError(play.dice.key.hex(), repr(play.state))\nKeyError")
    assert "tank" not in log.lower()
    caplog.clear()


async def test_the_log_does_not_quote_a_position_that_fails_to_load(server, played, caplog):
    server.query(DAMAGE["position"])
    await server.ana.slash("play")
    assert "input_value" in caplog.text, "the usual formatter would"
    assert written(caplog).endswith("\nValidationError")
