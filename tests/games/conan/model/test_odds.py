"""The odds that players are shown, against a count of every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from games.conan.model import odds, roll_options
from games.engine.wording import percent
from tests.games.conan.position import HIT, MISS, Side, position

# The successes on the faces Hit, Hit + Conan, Attacker Hit, Shield, Axe and Miss.
ATTACK = (1, 1, 1, 0, 0, 0)
DEFENCE = (1, 1, 0, 0, 0, 0)
ATTACK_WITH_BOTH = (1, 1, 1, 1, 1, 0)
DEFENCE_WITH_CONAN = (1, 2, 0, 0, 0, 0)
DEFENCE_WITH_CONAN_AND_AXES = (1, 2, 0, 0, 1, 0)


@cache
def totals(dice, faces):
    return Counter(map(sum, product(faces, repeat=dice)))


def counted(attack, defence, ours=ATTACK, theirs=DEFENCE, wins_ties=False):
    falls = product(totals(attack, ours).items(), totals(defence, theirs).items())
    wins = sum(m * n for (a, m), (d, n) in falls if a > d or (a == d and wins_ties))
    return Fraction(wins, 6 ** (attack + defence))


def fought_out(units, defences, theirs=DEFENCE):
    """`defences` are the defender's dice now, and after each loss that it survives."""
    if not units or not defences:
        return Fraction(bool(units))
    win = counted(units, defences[0], theirs=theirs)
    after_loss = fought_out(units - 1, defences, theirs)
    return win * fought_out(units, defences[1:], theirs) + (1 - win) * after_loss


@pytest.mark.parametrize("units", [1, 2, 3, 4, 5])
def test_each_campaigns_label_has_its_chance(units):
    game = position(Side({"Aquilonia": 5}))
    game.aquilonia.do("take military")
    for province in ("Ophir", "Argos", "Nemedia"):
        chance = percent(float(counted(units, game.board[province].rating)))
        assert game.aquilonia.caption(f"attack {province} aquilonia {units}").label.endswith(
            f"({chance})"
        )


def test_conan_raiders_an_artifact_and_cards_are_all_counted():
    side = Side(artifacts=["Sword of Atlantis"])
    board = position(side, conan="Ophir", raiders={"Ophir": 1}).board
    cards = ["Master Stroke", "Seasoned General"]
    chance = roll_options.chance_with(board, odds.assault(board, 0, "Ophir", 2), 0, cards)
    expected = counted(3, 3, ATTACK_WITH_BOTH, DEFENCE_WITH_CONAN_AND_AXES, wins_ties=True)
    assert chance == pytest.approx(expected)


def test_an_attack_shows_its_odds_with_and_without_the_players_cards():
    game = position(Side({"Aquilonia": 4}, hand=["Master Stroke"]))
    game.aquilonia.do("take military")
    plain, best = (percent(float(counted(4, 2, ours))) for ours in (ATTACK, ATTACK_WITH_BOTH))
    detail = game.aquilonia.caption("attack ophir aquilonia 4").detail
    assert detail == f"{plain} to win the roll, {best} with your cards; plains, step 1 of 2."


def test_an_emissary_is_promised_the_odds_that_it_finds_on_arrival():
    game = position(Side(emissaries={"Ophir": 1, "Argos": 1}))
    game.aquilonia.do("take intrigue")
    chance = percent(float(counted(2, 3)))
    assert game.aquilonia.caption("send ophir koth").detail.endswith(f"{chance} to win there")
    game.aquilonia.do("send ophir koth")
    assert game.aquilonia.caption("intrigue koth").label == f"Ally with Koth ({chance})"


@pytest.mark.parametrize(
    ("turan", "defences"),
    [
        (Side(towers=["Ophir"]), (2,)),
        (Side({"Ophir": 3}, forts=["Ophir"]), (3, 2, 2, 2)),
        (Side({"Ophir": 3}, cities=["Ophir"]), (4, 3, 3, 3, 2)),
        (Side({"Ophir": 3}), (3, 2, 1)),
    ],
    ids=["tower", "fort", "city", "battle"],
)
@pytest.mark.parametrize("conan", [False, True], ids=["alone", "with Conan"])
def test_the_odds_of_a_whole_fight_follow_each_loss(turan, defences, conan):
    board = position(turan=turan, conan="Ophir" if conan else "Koth", conan_player="turan").board
    faces = DEFENCE_WITH_CONAN if conan else DEFENCE
    expected = fought_out(4, tuple(dice + conan for dice in defences), faces)
    assert odds.fight_chance(board, odds.assault(board, 0, "Ophir", 4)) == pytest.approx(expected)


def test_a_defender_is_shown_their_own_chance_in_the_roll_and_in_the_fight():
    game = position(Side({"Aquilonia": 2}), Side({"Ophir": 1}, forts=["Ophir"], sorcery=1))
    game.aquilonia.do("take military", "attack ophir aquilonia 2", "roll once")
    roll, whole = (percent(float(1 - it)) for it in (counted(2, 2), fought_out(2, (2, 2))))
    detail = game.turan.caption("roll thrifty").detail
    assert detail == f"{roll} this roll, {whole} to the end. Plays no card."


def test_a_forced_march_is_reckoned_without_the_unit_that_it_costs():
    game = position(Side({"Aquilonia": 3}), dice=[HIT, HIT, HIT, MISS, MISS])
    game.aquilonia.do("take military", "attack ophir aquilonia 3")
    assert game.aquilonia.caption("roll once").label.endswith(percent(float(counted(2, 2))))


def test_a_reroll_is_reckoned_against_the_dice_that_stand():
    game = position(Side({"Aquilonia": 3}, sorcery=1), dice=[MISS, MISS, MISS, HIT, MISS])
    game.aquilonia.do("take military", "attack ophir aquilonia 3")
    chance = sum(ways for total, ways in totals(3, ATTACK).items() if total > 1) / 6**3
    assert game.aquilonia.caption("reroll").label == f"Reroll with sorcery: {percent(chance)}"


def test_a_fights_forecast_counts_a_card_that_would_save_a_unit():
    game = position(Side({"Aquilonia": 2}, hand=["Rally"]), Side(forts=["Ophir"]))
    game.aquilonia.do("take military", "attack ophir aquilonia 2", "commit rally")
    walls = [game.board["Ophir"].rating]
    first = counted(2, walls[0])
    expected = first + (1 - first) * fought_out(2, walls)
    assert f"{percent(float(expected))} to the end" in game.aquilonia.caption("roll once").detail
