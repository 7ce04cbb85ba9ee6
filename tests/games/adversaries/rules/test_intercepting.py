"""Who may intercept, and how an attacker's damage is divided."""

import pytest

from tests.games.adversaries.position import Side, Stone, Unit, position


def met(attacker, *interceptors):
    """A duel in which M1 attacks K1, and every minion of north's has intercepted it."""
    duel = position([attacker], list(interceptors))
    duel.south.do("attack K1 M1", "fight")
    duel.north.do(*duel.north.choices("intercept"), "stand")
    return duel


def test_nobody_is_asked_until_every_attacker_is_declared():
    duel = position(["ogre", "ogre"], ["rat"])
    duel.south.do("attack K1 M1", "attack P2 M2")
    assert duel.up == duel.south
    duel.south.do("fight")
    assert duel.north.choices() == ["intercept M1 M3", "intercept M2 M3", "stand"]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("holder", [None, "north"])
def test_every_opponent_is_asked_at_once_about_an_attack_on_a_keystone(players, holder):
    game = position(*[["rat"]] * players, keystones={"K1": Stone(holder=holder)})
    game.south.do("attack K1 M1", "fight")
    assert game.table.waiting() == list(range(1, players))


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("target", ["P3", "M3"])
def test_only_its_own_side_is_asked_about_an_attack_on_a_player_or_minion(players, target):
    game = position(*[["rat"]] * players)
    game.south.do(f"attack {target} M1", "fight")
    assert game.up == game.east


def test_a_player_whose_minions_are_all_expended_is_not_asked():
    duel = position(["titan"], [Unit("rat", expended=True)])
    duel.south.do("attack K1 M1", "fight")
    assert duel.south.keystones == ["K1"]


@pytest.mark.parametrize(("attacker", "able"), [("brute", ["M4", "M5"]), ("wisp", ["M2", "M3"])])
def test_fearsome_bars_the_weaker_and_elusive_the_stronger(attacker, able):
    duel = position([attacker], ["warden", "wolf", "orc", "ogre"])
    duel.south.do("attack K1 M1", "fight")
    assert [choice.split()[2] for choice in duel.north.choices("intercept")] == able


@pytest.mark.parametrize(
    ("interception", "reason"),
    [
        ("M1 M5", "Wolf M5 already intercepts Rat M2."),
        ("M1 M6", "Ogre M6 is expended, so it cannot intercept."),
        ("M1 M7", "Brute M1 is fearsome, and Rat M7 is weaker."),
        ("M3 M7", "Rat M3 attacks Player 3, and only that side may intercept it."),
        ("M4 M7", "M4 is not attacking."),
        ("M2 M4", "M4 is not one of your minions."),
        ("M7 M2", "Name the attacker first: “intercept <attacker> with M7”."),
        ("M1", "You have no free minion that may intercept Brute M1."),
    ],
)
def test_an_illegal_interception_is_refused_with_its_reason(interception, reason):
    north = ["wolf", Unit("ogre", expended=True), "rat"]
    game = position(["brute", "rat", "rat", "rat"], north, players=3)
    game.south.do("attack K1 M1", "attack K1 M2", "attack P3 M3", "fight")
    game.north.do("intercept M2 M5")
    assert game.north.refusal(f"intercept {interception}") == reason


def test_an_intercepted_attacker_never_reaches_its_target():
    duel = met("titan", "rat")
    assert (duel.minions, duel.view.board.sites["K1"].card) == ({"M1": "Titan"}, None)


def test_intercepting_does_not_expend():
    game = position(["wolf"], [], ["wolf"])
    game.south.do("attack K1 M1", "fight")
    game.east.do("intercept M1 M2", "stand")
    assert (game.up, game.view.figures["M2"].expended) == (game.north, False)


def test_interceptors_gang_up_and_the_dead_strike_too():
    duel = met("ogre", "wolf", "turtle", "rat")
    duel.south.do("kill M2")
    assert duel.minions == {"M3": "Turtle", "M4": "Rat"}
    assert duel.log[1] == "Player 2 intercepts Ogre M1 with Wolf M2, Turtle M3 and Rat M4."


@pytest.mark.parametrize(
    ("interceptors", "survivors"),
    [(["rat", "rat"], []), (["rat", "titan"], ["M3"]), (["ogre", "titan"], ["M2", "M3"])],
)
def test_the_attacker_is_not_asked_when_the_division_changes_no_death(interceptors, survivors):
    duel = met("ogre", *interceptors)
    assert (duel.up, [each for each in duel.minions if each != "M1"]) == (duel.north, survivors)


def test_the_attacker_is_asked_again_while_a_choice_remains():
    duel = met("titan", "wolf", "wolf", "wolf", "titan")
    assert (
        duel.south.refusal("kill M5") == "The attacker has too little damage left to kill Titan M5."
    )
    duel.south.do("kill M4")
    assert duel.south.choices() == ["kill M2", "kill M3"]
    assert duel.south.refusal("kill M4") == "Wolf M4 is already sure to die."
    duel.south.do("kill M3")
    assert list(duel.minions) == ["M2", "M5"]


def test_a_deadly_attacker_needs_one_damage_for_each_kill():
    duel = met(Unit("wolf", parts={"snake": "head"}), "titan", "titan")
    assert duel.minions == {}


def test_a_minion_that_intercepts_still_hits_back_at_its_own_attacker():
    duel = position(["rat", "wolf"], ["ogre"])
    duel.south.do("attack M3 M1", "attack K1 M2", "fight")
    duel.north.do("intercept M2 M3", "stand")
    assert duel.minions == {"M3": "Ogre"}


def test_the_defender_sees_what_each_choice_leads_to():
    duel = position(["ogre"], Side(["wolf", "titan"]), keystones={"K1": Stone(holder="north")})
    duel.south.do("attack K1 M1", "fight")
    assert duel.north.caption("stand") == ("Intercept nothing", "K1 falls.")
    assert duel.north.caption("intercept M1 M2") == (
        "Wolf M2 intercepts Ogre M1: M2 dies",
        "K1 holds; Wolf M2 dies.",
    )
    duel.north.do("intercept M1 M3")
    assert duel.north.caption("stand") == ("Confirm 1 interception", "M1 dies.")
    assert duel.north.view.pending() == [
        "Ogre M1 (4) on Cairn K1, intercepted by Titan M3 (7): M1 dies.",
        "As it stands: M1 dies.",
    ]


def test_a_defender_is_told_who_else_is_answering():
    game = position(["ogre"], ["rat"], ["rat"])
    game.south.do("attack K1 M1", "fight")
    assert game.north.view.prompt.endswith("Player 3 may intercept too, unseen by you.")


def test_the_order_in_which_opponents_answer_changes_nothing():
    dumps = set()
    for order in (("north", "east"), ("east", "north")):
        game = position(["titan"], ["rat"], ["wolf"])
        game.south.do("attack K1 M1", "fight")
        for player in (getattr(game, name) for name in order):
            player.do(*player.choices())
        dumps.add((game.table.dump(), *game.log))
    assert len(dumps) == 1


def test_attacks_and_interceptions_are_picked_together_up_to_one_for_each_minion():
    duel = position(Side(["ogre", "rat"]), Side(["ogre"]))
    assert duel.table.most_at_once(duel.south.seat)["attack"] == 2
    duel.south.do("attack K1 M1", "attack K2 M2", "fight")
    assert duel.table.most_at_once(duel.north.seat) == {"intercept": 1}
