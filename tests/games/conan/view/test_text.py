"""The board in words holds every public fact."""

from dataclasses import replace

import pytest

from games.conan.components import Marker
from games.conan.model.records import Holding, Realm
from tests.games.conan.position import AXE, BOX, CONAN, HIT, MISS, Side, age_change, position

REALM_FACTS = {
    "fallen": True,
    "points": 1,
    "gold": 1,
    "sorcery": 1,
    "crom": 1,
    "armies": {"Turan": 1},
    "emissaries": {"Tundra": 1},
    "bid_tokens": (0, 3),
    "tokens": ("Monster 1",),
    "ready": ("Spymaster",),
    "exhausted": ("Spymaster",),
    "discards": ("Rally",),
}
BOARD_FACTS = {
    "ages": 2,
    "holdings": {"Ophir": Holding(1, Marker.FORT)},
    "progress": {"Koth": 1},
    "raiders": {"Kush": 1},
    "conan": "Asgard",
    "conan_player": 1,
    "fate": [],
    "objectives": ["Far Horizons"],
    "artifacts": {},
    "rerolls_used": {"Heart of Tammuz": 1},
    "discards": ["Ambush"],
    "pretender": 0,
    "king": 0,
}


def described(game):
    return game.table.view(None).description()


def test_every_fact_of_a_realm_is_tried_here():
    assert {*REALM_FACTS, "kingdom", "home"} == set(Realm.__slots__)


@pytest.mark.parametrize("fact", REALM_FACTS)
def test_a_change_to_a_realm_changes_the_description(fact):
    game = position()
    before = described(game)
    game.board.realms[1] = replace(game.board.realms[1], **{fact: REALM_FACTS[fact]})
    assert described(game) != before


@pytest.mark.parametrize("fact", BOARD_FACTS)
def test_a_change_to_the_board_changes_the_description(fact):
    game = position(Side({"Koth": 1}, artifacts=["Heart of Tammuz"]))
    before = described(game)
    setattr(game.board, fact, BOARD_FACTS[fact])
    assert described(game) != before


def test_it_gives_every_province_even_those_that_only_conan_and_emissaries_can_cross():
    lines = described(position())
    assert all(any(line.startswith(f"{name} (") for line in lines) for name in BOX.provinces)
    assert "Tundra (North, savage): out of play. Borders Hyperborea, Hyrkania and Steppes." in lines


def test_it_tells_whose_turn_it_is_and_how_a_fight_stands():
    game = position(Side({"Aquilonia": 2}), Side(forts=["Ophir"], sorcery=1))
    game.aquilonia.do("take military", "attack ophir aquilonia 2", "roll thrifty")
    assert described(game)[3:9] == [
        "Order of play: Player 1 and Player 2.",
        "It is Player 1's turn, with the Military action.",
        "The die taken shows Military.",
        "Siege in Ophir: Player 1 has 2 dice (2 units) and Player 2 has 2 dice (Rating 2). "
        "Before cards, the attack wins the roll 44% of the time.",
        "The attack came from Aquilonia.",
        "Player 1 has given a plan.",
    ]


def test_it_gives_the_faces_of_the_latest_roll():
    game = position(Side({"Ophir": 2}), dice=[HIT, CONAN, AXE, MISS])
    game.aquilonia.do("take military", "attack ophir ophir")
    assert described(game)[-2:] == [
        "Latest roll: Campaign in Ophir, 2–0 to Player 1. "
        "Player 1 rolled Hit and Hit + Conan on 2 dice (2 units); "
        "Ophir rolled Axe and Miss on 2 dice (Rating 2).",
        "It was on plains. Ties went to the defender.",
    ]


def test_a_draft_is_read_back_to_its_author_in_words():
    game = age_change(Side({"Ophir": 1}, forts=["Ophir"]))
    game.aquilonia.do("decree city ophir", "decree kingdom-card", "decree kingdom-card")
    assert game.aquilonia.view.pending() == [
        "Secret decrees are being drafted for the age change.",
        "You have decreed: found a city in Ophir and buy a kingdom card ×2.",
    ]
