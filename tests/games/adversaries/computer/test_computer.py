"""The `normal` computer player: single decisions on the test cards, then whole games."""

from random import Random

import pytest

from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment, Summary
from tests.games.adversaries.position import RELEASED, Side, Stone, Unit, position


def decide(game, seed=0):
    """Let the computer act for whoever is up until the game passes on, and return what it did."""
    player, rng, taken = game.up, Random(seed), []
    while game.table.waiting() == [player.seat] and not {"end", "stand"} & set(taken):
        taken.append(str(computer_choice(game.table, player.seat, Level.NORMAL, rng)))
        player.do(taken[-1])
    return taken


def having(verb, actions):
    return [text for text in actions if text.split()[0] == verb]


def lairs(south=0, north=0):
    holders = ["south"] * south + ["north"] * north
    return {f"K{number}": Stone(holder=each) for number, each in enumerate(holders, start=1)}


def simulate(games, *levels):
    experiment = Experiment("adversaries", levels, {}, (), seed=1, orders=True)
    return Summary.of([experiment.play(number) for number in range(games)])


# Spending


def test_it_buys_a_resource_early_and_not_late():
    def purchases(round):
        side = Side(purse=2, resources=["pit"], reserve=["pit"])
        return having("buy", decide(position(side, round=round)))

    assert (purchases(2), purchases(12)) == (["buy pit"], [])


def test_it_raises_an_army_before_a_third_resource_when_outmatched():
    side = Side(hand=["wolf"], purse=2, resources=["pit", "pit"], reserve=["pit"])
    assert decide(position(side, ["titan"]))[0] == "play wolf"


def test_it_switches_a_resource_to_the_currency_that_its_hand_needs():
    side = Side(hand=["gilt stinger"], resources=["rigged casino"], adversary="the mirror queen")
    duel = position(side, cards=RELEASED)
    assert having("prefer", decide(duel)) == ["prefer gold"]


def test_two_plays_are_preferred_to_one_that_is_worth_less_than_both():
    duel = position(Side(hand=["ogre", "wolf", "wolf"], purse={"blood": 4}))
    assert having("play", decide(duel)) == ["play wolf", "play wolf"]


def test_removal_goes_on_the_best_enemy():
    duel = position(Side(hand=["doom"], purse={"blood": 3}), ["wolf", "titan"])
    decide(duel)
    assert duel.minions == {"M1": "Wolf"}


def test_removal_is_not_wasted_on_a_trifle():
    duel = position(Side(hand=["doom", "titan", "titan"], purse={"blood": 3}), ["rat"])
    assert decide(duel) == ["end"]


def test_spare_money_goes_into_fusing():
    duel = position(Side(["wolf"], hand=["rat"], purse=8), ["ogre"])
    assert having("fuse", decide(duel))
    assert duel.strength("M1") == 6


def test_it_stays_rich_through_combat_for_minions_that_need_it():
    side = Side(["sellsword", "sellsword"], hand=["tax imp"], purse=4)
    taken = decide(position(side, cards=RELEASED))
    assert taken[0].startswith("attack")


# Attacking


def test_it_takes_a_lair_with_the_weakest_minion_that_can():
    duel = position(["titan", "ogre"], [Unit("ogre", expended=True)], keystones=lairs(north=1))
    decide(duel)
    assert (duel.south.keystones, duel.minions) == (["K1"], {"M1": "Titan", "M2": "Ogre"})


def test_small_minions_band_together_to_take_a_lair():
    duel = position(["wolf", "wolf"], keystones=lairs(south=3, north=3))
    decide(duel)
    assert len(duel.south.keystones) == 4


def test_it_does_not_attack_into_a_stronger_guard():
    assert decide(position(["ogre"], ["titan"], keystones=lairs(north=1))) == ["end"]


def test_it_spares_a_minion_that_a_trap_would_kill():
    north = Side(adversary="champion")
    duel = position(["rat", "rat", "rat"], north, keystones=lairs(south=3, north=3))
    assert decide(duel) == ["end"]


def test_it_goes_for_a_win_before_any_kill():
    north = [Unit("orc", expended=True), Unit("orc", expended=True)]
    duel = position(["ogre", "ogre"], north, keystones=lairs(south=4, north=2))
    decide(duel)
    assert duel.result.winners == (0,)


def test_it_sends_more_attackers_than_the_guards_can_stop():
    duel = position(["ogre", "ogre"], ["rat"], keystones=lairs(south=5, north=1))
    decide(duel)
    decide(duel)
    assert duel.result.winners == (0,)


def test_it_keeps_a_guard_at_home_rather_than_lose_its_last_lair():
    north = Side([Unit("titan", expended=True)], purse=9)
    assert decide(position(["orc"], north, keystones=lairs(south=1, north=5))) == ["end"]


# Rally


def test_it_rallies_to_enhance_the_keystone_that_it_has_just_taken():
    duel = position(Side(["ogre"], hand=["wall"], purse=2), keystones=lairs(north=1))
    assert decide(duel)[-3:] == ["fight", "use wall K1", "end"]


