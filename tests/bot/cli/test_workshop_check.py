from pathlib import Path

import pytest

from bot.workshop import checking
from games import GAMES
from renders.kit import icons
from tests.games.engine.sheets.files import unzipped

CARDS = GAMES["conquest"].content.shipped()
ZEPPELIN = """
[cards.Zeppelin]
type = "military"
colour = "red"
icon = "battle-tank"
unit = { category = "aircraft", cost = 4, firepower = 3, resistance = 2, range = 2, move = 2 }
"""


@pytest.fixture
def mine(unjinxed, monkeypatch):
    monkeypatch.setattr(checking, "run_capped", lambda job, seconds: job())
    Path("mine.toml").write_text(ZEPPELIN)
    return "mine.toml"


def test_a_file_without_starters_extends_the_shipped_set_and_is_drawn(unjinxed, mine):
    checked = unjinxed("workshop", "check", "conquest", mine, "--out", "drawn")
    assert "extends the shipped set" in checked.stdout
    assert "New: Zeppelin." in checked.stdout
    assert Path("drawn/cards-1.png").read_bytes().startswith(b"\x89PNG")


def test_a_deck_may_hold_the_cards_of_a_file(unjinxed, mine):
    Path("deck.txt").write_text(CARDS.write(CARDS.starters["red"].copies) + "\n2 Zeppelin")
    assert unjinxed("deck", "check", "conquest", "deck.txt").exit_code == 1
    assert "2 Zeppelin" in unjinxed("deck", "check", "conquest", "deck.txt", "--cards", mine).stdout


def test_the_template_shows_every_icon_and_checks_as_the_shipped_set(unjinxed, mine):
    assert unjinxed("workshop", "template", "conquest", "--out", "all.xlsx").exit_code == 0
    pictures = [name for name in unzipped(Path("all.xlsx").read_bytes()) if name.endswith(".png")]
    assert len(pictures) == len(icons.shipped())
    told = unjinxed("workshop", "check", "conquest", "all.xlsx").stdout.splitlines()
    assert "it is a whole set" in told[0]
    assert told[1:] == ["Its cards are the shipped ones."]


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        (["template", "conan"], "has no decks"),
        (["template", "conquest"], "conquest.xlsx is there already"),
        (["template", "conquest", "--out", "a.csv"], "must end in .xlsx"),
        (["check", "conan", "mine.toml"], "has no decks"),
        (["check", "conquest", "absent.csv"], "Could not read absent.csv"),
        (["check", "adversaries", "mine.toml"], "[cards.Zeppelin] type: There is no such type."),
    ],
)
def test_what_cannot_be_done_is_refused(unjinxed, mine, words, refusal):
    Path("conquest.xlsx").touch()
    refused = unjinxed("workshop", *words)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert refusal in refused.stderr


def test_games_are_simulated_with_the_cards_of_a_file(unjinxed, mine):
    Path("deck.txt").write_text(CARDS.write(CARDS.starters["red"].copies) + "\n4 Zeppelin")
    words = ["--games", 1, "--pick", "deck.txt", *["--level", "random"] * 2, "--json"]
    assert '"games":1' in unjinxed("simulate", "conquest", "--cards", mine, *words).stdout
