"""The four victories and the round limit."""

import pytest

from games.engine import Result
from tests.games.conquest.position import Side, hit, position

SIX_COLUMNS = dict.fromkeys(["A3", "B4", "C3", "D3", "E4", "F3"], "rifles")
TWELVE_SQUARES = {f"{column}{row}": "rifles" for column in "ABCDEF" for row in (3, 4)}
ARMED = {"A4": "tank"}


def souths_turn_begins(south, north=ARMED, *, round=5, **others):
    duel = position(south, north, turn="north", round=round - 1, **others)
    duel.north.end_turn()
    return duel


def emptied_center(hand, **others):
    """North kills south's last Population card, and then south's turn begins."""
    south = Side(hand=hand, center=1, **others)
    duel = position(south, north={"A1": "rifles"}, turn="north", dice=hit(2, 3))
    duel.north.do("attack A1 center", "fire")
    assert duel.result is None
    duel.north.end_turn()
    return duel


def test_starting_a_turn_with_a_unit_in_each_column_is_an_occupation():
    duel = souths_turn_begins(SIX_COLUMNS)
    assert duel.result == Result(winners=(0,), reason="occupation")
    assert duel.log[-1] == "Player 2 is defeated: their territory is occupied."


@pytest.mark.parametrize("sixth", ["E3", "F2"])
def test_six_units_that_leave_a_column_free_do_not_occupy(sixth):
    units = dict.fromkeys(["A3", "B4", "C3", "D3", "E4", sixth], "rifles")
    assert souths_turn_begins(units).result is None


def test_the_victim_has_a_turn_to_answer_an_occupation():
    units = dict.fromkeys(["A3", "B4", "C3", "D3", "E4", "F2"], "rifles")
    duel = position(units, ARMED, dice=hit(4, 3))
    duel.south.do("move F2 F3", "end 0")
    duel.north.do("attack A4 F3", "fire", "end 0")
    assert duel.up is duel.south


def test_a_nation_does_not_occupy_itself():
    assert souths_turn_begins({f"{column}2": "rifles" for column in "ABCDEF"}).result is None


def test_classic_occupation_takes_all_twelve_squares():
    eleven = dict(list(TWELVE_SQUARES.items())[1:])
    assert souths_turn_begins(eleven, {}, rules="classic").result is None
    assert souths_turn_begins(TWELVE_SQUARES, {}, rules="classic").result.reason == "occupation"


def test_two_invaders_do_not_add_up_to_an_occupation():
    south, east = (dict.fromkeys(each.split(), "rifles") for each in ("A3 B3 C3", "D3 E3 F3"))
    game = position(south, east=east, round=1)
    game.skip_turns(3)
    assert game.table.playing == (0, 1, 2)


def test_columns_held_in_different_nations_do_not_add_up():
    game = position(dict.fromkeys(["A3", "B3", "C3", "D6", "E6", "F6"], "rifles"), players=3)
    game.skip_turns(3)
    assert game.table.playing == (0, 1, 2)


@pytest.mark.parametrize("hand", [[], ["clerk", "tank"]])
def test_an_emptied_center_with_no_population_in_hand_loses(hand):
    assert emptied_center(hand).result == Result(winners=(1,), reason="population")


@pytest.mark.parametrize("card", ["farmers", "national-guard"])
def test_a_population_card_in_hand_saves_an_emptied_center(card):
    assert emptied_center([card]).result is None


def test_a_center_that_was_never_filled_is_not_emptied():
    assert souths_turn_begins(Side(center=0)).result is None


def test_a_center_counts_as_filled_from_its_first_card():
    duel = position(Side(hand=1, center=0), north={"A1": "rifles"}, dice=hit(2, 3))
    duel.south.do("play farmers", "end 0")
    duel.north.do("attack A1 center", "fire", "end 0")
    assert duel.result.reason == "population"


