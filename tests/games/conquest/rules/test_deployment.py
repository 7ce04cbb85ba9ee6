"""Putting units on the field, from the hand or from the Population Center."""

import pytest

from tests.games.conquest.position import Side, miss, position

GUARDED = ["farmers", "farmers", "national-guard"]


def row(number):
    return {f"{column}{number}" for column in "ABCDEF"}


def test_a_unit_is_paid_for_and_leaves_the_hand():
    duel = position(Side(hand=["tank"], center=4))
    duel.south.do("deploy tank C1")
    assert (duel.units, duel.south.nation.hand, duel.south.tax) == ({"C1": "Tank"}, [], 0)
    assert duel.log == ["Player 1 deploys Tank at C1."]


@pytest.mark.parametrize(
    ("seat", "second", "front"), [("south", 1, 2), ("north", 4, 3), ("east", 5, 6), ("west", 8, 7)]
)
def test_units_enter_in_the_second_rank_unless_their_card_says_the_front(seat, second, front):
    game = position(**{seat: Side(hand=["tank", "rifles"])}, players=4, turn=seat)
    assert game.up.last_words("deploy tank") == row(second)
    assert game.up.last_words("deploy rifles") == row(front)


def test_the_wrong_rank_is_refused_by_naming_the_right_one():
    south = position(Side(hand=["tank", "rifles"])).south
    assert south.refusal("deploy tank B2") == "Tank enters in your Second Rank, A1 to F1."
    assert south.refusal("deploy rifles B1") == "Rifles enters in your Front Rank, A2 to F2."


@pytest.mark.parametrize(
    "third",
    ["deploy scout C1", "fortify scout C1", "entrench A1", "muster national-guard C1"],
)
def test_there_are_two_military_plays_a_turn(third):
    duel = position(Side(hand=["scout"] * 3, center=GUARDED * 4))
    duel.south.do("deploy scout A1", "deploy scout B1")
    assert duel.south.refusal(third) == "You have made both of this turn's Military plays."
    duel.skip_turns(2)
    assert duel.south.choices(third)


def test_a_new_unit_sends_its_own_sides_card_to_recovery():
    card, square = "Tank", "B1"
    duel = position(Side({square: "scout"}, hand=[card]))
    assert duel.south.caption(f"deploy {card} {square}").label.endswith("replacing Scout")
    duel.south.do(f"deploy {card} {square}")
    assert (duel.units, duel.south.nation.recovery) == ({square: card}, ["Scout"])
    assert duel.log == [f"Player 1 deploys {card} at {square}, sending Scout to Recovery."]


def test_a_second_rank_unit_cannot_replace_one_in_the_front():
    duel = position(Side({"B2": "scout"}, hand=["tank"]))
    assert "enters in your Second Rank" in duel.south.refusal("deploy tank B2")


def test_replacing_a_card_that_adds_votes_causes_a_recount():
    duel = position(Side({"A1": "radio-van"}, hand=["scout"], center=2, cabinet=["sung-mae"]))
    duel.south.do("deploy scout A1")
    assert duel.south.nation.cabinet == []


def test_an_invader_blocks_its_square():
    duel = position(Side(hand=["tank"]), north={"B1": "rifles"})
    assert duel.south.refusal("deploy tank B1") == "B1 is taken by Player 2's Rifles."


def test_a_rank_full_of_invaders_blocks_deployment_there():
    duel = position(Side(hand=["tank"]), north=dict.fromkeys(row(1), "rifles"))
    assert duel.south.refusal("deploy tank B1") == "Your Second Rank has no room for Tank."
    assert duel.south.view.held("Tank").obstacle == "No room"


def test_a_new_unit_moves_and_attacks_at_once():
    duel = position(Side(hand=["scout"]), north={"B3": "artillery"}, dice=miss(3, 3))
    duel.south.do("deploy scout B1", "move B1 B2", "attack B2 B3", "fire")
    assert duel.log[-1].startswith("Scout B2 attacks Artillery B3")


def test_the_national_guard_leaves_the_center_for_the_second_rank():
    duel = position(Side(center=GUARDED))
    assert duel.south.last_words("muster national-guard") == row(1)
    assert "enters in your Second Rank" in duel.south.refusal("muster national-guard B2")
    duel.south.do("muster national-guard B1")
    assert duel.units == {"B1": "National Guard"}
    assert duel.log == ["Player 1 musters National Guard at B1: Population is now 2."]


def test_mustering_costs_one_tax_and_a_military_play_and_the_guards_own_tax():
    duel = position(Side(center=GUARDED))
    duel.south.do("muster national-guard B1")
    assert (duel.south.tax, duel.view.military_plays_left) == (1, 1)


def test_a_mustered_guard_gives_neither_tax_nor_a_vote_again():
    duel = position(Side(center=GUARDED, cabinet=["sung-mae"]))
    duel.south.do("muster national-guard B1")
    assert duel.south.nation.cabinet == []
    duel.skip_turns(2)
    assert duel.south.tax == 2


def test_the_guard_must_leave_untaxed():
    duel = position(Side(hand=["scout"], center=GUARDED))
    duel.south.do("deploy scout A1")
    assert "National Guard must leave untaxed" in duel.south.refusal("muster national-guard B1")


def test_the_guard_may_muster_in_the_turn_it_is_played():
    duel = position(Side(hand=["national-guard"], center=1))
    assert "is not in your Population Center" in duel.south.refusal("muster national-guard B1")
    duel.south.do("play national-guard", "muster national-guard B1")
    assert duel.units == {"B1": "National Guard"}


def test_plain_population_cannot_serve():
    assert position().south.refusal("muster farmers B1") == "Farmers cannot do military service."


def test_a_theme_changes_the_guards_numbers_but_not_the_price_of_mustering():
    duel = position(Side(center=GUARDED, theme="blue"))
    caption = duel.south.caption("muster national-guard B1")
    assert caption.detail.startswith("Cost 1, firepower 3, resistance 3, range 1, move 2.")
    duel.south.do("muster national-guard B1")
    assert (duel.south.tax, duel.stats("B1").firepower) == (1, 3)
