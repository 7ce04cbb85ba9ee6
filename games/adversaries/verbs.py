"""What the game's actions have in common: their base class and the words they take."""

from typing import Annotated

from games.adversaries.cards import Currency, Slot
from games.adversaries.cards.minions import SLOT_CHOICES, slots_as_typed, slots_in_words
from games.adversaries.model.board import Place
from games.adversaries.model.state import AdversariesState
from games.adversaries.view import AdversariesView
from games.engine import Action, Argument, Caption, Seat
from games.engine.state import seat_tag
from games.engine.wording import slug


class Verb(Action[AdversariesState, AdversariesView]):
    __slots__ = ()


def _places(state: AdversariesState) -> list[Place]:
    return [*state.board.sites, *state.board.minions, *map(seat_tag, state.order)]


def _place_caption(view: AdversariesView, place: Place) -> Caption:
    name = view.board.name(place)
    return Caption(name[0].upper() + name[1:], view.facts_of(place))


def _card_caption(view: AdversariesView, name: str) -> Caption:
    return Caption(name, view.cards[name].summary)


def _donor_caption(view: AdversariesView, donor: str) -> Caption:
    minion = view.board.minions.get(donor)
    label = f"{minion}, from the field" if minion else f"{donor}, from your hand"
    return Caption(label, view.cards.minion(minion.card if minion else donor).anatomy)


def _card(help_text: str) -> Argument:
    return Argument("card", help_text, lambda state: state.cards.cards, slug, _card_caption)


def _place(noun: str, help_text: str) -> Argument:
    return Argument(noun, help_text, _places, caption=_place_caption)


HandCard = Annotated[str, _card("A card in your hand")]
ReserveCard = Annotated[str, _card("One of the Resources that you have yet to buy")]
OwnMinion = Annotated[Place, _place("minion", "One of your minions, such as M1")]
EnemyMinion = Annotated[Place, _place("minion", "An enemy minion, such as M2")]
CardTarget = Annotated[Place, _place("target", "A minion or a Keystone, such as M1 or K2")]
AttackTarget = Annotated[
    Place, _place("target", "A Keystone, an enemy minion or an opponent: K1, M2 or P2")
]
Donor = Annotated[
    str,
    Argument(
        "card or minion",
        "The minion that gives its parts: a card in your hand, or one in play such as M1",
        values=lambda state: [*state.board.minions, *state.cards.cards],
        spell=lambda donor: donor if donor[0] == "M" and donor[1:].isdigit() else slug(donor),
        caption=_donor_caption,
    ),
]
Parts = Annotated[
    tuple[Slot, ...],
    Argument(
        "choice of parts",
        "head, left, right, arms or legs, or several from the top down: head-arms",
        values=lambda _state: SLOT_CHOICES,
        spell=slots_as_typed,
        caption=lambda _view, slots: Caption(slots_in_words(slots).capitalize()),
    ),
]
AnyCurrency = Annotated[
    Currency,
    Argument(
        "currency",
        "A currency, such as gold",
        values=lambda _state: Currency,
        caption=lambda _view, currency: Caption(currency.label),
    ),
]


def not_in_hand(state: AdversariesState, seat: Seat, name: str) -> str | None:
    return None if name in state.piles[seat].hand else f"You do not hold {name}."


def not_your_minion(state: AdversariesState, seat: Seat, place: Place) -> str | None:
    if place in state.board.minions and state.board.side(place) == seat:
        return None
    return f"{place} is not one of your minions."


def out_of_plays(state: AdversariesState) -> str | None:
    most = state.cards.edition.most_plays
    if state.turn.plays < most:
        return None
    return f"You have played cards and fused {most} times in this turn, which is the most."