@pytest.mark.parametrize("units", [{}, {"A1": "fort", "B1": "fort+gun-turret", "C1": "airfield"}])
def test_from_round_eight_two_turns_begun_without_a_mobile_unit_lose(units):
    duel = souths_turn_begins(units, round=6)
    duel.skip_turns(2)
    assert not duel.south.view.own.unarmed
    duel.skip_turns(2)
    assert (duel.view.round, duel.south.view.own.unarmed) == (8, True)
    assert duel.log[-1] == "Player 1 has no army, and loses if their next turn starts without one."
    duel.skip_turns(2)
    assert (duel.view.round, duel.result) == (9, Result(winners=(1,), reason="army"))


def army(row, units):
    return {f"{column}{row}": "rifles" for column in "ABCDEF"[:units]}


def test_from_round_eleven_two_turns_begun_outnumbered_two_to_one_lose():
    duel = souths_turn_begins(army(1, 2), army(4, 4), round=11)
    assert duel.log[-1].startswith("Player 1 is outnumbered")
    assert "must reinforce the army" in duel.view.standings()[0]
    duel.skip_turns(2)
    assert duel.result == Result((1,), "army")


def test_from_round_fifteen_two_turns_begun_with_the_smaller_army_lose():
    duel = souths_turn_begins(army(1, 3), army(4, 4), round=15)
    duel.skip_turns(2)
    assert duel.result == Result((1,), "army")


@pytest.mark.parametrize(
    ("own", "others"),
    [
        (3, {"round": 14}),
        (5, {"round": 15}),
        (2, {"round": 10}),
        (2, {"round": 11, "rules": "classic"}),
    ],
    ids=["more than half", "level", "too early", "classic"],
)
def test_a_small_army_is_otherwise_not_routed(own, others):
    duel = souths_turn_begins(army(1, own), army(4, 5), **others)
    duel.skip_turns(2)
    assert duel.result is None


@pytest.mark.parametrize(("weakest", "routed"), [(2, True), (1, False)])
def test_a_rout_takes_two_to_one_from_every_rival(weakest, routed):
    game = position(army(1, 1), army(4, 6), army(5, weakest), turn="east", round=10)
    game.east.end_turn()
    assert game.view.nations[0].unarmed is routed


def test_a_turn_begun_with_an_army_restarts_the_count():
    duel = souths_turn_begins(Side(hand=["rifles"]), round=8)
    duel.south.do("deploy rifles A2")
    assert not duel.south.view.own.unarmed
    duel.skip_turns(2)
    duel.south.do("entrench A2")
    duel.skip_turns(2)
    assert duel.result is None
    duel.skip_turns(2)
    assert duel.result.reason == "army"


def test_a_unit_that_does_not_live_to_see_the_next_turn_saves_nobody():
    duel = souths_turn_begins(Side(hand=["rifles"]), round=8, dice=hit(4, 3))
    duel.south.do("deploy rifles A2", "end 0")
    duel.north.do("attack A4 A2", "fire", "end")
    assert duel.result.reason == "army"


def test_having_no_mobile_unit_left_anywhere_but_recovery_loses_at_once():
    south = Side(
        {"A1": "fort"}, hand=["airfield"], military_stack=["gun-turret"], recovery=["tank"]
    )
    assert souths_turn_begins(south, round=2).result == Result(winners=(1,), reason="army")


@pytest.mark.parametrize(
    "last_hope",
    [
        {"units": {"A1": "rifles"}},
        {"hand": ["rifles"]},
        {"military_stack": ["rifles"]},
        {"hand": ["national-guard"]},
        {"center": ["national-guard"]},
        {"population_stack": ["national-guard"]},
    ],
)
def test_one_card_that_could_be_an_army_is_enough_to_play_on(last_hope):
    assert souths_turn_begins(Side(**{"military_stack": 0} | last_hope)).result is None


def test_an_assassination_is_settled_only_at_the_end_of_the_victims_next_prep():
    duel = position(Side({"A3": "rifles"}, plots=["assassination"]), ARMED, round=6, dice=[6])
    duel.south.do("end 3", "launch assassination")
    assert duel.log[2].startswith("Player 2's leader is assassinated.")
    assert duel.north.caption("appoint").label == "End Prep with no successor, and lose"
    duel.north.do("appoint")
    assert duel.result == Result(winners=(0,), reason="assassination")


