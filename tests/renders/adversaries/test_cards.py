import pytest

from games.adversaries.cards import Adversary, MinionCard
from renders.adversaries import appearance, card
from renders.adversaries.card_notes import notes_on
from renders.kit import icons
from renders.kit.lettering import fitted
from tests.games.adversaries.position import Side, Stone, position
from tests.renders.adversaries.tables import ARTIST, CARDS, NAMES, cards_of

ONE_OF_EACH = {each.type: each for each in CARDS.cards.values()}
ONE_OF_EACH["token"] = next(each for each in cards_of(MinionCard) if each.token)


@pytest.mark.parametrize("printed", ONE_OF_EACH.values(), ids=ONE_OF_EACH)
def test_every_type_of_card_is_drawn_large_and_described(printed):
    picture = ARTIST.card(CARDS, printed.name)
    assert picture.image.width > 2 * card.CARD.width
    assert all(words in picture.alt for words in (printed.name, printed.type_line, *printed.text))


def test_every_card_has_room_for_its_name_and_its_text():
    for printed in CARDS.cards.values():
        assert fitted(printed.name, card.TITLE, card.room_on(printed))[0] == printed.name
        assert card.rules_of(printed).size >= 17, printed.name


def test_every_leader_has_room_for_its_whole_type():
    assert all(card.rank_of(each)[0] == each.type_line.upper() for each in cards_of(Adversary))


def test_a_card_of_two_evils_shows_the_colour_of_its_second():
    casino = CARDS["Rigged Casino"]
    colours = [
        {rgb for _many, rgb in card.draw(each).getcolors(1 << 16)}
        for each in (casino, casino.model_copy(update={"aspects": casino.aspects[:1]}))
    ]
    assert any(blue > red + 80 for red, _green, blue, *_ in colours[0] - colours[1])


def test_a_card_whose_icon_is_no_longer_shipped_gets_a_stand_in():
    for printed in ONE_OF_EACH.values():
        assert appearance.icon_of(printed.model_copy(update={"icon": "gone"})) in icons.shipped()


@pytest.mark.parametrize(
    ("side", "expected"),
    [
        (Side(["rat"], ["wolf"], purse=2), ["Ready to play", "Fuse head, arm or legs"]),
        (Side(["rat"], ["orc"], purse=1), ["Need 1 more Blood and 1 more currency", "Fuse legs"]),
        (Side(["rat"], ["wolf"]), ["Need 2 more currency", "Cannot afford a part"]),
        (Side([], ["wolf"], purse=2), ["Ready to play", "Nothing to fuse onto"]),
        (Side(["rat", "orc"], ["sword"], purse=2), ["Play on M1 or M2"]),
        (Side(["rat"] * 4, ["sword"], purse=2), ["Play on one of 4 targets"]),
        (Side([], ["wall"], purse=2), ["No Lair to enhance"]),
    ],
)
def test_a_hand_says_what_can_be_remove_a_card(side, expected):
    view = position(side).south.view
    assert [note.words for note in notes_on(view, view.hand[0])] == expected


def test_out_of_turn_a_card_is_only_affordable():
    duel = position(north=Side([], ["wall"], purse=2), keystones={"K1": Stone(holder="north")})
    assert "Wall (cost 2; affordable)" in ARTIST.hand(duel.north.view).alt


def test_a_card_that_cannot_be_played_is_dimmed():
    rich, poor = (
        ARTIST.hand(position(Side(hand=["study"], purse=purse)).south.view).image.convert("L")
        for purse in (2, 1)
    )
    assert sum(poor.histogram()[200:]) < sum(rich.histogram()[200:]) / 2


def test_copies_are_drawn_once_and_counted():
    one, many = (ARTIST.hand(position(Side(hand=["rat"] * n)).south.view) for n in (1, 12))
    assert one.image.size == many.image.size
    assert one.image != many.image
    assert "Rat ×12" in many.alt


def test_an_empty_hand_still_offers_its_resources():
    bare, stocked = (
        ARTIST.hand(position(Side(reserve=reserve)).south.view, NAMES) for reserve in ([], ["pit"])
    )
    assert stocked.image.height > bare.image.height
    assert stocked.alt.endswith("You hold no cards. Resources to buy: Pit.")


def test_a_spectator_holds_nothing():
    assert ARTIST.hand(position(Side(hand=["rat"])).view).alt == "Spectators hold no cards."
