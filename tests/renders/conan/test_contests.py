import pytest

from renders import ARTISTS
from renders.conan import showdown
from tests.games.conan.position import CONAN, HIT, MISS, Side, loss, position, win
from tests.renders.scenes import NAMES, difference

ARTIST = ARTISTS["conan"]


def campaign(dice, units=1, **side):
    """Aquilonia invades Koth, which is rated 3."""
    game = position(Side(armies={"Ophir": units}, forts=("Ophir",), **side), dice=dice)
    game.aquilonia.do("take military", f"attack koth ophir {units}")
    return game


def verdict(game):
    return showdown.latest(game.table.view(None)).verdict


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


def test_a_contest_is_forgotten_once_the_next_player_takes_a_die():
    game = campaign(loss(1, 3))
    assert ARTIST.combat(game.table.view(None))
    game.turan.do("take intrigue")
    assert ARTIST.combat(game.table.view(None)) is None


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
