"""What CONQUEST's actions have in common: their base class and the words they take."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

from games.conquest.cards import Stack
from games.conquest.field import CENTER, MOST_NATIONS, PLACES, Square, territory
from games.conquest.model.state import ConquestState, Phase
from games.conquest.view import ConquestView
from games.engine import Action, Argument, Caption, Seat, player
from games.engine.state import seat_tag
from games.engine.wording import series, slug

HAND_SIZE = 6
SEATS_BY_TAG = {seat_tag(seat): seat for seat in range(MOST_NATIONS)}


class Verb(Action[ConquestState, ConquestView]):
    __slots__ = ()

    phase: ClassVar[Phase] = Phase.PREP
    """Taking an action of a later phase closes the earlier ones."""


def _card(help_text: str) -> Argument:
    return Argument(
        "card",
        help_text,
        values=lambda state: state.cards.cards,
        spell=slug,
        caption=lambda view, name: Caption(name, view.summary_of(name)),
    )


def _squares(state: ConquestState) -> list[Square]:
    return [square for seat in state.order for square in territory(seat)]


def _targets(state: ConquestState) -> Iterable[str]:
    return [*_squares(state), CENTER]


def _piece_caption(view: ConquestView, square: Square) -> Caption:
    figure = view.figures.get(square)
    return Caption(str(figure), str(figure.stats).capitalize()) if figure else Caption(square)


def _objects(state: ConquestState) -> Iterable[str]:
    stacks = (stack.value for stack in Stack)
    return [*_targets(state), *stacks, *map(seat_tag, state.order), *state.cards.cards]


def _spell_object(word: str) -> str:
    return word if word in PLACES or word in SEATS_BY_TAG else slug(word)


HandCard = Annotated[str, _card("A card in your hand")]
CenterCard = Annotated[str, _card("A card in your Population Center")]
CabinetCard = Annotated[str, _card("An Advisor in your Cabinet")]
PlotCard = Annotated[str, _card("One of your face-down Black Ops")]
RecoveryCard = Annotated[str, _card("A card in your Recovery")]
PowerCard = Annotated[str, _card("A card of yours in play that has a power")]
PowerTarget = Annotated[
    str,
    Argument(
        "target",
        "A square, a card, a stack, a player or center, as the power needs",
        _objects,
        spell=_spell_object,
        caption=_piece_caption,
    ),
]
AnySquare = Annotated[Square, Argument("square", "A square, such as B1", _squares)]
UnitSquare = Annotated[
    Square, Argument("square", "The square of your unit", _squares, caption=_piece_caption)
]
Target = Annotated[
    str, Argument("target", "An enemy's square, or center", _targets, caption=_piece_caption)
]
Victim = Annotated[
    Seat,
    Argument(
        "player",
        "An opponent, such as P2",
        values=lambda state: state.order,
        spell=seat_tag,
        caption=lambda _view, seat: Caption(player(seat)),
    ),
]
Split = Annotated[
    int,
    Argument(
        "number of cards",
        "How many to draw from the Population stack; the rest are Military",
        values=lambda _state: range(HAND_SIZE + 1),
    ),
]


def not_in_hand(state: ConquestState, seat: Seat, name: str) -> str | None:
    return None if name in state.nations[seat].hand else f"You do not hold {name}."


def taken(state: ConquestState, seat: Seat, square: Square) -> str | None:
    piece = state.pieces.get(square)
    if piece is None:
        return None
    whose = "your" if piece.owner == seat else f"{player(piece.owner)}'s"
    return f"{square} is taken by {whose} {piece.name}."


def not_your_piece(state: ConquestState, seat: Seat, square: Square) -> str | None:
    piece = state.pieces.get(square)
    if piece is None:
        return f"There is nothing on {square}."
    if piece.owner != seat:
        return f"{piece.name} {square} belongs to {player(piece.owner)}."
    return None


def unseating(advisors: Sequence[str]) -> str:
    """The end of a label, for a choice that costs Advisors their votes."""
    return f", unseating {series(advisors)}" if advisors else ""
