"""Each standing order does what its label says."""

import pytest

from tests.games.adversaries.position import Stone, position

LAIR = {"K1": Stone(holder="north"), "K2": Stone(holder="east"), "K3": Stone(face_up=True)}


def attacked(south, north, *targets):
    game = position(south, north, players=3, keystones=LAIR)
    game.south.do(*(f"attack {each} M{n}" for n, each in enumerate(targets, start=1)), "fight")
    return game


def dividing(attacker, *interceptors):
    game = attacked([attacker], list(interceptors), "K1")
    game.north.do(*game.north.choices())
    return game


def test_never_lets_even_a_lair_fall():
    assert attacked(["ogre"], ["titan"], "K1").north.obey("never") == ["stand"]


def test_guarding_keystones_gives_up_a_minion_to_save_a_lair():
    game = attacked(["titan"], ["rat"], "K1")
    assert game.north.obey("keystones") == ["intercept M1 M2", "stand"]
    assert game.north.keystones == ["K1"]


@pytest.mark.parametrize("target", ["K2", "K3", "P2", "M2"])
def test_guarding_keystones_guards_nothing_else(target):
    assert attacked(["titan"], ["titan"], target).north.obey("keystones") == ["stand"]


@pytest.mark.parametrize("south", [["orc"], ["titan", "titan"]], ids=["safe", "lost"])
def test_guarding_keystones_spends_nothing_on_a_lair_that_is_safe_or_lost_anyway(south):
    assert attacked(south, ["rat"], *["K1"] * len(south)).north.obey("keystones") == ["stand"]


def test_guarding_keystones_stops_no_more_attackers_than_it_must():
    game = attacked(["wolf", "ogre"], ["rat", "rat"], "K1", "K1")
    assert game.north.obey("keystones") == ["intercept M2 M3", "stand"]


def test_guarding_keystones_keeps_the_only_minion_that_may_meet_a_fearsome_attacker_for_it():
    game = attacked(["ogre", "brute", "rat"], ["titan", "rat"], "K1", "K1", "K1")
    assert sorted(game.north.obey("keystones")) == ["intercept M1 M5", "intercept M2 M4", "stand"]
    assert game.north.keystones == ["K1"]


def on_the_brink(south, north, last):
    """South lacks only K1, and attacks it with every minion."""
    held = {f"K{number}": Stone(holder="south") for number in range(2, 7)}
    duel = position(south, north, keystones={"K1": last, **held})
    duel.south.do(*duel.south.choices("attack K1"), "fight")
    return duel


@pytest.mark.parametrize("last", [Stone(face_up=True), Stone()], ids=["face up", "face down"])
def test_guarding_keystones_saves_an_unclaimed_one_that_would_lose_the_game(last):
    duel = on_the_brink(["titan"], ["rat"], last)
    assert duel.north.obey("keystones") == ["intercept M1 M2", "stand"]
    assert duel.result is None


def test_guarding_keystones_stops_the_strongest_when_the_last_guard_is_unknown():
    duel = on_the_brink(["rat", "titan"], ["rat"], Stone())
    assert duel.north.obey("keystones") == ["intercept M2 M3", "stand"]
    assert duel.result is None


def test_surviving_meets_each_attacker_that_it_safely_can_with_one_minion():
    game = attacked(["titan", "wolf", "snake"], ["rat", "orc", "orc"], "K1", "K3", "P2")
    assert game.north.obey("survive") == ["intercept M2 M5", "stand"]
    assert len(game.state.board.minions_of(game.north.seat)) == 3


def test_surviving_counts_the_damage_that_the_interceptor_takes_as_prey():
    game = attacked(["wolf", "wisp"], ["orc"], "K1", "M3")
    assert game.north.obey("survive") == ["stand"]


def test_the_computer_takes_a_free_kill_that_saves_a_lair():
    game = attacked(["ogre"], ["titan"], "K1")
    assert game.north.obey("computer") == ["intercept M1 M2", "stand"]


def test_the_computer_divides_damage_for_the_better_kill():
    assert dividing("ogre", "rat", "orc").south.obey("computer") == ["kill M3"]


@pytest.mark.parametrize(("order", "left"), [("strongest", ["M2", "M3"]), ("most", ["M4"])])
def test_dividing_kills_the_strongest_or_the_most(order, left):
    game = dividing("ogre", "rat", "rat", "orc")
    game.south.obey(order)
    assert list(game.minions) == left


def test_the_strongest_is_the_strongest_as_it_fights():
    assert dividing("titan", "orc", "warden").south.obey("strongest") == ["kill M3"]


def test_killing_the_most_counts_a_bonus_for_intercepting():
    game = dividing("titan", "warden", "wolf", "wolf")
    game.south.obey("most")
    assert game.minions == {"M2": "Warden"}


def test_killing_the_most_counts_the_damage_of_other_attackers():
    game = attacked(["ogre", "ogre"], ["orc", "wolf", "ogre"], "K1", "M5")
    game.north.do("intercept M1 M3", "intercept M1 M4", "intercept M1 M5", "stand")
    assert game.south.obey("most")[0] == "kill M5"
    assert game.north.camp.discard == ("Ogre", "Wolf")
