"""What a game's pictures must offer. Everything outside `renders` asks for them through this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from games.engine import Action, Content, Seat, View, player
from games.engine.views import V
from renders.kit.palette import Colour
from renders.kit.scripts import legible
from renders.picture import Picture
from renders.print.printer import AnyPrinter

C = TypeVar("C", bound=Content)

Names: TypeAlias = Sequence[str] | None
"""The people in the seats, in seat order. Anyone left out is "Player N"."""

Actions: TypeAlias = Sequence[Action[Any, Any]]
Places: TypeAlias = tuple[str, ...]
"""The names of some places on a board, such as provinces, squares or seats."""


class Artist(ABC, Generic[V, C]):
    """Draws from a view alone, so a picture cannot show what its viewer may not know.

    Every method is synchronous, and may be called from several threads at once.
    """

    printer: AnyPrinter | None = None
    """Given one, the game's cards can be printed."""

    @abstractmethod
    def board(self, view: V, names: Names = None) -> Picture:
        """The table as this viewer sees it. Draw a spectator's view to show it in public."""

    def focus(self, view: V, actions: Actions) -> Places:
        """Where a choice among these actions is made. With no places, a panel shows the board."""
        return ()

    def board_part(self, view: V, places: Places, names: Names = None) -> Picture:
        """As much of the board as shows a focus, for reading on a phone."""
        return self.board(view, names)

    def hand(self, view: V, names: Names = None) -> Picture:
        """What the viewer alone holds, which may be nothing. Without secrets, the board."""
        return self.board(view, names)

    def combat(self, view: V, names: Names = None) -> Picture | None:
        """The latest fight with its dice, if there is one to show."""
        return None

    def close_up(self, view: V, place: str, names: Names = None) -> Picture | None:
        """One place on a board too large to read on a phone, if there is such a place."""
        return None

    def seat_colours(self, view: V) -> Sequence[Colour]:
        """By seat, as on the board. Without them, a chart of the match has colours of its own."""
        return ()

    def card(self, content: C, name: str) -> Picture:
        """One card, as printed."""
        raise LookupError(f"There is no card called {name}.")

    def icons(self, content: C) -> set[str]:
        """Every icon that these pictures can ask for, which is what the icon font must hold."""
        return set()


AnyArtist: TypeAlias = Artist[Any, Any]


def roster(names: Names, seats: int) -> list[str]:
    """A name for every seat that can be drawn."""

    def name_of(seat: Seat) -> str:
        given = names[seat] if names and seat < len(names) else ""
        return legible(given) or player(seat)

    return [name_of(seat) for seat in range(seats)]


def nothing_held(view: View) -> str:
    return "Spectators hold no cards." if view.viewer is None else "You hold no cards."
