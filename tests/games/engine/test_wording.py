"""The small pieces of English that every game shares."""

import pytest

from games.engine import player
from games.engine.state import with_names
from games.engine.wording import closest, count, lookup, percent, quoted, series, slug

NAMES = ["Gun Turret", "St. Elmo's Fire", "Tank"]


def test_a_count_agrees_with_its_noun():
    assert [count(number, "card") for number in range(3)] == ["0 cards", "1 card", "2 cards"]
    assert [count(number, "die", "dice") for number in (1, 2)] == ["1 die", "2 dice"]


@pytest.mark.parametrize(
    ("items", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")]
)
def test_a_series_has_commas_and_then_a_joiner(items, text):
    assert series(iter(items)) == text


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.0001, "<1%"), (0.01, "1%"), (0.456, "46%"), (0.9999, ">99%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert percent(chance) == text


def test_a_quotation_is_one_line_and_cut_short():
    assert quoted(" two\n lines ") == "“two lines”"
    assert quoted("x" * 41) == f"“{'x' * 40}…”"


def test_a_slug_is_one_word_that_finds_its_name_again():
    assert [slug(name) for name in NAMES] == ["gun-turret", "st-elmos-fire", "tank"]
    assert [lookup(slug(name), NAMES) for name in NAMES] == NAMES


def test_a_lookup_forgives_spacing_and_curly_apostrophes_but_not_spelling():
    assert lookup("ST ELMO’S  FIRE", NAMES) == "St. Elmo's Fire"
    assert lookup("gun turet", NAMES) is None


def test_a_minus_sign_or_decimal_point_is_not_mere_punctuation():
    assert lookup("-1", ["1"]) is lookup("1.5", ["15"]) is None


def test_the_closest_name_is_offered_only_if_it_is_near():
    assert closest("gun turet", NAMES) == "Gun Turret"
    assert closest("submarine", NAMES) is None


def test_people_take_the_place_of_their_seats():
    sentence = f"{player(0)} invades {player(1)}'s land, and {player(2)} looks on."
    assert with_names(sentence, ["Ana", "Bo"]) == "Ana invades Bo's land, and Player 3 looks on."


def test_a_name_is_never_read_as_a_seat_or_a_pattern():
    assert with_names("Player 1 v Player 2", ["Player 2", r"\g<0>"]) == r"Player 2 v \g<0>"
