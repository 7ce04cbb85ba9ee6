"""What a player is told beside their choices: why one is absent, and what a card comes to."""

from tests.games.conquest.position import Side, position


def test_prep_says_what_stops_each_type_of_card_in_hand():
    duel = position(Side(hand=["farmers", "farmers", "tank", "marshal", "bombing"], center=0))
    duel.south.do("play farmers")
    assert duel.south.unavailable == [
        "Play a Population card: You may play only one Population card a turn.",
        "Elect an Advisor: Marshal needs 5 votes and you have 1.",
        "Deploy a unit: Tank costs 4 and you have 1 tax.",
        "Lay a Black Op: Bombing costs 3 and you have 1 tax.",
    ]


def test_combat_says_why_there_is_no_move_or_attack():
    duel = position({"B1": "rifles"}, {"B4": "rifles"})
    duel.south.do("move B1 A1")
    assert duel.south.unavailable == [
        "Move: Your units have no steps left.",
        "Declare attacks: No unit of yours has a target in range.",
    ]


def test_a_black_op_that_is_not_ready_says_what_it_needs():
    duel = position(Side(plots=["air raid"]))
    duel.south.do("end 3")
    (reason,) = duel.south.unavailable
    assert reason.startswith("Launch a Black Op: Air Raid needs")


def test_a_card_gives_its_numbers_for_each_nation_that_changes_them():
    duel = position(Side(theme="red"), Side(cabinet=["pioneer"]))
    assert duel.view.card_in_match("Tank") == [
        "For Player 1: cost 4, firepower 4, resistance 6, range 2, move 1."
    ]
    assert duel.view.card_in_match("Bombing") == ["For Player 2: cost 1."]
    assert duel.view.card_in_match("Farmers") == []


def test_the_words_give_a_held_cards_type_and_how_far_an_invasion_has_come():
    duel = position(Side({"B3": "tank"}, hand=["tank"]))
    assert duel.south.view.holdings()[0].startswith("Tank, Vehicle · Second Rank: Cost 4")
    assert "Invaded in 1 of 6 columns." in " ".join(duel.view.description())


def test_the_round_limit_says_how_it_is_judged():
    duel = position(turn="north", round=20)
    duel.north.end_turn()
    assert "Round 20 was the last. The win goes to the most units on" in " ".join(duel.log)