def test_the_lowest_vote_advisor_leaves_the_cabinet_to_take_office():
    duel = position(Side(cabinet=["treasurer", "warden", "spymaster"], leaderless=True))
    assert duel.south.caption("appoint").label == "End Prep: Warden takes office"
    duel.south.do("appoint")
    nation = duel.south.view.own
    assert (nation.successor, nation.cabinet) == ("Warden", ("Treasurer", "Spymaster"))
    assert (nation.leaderless, nation.population_stack) == (False, 10)


def test_a_successor_may_be_elected_in_that_very_prep():
    duel = position(Side(hand=["farmers", "sung-mae"], center=2, leaderless=True))
    duel.south.do("play farmers", "elect sung-mae", "appoint")
    assert duel.log[-1] == "Sung Mae leaves the Cabinet to lead Player 1's nation."


def test_taking_office_can_cost_another_advisor_their_votes():
    duel = position(Side(center=3, cabinet=["orator", "marshal"], leaderless=True))
    duel.south.do("appoint")
    assert duel.south.nation.cabinet == []


@pytest.mark.parametrize("action", ["move A2 A1", "attack A2 A4", "cycle farmers", "end 0"])
def test_a_leaderless_player_cannot_leave_prep_except_by_appointing(action):
    duel = position(Side({"A2": "tank"}, hand=1, cabinet=["clerk"], leaderless=True), ARMED)
    assert "appoint a successor" in duel.south.refusal(action)
    duel.south.do("appoint")
    assert duel.south.choices(action)
    assert duel.south.refusal("play farmers").startswith("Prep is over")


def test_a_living_leader_needs_no_successor():
    south = position(Side(cabinet=["clerk"])).south
    assert south.refusal("appoint") == "Your leader is alive and well."


def test_occupation_is_checked_before_the_occupiers_own_defeat():
    duel = position(Side(SIX_COLUMNS, center=1), {"A1": "rifles"}, turn="north", dice=hit(2, 3))
    duel.north.do("attack A1 center", "fire", "end 0")
    assert duel.result == Result(winners=(0,), reason="occupation")


def test_population_is_checked_before_the_army():
    assert emptied_center([], military_stack=0).result.reason == "population"


def test_the_army_is_checked_before_the_succession():
    assert souths_turn_begins(Side(military_stack=0, leaderless=True)).result.reason == "army"


@pytest.mark.parametrize("rules", ["tuned", "classic"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_game_stops_after_round_twenty(players, rules):
    game = position(players=players, round=20, rules=rules)
    game.skip_turns(players - 1)
    assert game.result is None
    game.skip_turns(1)
    assert game.result == Result(winners=(players - 1,), reason="round-limit")


@pytest.mark.parametrize(
    ("south", "north"),
    [
        (Side({"A3": "rifles"}, center=1), Side({"B3": "tank", "C3": "tank"}, center=9)),
        (Side({"A1": "rifles"}, center=6), Side({"B3": "tank", "C3": "tank"}, center=5)),
        (Side({"A1": "rifles"}, center=6), Side({"B3": "tank"}, center=5, theme="yellow")),
        (Side({"A1": "rifles", "B1": "airfield"}), Side({"B3": "tank", "C3": "fort+gun-turret"})),
    ],
    ids=["invaders", "then population", "counted in cards", "then units, forts aside"],
)
def test_the_round_limit_compares_nations(south, north):
    duel = position(south, north, turn="north", round=20)
    duel.north.end_turn()
    assert duel.result == Result(winners=(0,), reason="round-limit")


def test_the_log_shows_what_was_compared():
    duel = position(Side({"A3": "tank", "A1": "scout"}, center=7), turn="north", round=20)
    duel.north.end_turn()
    assert duel.log[-2:] == [
        "Player 1 ends with 1 unit on foreign ground, 7 Population and 2 units in all.",
        "Player 2 ends with 0 units on foreign ground, 5 Population and 0 units in all.",
    ]


def test_a_full_tie_at_the_round_limit_goes_to_the_later_turn_whatever_the_seat():
    duel = position(round=20)
    duel.state.order.reverse()
    duel.south.end_turn()
    assert duel.result.winners == (0,)
