from dataclasses import replace

import pytest

from games.conquest.cards import Advisor, BlackOp, Military, Population
from games.conquest.model.state import Phase
from renders.conquest import appearance, card
from renders.conquest.hand import piles_in, status_of
from renders.kit import icons
from renders.kit.lettering import fitted
from tests.renders.scenes import ARTIST, CARDS, MOBILE, cards_of, difference, held, scene

KINDS = [Population, Advisor, Military, BlackOp]
SOLDIER, PLOT = MOBILE[0], cards_of(BlackOp)[0]


def hand(*cards, **changes):
    return ARTIST.hand(scene(hand=cards, **changes))


@pytest.mark.parametrize("kind", KINDS)
def test_the_wordiest_card_of_each_type_is_drawn_and_described(kind):
    wordiest = max(cards_of(kind), key=lambda each: len("".join(each.text)))
    picture = ARTIST.card(CARDS, wordiest.name)
    assert picture.image.width > 2 * card.CARD.width
    assert all(words in picture.alt for words in (wordiest.name, wordiest.figures, *wordiest.text))


def test_a_card_on_its_own_shows_its_flavour():
    def drawn(flavour):
        entry = SOLDIER.model_copy(update={"flavour": flavour, "abilities": ()})
        return ARTIST.card(CARDS.model_copy(update={"cards": {entry.name: entry}}), entry.name)

    assert difference(drawn("Onward."), drawn("Backward."))
    assert drawn("Onward.").alt.endswith("Onward.")


def test_no_shipped_card_has_its_name_cut_short():
    for name in CARDS.cards:
        assert fitted(name, card.TITLE, card.TITLE_ROOM)[0] == name


@pytest.mark.parametrize("kind", KINDS)
def test_a_card_whose_icon_is_no_longer_shipped_gets_one_for_its_type(kind):
    for each in cards_of(kind):
        assert appearance.icon_of(each) == each.icon
        assert appearance.icon_of(each.model_copy(update={"icon": "retired"})) in icons.shipped()


def test_a_card_from_a_set_with_other_colours_and_icons_can_be_drawn():
    entry = SOLDIER.model_copy(update={"icon": "retired", "colour": "orange"})
    other = CARDS.model_copy(update={"cards": {entry.name: entry}, "source": "another set"})
    assert difference(ARTIST.card(other, entry.name), ARTIST.card(CARDS, entry.name))


def test_a_hand_shows_the_cost_that_its_holder_would_pay():
    assert difference(hand(held(SOLDIER)), hand(replace(held(SOLDIER), cost=19)))


def test_copies_of_a_card_are_drawn_once_and_counted():
    one, twelve = hand(held(SOLDIER)), hand(*[held(SOLDIER)] * 12)
    assert difference(one, twelve)
    assert f"{SOLDIER.name} ×12" in twelve.alt


def test_a_big_hand_grows_both_ways_and_names_every_card():
    cards = MOBILE[:10]
    small, big = hand(*map(held, cards[:3])), hand(*map(held, cards))
    assert big.image.width > small.image.width
    assert big.image.height > small.image.height
    assert all(each.name in big.alt for each in cards)


def test_an_unplayable_card_is_dimmed_and_says_why():
    playable, blocked = hand(held(SOLDIER)), hand(held(SOLDIER, "Need 3 more tax"))
    lightness = [
        each.image.convert("L").resize((1, 1)).getpixel((0, 0)) for each in (playable, blocked)
    ]
    assert lightness[0] > lightness[1]
    assert "need 3 more tax" in blocked.alt


@pytest.mark.parametrize(
    ("phase", "expected"),
    [(Phase.PREP, ["Ready to play", "Ready to launch"]), (Phase.COMBAT, ["", "Ready to launch"])],
)
def test_a_card_in_hand_is_ready_only_in_prep(phase, expected):
    view = scene(hand=(held(PLOT),), plots=(held(PLOT),), phase=phase)
    assert [status_of(view, pile) for pile in piles_in(view)] == expected


def test_an_empty_hand_says_so():
    assert hand().alt == "You hold no cards."
    assert hand(viewer=None).alt == "Spectators hold no cards."
