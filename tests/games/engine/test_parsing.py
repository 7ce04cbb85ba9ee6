"""Reading what a person typed, with CONQUEST's verbs for examples."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import IllegalAction
from games.conquest.cards import CardSet
from games.engine.parsing import LONGEST_ACTION
from tests.games.conquest.position import Side, position

quick = settings(derandomize=True, database=None, deadline=None, max_examples=200)

TABLE = position(
    Side({"A1": "fort", "B2": "rifles"}, hand=["gun-turret", "tank", "gunship"], center=4),
    north={"B3": "scout"},
).table
WORDS = ["deploy", "move", "attack", "end", "tank", "gun", "turret", "B2", "b", "1", "to", "center"]


def meaning(text):
    return str(TABLE.check(0, text))


def refusal(text):
    with pytest.raises(IllegalAction) as refused:
        TABLE.check(0, text)
    return refused.value


@pytest.mark.parametrize(
    "text",
    [
        "deploy gun-turret A1",
        "DEPLOY GUN-TURRET a1",
        "  deploy \t Gun   Turret\nA1 ",
        "deploy gunturret A 1",
        "deploy gun_turret, a-1",
        "deploy Gun Turret on A1",
        "deploy\N{NO-BREAK SPACE}gun-turret \N{FULLWIDTH LATIN CAPITAL LETTER A}1",
    ],
)
def test_letter_case_spacing_and_joining_punctuation_do_not_matter(text):
    assert meaning(text) == "deploy gun-turret A1"


@pytest.mark.parametrize("text", ["move B2 to C2", "move FROM B2 TO C2", "move B2 -> C2"])
def test_filler_words_may_stand_before_any_argument(text):
    assert meaning(text) == "move B2 C2"


@pytest.mark.parametrize("text", ["attack B2", "attack"])
def test_last_words_may_be_left_out_where_only_one_action_fits(text):
    assert meaning(text) == "attack B2 B3"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "No action was given."),
        (" , ", "No action was given."),
        ("dance", "There is no action called “dance”."),
        (
            "deploy tank",
            "That needs more words: “deploy <card> <square>”. For <square>: A square, such as B1.",
        ),
        ("deploy tnak A1", "“tnak” is not a card in this game. Did you mean Tank?"),
        ("deploy dragon B1", "“dragon” is not a card in this game."),
        ("deploy tank Z9", "“Z9” is not a square in this game."),
        ("deploy tank B1 at once", "“at once” is more than “deploy <card> <square>” takes."),
        ("end -1", "“-1” is not a number of cards in this game."),
    ],
)
def test_text_that_makes_no_sense_is_told_what_is_wrong(text, reason):
    assert refusal(text).reason == reason


def test_over_long_text_is_refused_and_not_repeated():
    assert meaning("attack".ljust(LONGEST_ACTION)) == "attack B2 B3"
    refused = refusal("deploy tank B1" + "!" * 100_000)
    assert refused.reason == "An action is at most 200 characters long."


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("depoly tank C1", "deploy tank C1"),
        ("deploy tnak D1", "deploy tank D1"),
        ("deploy tank E2", "deploy tank E1"),
        ("ATACK b2 b3", "attack B2 B3"),
        ("xyzzy", None),
    ],
)
def test_a_refusal_offers_the_nearest_legal_action_if_there_is_one(text, nearest):
    assert refusal(text).nearest == nearest


def test_a_refusal_reads_as_its_reason_and_then_its_offer():
    assert str(refusal("attack B2 B4")) == (
        "There is nothing to attack on B4. The nearest legal action is “attack B2 B3”."
    )


@pytest.mark.parametrize(
    ("typed", "name"),
    [("flak gnu", "Flak Gun"), ("flack gun", "Flak Gun"), ("tank huntr", "Tank Hunter")],
)
def test_a_misspelt_name_of_several_words_is_blamed_whole_and_put_right(typed, name):
    duel = position(cards=CardSet.shipped())
    reason = duel.south.refusal(f"deploy {typed} B1")
    assert reason == f"“{typed}” is not a card in this game. Did you mean {name}?"


def test_a_final_verb_alone_is_told_what_its_number_means_and_offered_no_guess():
    assert str(refusal("end")) == (
        "That needs more words: “end <population>”. For <population>: "
        "How many to draw from the Population stack; the rest are Military."
    )


def test_a_guess_that_cannot_be_undone_comes_with_its_meaning():
    label = TABLE.check(0, "end 1").caption(TABLE.view(0)).label
    assert str(refusal("edn 1")).endswith(f"“end 1” ({label}), which cannot be undone.")


@quick
@given(st.text(max_size=30) | st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join))
def test_any_text_is_a_legal_action_or_a_short_refusal(text):
    try:
        assert TABLE.check(0, text) in TABLE.actions(0)
    except IllegalAction as refused:
        assert 0 < len(refused.reason) < 150


def test_a_short_action_that_no_last_word_could_make_legal_gets_the_real_reason():
    assert refusal("deploy gunship").reason == refusal("deploy gunship B1").reason
    duel = position(Side(plots=["assassination"]))
    duel.south.do("end 3")
    assert "Assassination needs" in duel.south.refusal("launch assassination")
