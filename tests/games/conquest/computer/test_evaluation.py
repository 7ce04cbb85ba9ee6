"""What the search is told of a position, and which actions it is given."""

from random import Random

import pytest

from games import GAMES, Table
from games.conquest.cards import CardSet
from games.conquest.evaluation.armies import chance_of_too_few
from games.conquest.evaluation.features import Features
from games.conquest.evaluation.units import best_recruits, worth
from games.conquest.model.modifiers import modifiers_from
from games.conquest.model.odds import chance_to_beat
from games.engine.computer import Level, computer_choice
from tests.games.conquest.position import Side, position

CARDS = CardSet.shipped()


def duel(south, north, **keys):
    sides = (each if isinstance(each, Side) else Side(each) for each in (south, north))
    return position(*sides, cards=CARDS, **keys)


def features(game, seat):
    return Features(*game.table.features()[seat])


def candidates(game):
    table = game.table
    found = GAMES["conquest"].evaluation.candidates(table.view(0), table.actions(0), Random(1))
    return ["; ".join(map(str, it)) if isinstance(it, tuple) else str(it) for it in found]


def hard(game):
    return str(computer_choice(game.table, 0, Level.HARD, Random(1)))


def test_a_unit_in_reach_is_expected_to_be_lost_as_often_as_the_dice_say():
    north = features(duel({"A1": "conscripts"}, {"A3": "marines"}), 1)
    assert north.lost_soon == pytest.approx(north.strength * chance_to_beat(3, 4))


@pytest.mark.parametrize(("this_round", "in_danger"), [(3, False), (4, True)])
def test_a_second_rank_is_safe_from_short_range_while_the_borders_are_closed(this_round, in_danger):
    game = duel({"A2": "conscripts"}, {"A4": "conscripts"}, round=this_round)
    assert (features(game, 1).lost_soon > 0) == in_danger


def test_a_piece_in_the_front_keeps_a_slow_unit_from_reaching_past_it():
    blocked = duel({"A2": "conscripts"}, {"A3": "fort", "A4": "conscripts"})
    assert features(blocked, 1).lost_soon == 0


def test_an_invader_is_expected_to_raid_the_center():
    game = duel({"A3": "conscripts"}, {})
    assert features(game, 1).raided_soon > 0 == features(game, 0).raided_soon


def test_ending_a_turn_changes_only_what_the_new_hand_promises():
    north = Side({"C4": "tank"}, hand=["marines"])
    game = duel({"A1": "conscripts", "B1": "engineers"}, north)
    game.south.do("move A1 A2")
    before = [features(game, seat)._asdict() for seat in (0, 1)]
    game.south.end_turn()
    changed = {it for it, now in features(game, 0)._asdict().items() if now != before[0][it]}
    assert changed == {"reinforcements", "reinforcements_early", "log_strength_later"}
    assert features(game, 1)._asdict() == before[1]


def test_a_better_unit_is_worth_more():
    modifiers = modifiers_from(CARDS, "red", ())
    names = ("Conscripts", "Shock Troops", "Tank", "Juggernaut")
    totals = [worth(CARDS, CARDS.unit(it).category, modifiers.stats(it)).total for it in names]
    assert totals == sorted(set(totals))


@pytest.mark.parametrize(
    ("tax", "plays", "bought"),
    [(0, 2, []), (2, 2, ["Conscripts"] * 2), (6, 2, ["Conscripts", "Tank"]), (6, 1, ["Tank"])],
)
def test_the_best_recruits_fit_the_tax_and_the_plays(tax, plays, bought):
    hand = ["Tank", "Conscripts", "Conscripts", "Townsfolk"]
    found = best_recruits(CARDS, modifiers_from(CARDS, "red", ()).units, 0, hand, tax, plays)
    assert [each.figure.name for each in found] == bought


def test_each_unit_tries_one_square_in_each_other_rank():
    moves = [each for each in candidates(duel({"C1": "stealth jet"}, {})) if "move" in each]
    assert {each[-1] for each in moves} == {"2", "3", "4"}
    assert len(moves) <= 4


