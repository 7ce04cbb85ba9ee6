"""What a game declares so that its cards can be printed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from games.engine import Content
from games.engine.decks import Copies
from renders.kit.canvas import Canvas
from renders.print.card_frame import Stock
from renders.print.mat import Mat

C = TypeVar("C", bound=Content)


class Side(NamedTuple):
    """One side of something the size of a card. Equal sides are drawn and stored once."""

    kind: str
    """A game's own word, such as "card", "back" or "theme"."""
    name: str = ""


class PrintedCard(NamedTuple):
    front: Side
    back: Side


class Printer(ABC, Generic[C]):
    mat: Mat
    needs: str
    """A sentence on what players must bring themselves, such as dice."""

    @abstractmethod
    def contents(self, cards: C, copies: Copies) -> Iterator[PrintedCard]:
        """Every copy of these cards, and then whatever else it takes to play them."""

    @abstractmethod
    def draw(self, canvas: Canvas, cards: C, side: Side, stock: Stock) -> None:
        """Fill `card_frame.INSIDE`."""


AnyPrinter: TypeAlias = Printer[Any]
