"""What the actions have in common: their base class and the words they take."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar, Self, TypeAlias

from games.conan.model.board import Board
from games.conan.model.state import ConanPlay, ConanState
from games.conan.view import ConanView
from games.conan.view.text import control
from games.engine import Action, Argument, Caption, Prominence, Seat
from games.engine.wording import count, slug


class Verb(Action[ConanState, ConanView]):
    __slots__ = ()

    settles: ClassVar[bool] = True
    """Whether it is the whole answer to a question, and not one part of it."""
    expansion: ClassVar[str | None] = None
    """The option that it needs, if it is not the base game's."""

    @classmethod
    def switched_off(cls) -> str:
        """The refusal in a match without its expansion."""
        return f"The {cls.expansion} option is off in this match."


Answer: TypeAlias = Callable[[ConanView, Sequence[Verb]], Verb]
"""How a standing order picks among the legal actions."""


@dataclass(frozen=True, slots=True)
class Done(Verb):
    """Finish what you are doing, or decline what is offered."""

    verb = "done"
    title = "Done"
    prominence = Prominence.CLOSING

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        done = cls.of()
        return iter(() if done.objection(state, seat) else (done,))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        if board.contest and not board.contest.forced and not board.contest.roll:
            return "The contest has begun, so you must roll."
        if (removal := board.turn.removal) and removal.needed_in:
            return f"No {removal.piece} is in reserve, so you must take one from the map."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        """The step that asked knows what follows."""

    def caption(self, view: ConanView) -> Caption:
        board = view.board
        if board.sitting:
            return Caption("Seal my decrees", "They take effect when everyone has finished.")
        if board.pretender is not None:
            return Caption("Do not crown him")
        if board.contest:
            return Caption("Let the roll stand" if board.contest.roll else "Halt and end my turn")
        return Caption("Remove no more" if board.turn.removal else "End my turn")


def province_caption(view: ConanView, name: str) -> Caption:
    board = view.board
    facts = [control(board, name)]
    if rating := board[name].rating:
        facts.append(f"rating {rating}")
    if units := view.own.armies.get(name):
        facts.append(f"you have {count(units, 'unit')}")
    return Caption(name, ", ".join(facts))


def province_argument(help_text: str) -> Argument:
    return Argument(
        "province", help_text, lambda state: state.board.box.provinces, slug, province_caption
    )


def card_argument(help_text: str) -> Argument:
    return Argument(
        "card",
        help_text,
        values=lambda state: [*state.board.box.cards, *state.board.box.strategy],
        spell=slug,
        caption=lambda view, name: Caption(name, view.summary_of(name)),
    )


def choice_argument(noun: str, help_text: str, words: Iterable[StrEnum]) -> Argument:
    meanings = tuple(words)
    return Argument(
        noun,
        help_text,
        values=lambda _state: meanings,
        caption=lambda _view, word: Caption(word.replace("-", " ").capitalize()),
    )


Where = Annotated[str, province_argument("A province")]
Origin = Annotated[str, province_argument("The province to leave")]
Destination = Annotated[str, province_argument("The province to go to")]
HandCard = Annotated[str, card_argument("One of your cards")]
Units = Annotated[
    int,
    Argument(
        "number of units",
        "How many units",
        values=lambda state: range(1, state.board.box.limits.army + 1),
        caption=lambda _view, units: Caption(count(units, "unit")),
    ),
]


def not_held(state: ConanState, seat: Seat, name: str) -> str | None:
    return None if name in state.hands[seat].cards else f"You do not hold {name}."


def not_friendly(board: Board, seat: Seat, province: str) -> str | None:
    if board.holder(province) == seat:
        return None
    return f"{province} is not friendly to you: it is {control(board, province)}."


def not_adjacent(board: Board, origin: str, destination: str) -> str | None:
    if destination in board[origin].adjacent:
        return None
    return f"{origin} does not border {destination}."


def not_contestable(board: Board, seat: Seat, province: str) -> str | None:
    """Why nothing can be won in a province, by arms or by an emissary."""
    if board.holder(province) == seat:
        return f"{province} is already yours."
    if not board.in_play(province):
        return f"{province} is in the {board[province].region} region, which is out of play."
    if province in board.box.homes:
        return f"{province} is a rival's home, where nothing can be won."
    return None


def no_room(board: Board, seat: Seat, province: str, units: int) -> str | None:
    if units <= board.room(seat, province):
        return None
    present = board.units(seat, province)
    return f"An army holds {board.box.limits.army} units, and you have {present} in {province}."
