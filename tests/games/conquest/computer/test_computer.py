"""The `normal` computer player: single decisions on the test cards, then whole games."""

from random import Random

import pytest

from games import GAMES
from games.conquest import computer
from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment, Summary
from tests.games.conquest.position import Side, position

TIES = [3] * 200
"""Dice under which nothing dies to an equal or smaller handful."""


def play_turn(game):
    """Let the computer take the turn of whoever is up, and return its actions as text."""
    player, rng, taken = game.up, Random(0), []
    while game.table.waiting() == [player.seat]:
        taken.append(str(computer_choice(game.table, player.seat, Level.NORMAL, rng)))
        player.do(taken[-1])
    return taken


def having(verb, actions):
    """The arguments of each action of one verb."""
    return [text.split()[1:] for text in actions if text.split()[0] == verb]


def simulate(games, *levels, rules="tuned"):
    experiment = Experiment("conquest", levels, {"rules": rules}, (), seed=1)
    return Summary.of([experiment.play(number) for number in range(games)])


# Prep


def test_population_is_played_first_so_that_its_tax_and_vote_count():
    duel = position(Side(hand=["tank", "treasurer", "farmers"], center=3), dice=TIES)
    actions = play_turn(duel)
    assert actions[:2] == ["play farmers", "elect treasurer"]
    assert actions[2].startswith("deploy tank")


def test_two_good_units_are_bought_rather_than_one_slightly_better():
    duel = position(Side(hand=["tank", "scout", "scout"], center=4), dice=TIES)
    assert [card for card, _square in having("deploy", play_turn(duel))] == ["scout", "scout"]


def test_the_unit_that_is_bought_suits_the_enemy():
    duel = position(Side(hand=["rpg", "sappers"], center=2), {"C3": "fort"}, dice=TIES)
    assert having("deploy", play_turn(duel))[0][0] == "sappers"


def test_a_new_unit_takes_an_empty_square_rather_than_replace_one():
    rear = {f"{column}1": "rpg" for column in "ABCDE"}
    duel = position(Side(rear, hand=["tank"]), dice=TIES)
    assert play_turn(duel)[0] == "deploy tank F1"


def test_a_fort_is_built_in_the_front_for_a_turret():
    duel = position(Side({"C1": "tank"}, hand=["gun-turret", "rifles"], center=6), dice=TIES)
    play_turn(duel)
    assert [square[1] for square, name in duel.units.items() if name == "Gun Turret"] == ["2"]


def test_the_weakest_unit_is_entrenched_for_a_turret_when_no_card_can_be_spared():
    army = {"A2": "rifles", "B2": "tank"}
    duel = position(Side(army, hand=["gun-turret"], center=6), dice=TIES)
    assert play_turn(duel)[:2] == ["entrench A2", "deploy gun-turret A2"]


@pytest.mark.parametrize(("army", "musters"), [({}, 1), ({"A1": "tank"}, 0)])
def test_the_guard_is_mustered_only_to_save_a_nation_without_an_army(army, musters):
    south = Side(army, center=["national-guard", *["farmers"] * 4])
    assert len(having("muster", play_turn(position(south, round=8, dice=TIES)))) == musters


def test_a_full_cabinet_makes_room_for_a_better_advisor():
    cabinet = ["clerk", "orator", "spymaster", "bodyguard", "warden", "treasurer"]
    duel = position(Side(hand=["marshal"], cabinet=cabinet))
    assert play_turn(duel)[:2] == ["dismiss clerk", "elect marshal"]


def test_a_successor_is_elected_before_one_is_appointed():
    duel = position(Side(hand=["clerk"], leaderless=True))
    assert play_turn(duel)[:2] == ["elect clerk", "appoint"]
    assert duel.result is None


# Combat


def test_fire_is_concentrated_on_a_target_that_one_shot_would_not_kill():
    guns = {"A1": "artillery", "B1": "artillery"}
    duel = position(guns, {"C4": "gunship", "D4": "rifles"}, round=3, dice=TIES)
    assert [target for _unit, target in having("attack", play_turn(duel))] == ["C4", "C4"]


def test_fire_is_spread_once_a_target_is_as_good_as_dead():
    gunships = {"A2": "gunship", "B2": "gunship"}
    duel = position(gunships, {"C3": "rifles", "D3": "rifles"}, round=3, dice=TIES)
    assert {target for _unit, target in having("attack", play_turn(duel))} == {"C3", "D3"}


def test_a_hopeless_shot_that_invites_a_counter_strike_is_not_taken():
    duel = position({"A2": "rifles"}, {"A3": "tank"}, round=3)
    assert having("attack", play_turn(duel)) == []


