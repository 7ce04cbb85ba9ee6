"""The course of a turn: its phases close by themselves, and it passes to the next player."""

import pytest

from games.conquest.model.state import Phase
from tests.games.conquest.position import Side, miss, position


def skirmish(**others):
    south = Side({"B2": "scout"}, hand=["farmers", "rifles", "sung-mae", "bombing"])
    return position(south, north={"B3": "artillery"}, **others)


@pytest.mark.parametrize(
    ("action", "phase"),
    [
        ("play farmers", Phase.PREP),
        ("move B2 A2", Phase.COMBAT),
        ("attack B2 B3", Phase.COMBAT),
        ("cycle rifles", Phase.RESOLVE),
    ],
)
def test_the_first_action_of_a_phase_opens_it(action, phase):
    duel = skirmish()
    duel.south.do(action)
    assert duel.view.phase is phase


@pytest.mark.parametrize(
    "action",
    ["play farmers", "elect sung-mae", "plot bombing", "deploy rifles C2", "fortify rifles A1"],
)
def test_moving_closes_prep(action):
    duel = skirmish()
    assert duel.south.choices(action)
    duel.south.do("move B2 A2")
    assert duel.south.refusal(action).startswith("Prep is over for this turn")


@pytest.mark.parametrize("action", ["move B2 A2", "attack B2 B3"])
def test_cycling_closes_combat(action):
    duel = skirmish()
    duel.south.do("cycle rifles")
    assert duel.south.refusal(action).startswith("Combat is over for this turn")


def test_the_prompt_follows_the_turn():
    duel = skirmish(dice=miss(3, 3))
    prompts = []
    for action in ["deploy rifles A2", "move B2 C2", "attack C2 B3", "fire", "cycle bombing"]:
        duel.south.do(action)
        prompts.append(duel.south.view.prompt)
    assert prompts == [
        "Prep: you have 4 tax and 1 Military play left. "
        "Play cards first, since moving or attacking ends Prep.",
        "Combat: move, then declare attacks, or end your turn.",
        "Combat: declare more attacks, or fire.",
        "Combat: spend any movement that is left, or end your turn.",
        "Resolve: end your turn and choose what to draw.",
    ]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_round_ends_when_the_starter_is_up_again(players):
    game = position(players=players, round=2)
    game.skip_turns(players - 1)
    assert (game.up.seat, game.view.round) == (players - 1, 2)
    game.skip_turns(1)
    assert (game.up, game.view.round) == (game.south, 3)
    assert game.table.turns == players
    assert game.log[-1] == "Round 3: Player 1"


def test_a_whole_turn_asks_nobody_else_for_anything():
    north = Side({"B3": "tank"}, cabinet=["sung-mae"], center=3, plots=["bombing"])
    duel = position(Side({"B2": "tank"}, plots=["bombing"]), north, dice=[*miss(4, 5) * 2, 6])
    for action in ["attack B2 B3", "fire", "end 3", "launch bombing"]:
        assert duel.up is duel.south
        duel.south.do(action)
    assert duel.up is duel.north


@pytest.mark.parametrize("rules", ["tuned", "classic"])
def test_the_starter_may_not_attack_on_the_first_turn(rules):
    duel = skirmish(round=1, rules=rules)
    assert duel.south.choices("attack") == []
    assert "may not attack on the first turn" in duel.south.refusal("attack B2 B3")
    duel.south.do("move B2 A2")
    assert "you may not attack yet" in duel.south.view.prompt


@pytest.mark.parametrize(("turn", "round"), [("north", 1), ("south", 2)])
def test_every_later_turn_may_have_attacks(turn, round):
    assert skirmish(turn=turn, round=round).up.choices("attack")
