"""Playing Population, and the tax that it gives."""

from tests.games.conquest.position import Side, position


def test_population_is_free_and_can_be_taxed_at_once():
    duel = position(Side(hand=["farmers", "rifles"], center=0))
    duel.south.do("play farmers", "deploy rifles A2")
    assert duel.south.nation.center == ["Farmers"]
    assert duel.log[0] == "Player 1 plays Farmers: Population is now 1."


def test_only_one_population_card_is_played_a_turn():
    duel = position(Side(hand=["farmers", "national-guard"]))
    duel.south.do("play farmers")
    assert "only one Population card a turn" in duel.south.refusal("play national-guard")
    duel.skip_turns(2)
    duel.south.do("play national-guard")
    assert len(duel.south.nation.center) == 7


def test_each_card_in_the_center_gives_one_tax():
    assert position(Side(center=7)).south.tax == 7


def test_a_population_card_may_have_an_ability():
    assert position(Side(center=["farmers", "merchants"])).south.tax == 3


def test_paying_turns_cards_sideways_until_their_owners_next_turn():
    duel = position(Side(hand=["tank"], center=5))
    duel.south.do("deploy tank A1")
    assert (duel.south.tax, duel.south.view.own.taxed) == (1, 4)
    duel.skip_turns(1)
    assert duel.south.view.own.taxed == 4
    duel.skip_turns(1)
    assert (duel.south.tax, duel.south.view.own.taxed) == (5, 0)


def test_leftover_tax_is_not_banked():
    duel = position(Side(hand=["tank"], center=3))
    duel.skip_turns(2)
    assert duel.south.refusal("deploy tank A1") == "Tank costs 4 and you have 3 tax."


def test_military_and_black_ops_draw_on_the_same_tax():
    duel = position(Side(hand=["bombing", "tank"], center=6))
    duel.south.do("plot bombing")
    assert duel.south.refusal("deploy tank A1") == "Tank costs 4 and you have 3 tax."


def test_a_card_must_be_in_hand_to_be_played():
    assert position().south.refusal("play farmers") == "You do not hold Farmers."


def test_a_card_played_with_the_wrong_verb_is_pointed_to_the_right_one():
    south = position(Side(hand=["farmers", "sung-mae", "tank", "bombing"])).south
    assert south.refusal("play tank") == "Tank is a Military card: use deploy."
    assert south.refusal("play sung mae") == "Sung Mae is an Advisor: use elect."
    assert south.refusal("deploy bombing A1") == "Bombing is a Black Op: use plot."
    assert south.refusal("elect farmers") == "Farmers is a Population card: use play."
