"""How the abilities of cards in play bend the limits of a turn, and how they add up."""

from tests.games.conquest.position import Side, position


def test_a_population_card_gives_the_tax_and_votes_that_it_prints():
    own = position(Side(center=["nurses", "farmers"])).south.view.own
    assert (own.tax, own.votes) == (1, 3)


def test_logistics_gives_a_further_military_play_at_once():
    south = position(Side(hand=["depot", *["rifles"] * 3])).south
    south.do("deploy rifles A2", "deploy depot A1", "deploy rifles B2")
    assert south.refusal("deploy rifles C2") == "You have made all 3 of this turn's Military plays."


def test_a_further_play_can_be_spent_on_replacing_the_card_that_gave_it():
    south = position(Side({"A1": "depot"}, hand=["rifles", "rifles", "rpg", "rifles"])).south
    south.do("deploy rifles A2", "deploy rifles B2", "deploy rpg A1")
    assert (south.view.military_plays_left, south.choices("deploy")) == (0, [])


def test_immigration_allows_a_further_population_card():
    south = position(Side(hand=3, cabinet=["pioneer"])).south
    south.do("play farmers", "play farmers")
    assert south.refusal("play farmers") == "You may play only 2 Population cards a turn."


def test_funding_cheapens_black_ops_but_not_below_one():
    south = position(Side(hand=["assassination", "scandal"], cabinet=["pioneer"])).south
    assert [held.cost for held in south.view.hand] == [4, 1]


def test_a_hindrance_holds_only_on_its_owners_ground():
    duel = position({"A3": "scout", "B2": "scout"}, {"F4": "swamp", "E3": "scout"})
    assert [duel.stats(square).move for square in ("A3", "B2", "E3")] == [1, 3, 3]


def test_a_move_is_as_long_as_the_units_move_where_it_starts():
    duel = position({"A2": "scout"}, {"F4": "swamp"})
    assert "B4" in duel.south.last_words("move A2")
    duel.south.do("move A2 A3")
    assert duel.south.choices("move") == []


def test_a_second_copy_adds_nothing_to_a_units_numbers():
    duel = position({"A1": "base of operations", "B1": "base of operations", "A2": "rifles"})
    assert duel.stats("A2").resistance == 4


def test_a_second_copy_does_add_to_the_nations_own_numbers():
    assert position({"A1": "depot", "B1": "depot"}).view.military_plays_left == 4


def test_a_card_may_recover_to_one_stack_only():
    south = position(Side(center=["nurses"], recovery=["tank", "farmers"])).south
    south.do("end 3")
    assert south.choices("recover") == ["recover farmers"]
    assert south.refusal("recover tank") == (
        "None of your cards in play recovers to the Military stack."
    )
