"""Contest rolls: faces, dice, sorcery, Conan and raiders."""

import pytest

from tests.games.conan.position import (
    ATTACKER_HIT,
    AXE,
    CONAN,
    HIT,
    MISS,
    MISSES,
    SHIELD,
    Side,
    loss,
    position,
    win,
)


def invade(side, turan=None, *, units=2, conan_player=None, **details):
    """Aquilonia attacks Ophir, which is rated 2."""
    side.armies["Aquilonia"] = units
    game = position(side, turan, **details)
    game.board.conan_player = conan_player
    game.aquilonia.do("take military", f"attack ophir aquilonia {units}")
    return game


def successes(game):
    return game.rolls[0].attack.successes, game.rolls[0].defence.successes


@pytest.mark.parametrize(
    ("face", "scores"),
    [(HIT, (2, 2)), (CONAN, (2, 2)), (ATTACKER_HIT, (2, 0))]
    + [(face, (0, 0)) for face in (SHIELD, AXE, MISS)],
)
def test_three_faces_succeed_in_attack_and_two_in_defence(face, scores):
    assert successes(invade(Side(), dice=[face] * 4)) == scores


@pytest.mark.parametrize(
    ("dice", "won"), [([HIT, HIT, HIT, MISS], True), ([HIT, MISS, HIT, MISS], False)]
)
def test_more_successes_win_and_the_defender_wins_ties(dice, won):
    assert invade(Side(), dice=dice).rolls[0].won is won


def test_nobody_rolls_more_than_five_dice_before_bonuses():
    around = ["Argos", "Corinthia", "Khauran", "Khoraja", "Ophir", "Zamora"]
    game = position(Side(emissaries={"Koth": 1}, towers=around), dice=MISSES)
    game.aquilonia.do("take intrigue", "intrigue koth")
    assert game.pools == [(5, 3)]


def test_nobody_rolls_more_than_six_dice():
    game = invade(Side(ready=["Seasoned General"] * 2), units=5, dice=MISSES)
    game.aquilonia.do("commit seasoned-general", "commit seasoned-general", "roll once")
    assert game.pools == [(6, 2)]


def test_nobody_rolls_fewer_than_one_die():
    game = invade(Side(ready=["Black Lotus"] * 2), dice=MISSES)
    game.aquilonia.do("commit black-lotus", "commit black-lotus", "roll once")
    assert game.pools == [(2, 1)]


def test_a_die_taken_away_is_not_made_up_for_by_a_bonus_over_the_limit():
    turan = Side(forts=["Ophir"], ready=["Black Lotus"])
    game = invade(Side(ready=["Seasoned General"] * 2), turan, units=5, dice=MISSES)
    game.aquilonia.do("commit seasoned-general", "commit seasoned-general", "roll once")
    game.turan.do("commit black-lotus", "roll once")
    assert game.pools == [(5, 2)]


def test_the_attacker_declares_first_and_both_cards_are_shown_before_any_dice():
    game = invade(Side(hand=["Ambush"]), Side(forts=["Ophir"], hand=["Earthworks"]), dice=MISSES)
    assert game.waiting == ["aquilonia"]
    game.aquilonia.do("commit ambush", "roll once")
    assert "Player 1 is playing a strategy card." in game.turan.view.pending()
    game.turan.do("commit earthworks", "roll once")
    told = [event.kind for event in game.table.events[:3]]
    assert (told, game.board.discards) == (["played", "played", "rolled"], ["Ambush", "Earthworks"])


def test_sorcery_rerolls_all_of_a_sides_dice_with_the_same_bonuses():
    game = invade(Side(hand=["Dawn Raid"], sorcery=1), dice=[HIT, MISS, HIT, MISS, AXE, AXE])
    game.aquilonia.do("commit dawn-raid", "roll once")
    assert "losing the tie at 1–1" in game.aquilonia.view.prompt
    game.aquilonia.do("reroll sorcery")
    assert (game.board.progress, game.aquilonia.sorcery) == ({"Ophir": 1}, 0)


