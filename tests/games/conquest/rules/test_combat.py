"""Declaring and firing attacks, counter-strikes, and attacks on a Population Center."""

import pytest

from tests.games.conquest.position import Side, hit, miss, position

LINE = {"A3": "rifles", "F4": "rifles"}


def test_a_higher_total_sends_the_target_to_recovery():
    duel = position({"B2": "rifles"}, north={"B3": "scout"}, dice=[4, 3, 2, 2, 2])
    duel.south.do("attack B2 B3", "fire")
    assert (duel.units, duel.north.nation.recovery) == ({"B2": "Rifles"}, ["Scout"])
    assert duel.log == ["Rifles B2 attacks Scout B3 (15%): 7 to 6, destroyed."]


@pytest.mark.parametrize("attack", [(3, 3), (1, 1)])
def test_a_tie_or_a_lower_total_harms_neither_side(attack):
    duel = position({"B2": "rifles"}, north={"B3": "scout"}, dice=[*attack, 2, 2, 2])
    duel.south.do("attack B2 B3", "fire")
    assert duel.units == {"B2": "Rifles", "B3": "Scout"}


def test_attackers_roll_apart_against_fresh_dice_and_leave_no_wounds():
    dice = [5, 5, 4, 4, 4, 5, 5, 5, 5, 1]
    duel = position({"A2": "rifles", "B2": "rifles"}, north={"B3": "scout"}, dice=dice)
    duel.south.do("attack A2 B3", "attack B2 B3", "fire")
    assert duel.log == [
        "Rifles A2 attacks Scout B3 (15%): 10 to 12, no effect.",
        "Rifles B2 attacks Scout B3 (15%): 10 to 11, no effect.",
    ]


def test_attacks_are_rolled_in_the_order_declared_and_surplus_shots_are_wasted():
    duel = position({"A2": "rifles", "B2": "rifles"}, north={"B3": "scout"}, dice=hit(2, 3))
    duel.south.do("attack B2 B3", "attack A2 B3", "fire")
    assert duel.log == [
        "Rifles B2 attacks Scout B3 (15%): 12 to 3, destroyed.",
        "Rifles A2 wastes its shot: the target is already gone.",
    ]


def test_nothing_is_rolled_until_the_player_fires():
    duel = position({"B2": "rifles"}, north={"B3": "scout"})
    assert duel.south.refusal("fire") == "Declare an attack before you fire."
    duel.south.do("attack B2 B3")
    assert duel.view.pending() == ["Rifles B2 will attack Scout B3: 15% to kill."]


@pytest.mark.parametrize("action", ["move B2 B1", "cycle farmers", "end 0"])
def test_declared_attacks_must_be_fired_before_anything_else(action):
    duel = position(Side({"B2": "rifles"}, hand=1), north=LINE)
    duel.south.do("attack B2 A3")
    assert duel.south.refusal(action) == "You have declared attacks. Fire them first."


def test_each_unit_attacks_once():
    duel = position({"B2": "tank"}, north=LINE)
    duel.south.do("attack B2 A3")
    assert duel.south.refusal("attack B2 F4") == "Tank B2 has already declared its one attack."


def test_no_attack_is_declared_after_the_roll():
    duel = position({"A2": "rifles", "B2": "rifles"}, north=LINE, dice=miss(2, 3))
    duel.south.do("attack A2 A3", "fire")
    assert "you have fired this turn" in duel.south.refusal("attack B2 A3")
    duel.skip_turns(2)
    assert duel.south.choices("attack") == ["attack A2 A3", "attack B2 A3"]


@pytest.mark.parametrize(
    ("unit", "square", "targets"),
    [
        ("rifles", "C1", set()),
        ("rifles", "C2", {"A3"}),
        ("tank", "C1", {"A3"}),
        ("tank", "C2", {"A3", "F4"}),
        ("artillery", "C1", {"A3", "F4"}),
        ("rifles", "C3", {"A3", "F4"}),
    ],
)
def test_a_unit_reaches_every_column_of_the_ranks_in_its_range(unit, square, targets):
    assert position({square: unit}, north=LINE).south.last_words("attack") == targets


def test_one_volley_may_hit_several_nations():
    south = {"A2": "rifles", "B2": "rifles", "C2": "rifles"}
    game = position(south, {"F3": "scout"}, {"F6": "scout"}, {"F7": "scout"}, dice=hit(2, 3) * 3)
    game.south.do("attack A2 F3", "attack B2 F6", "attack C2 F7", "fire")
    assert set(game.units) == set(south)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("attack B2 F4", "F4 is 2 ranks away and Rifles B2 has range 1."),
        ("attack B2 C3", "There is nothing to attack on C3."),
        ("attack B2 A1", "Airfield A1 is your own."),
        ("attack A1 A3", "Airfield A1 has no weapon."),
        ("attack A3 B2", "Rifles A3 belongs to Player 2."),
    ],
)
def test_an_impossible_attack_is_told_why(action, reason):
    duel = position({"A1": "airfield", "B2": "rifles"}, north=LINE)
    assert duel.south.refusal(action) == reason


