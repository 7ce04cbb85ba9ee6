"""The data files, and the choices made before a game."""

import json
from itertools import product

import pytest

from games import GAMES, Table
from games.conan.components import Box, Category
from games.engine import BadSetup, BrokenContent
from games.engine.content import canonical
from tests.games.conan.position import BOX

MOST_SUBCOMMANDS = 25
KEPT_FOR_EXPANSIONS = 3


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("provinces/Ophir/adjacent", ["Argos"], "borders Ophir, which does not border it"),
        ("provinces/Ophir/adjacent", ["Atlantis"], "provinces.Ophir: .* Atlantis"),
        ("provinces/Ophir/track", ["swamp"], "provinces.Ophir.track"),
        ("provinces/Ophir/adjacent", ["Argos", "Argos"], "provinces.Ophir: .* listed twice"),
        ("provinces/Ophir/sea", "Dead", "provinces.Ophir: .* Dead"),
        ("strategy/Ambush/regions", [], "strategy.Ambush.regions"),
        ("tokens/Monster 1/sorcery", 0, "tokens.Monster 1"),
        ("objectives/The Great Host/counts", "camels", "objectives.The Great Host"),
        ("artifacts/Cobra Crown/wins_ties", "chess", "artifacts.Cobra Crown"),
        ("kingdoms/turan/units", 19, "kingdoms.turan starts with more"),
        ("opening/conan", "Mu", "opening.conan"),
        ("contests/most_dice", 2, "contests: .* most_dice"),
        ("provinces/Ophir/rating", 0, "provinces.Ophir"),
        ("cards/Tribute/effects", [{"do": "smite"}], "cards.Tribute"),
        ("kingdoms/turan/deck", {"Camels": 1}, "kingdoms.turan: .* Camels"),
        ("kingdoms/turan/from_players", 3, "from_players"),
        ("adventures/The Gilded Mine/destination", "Mu", "adventures.The Gilded Mine"),
        ("bidding/never_lost", 7, "bidding"),
        ("limits/armies", 5, "limits.armies"),
        ("strategy", {}, "strategy: .* at least 1"),
        ("tokens", {}, "tokens: .* at least 1"),
        ("provinces/ophir", {"region": "East", "adjacent": ["Koth"]}, "one province is called"),
    ],
)
def test_a_broken_entry_is_refused_by_name(path, value, named):
    tables = entry = json.loads(BOX.source)
    *parents, key = path.split("/")
    for parent in parents:
        entry = entry[parent]
    entry[key] = value
    with pytest.raises(BrokenContent, match=named):
        Box.parse(canonical(tables))


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        (["stygia", None], "Stygia needs 3 players. A game of 2 is played by Aquilonia and Turan"),
        ([None, "hyperborea", None], "Hyperborea needs 4 players"),
        (["turan", "Turan"], "Only one player can rule"),
    ],
)
def test_a_pick_that_does_not_fit_is_refused_with_the_reason(picks, reason):
    with pytest.raises(BadSetup, match=reason):
        Table.start(GAMES["conan"], len(picks), bytes(32), picks=picks)


def test_the_box_holds_the_printed_numbers_of_pieces_and_cards():
    limits = BOX.limits
    assert (limits.units, limits.emissaries, limits.forts, limits.towers) == (18, 6, 9, 9)
    assert (limits.raiders, BOX.fate.dice, BOX.bidding.tokens) == (10, 7, (0, 3, 4, 5, 6))
    decks = BOX.strategy, BOX.adventures, BOX.objectives, BOX.artifacts
    assert list(map(len, decks)) == [37, 27, 12, 4]
    assert {sum(kingdom.deck.values()) for kingdom in BOX.kingdoms.values()} == {21}


def test_there_are_six_tokens_of_each_value_in_each_category():
    tokens = {(each.category, each.value): each.copies for each in BOX.tokens.values()}
    assert tokens == dict.fromkeys(product(Category, (1, 2, 3)), 6)


def test_each_province_but_a_home_has_an_adventure_that_is_longer_for_a_higher_rating():
    lengths = {each.destination: each.tokens for each in BOX.adventures.values()}
    provinces = [each for each in BOX.provinces.values() if not each.is_home]
    assert lengths == {each.name: min(each.rating + 2, 5) for each in provinces}


def test_the_base_game_leaves_room_in_its_command():
    base = [verb for verb in GAMES["conan"].verbs if verb.expansion is None]
    assert len(base) <= MOST_SUBCOMMANDS - KEPT_FOR_EXPANSIONS
