"""Electing, keeping and dismissing Advisors."""

from tests.games.conquest.position import Side, hit, position

FULL_CABINET = ["clerk", "sung-mae", "spymaster", "bodyguard", "warden", "treasurer"]


def raid_on(north):
    """South kills one card of north's Center."""
    duel = position({"A4": "rifles"}, north, dice=hit(2, 3))
    duel.south.do("attack A4 center", "fire")
    return duel


def test_an_advisor_is_elected_by_exactly_their_vote_count_with_no_roll_and_no_tax():
    duel = position(Side(hand=["sung-mae"], center=3))
    duel.south.do("elect sung-mae")
    assert (duel.south.nation.cabinet, duel.south.tax) == (["Sung Mae"], 3)
    assert duel.south.nation.hand == []
    assert duel.log == ["Player 1 elects Sung Mae."]


def test_an_advisor_short_of_votes_is_refused():
    duel = position(Side(hand=["sung-mae"], center=2))
    assert duel.south.refusal("elect sung-mae") == "Sung Mae needs 3 votes and you have 2."


def test_one_missing_vote_is_spoken_of_in_the_singular():
    duel = position(Side(hand=["clerk"], center=0))
    assert duel.south.refusal("elect clerk") == "Clerk needs 1 vote and you have 0."


def test_taxed_cards_still_vote():
    duel = position(Side(hand=["tank", "sung-mae"], center=4))
    duel.south.do("deploy tank A1")
    assert duel.south.choices("elect") == ["elect sung-mae"]


def test_elections_are_unlimited_and_use_up_no_other_play():
    duel = position(Side(hand=["clerk", "sung-mae", "warden", "farmers"], center=3))
    duel.south.do("elect clerk", "elect sung-mae", "play farmers", "elect warden")
    assert len(duel.south.nation.cabinet) == 3
    assert duel.view.military_plays_left == 2


def test_two_nations_may_seat_the_same_advisor():
    duel = position(Side(hand=["sung-mae"]), Side(cabinet=["sung-mae"]))
    duel.south.do("elect sung-mae")
    assert [nation.cabinet for nation in duel.view.nations] == [("Sung Mae",), ("Sung Mae",)]


def test_an_ability_works_from_the_election_on():
    duel = position(Side(hand=["treasurer"], center=4))
    assert duel.south.tax == 4
    duel.south.do("elect treasurer")
    assert duel.south.tax == 5


def test_the_cabinet_seats_six():
    duel = position(Side(hand=["treasurer", "marshal"], cabinet=FULL_CABINET[:5]))
    duel.south.do("elect treasurer")
    assert "Your Cabinet seats six" in duel.south.refusal("elect marshal")


def test_dismissing_an_advisor_to_their_stack_frees_a_seat():
    duel = position(Side(hand=["marshal"], cabinet=FULL_CABINET))
    duel.south.do("dismiss clerk", "elect marshal")
    assert "Clerk" in duel.south.stack("population")
    assert "Clerk" not in duel.south.nation.cabinet
    assert duel.log[0] == "Player 1's Advisor Clerk is dismissed and returns to the stack."


def test_an_advisor_is_dismissed_only_from_a_full_cabinet():
    south = position(Side(cabinet=FULL_CABINET[:5])).south
    assert "only to free a seat" in south.refusal("dismiss clerk")
    assert south.refusal("dismiss marshal") == "Marshal is not in your Cabinet."


def test_an_advisor_leaves_the_moment_population_falls_below_their_count():
    duel = raid_on(Side(center=3, cabinet=["clerk", "sung-mae"]))
    assert duel.north.nation.cabinet == ["Clerk"]
    assert duel.log[-1] == "Player 2's Advisor Sung Mae loses the vote and returns to the stack."


def test_an_advisor_stays_while_population_equals_their_count():
    assert raid_on(Side(center=4, cabinet=["sung-mae"])).north.nation.cabinet == ["Sung Mae"]


def test_an_unseated_advisor_is_shuffled_into_the_population_stack():
    duel = raid_on(Side(center=3, cabinet=["sung-mae"], population_stack=10))
    assert duel.north.stack("population").count("Sung Mae") == 1
    assert [draw.outcomes for draw in duel.table.draws] == list(range(11, 1, -1))


def test_a_card_may_add_votes():
    duel = position(Side(hand=["marshal"], center=3, cabinet=["orator"]))
    assert duel.south.choices("elect") == ["elect marshal"]


def test_an_advisors_own_votes_do_not_keep_them_seated_and_others_fall_with_them():
    duel = raid_on(Side(center=2, cabinet=["sung-mae", "orator", "clerk"]))
    assert duel.north.nation.cabinet == ["Clerk"]


def test_losing_a_card_that_adds_votes_causes_a_recount():
    north = Side({"A3": "radio-van"}, center=2, cabinet=["sung-mae"])
    duel = position({"A2": "rifles"}, north, dice=hit(2, 1))
    duel.south.do("attack A2 A3", "fire")
    assert duel.north.nation.cabinet == []


def test_dismissing_an_advisor_who_adds_votes_causes_a_recount():
    cabinet = ["orator", "marshal", "clerk", "warden", "spymaster", "bodyguard"]
    duel = position(Side(center=3, cabinet=cabinet))
    duel.south.do("dismiss orator")
    assert duel.south.nation.cabinet == ["Clerk", "Warden", "Spymaster", "Bodyguard"]
