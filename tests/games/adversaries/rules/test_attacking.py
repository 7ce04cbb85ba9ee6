"""Declaring attacks, and what unintercepted attackers do to minions and players."""

import pytest

from tests.games.adversaries.position import Side, Stone, Unit, position


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_targets_are_opponents_their_minions_and_keystones_not_ones_own(players):
    keystones = {"K1": Stone(holder="south"), "K2": Stone(holder="north")}
    game = position(["ogre"], ["rat"], players=players, keystones=keystones, length="short")
    assert {choice.split()[1] for choice in game.south.choices("attack")} == {
        "M2",
        *(f"K{number}" for number in range(2, 2 * players + 1)),
        *(f"P{number}" for number in range(2, players + 1)),
    }


@pytest.mark.parametrize(
    ("attack", "reason"),
    [
        ("P1 M1", "You cannot attack yourself."),
        ("M2 M1", "You cannot attack your own Rat M2."),
        ("K1 M1", "You cannot attack your own Cairn K1."),
        ("M3 M1", "Shadow M3 is veiled, so it cannot be attacked."),
        ("M3", "Shadow M3 is veiled, so it cannot be attacked."),
        ("K2 M2", "Rat M2 is expended."),
        ("K2 M3", "M3 is not one of your minions."),
        ("M1 K2", "Name the target first: “attack <target> with M1”."),
        ("M1", "Name the target first: “attack <target> with M1”."),
    ],
)
def test_an_illegal_attack_is_refused_with_its_reason(attack, reason):
    south = ["ogre", Unit("rat", expended=True)]
    duel = position(south, ["shadow"], keystones={"K1": Stone(holder="south")})
    assert duel.south.refusal(f"attack {attack}") == reason


def test_a_player_with_no_attacker_is_told_so():
    south = position([Unit("rat", expended=True)]).south
    assert south.refusal("attack K1") == "You have no minion that can attack."
    assert south.refusal("fight") == "You have declared no attack."


def test_a_minion_may_attack_in_the_turn_it_arrives():
    duel = position(Side(hand=["titan"], purse={"blood": 6}))
    duel.south.do("play titan")
    duel.fight("K1 M1")
    assert duel.south.keystones == ["K1"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_attacker_stays_expended_until_its_owners_next_turn(players):
    game = position(["rat", "rat"], players=players)
    game.fight("K1 M1")
    for _ in range(players - 1):
        assert [each.expended for each in game.view.figures.values()] == [True, False]
        game.skip_turns(1)
    assert not game.view.figures["M1"].expended


def test_a_vigilant_minion_attacks_once_and_is_not_expended():
    duel = position(["watcher"])
    duel.south.do("attack K1 M1")
    assert duel.south.refusal("attack K2 M1") == "Watcher M1 is already attacking."
    assert not duel.view.figures["M1"].expended


@pytest.mark.parametrize(
    ("attacker", "prey", "survivors"),
    [
        ("orc", "wolf", ["M1"]),
        ("wolf", "wolf", ["M1", "M2"]),
        ("wolf", "orc", ["M2"]),
        ("snake", "titan", []),
        ("snake", "turtle", []),
        ("ogre", "turtle", ["M1", "M2"]),
        ("titan", "turtle", ["M1"]),
    ],
)
def test_blows_land_at_once_and_kill_only_above_strength(attacker, prey, survivors):
    duel = position([attacker], [Unit(prey, expended=True)])
    duel.fight("M2 M1")
    assert list(duel.minions) == survivors


def test_a_deadly_minion_of_no_strength_kills_nothing():
    duel = position(["snake"], ["rat"])
    duel.state.board.minions["M1"].growth = -1
    duel.fight("M2 M1")
    assert duel.minions == {"M2": "Rat"}


def test_the_number_needed_to_kill_is_shown():
    view = position(["ogre", Unit("turtle", damage=1)]).view
    assert "5 to kill" in view.facts_of("M1")
    assert "4 to kill" in view.facts_of("M2")


def test_attackers_pool_their_damage_and_the_prey_kills_the_strongest_that_it_can():
    duel = position(["rat", "orc", "ogre"], ["ogre"])
    duel.fight("M4 M1", "M4 M2", "M4 M3")
    assert duel.minions == {"M1": "Rat", "M3": "Ogre"}


def test_damage_from_deploy_counts_in_combat():
    duel = position(Side(["orc"], hand=["bolt"], purse=1), ["orc"])
    duel.south.do("use bolt M2")
    duel.fight("M2 M1")
    assert duel.minions == {"M1": "Orc"}


@pytest.mark.parametrize(
    ("raiders", "loot"),
    [(["rat"], 0), (["orc"], 1), (["rat", "orc"], 2), (["thief"], 2), (["titan", "titan"], 5)],
)
def test_a_raid_steals_one_colourless_for_every_two_damage_and_nothing_else(raiders, loot):
    duel = position(raiders, Side(purse={"gold": 5}))
    duel.fight(*(f"P2 {place}" for place in duel.minions))
    assert duel.south.camp.purse["colourless"] == duel.south.camp.purse.total() == loot
    assert (duel.north.camp.purse["gold"], duel.result) == (5 - loot, None)


def test_a_raid_takes_colourless_first():
    duel = position(["ogre"], Side(purse={"gold": 5, "colourless": 1}))
    duel.fight("P2 M1")
    assert "Raid: Player 1 steals 1 Gold and 1 colourless from Player 2." in duel.log


def test_what_a_combat_sets_off_resolves_after_the_healing():
    duel = position(Side(["orc"], hand=1, purse=1), [Unit("ember", devices=["sword"], damage=1)])
    duel.fight("M2 M1")
    assert (duel.minions, duel.view.figures["M1"].damage) == ({"M1": "Orc"}, 2)


@pytest.mark.parametrize(
    ("target", "forecast"),
    [
        ("M2", "kills M2"),
        ("M3", "4 damage of the 8 to kill it, and M1 dies"),
        ("K1", "turns it up, and takes it if its Guard is under 4"),
        ("K2", "4 damage of the 5 to take it"),
        ("K3", "takes K3"),
        ("P2", "steals 1"),
    ],
)
def test_an_attack_shows_what_it_would_do(target, forecast):
    keystones = {"K2": Stone(face_up=True), "K3": Stone(holder="north")}
    duel = position(["ogre"], Side(["rat", "titan"], purse=1), keystones=keystones)
    assert duel.south.caption(f"attack {target} M1").detail == f"If not intercepted: {forecast}."
