"""From lobby to verified export, through the real bot."""

import json
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from games import GAMES
from renders import ARTISTS
from tests.bot.support.artists import HastyArtist
from tests.bot.support.panel_player import next_action, play_turn
from tests.games.conan.scripted_players import build, quarrel, with_agenda

pytestmark = pytest.mark.drawn

RESTART_IN_TURN = 7


@pytest.fixture(autouse=True)
def hasty(artists):
    artists.update({name: HastyArtist(artist) for name, artist in ARTISTS.items()})


async def play_out(server, players, restart_when):
    """By buttons, with one restart in the first position that fits each condition."""
    pending = list(restart_when)
    while not (table := server.table()).result:
        seat = table.waiting()[0]
        if due := [fits for fits in pending if fits(table, seat)]:
            pending.remove(due[0])
            await server.restart()
        await play_turn(players[seat], seat)
    assert not pending


def asked(name):
    return lambda table, seat: (question := table.question(seat)) and question.name == name


async def assert_verifiable(server, member, folder):
    """The last post names the winner, and the export checks out against the first."""
    lobby, *_, last = server.posts()
    export = await member.export()
    winner = server.table().result.winners[0]
    assert f"**{export['players'][winner]} " in last.text
    assert export["dice"]["seed"] in last.text

    file = folder / "export.json"
    file.write_text(json.dumps(export))
    commitment = re.search("[0-9a-f]{64}", lobby.text)[0]
    verdict = CliRunner().invoke(app, ["verify", str(file), "--commitment", commitment])
    assert verdict.exit_code == 0, verdict.output
    assert f"to a win for {export['players'][winner]}" in verdict.output

    export["dice"]["draws"].pop()
    file.write_text(json.dumps(export))
    assert CliRunner().invoke(app, ["verify", str(file)]).exit_code == 1


async def test_a_whole_game_is_played_by_buttons_across_a_restart(server, tmp_path):
    players = ana, bo = server.ana, server.bo
    lobby = await ana.slash("match new", game="conquest")
    await bo.click(lobby, "Join")
    await ana.select(lobby, "red")
    await ana.click(lobby, "Start")

    hand_offs, restarted = 0, False
    while not (table := server.table()).result:
        if table.turns == RESTART_IN_TURN:
            await server.restart()
            restarted = True
        (seat,) = table.waiting()
        assert server.pings()[-1] == [players[seat].id]
        await play_turn(players[seat], seat)
        hand_offs += 1

    assert restarted
    assert len(server.posts()) == len(["lobby", "first board"]) + hand_offs
    await assert_verifiable(server, bo, tmp_path)


async def test_a_whole_game_is_played_by_slash_commands_across_a_restart(server, tmp_path):
    players, restarted = await server.start(), False
    while not (table := server.table()).result:
        if table.turns == RESTART_IN_TURN and not restarted:
            await server.restart()
            restarted = True
        (seat,) = table.waiting()
        action = next_action(table, seat)
        if seat:
            answer = await players[seat].do(action)
        else:
            options = dict(zip(action.arguments(), action.words, strict=True))
            answer = await players[seat].slash(f"conquest {action.verb}", **options)
        assert answer.private
        assert f"Done: {action}" in answer.text

    assert restarted
    await assert_verifiable(server, server.cy, tmp_path)


async def test_adversaries_is_played_by_buttons_with_a_restart_at_an_interception(server, tmp_path):
    players = [server.ana, server.bo]
    await server.ana.slash("match new", game="adversaries")
    await server.bo.slash("match join")
    await server.ana.slash("match set", option="length", value="short")
    for each in players:  # Its vigilant minions are seldom expended, so they can intercept.
        await each.slash("match pick", choice="courage")
    await server.ana.slash("match start")
    await play_out(server, players, [asked("interception")])
    assert {"fuse", "intercept"} <= {action.split()[0] for action in server.actions()}
    await assert_verifiable(server, server.cy, tmp_path)


async def test_conan_is_played_by_buttons_with_restarts_in_a_bid_and_a_siege(
    server, tmp_path, monkeypatch
):
    def half_way_through_a_bid(table, seat):
        return asked("bidding")(table, seat) and len(table.waiting()) == 2

    def in_a_siege(table, seat):
        return asked("defence")(table, seat) and "Siege" in (table.fight or "")

    monkeypatch.setattr(GAMES["conan"], "choose", with_agenda(quarrel))
    players = await server.start(server.ana, server.bo, server.cy, game="conan", ages="1")
    await play_out(server, players, [half_way_through_a_bid, in_a_siege])
    await assert_verifiable(server, server.di, tmp_path)


async def test_conan_is_played_by_buttons_with_every_expansion(server, tmp_path, monkeypatch):
    monkeypatch.setattr(GAMES["conan"], "choose", with_agenda(build))
    switches = dict.fromkeys(("ravenloft", "cyclades", "creatures"), "on")
    players = await server.start(game="conan", ages="1", **switches)
    await play_out(server, players, [lambda table, _seat: table.turns > RESTART_IN_TURN])
    verbs = {verb.verb: verb for verb in server.table().game.verbs}
    commands = {verbs[action.split()[0]].command for action in server.actions()}
    assert commands == {None, "ravenloft", "cyclades"}
    await assert_verifiable(server, server.di, tmp_path)