def test_it_rallies_to_spend_its_loot():
    duel = position(Side(["orc"], hand=["wolf"], purse=1), Side(purse=4), keystones=lairs(3, 3))
    assert decide(duel)[-3:] == ["fight", "play wolf", "end"]


def test_it_skips_a_rally_in_which_it_could_play_nothing():
    duel = position(Side(["ogre"], hand=["titan"], purse=1), keystones=lairs(north=1))
    assert decide(duel) == ["attack K1 M1", "end"]


# Defending


def test_two_interceptors_gang_up_to_kill():
    duel = position(["ogre"], ["ogre", "ogre"], keystones=lairs(north=1))
    duel.south.do("attack K1 M1", "end")
    decide(duel)
    assert list(duel.minions) == ["M2", "M3"]


@pytest.mark.parametrize(("held", "answers"), [(0, []), (5, ["intercept M1 M2"])])
def test_a_good_minion_is_given_up_only_to_save_the_game(held, answers):
    duel = position(["titan"], ["ogre"], keystones=lairs(south=held, north=1))
    duel.south.do(f"attack K{held + 1} M1", "end")
    assert having("intercept", decide(duel)) == answers


def test_divided_damage_kills_the_better_interceptor():
    duel = position(["ogre"], ["rat", "orc"])
    duel.south.do("attack K1 M1", "fight")
    duel.north.do("intercept M1 M2", "intercept M1 M3", "stand")
    assert decide(duel)[0] == "kill M3"


# Whole games


def test_hidden_cards_do_not_change_its_choices():
    def turn(hand, keystone):
        north = Side(["wolf"], hand=hand, purse=3)
        south = Side(["ogre", "orc"], hand=["wolf", "sword"], purse=3)
        return decide(position(south, north, keystones={"K1": keystone}))

    assert turn(["doom"], "cairn") == turn(["rat"], "shrine")


def test_it_beats_a_random_player():
    assert simulate(4, Level.NORMAL, Level.RANDOM).wins_by_seat == [4, 0]


def test_its_duels_are_fought_out_with_fusing_and_interception():
    summary = simulate(5, Level.NORMAL, Level.NORMAL)
    assert {"buy", "play", "use", "fuse", "attack", "intercept"} <= set(summary.verbs)
    assert summary.endings["keystones"] >= 4


# Parts with abilities, and the cards that answer them


def test_it_leaves_out_the_parts_whose_drawbacks_outweigh_them():
    duel = position(Side(["ogre"], hand=["stitchling"], purse=4, deck=["doom"] * 2))
    assert having("fuse", decide(duel)) == ["fuse stitchling M1 arms"]


def test_it_severs_the_minion_that_has_most_to_lose():
    north = [Unit("titan", parts={"rat": "head"}), Unit("rat", parts={"titan": "left right"})]
    assert decide(position(Side(hand=["shears"], purse=1), north))[0] == "use shears M2"


def test_it_destroys_a_rivals_best_lair_and_no_unclaimed_keystone():
    unclaimed = {"K1": Stone(face_up=True)}
    held = {"K2": Stone(holder="north"), "K3": Stone(holder="north", enhancer="wall")}
    side = Side(hand=["quake"], purse=1)
    assert decide(position(side, keystones=unclaimed)) == ["end"]
    assert decide(position(side, keystones=unclaimed | held)) == ["use quake K3", "end"]


@pytest.mark.parametrize(("attacker", "answers"), [("titan", ["intercept M1 M2"]), ("ram", [])])
def test_it_gives_up_no_minion_to_an_attacker_that_would_crush_through(attacker, answers):
    duel = position([attacker], ["rat"], keystones=lairs(south=5, north=1))
    duel.south.do("attack K6 M1", "end")
    assert having("intercept", decide(duel)) == answers


def test_it_fears_no_guard_that_cannot_intercept():
    guard = Unit("titan", parts={"stitchling": "head"})
    duel = position(["ogre"], [guard], keystones=lairs(south=5, north=1))
    decide(duel)
    assert duel.result.winners == (0,)


def test_having_overlooked_every_kill_it_spares_the_interceptors():
    duel = position(["titan"], ["rat", "rat"], forced_kills=False)
    duel.south.do("attack K1 M1", "end")
    duel.north.do("intercept M1 M2", "intercept M1 M3", "stand")
    *_kills, spare = duel.table.actions(0)
    assert str(duel.table.game.choose(duel.table.view(0), [spare], Random(1))) == "spare"


@pytest.mark.parametrize(("each", "searched"), [(14, True), (15, False)])
def test_hard_looks_into_nothing_on_a_board_of_over_28_minions(each, searched):
    table = position(["rat"] * each, ["rat"] * each).table
    shortlist = table.game.evaluation.candidates(table.view(0), table.actions(0), Random(1))
    assert (len(shortlist) > 1) == searched
