"""The phases of a turn, income and Resources."""

import pytest

from games.adversaries.cards import Aspect
from tests.games.adversaries.position import Side, Stone, Unit, position


@pytest.mark.parametrize("players", [2, 3, 4])
def test_play_goes_round_and_a_round_ends_with_the_last_player(players):
    game = position(players=players, round=1)
    seen = []
    for _ in range(players + 1):
        seen.append((game.table.round, game.up.seat))
        game.skip_turns(1)
    assert seen == [*((1, seat) for seat in range(players)), (2, 0)]


def test_a_turn_opens_with_income_then_a_draw_then_production():
    duel = position(north=Side(resources=["pit", "pit"], deck=["wolf", "rat"]))
    duel.south.do("end")
    assert duel.north.log == [
        "Round 4: Player 2",
        "Player 2 gains 2 colourless from Tyrant.",
        "Player 2 draws 1 card.",
        "You get Wolf.",
        "Player 2 gains 2 Blood from Resources.",
    ]


def test_only_the_player_whose_turn_starts_unexpends():
    duel = position([Unit("rat", expended=True)], [Unit("rat", expended=True)])
    duel.south.do("end")
    assert [each.expended for each in duel.view.figures.values()] == [True, False]


def test_currency_and_cards_are_kept_without_limit():
    duel = position(Side(purse={"gold": 90}, hand=20))
    duel.skip_turns(4)
    assert (duel.south.purse, len(duel.south.hand)) == ({"gold": 90, "colourless": 4}, 22)


def test_an_empty_deck_gives_nothing_and_loses_nothing():
    duel = position(north=Side(deck=0, discard=["rat"]))
    duel.south.do("end")
    assert (duel.north.hand, duel.north.camp.discard, duel.up) == ([], ("Rat",), duel.north)


def test_the_evils_and_virtues_each_have_a_currency():
    assert {aspect.value: aspect.currency.label for aspect in Aspect} == {
        "avarice": "Gold",
        "delusion": "Essence",
        "wrath": "Blood",
        "terror": "Fear",
        "generosity": "Grace",
        "dream": "Wonder",
        "creation": "Spark",
        "courage": "Valour",
    }


def test_a_resource_arrives_expended_and_first_produces_next_turn():
    duel = position(Side(purse=2, reserve=["pit", "market"]))
    assert duel.south.choices("buy") == ["buy pit", "buy market"]
    duel.south.do("buy pit")
    assert (duel.south.purse, duel.south.camp.resources[0].expended) == ({}, True)
    duel.skip_turns(2)
    assert duel.south.purse == {"colourless": 2, "blood": 1}
    assert (duel.south.view.reserve, duel.south.camp.resources[0].expended) == (("Market",), False)


def test_one_resource_may_be_bought_each_turn():
    duel = position(Side(purse=9, reserve=["pit", "pit"]))
    duel.south.do("buy pit")
    assert duel.south.refusal("buy pit") == "You may buy one Resource a turn, and you have."
    duel.skip_turns(2)
    assert duel.south.choices("buy") == ["buy pit"]


def test_only_a_resource_that_was_brought_can_be_bought():
    refusal = position(Side(purse=9, reserve=["pit"])).south.refusal("buy market")
    assert refusal == "Market is not among the Resources that you have left to buy."


def test_this_turns_production_cannot_pay_for_a_resource_but_last_turns_can():
    duel = position(north=Side(resources=["pit"] * 3, reserve=["pit"]))
    duel.south.do("end")
    del duel.north.camp.purse["colourless"]
    assert duel.north.refusal("buy pit").endswith("comes too late to pay for it.")
    duel.skip_turns(2)
    del duel.north.camp.purse["colourless"]
    duel.north.do("buy pit")
    assert duel.north.purse == {"blood": 4}


@pytest.mark.parametrize("action", ["play rat", "fuse rat M1 head", "attack K1 M1"])
def test_a_later_phases_action_closes_acquisition(action):
    duel = position(Side(["ogre", "rat"], hand=["rat"], purse=9, reserve=["pit"]))
    duel.south.do(action)
    assert duel.south.refusal("buy pit").startswith("Acquisition is over")


def test_a_resource_of_two_evils_follows_a_stored_preference():
    duel = position(Side(resources=["market", "pit"]))
    assert duel.south.choices("prefer") == ["prefer gold"]
    assert duel.south.refusal("prefer fear") == "None of your Resources can switch to Fear."
    duel.south.do("prefer gold")
    duel.skip_turns(4)
    assert duel.south.purse == {"colourless": 4, "gold": 2, "blood": 2}


def test_cards_are_played_in_rally_but_not_during_combat():
    duel = position(Side(["ogre"], hand=["rat"], purse=1))
    duel.south.do("attack K1 M1")
    assert duel.south.refusal("play rat").endswith("you cannot play until after the fight.")
    duel.south.do("fight", "play rat")
    assert (duel.minions["M2"], duel.up) == ("Rat", duel.south)


def test_there_is_one_combat_a_turn():
    duel = position(Side(["ogre", "ogre"], hand=1, purse=1))
    duel.fight("K1 M1")
    assert duel.south.refusal("attack K1 M2").startswith("Combat is over")


def test_nothing_is_played_in_another_players_turn():
    duel = position(["ogre"], Side(["rat", "rat"], hand=["bolt"], purse=9))
    assert duel.north.refusal("use bolt M1").startswith("It is not your move")
    duel.south.do("attack K1 M1", "fight")
    for action in ("use bolt M1", "fuse M2 M3 head"):
        assert duel.north.refusal(action).endswith("you can only intercept or stand.")


@pytest.mark.parametrize(
    ("south", "rallies"),
    [
        (Side(["ogre"], hand=1), False),
        (Side(["ogre"], purse=9), False),
        (Side(["ogre"], hand=["titan"], purse=1), True),
        (Side(["ogre", "rat"], purse=1), True),
    ],
)
def test_rally_is_skipped_only_when_all_can_see_that_nothing_can_be_done(south, rallies):
    duel = position(south)
    duel.fight("K1 M1")
    assert duel.up == (duel.south if rallies else duel.north)


def test_every_players_minions_and_lairs_heal_in_rally():
    south = Side(["ogre", "wolf"], hand=1, purse=1)
    duel = position(south, ["ogre"], keystones={"K1": Stone(holder="north")})
    duel.fight("M3 M1", "K1 M2")
    assert duel.up == duel.south
    assert [each.damage for each in duel.view.figures.values()] == [0, 0, 0]
    assert duel.view.strongholds["K1"].damage == 0


def test_damage_dealt_in_rally_heals_at_the_end_of_the_turn():
    duel = position(Side(["rat"], hand=["bolt"], purse=1), ["ogre"])
    duel.fight("K1 M1")
    duel.south.do("use bolt M2")
    assert duel.view.figures["M2"].damage == 2
    duel.south.do("end")
    assert duel.view.figures["M2"].damage == 0
