from pathlib import Path

import pytest

from bot.workshop import checking
from games import GAMES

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
