"""The strategy deck, and where each card can be played."""

from collections import Counter

import pytest

from games.conan.components import Region, Terrain
from games.conan.model import odds, roll_options
from tests.games.conan.position import AXE, BOX, MISSES, SHIELD, Side, position

FIRST_STEPS = {"plains": "Ophir", "hills": "Koth", "woods": "Zingara", "urban": "Argos"}
IN_REGION = {"Central": "Koth", "North": "Asgard", "East": "Zamora", "South": "Kush"}


def test_the_deck_spreads_its_effects_terrains_regions_and_bids_evenly():
    def pair(kinds, number):
        return frozenset({kinds[number % 4], kinds[(number + 1 + number // 4 % 3) % 4]})

    designed = Counter([(frozenset({SHIELD, AXE}), frozenset(Terrain), frozenset(Region), 5)])
    for number in range(36):
        faces = {SHIELD} if number < 14 else {AXE} if number < 28 else {SHIELD, AXE}
        bid = 1 + number % 4 if number < 28 else 4 + number % 2
        places = pair(list(Terrain), number), pair(list(Region), number + 2)
        designed[frozenset(faces), *places, bid] += 1
    assert designed == Counter(
        (frozenset(card.faces), frozenset(card.terrains), frozenset(card.regions), card.bid)
        for card in BOX.strategy.values()
    )


@pytest.mark.parametrize("name", BOX.strategy)
def test_a_card_makes_its_faces_succeed_on_its_terrains_and_in_its_regions(name):
    card = BOX.strategy[name]
    board = position(Side({"Argos": 1}), players=4, progress={"Argos": 1}).board
    wars = {step: odds.assault(board, 0, province, 1) for step, province in FIRST_STEPS.items()}
    plots = {region: odds.approach(board, 0, province) for region, province in IN_REGION.items()}
    suited = {
        key for key, it in (wars | plots).items() if not roll_options.unsuited(board, it, 0, name)
    }
    assert suited == {*card.terrains, *card.regions}
    attack, _ = odds.pools(board, wars[card.terrains[0]], {0: [name]})
    assert set(filter(attack.successes, (SHIELD, AXE))) == set(card.faces)


def test_a_campaign_needs_the_terrain_of_its_present_step():
    game = position(Side({"Aquilonia": 2}, hand=["Ambush"]))
    game.aquilonia.do("take military", "attack ophir aquilonia 2")
    assert game.aquilonia.refusal("commit ambush") == "Ambush helps an army only on woods or urban."


@pytest.mark.parametrize("turan", [Side(forts=["Ophir"]), Side({"Ophir": 1})])
def test_a_siege_or_battle_takes_any_terrain_of_the_province(turan):
    game = position(Side({"Aquilonia": 2}, hand=["Ambush", "Palisade"]), turan)
    game.aquilonia.do("take military", "attack ophir aquilonia 2")
    assert [each for each in game.aquilonia.choices() if "commit" in each] == ["commit ambush"]


def test_a_side_plays_one_card_in_a_roll_and_discards_it_but_may_play_another_in_the_next():
    side = Side({"Aquilonia": 2}, hand=["Ambush", "Sappers"])
    game = position(side, Side(forts=["Ophir"]), dice=MISSES)
    game.aquilonia.do("take military", "attack ophir aquilonia 2", "commit ambush")
    assert "only one strategy card" in game.aquilonia.refusal("commit sappers")
    game.aquilonia.do("roll once", "commit sappers", "roll once")
    assert (game.board.discards, game.aquilonia.hand.cards) == (["Ambush", "Sappers"], ())
