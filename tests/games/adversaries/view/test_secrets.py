"""Hands, face-down Keystones and drafted interceptors show through nothing."""

import pytest

from games import IllegalAction
from tests.games.adversaries.position import Side, position

PROBES = ["play rat", "use doom M1", "fuse titan M1", "buy market", "attack K1", "intercept M1"]
PROBES += ["intercept M1 M2", "intercept M1 M3", "kill M2", "use wall K1"]


def answer(table, seat, text):
    try:
        return table.check(seat, text)
    except IllegalAction as refusal:
        return str(refusal)


def seen(game, seat):
    table, view = game.table, game.table.view(seat)
    told = [view, view.pending(), view.description(), view.standings(), view.holdings()]
    told += [event for event in game.events if event.seen_by(seat)]
    if seat is not None:
        told += [(action, action.caption(view)) for action in table.actions(seat)]
        told += [table.question(seat), *(answer(table, seat, text) for text in PROBES)]
    return told


def assert_alike(games, viewers):
    one, other = games
    for viewer in viewers:
        assert seen(one, viewer) == seen(other, viewer)


@pytest.mark.parametrize("target", ["K1", "M2", "P2"])
def test_an_attack_looks_the_same_whatever_the_defender_holds(target):
    games = [
        position(
            Side(["ogre"], hand=1, purse=1),
            Side(["wolf"], hand=[card], deck=[card], reserve=[resource], purse={"blood": 3}),
            ["rat"],
        )
        for card, resource in (("doom", "pit"), ("titan", "market"))
    ]
    for seat, action in (("south", f"attack {target} M1"), ("south", "fight"), ("north", "stand")):
        for game in games:
            getattr(game, seat).do(action)
        assert_alike(games, [0, 2, None])


def test_a_rally_is_waited_for_whether_or_not_the_hand_can_be_played():
    games = [position(Side(["ogre"], hand=[card], purse=1)) for card in ("rat", "titan")]
    for game in games:
        game.fight("K1 M1")
    assert_alike(games, [1, None])


def test_a_face_down_keystone_shows_nothing_until_an_attacker_reaches_it():
    games = [position(["orc"], ["titan"], keystones={"K1": card}) for card in ("shrine", "spikes")]
    moves = ["attack K1 M1", "fight", "intercept M1 M2", "stand"]
    for action in moves:
        for game in games:
            game.up.do(action)
        assert_alike(games, [0, 1, None])


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("sealed", [[], ["stand"]])
def test_a_draft_shows_to_nobody_else_until_every_answer_is_in(players, sealed):
    games = [position(*[["ogre"]] * players) for _ in range(2)]
    for game, draft in zip(games, ([], ["intercept M1 M2"]), strict=True):
        game.south.do("attack K1 M1", "fight")
        game.north.do(*draft, *sealed)
    assert_alike(games, [0, *range(2, players), None])


def reveals(game, player, action):
    player.do(action)
    return any(event.reveals for event in game.table.events)


def test_a_draft_can_be_taken_back_until_the_last_answer_opens_them_all():
    game = position(["ogre"], ["rat"], ["rat"])
    game.south.do("attack K1 M1", "fight")
    assert not reveals(game, game.north, "intercept M1 M2")
    assert not reveals(game, game.north, "stand")
    assert reveals(game, game.east, "stand")


@pytest.mark.parametrize(
    ("action", "closes_undo"),
    [
        ("play study", True),
        ("play panic", True),
        ("fuse rat M2 head", True),
        ("end", True),
        ("play rat", False),
        ("buy pit", False),
        ("attack K1 M1", False),
    ],
)
def test_an_action_reveals_when_it_brings_an_unknown_card_to_light(action, closes_undo):
    south = Side(["ogre", "scholar"], hand=["study", "panic", "rat"], purse=9, reserve=["pit"])
    duel = position(south, Side(hand=1))
    assert reveals(duel, duel.south, action) == closes_undo


def test_turning_up_a_keystone_reveals():
    duel = position(Side(["rat"], hand=1, purse=1))
    duel.south.do("attack K1 M1")
    assert reveals(duel, duel.south, "fight")
