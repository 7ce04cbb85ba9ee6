"""What a player is told beside their choices: why one is absent, and what a card comes to."""

from games.adversaries.cards import Currency
from tests.games.adversaries.position import RELEASED, Side, Stone, Unit, position


def test_a_resource_that_only_this_turns_produce_would_pay_for_says_so():
    purse = {"spark": 2, "colourless": 3}
    duel = position(Side(purse=purse, reserve=["great foundry", "guild hall"]), cards=RELEASED)
    duel.state.turn.produce = {Currency.SPARK: 2}
    assert duel.south.unavailable[0] == (
        "Buy a Resource: Your Resources made 2 Spark this turn, too late to pay for one, "
        "and without that you cannot afford Great Foundry."
    )


def test_each_choice_that_the_prompt_names_is_offered_or_explained():
    duel = position(Side(hand=["titan"], purse=1))
    assert [line.partition(":")[0] for line in duel.south.unavailable] == [
        *("Play a card", "Fuse", "Attack")
    ]
    assert "Titan costs" in duel.south.unavailable[0]
    assert position(Side(["ogre"], hand=["rat"], purse=9)).south.unavailable == []


def test_a_combat_says_why_no_more_minions_can_join_it():
    duel = position(["ogre"], ["rat"])
    duel.south.do("attack K1 M1")
    assert duel.south.unavailable == [
        "Attack: Each of your minions is expended, rooted or already attacking."
    ]
    duel.south.do("fight")
    duel.north.do("intercept M1 M2")
    assert duel.north.unavailable == ["Intercept: You have no other minion that may intercept."]


def test_a_card_gives_its_numbers_in_this_match_only_where_they_differ():
    fused = Unit("inventor", parts={"clay walker": "head"})
    south = Side([fused, "inventor"], adversary="the artificer")
    duel = position(south, keystones={"K1": Stone("moon gate", holder="south")}, cards=RELEASED)
    assert duel.view.card_in_match("Inventor") == [
        "For Player 1: 1 less for a fusion of its parts.",
        "Player 1's M1: strength 4.",
    ]
    assert duel.view.card_in_match("Moon Gate") == ["K1: Player 1's Lair, of strength 3."]
    assert duel.view.card_in_match("Salvage") == []


def test_resources_have_their_price_and_output_in_words():
    duel = position(Side(resources=["guild hall"], reserve=["great foundry"]), cards=RELEASED)
    assert duel.south.view.holdings() == [
        "Great Foundry, Resource to buy: Cost 1 Spark + 3. Produces 2 Spark each turn."
    ]
    assert "Resource, Guild Hall: Produces 1 Grace or Spark each turn." in duel.view.description()


def test_the_round_limit_says_how_it_is_judged():
    duel = position(turn="north", round=20)
    duel.north.do("end")
    assert duel.log[0] == (
        "Round 20 was the last. The win goes to the most Keystones, "
        "then the greatest strength, then the later turn."
    )
