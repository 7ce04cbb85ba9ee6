"""The log, the replay and the export: who did what, in which turn, and for how long after."""

import json
import re
import shlex

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.referee.history.export_reader import read_export
from bot.referee.history.verify import verify
from games import GAMES
from renders import ARTISTS
from tests.bot.support.artists import BlankArtist
from tests.bot.support.panel_player import plan


@pytest.fixture(autouse=True)
def blank(artists):
    artists.update(dict.fromkeys(ARTISTS, BlankArtist()))


@pytest.fixture
def mod(server):
    return server.moderator()


async def play_until(server, turn, players):
    while (table := server.table()).turns < turn:
        seat = table.waiting()[0]
        await players[seat].do("; ".join(plan(table, seat)))


async def whole_log(member):
    log = await member.slash("log")
    read = [log.text]
    while earlier := next((each for each in ("Earlier", "First") if each in log.buttons), None):
        read.insert(0, (await member.click(log, earlier)).text)
    return "\n".join(read)


@pytest.mark.parametrize("game", GAMES)
async def test_turns_are_numbered_alike_in_posts_log_replay_and_rewind(server, mod, game):
    players = await server.start(game=game)
    await play_until(server, 3, players)
    assert "Round 2 · Turn 3" in server.posts()[-1].text
    await play_until(server, 5, players)
    whose = re.search(r"Turn 3 · .*(Ana|Bo)", await whole_log(mod))[1]

    replay = await mod.slash("replay")
    rounds = {each["label"]: each["value"] for each in replay.selects[-1]["options"]}
    await mod.select(replay, rounds["Round 2"])
    assert replay.text.startswith(f"### Replay · Round 2 · Turn 3 · {whose}\n")

    question = await mod.slash("mod rewind", turn="3")
    assert f"turn 3 ({whose}'s), in round 2" in question.text
    await mod.click(question, "Confirm")
    await play_until(server, 4, players)
    marks = re.findall(r"Turn \d|rewound the match to the start of turn \d", await whole_log(mod))
    assert marks[2:] == ["Turn 3", "rewound the match to the start of turn 3", "Turn 4"]


@pytest.fixture
async def replaced(server, mod):
    """Ana has played two turns, and then Cy two in her seat."""
    await play_until(server, 5, await server.start())
    await mod.confirm("mod replace", seat="Ana", member=server.cy.actor)
    await play_until(server, 9, [server.cy, server.bo])
    await server.bo.give_up()


async def test_history_keeps_who_made_each_move(server, mod, replaced):
    assert "Mod gave seat P1 to Cy. It was Ana's." in (await mod.slash("mod audit")).text
    before, after = (await whole_log(mod)).split("Cy takes over P1.")
    assert ("Ana" in before, "Cy" in before, "Ana" in after) == (True, False, False)

    replay = await mod.slash("replay")
    early = [(await mod.click(replay, "Later")).text for _ in range(2)]
    assert "Ana" in str(early) and "Cy" not in str(early)

    export = await mod.export()
    assert {"Round 1: Ana", "Round 4: Cy"} <= set(export["log"])
    assert "of the log are what the replay gives" in str(
        list(verify(read_export(json.dumps(export).encode())))
    )


async def test_a_replaced_player_can_still_be_forgotten(server, mod, replaced):
    await server.ana.confirm("me forget")
    audit, export = await mod.slash("mod audit"), await mod.export()
    assert "It was Former player's." in audit.text
    assert "Round 1: Former player" in export["log"]
    assert "Ana" not in str(export["log"]) + await whole_log(mod)
    stored = str([server.query(f"SELECT * FROM {each}") for each in ("seats", "rulings")])
    assert "Ana" not in stored and str(server.ana.id) not in stored


@pytest.mark.parametrize("how", ["rematch", "reset"])
async def test_a_finished_match_stays_in_reach_until_the_next_one_starts(server, players, mod, how):
    await server.ana.do("move B2 C2; end 3")
    if how == "reset":
        await mod.confirm("mod reset")
    else:
        await server.bo.give_up()
        for player in players:
            await player.slash("match rematch")
    (old,), _ = server.query("SELECT seed FROM matches")
    assert "B2 → C2" in (await mod.slash("log")).text
    assert "B2 → C2" in (await mod.click(await mod.slash("replay"), "Later")).text
    proof = (await mod.slash("dice proof")).text
    assert old.hex() in proof and proof.count("Dice commitment") == 2
    assert (await mod.export())["dice"]["seed"] == old.hex()

    await server.ana.slash("match start")
    assert (await mod.export())["status"] == "playing"


async def test_an_export_comes_with_its_verify_command(server, duel, tmp_path, monkeypatch):
    await server.bo.give_up()
    answer = await server.cy.slash("match export")
    assert "from whoever hosts this bot" in answer.text
    words = shlex.split(re.search(r"python3 start\.py (.+)", answer.markdown)[1])
    assert words[2] == "--commitment" and words[3] in server.posts()[0].text
    monkeypatch.chdir(tmp_path)
    (tmp_path / words[1]).write_text(json.dumps(await server.cy.read_file(answer)))
    assert CliRunner().invoke(app, words).exit_code == 0