def test_a_fast_unit_raids_an_open_center():
    actions = play_turn(position({"C1": "scout"}, dice=TIES))
    assert actions[:3] == ["move C1 C4", "attack C4 center", "fire"]


def test_shots_are_not_heaped_on_the_last_card_of_a_center():
    raiders = {f"{column}4": "gunship" for column in "ABCD"}
    duel = position(raiders, Side({"F3": "rifles"}, center=1), dice=TIES)
    assert "F3" in [target for _unit, target in having("attack", play_turn(duel))]


def test_a_spare_invader_takes_the_last_column():
    invaders = dict.fromkeys(("A3", "B3", "C3", "D3", "E3", "E4"), "rifles")
    duel = position(invaders, dice=TIES)
    play_turn(duel)
    assert {square[0] for square in duel.units} == set("ABCDEF")


def test_an_occupation_is_broken_where_one_kill_frees_a_column():
    occupiers = {f"{column}{row}": "scout" for column in "BCDEF" for row in (1, 2)}
    duel = position({"A1": "artillery"}, {**occupiers, "A2": "rifles"}, dice=TIES)
    assert having("attack", play_turn(duel)) == [["A1", "A2"]]


def test_a_unit_that_is_well_placed_stays_where_it_is():
    duel = position({"A2": "rifles", "D2": "tank"}, round=2)
    assert having("move", play_turn(duel)) == []


def test_of_two_rivals_the_weaker_is_invaded():
    game = position({"C2": "scout"}, Side(center=8), Side(center=2), dice=TIES)
    assert play_turn(game)[0] == "move C2 C5"


# Resolve


def test_a_card_far_out_of_reach_is_cycled_and_population_is_drawn():
    duel = position(Side(hand=["gunship", "rpg", "rpg", "rpg", "rpg", "rpg"], center=1))
    assert play_turn(duel) == ["cycle gunship", "end 1"]


@pytest.mark.parametrize(
    ("cabinet", "launches"), [([], 1), (["clerk", "orator", "warden"], 0)], ids=["alone", "heirs"]
)
def test_an_assassin_waits_until_the_leader_has_few_successors(cabinet, launches):
    south = Side({"C4": "rifles"}, plots=["assassination"])
    duel = position(south, Side(cabinet=cabinet), round=7, dice=TIES)
    assert len(having("launch", play_turn(duel))) == launches


def test_a_black_op_that_would_cost_the_last_citizen_is_held_back():
    duel = position(Side(plots=["bombing"], center=1))
    assert play_turn(duel)[-1] == "pass"


def test_the_best_lost_unit_is_recovered():
    duel = position(Side(cabinet=["surgeon"], recovery=["rifles", "tank", "farmers"]))
    assert having("recover", play_turn(duel)) == [["tank"]]


# Whole games


@pytest.fixture(scope="module")
def duels():
    return simulate(36, Level.NORMAL, Level.NORMAL)


def test_duels_end_in_all_four_victories_in_good_time(duels):
    assert duels.endings.keys() >= {"occupation", "population", "army", "assassination"}
    assert 8 <= duels.rounds.median <= 16


def test_duels_use_every_verb_but_the_rarest(duels):
    rare = {"direction", "dismiss", "entrench", "muster"}
    assert duels.verbs.keys() >= {verb.verb for verb in GAMES["conquest"].verbs} - rare


def test_a_turn_has_few_moves(duels):
    assert duels.verbs["move"] / duels.turns < 2.5


def test_normal_beats_random():
    assert simulate(20, Level.NORMAL, Level.RANDOM).wins_by_seat[0] >= 18


@pytest.mark.parametrize("players", [3, 4])
def test_larger_tables_are_mostly_won_before_the_round_limit(players):
    endings = simulate(3, *[Level.NORMAL] * players).endings
    assert endings.get("round-limit", 0) <= 1


def test_a_choice_follows_from_the_view_the_actions_and_the_generator_alone():
    table, rng = Experiment("conquest", [Level.NORMAL] * 2, {}, (), seed=1).start(0)
    decisions = []
    while not table.result:
        (seat,) = table.waiting()
        view, actions, luck = table.view(seat), table.actions(seat), rng.random()
        decisions.append((view, actions, luck, computer.choose(view, actions, Random(luck))))
        table.apply(seat, decisions[-1][-1])
    for view, actions, luck, chosen in reversed(decisions):
        assert computer.choose(view, actions, Random(luck)) == chosen


def test_easy_never_overlooks_its_free_population_card():
    table = position(Side(hand=["farmers", "tank"])).table
    choices = {str(computer_choice(table, 0, Level.EASY, Random(seed))) for seed in range(30)}
    assert choices == {"play farmers"}
