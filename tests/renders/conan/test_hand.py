import pytest

from renders import ARTISTS
from renders.conan import card, hand
from renders.conan.hand import Pile
from tests.games.conan.position import BOX, Side, position

ARTIST = ARTISTS["conan"]
ONE_OF_EACH_KIND = {type(printed): name for name, printed in BOX.catalogue().items()}.values()


def test_a_hand_counts_copies_and_shows_secret_tokens_to_its_holder_alone():
    game = position(Side(hand=("Tribute", "Tribute", "Rally"), bonus_tokens=("Monster 2",)))
    own = ARTIST.hand(game.aquilonia.view).alt
    assert own == "You hold Rally and Tribute (×2). Face down: Monster 2."
    assert ARTIST.hand(game.turan.view).alt == "You hold no cards."
    assert ARTIST.hand(game.table.view(None)).alt == "Spectators hold no cards."


def test_committing_a_table_card_leaves_its_copy_in_the_hand():
    game = position(Side(hand=("Spymaster", "Rally"), ready=("Spymaster",)))
    game.aquilonia.hand.committed = ("Rally", "Spymaster")
    assert set(hand.piles_in(game.aquilonia.view)) == {
        Pile("Rally", 1, "committed"),
        Pile("Spymaster", 1, "committed"),
        Pile("Spymaster", 1, ""),
    }


@pytest.mark.parametrize("name", ONE_OF_EACH_KIND)
def test_each_kind_of_card_is_drawn_and_its_rules_are_told(name):
    picture, printed = ARTIST.card(BOX, name), BOX.catalogue()[name]
    assert picture.alt.startswith(f"{name}. {printed.type_line}.")
    assert picture.alt.endswith(printed.summary)


def test_every_cards_rules_fit_at_a_size_that_a_phone_can_show():
    for printed in BOX.catalogue().values():
        assert card.rules_of(printed).size >= 20, printed.name


def test_a_card_whose_icon_is_no_longer_shipped_is_drawn_with_a_stand_in():
    tribute = BOX.cards["Tribute"]
    dropped, plain = (tribute.model_copy(update={"icon": icon}) for icon in ("no-such-icon", None))
    assert card.draw(dropped) == card.draw(plain)
