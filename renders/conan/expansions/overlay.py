"""The points at which an expansion's drawing plugs in. The base drawing knows no more."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from games.conan.model.board import Board
from games.conan.model.dice import Roll, Throw
from games.conan.model.expansion_hooks import Expansion
from games.engine import Seat
from renders.conan.pieces.figures import Figure
from renders.conan.pieces.medals import Medal

RecordT = TypeVar("RecordT", bound=Expansion)


class Named(NamedTuple):
    """A figure, with the words that go beside it."""

    figure: Figure
    name: str
    detail: str = ""


@dataclass(frozen=True)
class Overlay(Generic[RecordT]):
    """What one expansion adds to the pictures of one position. By default, nothing."""

    icons: ClassVar[tuple[str, ...]]
    """Every icon that it can ask for."""

    record: RecordT
    board: Board

    def in_focus(self, verbs: Collection[str]) -> Iterable[str]:
        """Where its figures stand, if a decision among these verbs is about them."""
        return ()

    # In a province

    def conan(self, medal: Medal) -> Medal:
        """Conan's medal, with whatever has happened to him."""
        return medal

    def upper_row(self, province: str) -> Iterable[Figure]:
        """For the row above the name."""
        return ()

    def building_row(self, province: str) -> Iterable[Figure]:
        """For a row under a home's name, where other provinces have their track."""
        return ()

    def forces(self, province: str) -> Iterable[Figure]:
        """To stand among the armies."""
        return ()

    def notes(self, province: str) -> Iterable[Named]:
        """A line each under the province's close-up."""
        return ()

    # Under the map

    def legend(self) -> Iterable[Named]:
        return ()

    def assets(self, seat: Seat) -> Iterable[Named]:
        """To go with Conan and the artifacts on a kingdom's panel."""
        return ()

    def panel_row(self, seat: Seat) -> Iterable[Figure]:
        """A row of its own on the panels. It has one for every kingdom or for none."""
        return ()

    def whereabouts(self) -> Iterable[str]:
        """A few words each, for the map's alt text, on what the standings leave out."""
        return ()

    # In a contest

    def portraits(self, side: Throw) -> Iterable[Figure]:
        """Those of its figures that roll these dice."""
        return ()

    def verdict(self, roll: Roll, score: str) -> str | None:
        """The outcome of a kind of contest that is its own."""
        return None