@pytest.mark.parametrize(
    ("attacker", "defender", "dice"),
    [
        ("rpg", "scout", 4),
        ("rpg", "rifles", 2),
        ("rpg", "gunship", 2),
        ("scout", "rifles", 4),
        ("flak", "gunship", 5),
        ("sappers", "fort", 11),
        ("sappers", "airfield", 2),
    ],
)
def test_a_strength_adds_dice_against_its_own_kind_of_foe_alone(attacker, defender, dice):
    duel = position({"B2": attacker}, north={"B3": defender}, dice=[1] * 21)
    duel.south.do("attack B2 B3", "fire")
    assert len(duel.view.marks.clashes[0].attack) == dice


def test_counter_strike_fires_even_from_a_destroyed_unit():
    duel = position({"B2": "rpg"}, north={"B3": "tank"}, dice=hit(4, 5) + hit(4, 3))
    duel.south.do("attack B2 B3", "fire")
    assert duel.units == {}
    assert duel.log[-1] == "Tank B3 strikes back at RPG B2 (74%): 24 to 3, destroyed."


def test_counter_strike_answers_every_attacker():
    dice = (miss(2, 5) + hit(4, 3)) * 2
    duel = position({"A2": "rifles", "B2": "rifles"}, north={"B3": "tank"}, dice=dice)
    duel.south.do("attack A2 B3", "attack B2 B3", "fire")
    assert duel.units == {"B3": "Tank"}


def test_a_unit_destroyed_in_one_exchange_takes_no_part_in_the_next():
    dice = hit(2, 5) + miss(4, 3)
    duel = position({"A2": "rifles", "B2": "rifles"}, north={"B3": "tank"}, dice=dice)
    duel.south.do("attack A2 B3", "attack B2 B3", "fire")
    assert "wastes its shot" in duel.log[-1]


@pytest.mark.parametrize(("square", "rolls"), [("B2", 2), ("B1", 1)])
def test_counter_strike_reaches_only_as_far_as_its_range(square, rolls):
    duel = position({square: "artillery"}, north={"B4": "tank"}, dice=miss(4, 5) + miss(4, 3))
    duel.south.do(f"attack {square} B4", "fire")
    assert len(duel.log) == rolls


def test_a_counter_strike_is_never_countered():
    duel = position({"B2": "tank"}, north={"B3": "tank"}, dice=miss(4, 5) * 2)
    duel.south.do("attack B2 B3", "fire")
    assert [clash.counter_strike for clash in duel.view.marks.clashes] == [False, True]


def test_a_counter_strike_uses_its_strength():
    duel = position({"B2": "gunship"}, north={"B3": "flak"}, dice=miss(5, 3) + hit(5, 4))
    duel.south.do("attack B2 B3", "fire")
    assert (duel.units, duel.dice.faces) == ({"B3": "Flak"}, [])


def test_an_attack_shows_its_odds_and_its_risk_beforehand():
    duel = position({"B2": "rpg"}, north={"B3": "tank"})
    assert duel.south.caption("attack B2 B3") == (
        "RPG B2 attacks Tank B3: 22%, risk 74%",
        "4 dice against 5: 22% to kill, 74% to die to its counter-strike",
    )


def test_a_hit_against_a_centers_three_dice_kills_its_newest_card():
    north = Side(center=["merchants", "farmers", "national-guard"])
    duel = position({"B4": "rifles"}, north, dice=hit(2, 3))
    duel.south.do("attack B4 center", "fire")
    assert duel.north.nation.recovery == ["National Guard"]
    assert duel.log == [
        "Rifles B4 attacks Player 2's Center (15%): 12 to 3, a hit.",
        "Player 2 loses National Guard: Population is now 2.",
    ]


def test_a_center_survives_a_tie():
    duel = position({"B4": "rifles"}, Side(center=5), dice=[3, 3, 2, 2, 2])
    duel.south.do("attack B4 center", "fire")
    assert len(duel.north.nation.center) == 5


@pytest.mark.parametrize("square", ["B1", "B2", "B3"])
def test_no_range_reaches_a_center_from_outside_its_second_rank(square):
    south = position({square: "artillery"}).south
    assert "Only a unit in an enemy's Second Rank" in south.refusal(f"attack {square} center")


def test_a_unit_attacks_the_center_of_the_nation_that_it_stands_in():
    game = position({"B5": "rifles"}, players=4, dice=hit(2, 3))
    game.south.do("attack B5 center", "fire")
    assert [len(nation.center) for nation in game.view.nations] == [5, 5, 4, 5]


def test_an_empty_center_is_no_target():
    duel = position({"A4": "rifles", "B4": "rifles"}, Side(center=1, hand=1), dice=hit(2, 3))
    duel.south.do("attack A4 center", "attack B4 center", "fire")
    assert "wastes its shot" in duel.log[-1]
    duel.skip_turns(2)
    assert duel.south.refusal("attack A4 center") == "Player 2's Center is empty."


def test_a_card_may_add_to_a_centers_dice():
    duel = position({"B4": "rifles"}, Side(cabinet=["warden"]), dice=miss(2, 4))
    assert duel.south.caption("attack B4 center").detail.startswith("2 dice against 4")
    duel.south.do("attack B4 center", "fire")
    assert duel.dice.faces == []
