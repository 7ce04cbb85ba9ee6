import pytest

from renders import ARTISTS
from renders.conan import combat_recap, combat_summary
from tests.games.conan.position import CONAN, HIT, MISS, Side, loss, position, win
from tests.renders.scenes import NAMES, difference

ARTIST = ARTISTS["conan"]


def campaign(dice, units=1, **side):
    """Aquilonia invades Koth, which is rated 3."""
    game = position(Side(armies={"Ophir": units}, forts=("Ophir",), **side), dice=dice)
    game.aquilonia.do("take military", f"attack koth ophir {units}")
    return game


def verdict(game):
    return combat_summary.latest(game.table.view(None)).verdict


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        (win(1, 3), "Aquilonia wins 1–0 and takes the hills"),
        (loss(1, 3), "Koth wins 3–0 and holds out"),
        ([HIT, HIT, MISS, MISS], "Koth wins the 1–1 tie and holds out"),
    ],
)
def test_a_roll_is_shown_with_its_outcome(dice, said):
    assert said in ARTIST.combat(campaign(dice).table.view(None), NAMES).alt


def test_the_roll_stays_in_view_while_a_forced_march_is_offered():
    game = campaign(win(3, 3), units=3)
    assert game.board.contest.forced
    assert verdict(game) == "Aquilonia wins 3–0 and takes the hills"


def test_a_roll_that_may_be_rerolled_is_not_called_won():
    assert verdict(campaign([MISS] * 4, sorcery=1)) == "Koth has the 0–0 tie, before rerolls"


def test_a_contest_is_shown_for_a_round_and_says_when_it_is_old():
    game = campaign(loss(1, 3))
    assert ARTIST.combat(game.table.view(None)).alt.startswith("Campaign in Koth.")
    game.turan.end_turn()
    assert ARTIST.combat(game.table.view(None)).alt.startswith("Earlier: Campaign in Koth.")
    game.aquilonia.end_turn()
    assert ARTIST.combat(game.table.view(None)) is None


def test_an_old_roll_keeps_its_outcome_when_the_army_has_gone():
    game = campaign(win(1, 3))
    game.board.add_units(game.aquilonia.seat, "Koth", -1)
    assert verdict(game) == "Aquilonia wins 1–0 and takes the hills"


def siege(first_roll, losses=0):
    """Five units against a garrison of two and its fort."""
    dice = [*first_roll, *(face for lost in range(losses) for face in loss(5 - lost, 2))]
    sides = Side({"Aquilonia": 5}), Side({"Ophir": 2}, forts=["Ophir"])
    game = position(*sides, dice=dice + win(5 - losses, 2) * 2)
    game.aquilonia.do("take military", "attack ophir aquilonia 5", "roll thrifty")
    return ARTIST.combat(game.table.view(None), NAMES)


def test_a_sieges_earlier_rolls_are_shown_with_their_dice():
    one, other = (siege([face, *[MISS] * 6]) for face in (HIT, CONAN))
    assert "Before that, Siege in Ophir: 1–0, then 5–0." in one.alt
    assert difference(one, other)


def test_the_oldest_rolls_of_a_long_fight_keep_only_their_scores():
    one, same_score, other = (
        siege([*faces, *[MISS] * 5], losses=combat_recap.MOST_WITH_DICE - 1)
        for faces in ([HIT, MISS], [CONAN, MISS], [HIT, HIT])
    )
    assert difference(one, same_score) is None
    assert difference(one, other)


def test_a_contest_yet_to_be_rolled_is_shown_over_those_before_it():
    sides = Side({"Koth": 1}), Side({"Zamora": 1}, hand=["Rally"])
    game = position(*sides, dice=loss(1, 3))
    game.aquilonia.do("take military", "attack koth koth")
    game.turan.do("take military", "attack zamora zamora")
    alt = ARTIST.combat(game.turan.view).alt
    assert alt.startswith("Campaign in Zamora. Before cards")
    assert "Before that, Campaign in Koth: 0–3." in alt


def test_a_contest_yet_to_be_rolled_shows_the_odds_and_not_the_cards_held():
    one, other = (
        ARTIST.combat(campaign([], units=3, hand=(card,)).aquilonia.view, NAMES)
        for card in ("Shield Wall", "Rally")
    )
    assert "Before cards, Aquilonia wins" in one.alt
    assert "Koth has 3 dice" in one.alt
    assert difference(one, other) is None


def test_rolls_with_one_score_and_different_faces_look_different():
    one, other = (
        ARTIST.combat(campaign([face, MISS, MISS, MISS]).table.view(None)) for face in (HIT, CONAN)
    )
    assert difference(one, other)
