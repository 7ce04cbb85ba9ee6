"""The game in docs/adding-a-game.md is real."""

import re
import subprocess
import sys

import pytest

from tools import tutorial
from tools.fixtures import FIXTURES

THROUGH_THE_BOT = """
from tests.bot.games.test_whole_games import assert_verifiable
from tests.bot.support.panel_player import play_turn

async def test_pig_is_played_by_buttons_and_commands(server, tmp_path):
    players = await server.start(game="pig")
    assert "board" in server.posts()[-1].pictures
    assert "The pot is empty" in (await server.ana.slash("pig bank")).text
    assert "Ana rolls" in (await server.ana.slash("pig roll")).text
    assert "first to 30" in (await server.bo.slash("rules", search="pot")).text
    while waiting := server.table().waiting():
        await play_turn(players[waiting[0]], waiting[0])
    await assert_verifiable(server, server.cy, tmp_path)
"""
FEWEST_CHECKS = 50
PAGES = [*sorted(FIXTURES.glob("*/expected/adding-a-game.txt")), tutorial.PAGE]
EDITIONS = {tuple(tutorial.blocks(page)): page for page in PAGES}
"""Today's page, and each released one whose code is different."""


def test_the_game_takes_under_150_lines():
    texts = [text for _file, language, text in tutorial.blocks() if language != "diff"]
    assert 100 < sum(text.count("\n") for text in texts) < 150


@pytest.mark.parametrize("page", EDITIONS.values(), ids=lambda page: page.parents[1].name)
def test_the_game_passes_the_conformance_suite_and_is_played_through_the_bot(tmp_path, page):
    tutorial.follow(tmp_path, page)
    (tmp_path / "tests/bot/test_pig.py").write_text(THROUGH_THE_BOT)
    suites = ["tests/games/conformance", "tests/renders/test_contract.py", "tests/bot/test_pig.py"]
    command = [sys.executable, "-m", "pytest", "-q", "-k", "pig", *suites]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) >= FEWEST_CHECKS