def test_a_unit_is_not_sent_back_where_it_came_from_until_it_has_fired():
    game = duel({"A1": "shock troops"}, {"A3": "mercenaries"}, round=2, dice=[1] * 7)
    game.south.do("move A1 A2")
    assert "move A2 A1" in map(str, game.table.actions(0))
    assert "move A2 A1" not in candidates(game)
    game.south.do("attack A2 A3", "fire")
    assert "move A2 A1" in candidates(game)


def test_a_muster_is_tried_against_a_deployment():
    south = Side(hand=["marines"], center=["national guard", *["townsfolk"] * 7])
    assert {each.split()[0] for each in candidates(duel(south, {}))} == {"deploy", "muster"}


def test_units_are_also_tried_in_one_rank_together():
    game = duel({"A1": "conscripts", "B1": "conscripts"}, {})
    marches = [set(each.split("; ")) for each in candidates(game) if ";" in each]
    assert marches == [{"move A1 A2", "move B1 B2"}]


@pytest.mark.parametrize(
    ("this_round", "own", "rival", "chance"),
    [
        (7, [0.5], [], 0),
        (8, [0.5, 0.5], [1], 0.25),
        (11, [1, 0.5], [1, 1], 0.5),
        (11, [1], [1, 0.25], 0.25),
        (15, [1, 1], [1, 1, 0.5], 0.5),
    ],
)
def test_the_chance_of_too_small_an_army_follows_the_clock_and_the_rout(
    this_round, own, rival, chance
):
    house = duel({}, {}).table.state.house
    assert chance_of_too_few(house, this_round, own, [rival]) == pytest.approx(chance)


def test_a_warned_nation_is_as_likely_to_lose_as_its_last_unit_is_to_fall():
    game = duel({"A1": "conscripts"}, {"A3": "marines"}, round=9)
    game.table.state.nations[1].unarmed_turns = 1
    assert features(game, 1).last_chance_for_an_army == pytest.approx(chance_to_beat(3, 4))


def test_it_cycles_a_unit_that_the_next_turn_would_not_deploy():
    hand = ["tank", "tank", "conscripts", "townsfolk"]
    game = duel(Side({"A1": "conscripts"}, hand=hand, center=9, theme="red"), {})
    game.south.do("move A1 A2")
    assert hard(game) == "cycle conscripts"


@pytest.mark.parametrize(("plots", "choice"), [([], "end 2"), (["coup"], "end 3")])
def test_it_looks_for_a_successor_when_a_rival_has_a_plot(plots, choice):
    game = duel(Side({"A1": "conscripts"}), Side(plots=plots))
    game.south.do("move A1 A2")
    assert hard(game) == choice


@pytest.mark.parametrize(("ours", "theirs", "choice"), [(0, 4, "launch"), (4, 0, "pass")])
def test_it_stakes_its_leader_only_from_behind(ours, theirs, choice):
    def tanks(number, row):
        return {f"{column}{row}": "tank" for column in "BCDE"[:number]}

    south = Side({"A3": "conscripts"} | tanks(ours, 1), plots=["assassination"])
    game = duel(south, tanks(theirs, 4), round=7)
    game.south.do("end 3")
    assert hard(game).startswith(choice)


def test_a_fast_unit_at_home_threatens_a_raid():
    assert features(duel({"A1": "stealth jet"}, {}), 1).raided_soon > 0
    assert features(duel({"A1": "tank"}, {}), 1).raided_soon == 0


def test_playing_population_changes_no_feature():
    game = duel(Side(hand=["townsfolk", "tank"], center=4), {"A3": "marines"})
    before = game.table.features()
    game.south.do("play townsfolk")
    assert game.table.features() == before


def test_hard_steps_out_of_range_after_firing():
    north = {"A3": "mercenaries", "B3": "mercenaries"}
    game = duel({"A2": "shock troops"}, north, round=2, dice=[1] * 7)
    game.south.do("attack A2 A3", "fire")
    assert hard(game).startswith("move A2") and hard(game).endswith("1")


def test_a_nation_that_has_yet_to_draw_is_judged_by_the_hand_it_will_have():
    table = Table.start(GAMES["conquest"], 2, bytes(32), {}, ["red", "blue"])
    before = table.features()
    table.apply(table.waiting()[0], "draw 3")
    assert table.features() == before
