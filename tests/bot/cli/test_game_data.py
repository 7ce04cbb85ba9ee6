"""A slip in a game's data, in a real process: patching this one would come after its imports."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.fixtures import FIXTURES

CHECKOUT = Path(__file__).parents[3]
RELEASE = min(FIXTURES.glob("*/unjinxed.sqlite")).parent
NEEDING_CONQUEST = ["run", "check", "demo", "simulate conquest", "render conquest"]

# One process for them all, since starting one takes seconds.
RUN_EACH = """
import json, sys
from typer.testing import CliRunner
from bot.cli import app
results = {each: CliRunner().invoke(app, each, catch_exceptions=False) for each in sys.argv[1:]}
print(json.dumps({each: [it.exit_code, it.output] for each, it in results.items()}))
"""


def spoil(file, pattern, replacement):
    text, changes = re.subn(pattern, replacement, file.read_text("utf-8"), count=1)
    assert changes
    file.write_text(text, "utf-8")


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """CONQUEST has a typo in a card, Age of Conan one in its guide, and Adversaries a new icon."""
    copy = tmp_path_factory.mktemp("checkout")
    for package in ("bot", "games", "renders", "storage"):
        shutil.copytree(CHECKOUT / package, copy / package)
    shutil.copy(RELEASE / "unjinxed.sqlite", copy / "unjinxed.db")
    shutil.copy(RELEASE / "conquest-finished.json", copy / "match.json")
    spoil(copy / "games/conquest/data/red.toml", r"\nicon =", "\nicno =")
    spoil(copy / "games/conan/guide.toml", r"\]\n", "\n")
    spoil(copy / "games/adversaries/data/wrath.toml", r'icon = ".*"', 'icon = "battle-tnak"')
    commands = [
        *(*NEEDING_CONQUEST, "deck check conquest red", "simulate conan"),
        *("--help", "backup copy.db", "verify match.json", "deck check adversaries wrath"),
    ]
    words = [sys.executable, "-c", RUN_EACH, *commands]
    run = subprocess.run(words, cwd=copy, capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


@pytest.mark.parametrize("command", [*NEEDING_CONQUEST, "deck check conquest red"])
def test_a_command_that_needs_the_cards_names_the_slip(results, command):
    code, output = results[command]
    assert code == 1
    assert output.startswith("The data of CONQUEST cannot be used. cards.")
    assert "icno" in output


def test_a_slip_in_a_guide_is_named_too(results):
    code, output = results["simulate conan"]
    assert code == 1
    assert "cannot be used. guide.toml: " in output


@pytest.mark.parametrize("command", ["--help", "backup copy.db", "verify match.json"])
def test_a_command_that_does_not_need_them_works(results, command):
    assert results[command][0] == 0


def test_an_unknown_icon_is_reported_with_the_nearest_and_stops_nothing(results):
    code, output = results["deck check adversaries wrath"]
    assert code == 0
    assert "“battle-tnak”, that the font lacks. The nearest are battle-tank, " in output
