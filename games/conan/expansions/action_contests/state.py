"""Who takes part in Action Contests, and what is remembered of them."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from games.conan.components.expansion_data import Foe
from games.conan.model.board import Board
from games.conan.model.dice import Edge
from games.conan.model.expansion_hooks import Expansion
from games.conan.model.state import ConanPlay
from games.engine import Seat
from games.engine.wording import series

CONAN = "Conan"


@dataclass(frozen=True, slots=True)
class Party:
    """The characters who attack together, and the player who controls them."""

    seat: Seat
    members: tuple[str, ...]
    dice: int
    edges: tuple[Edge, ...] = ()

    def __str__(self) -> str:
        return series(self.members)


class Bestiary(Expansion):
    """An expansion that puts foes on the map."""

    __slots__ = ()

    def foes(self, board: Board) -> Iterable[Foe]:
        """Those that still stand."""
        raise NotImplementedError

    def remove(self, play: ConanPlay, foe: Foe, party: Party) -> None:
        """Take a beaten foe off the map."""
        raise NotImplementedError

    def protection(self, board: Board, foe: Foe) -> str | None:
        """Why one of its foes cannot be attacked yet."""
        return None

    def hindrances(self, board: Board, foe: Foe, party: Party) -> Iterable[Edge]:
        """What takes dice from one of its foes."""
        return ()

    def loot(self, foe: Foe) -> Iterable[str]:
        """What one of its foes gives up besides its reward."""
        return ()


@dataclass(frozen=True, slots=True)
class Quarry:
    """A foe on the map, with the expansion whose rules it follows."""

    foe: Foe
    bestiary: Bestiary


def quarries(board: Board) -> Iterator[Quarry]:
    for each in board.expansions:
        if isinstance(each, Bestiary):
            yield from (Quarry(foe, each) for foe in each.foes(board))


def foes_in(board: Board, provinces: Container[str]) -> list[str]:
    bestiaries = [each for each in board.expansions if isinstance(each, Bestiary)]
    return [foe.name for it in bestiaries for foe in it.foes(board) if foe.province in provinces]


def find_quarry(board: Board, name: str) -> Quarry | None:
    for each in board.expansions:
        if isinstance(each, Bestiary):
            for foe in each.foes(board):
                if foe.name == name:
                    return Quarry(foe, each)
    return None


def quarry_named(board: Board, name: str) -> Quarry:
    quarry = find_quarry(board, name)
    assert quarry
    return quarry


@dataclass(slots=True)
class ContestRecord(Expansion):
    conan_neutralised: bool = False
    conan_recovering: bool = False
    """Whether he is kept in his province by having stood up at the start of this turn."""
