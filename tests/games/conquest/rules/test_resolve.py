"""The end of a turn: cycling, refilling and recovering."""

import pytest

from tests.games.conquest.position import Side, position


def test_the_hand_is_refilled_to_six_from_the_tops_of_the_stacks_as_split():
    south = Side(
        hand=3,
        population_stack=["sung-mae", "merchants"],
        military_stack=["tank", "tank", "rpg"],
    )
    duel = position(south)
    assert duel.south.caption("end 1").label == "End turn: draw 1 Population and 2 Military"
    duel.south.do("end 1")
    assert duel.south.nation.hand == ["Farmers"] * 3 + ["Sung Mae", "Tank", "Tank"]
    assert duel.south.log[:2] == [
        "Player 1 draws 1 from the Population stack and 2 from the Military stack.",
        "You get Sung Mae and Tank ×2.",
    ]
    assert duel.north.log == [duel.south.log[0], "Round 4: Player 2"]


def test_no_more_is_drawn_than_fills_the_hand():
    south = position(Side(hand=4)).south
    assert south.choices("end") == ["end 0", "end 1", "end 2"]
    assert south.refusal("end 3") == "You draw 2 cards in all, so you cannot take 3."


@pytest.mark.parametrize("cards", [6, 8])
def test_a_full_hand_draws_nothing_and_discards_nothing(cards):
    duel = position(Side(hand=cards))
    duel.south.do("end")
    assert len(duel.south.nation.hand) == cards


def test_a_short_stack_falls_back_on_the_other():
    south = position(Side(hand=2, population_stack=1)).south
    assert south.choices("end") == ["end 0", "end 1"]
    assert south.refusal("end 2").endswith("from your Population stack, which has only 1 card.")


def test_an_empty_stack_leaves_no_choice():
    south = position(Side(hand=2, military_stack=0)).south
    assert south.choices("end") == ["end 4"]
    assert south.refusal("end 1") == "That takes 3 from your Military stack, which is empty."


def test_running_out_of_cards_brings_no_reshuffle_and_no_penalty():
    south = Side({"A1": "tank"}, recovery=["scout"], population_stack=1, military_stack=0)
    duel = position(south)
    duel.skip_turns(4)
    assert (duel.south.nation.hand, duel.south.nation.recovery) == (["Farmers"], ["Scout"])
    assert duel.up is duel.south


def test_cycled_cards_go_under_their_own_stacks_and_are_replaced():
    duel = position(Side(hand=["sung-mae", "bombing", *["farmers"] * 4]))
    duel.south.do("cycle sung-mae", "cycle bombing", "end 1")
    assert duel.south.stack("population")[-1] == "Sung Mae"
    assert duel.south.stack("military")[-1] == "Bombing"
    assert duel.south.nation.hand == ["Farmers"] * 5 + ["Rifles"]


def test_others_see_only_which_stack_a_cycled_card_went_under():
    duel = position(Side(hand=["bombing"]))
    duel.south.do("cycle bombing")
    assert duel.north.log == ["Player 1 puts a card under the Military stack."]
    assert duel.south.log[-1] == "Only you know that it is Bombing."


def test_two_cards_may_be_cycled_each_turn():
    duel = position(Side(hand=6))
    duel.south.do("cycle farmers", "cycle farmers")
    assert duel.south.refusal("cycle farmers") == "You may cycle only 2 cards a turn."
    duel.skip_turns(2)
    assert duel.south.choices("cycle farmers")


def test_classic_has_no_cycling():
    south = position(Side(hand=6), rules="classic").south
    assert "off in this match" in south.refusal("cycle farmers")


def test_a_newly_drawn_card_cannot_be_cycled_or_played():
    duel = position(Side(plots=["bombing"]))
    duel.south.do("end 3")
    assert duel.south.choices() == ["launch bombing P2", "pass"]


def test_with_no_ability_to_use_the_turn_passes_unasked():
    duel = position(Side(cabinet=["surgeon"]))
    duel.south.do("end 3")
    assert duel.up is duel.north


@pytest.mark.parametrize(("card", "stack"), [("Tank", "military"), ("Merchants", "population")])
def test_an_advisor_recovers_a_card_to_the_bottom_of_its_stack(card, stack):
    duel = position(Side(cabinet=["surgeon"], recovery=[card, "scout"]))
    duel.south.do("end 3", f"recover {card}")
    assert (duel.south.stack(stack)[-1], duel.south.nation.recovery) == (card, ["Scout"])
    assert duel.log[1] == f"Player 1 recovers {card} to the bottom of its stack."
    assert duel.up is duel.north


@pytest.mark.parametrize("action", ["recover tank", "launch bombing P2", "pass"])
def test_abilities_come_after_the_refill(action):
    south = position(Side(cabinet=["surgeon"], recovery=["tank"], plots=["bombing"])).south
    assert "only after you end your turn and refill your hand" in south.refusal(action)


def test_one_card_is_recovered_every_other_turn():
    duel = position(Side({"A1": "tank"}, cabinet=["surgeon"], recovery=3, plots=["assassination"]))
    duel.south.do("end 3", "recover farmers")
    assert "only one card every other turn" in duel.south.refusal("recover farmers")
    duel.south.do("pass")
    duel.north.end_turn()
    duel.south.do("end")
    assert "only one card every other turn" in duel.south.refusal("recover farmers")
    duel.south.do("pass")
    duel.north.end_turn()
    duel.south.do("end", "recover farmers")
    assert len(duel.south.nation.recovery) == 1


def test_recovering_is_optional_and_passing_does_not_use_it_up():
    duel = position(Side(cabinet=["surgeon"], recovery=["tank"]))
    duel.skip_turns(2)
    duel.south.do("end")
    assert duel.south.choices() == ["recover tank", "pass"]


def test_only_a_cards_text_recovers_anything():
    duel = position(Side(recovery=["tank"], plots=["bombing"]))
    duel.south.do("end 3")
    assert "Only a card's text" in duel.south.refusal("recover tank")
    assert duel.south.refusal("recover scout") == "Scout is not in your Recovery."


@pytest.mark.parametrize(
    ("plots", "recovery", "prompt"),
    [
        (["bombing"], 0, "Resolve: launch a Black Op or pass the turn."),
        ([], 1, "Resolve: recover a card or pass the turn."),
        (["bombing"], 1, "Resolve: launch a Black Op, recover a card or pass the turn."),
        (["air-raid"], 0, "Resolve: no Black Op of yours is ready to launch, so pass the turn."),
    ],
)
def test_the_prompt_lists_the_abilities_that_can_be_used(plots, recovery, prompt):
    duel = position(Side(cabinet=["surgeon"], plots=plots, recovery=recovery))
    duel.south.do("end 3")
    assert duel.south.view.prompt == prompt