def test_a_reroll_stands():
    game = invade(Side(sorcery=2), dice=[MISS, MISS, HIT, MISS, MISS, MISS])
    game.aquilonia.do("reroll sorcery")
    assert (game.aquilonia.armies, game.aquilonia.sorcery) == ({"Ophir": 1}, 1)


def test_a_reroll_may_be_declined():
    game = invade(Side(sorcery=1), dice=[MISS, MISS, HIT, MISS])
    game.aquilonia.do("done")
    assert (game.aquilonia.armies, game.aquilonia.sorcery) == ({"Ophir": 1}, 1)


@pytest.mark.parametrize("dice", [win(1, 2), loss(1, 2)], ids=["winning", "past hope"])
def test_no_reroll_is_offered_that_could_not_change_who_wins(dice):
    assert invade(Side(sorcery=1), units=1, dice=dice).waiting == ["turan"]


def test_the_attacker_rerolls_first_and_the_defender_has_the_last_word():
    dice = [MISS, MISS, HIT, MISS, HIT, HIT, HIT, HIT]
    game = invade(Side(sorcery=2), Side(forts=["Ophir"], sorcery=1), dice=dice)
    game.aquilonia.do("roll once")
    game.turan.do("roll once")
    game.aquilonia.do("reroll sorcery")
    game.turan.do("reroll sorcery")
    assert (game.aquilonia.armies, game.board.marker("Ophir")) == ({"Ophir": 1}, "fort")


def test_the_bot_rolls_for_a_neutral_province_and_no_rival_is_asked():
    game = invade(Side(), Side(hand=["Master Stroke"], sorcery=3), dice=win(2, 2))
    assert (game.rolls[0].defence.seat, game.waits) == (None, 0)


@pytest.mark.parametrize(
    ("forts", "conan_player", "scores"),
    [
        pytest.param([], 0, (6, 2), id="for his player in attack"),
        pytest.param(["Ophir"], 1, (2, 6), id="for his player in defence"),
        pytest.param([], 1, (2, 6), id="for a neutral province against anyone else"),
        pytest.param(["Ophir"], 2, (2, 2), id="for neither of two other players"),
    ],
)
def test_conan_adds_a_die_and_his_face_counts_twice(forts, conan_player, scores):
    details = {"players": 3, "conan": "Ophir", "conan_player": conan_player, "dice": [CONAN] * 5}
    game = invade(Side(), Side(forts=forts), **details)
    if forts:
        game.aquilonia.do("roll once")
    assert successes(game) == scores


def test_conan_does_nothing_from_next_door():
    assert invade(Side(), conan="Koth", conan_player=0, dice=MISSES).pools == [(2, 2)]


def test_conan_and_raiders_take_part_in_an_intrigue_too():
    side = Side(emissaries={"Koth": 1})
    game = position(side, conan="Koth", raiders={"Koth": 1}, dice=[AXE, AXE, AXE, AXE, CONAN])
    game.aquilonia.do("take intrigue", "intrigue koth")
    assert (successes(game), game.board.raiders) == ((0, 5), {})


@pytest.mark.parametrize(("face", "scores"), [(AXE, (0, 2)), (MISS, (0, 0))])
def test_raiders_make_a_neutral_provinces_axes_succeed_and_one_leaves_after_each_roll(face, scores):
    game = invade(Side(), raiders={"Ophir": 2}, dice=[face] * 4)
    assert (successes(game), game.board.raiders) == (scores, {"Ophir": 1})
    assert "A raider has fought for Ophir, and leaves the map." in game.log


@pytest.mark.parametrize("turan", [Side(forts=["Ophir"]), Side({"Ophir": 2})])
def test_raiders_take_no_part_in_a_siege_or_a_battle(turan):
    game = invade(Side(), turan, raiders={"Ophir": 1}, dice=[AXE] * 4)
    game.aquilonia.do("roll once")
    assert (successes(game), game.board.raiders) == ((0, 0), {"Ophir": 1})
