"""What each piece on the field amounts to, once every doctrine has been applied."""

from functools import lru_cache

from games.conquest.cards import Category, Stats
from games.conquest.field import CENTER, PLACES, Square
from games.conquest.model.modifiers import FORT_RESISTANCE, Modifiers, doctrine_of
from games.conquest.model.state import ConquestState, Figure
from games.engine import Seat

_BARE_FORT = Stats(resistance=FORT_RESISTANCE)


class Survey:
    """The field at one moment. Each nation's doctrine is added up once, when it is first needed."""

    __slots__ = ("_doctrines", "_state")

    def __init__(self, state: ConquestState) -> None:
        self._state = state
        self._doctrines: dict[Seat, Modifiers] = {}

    def doctrine(self, seat: Seat) -> Modifiers:
        if seat not in self._doctrines:
            self._doctrines[seat] = doctrine_of(self._state, seat)
        return self._doctrines[seat]

    def figure(self, square: Square) -> Figure:
        piece, ground = self._state.pieces[square], PLACES[square].nation
        host = None if ground == piece.owner else self.doctrine(ground)
        return _figure(
            square, piece.owner, piece.face, piece.moved, self.doctrine(piece.owner), host
        )


@lru_cache(maxsize=1024)
def _figure(
    square: Square,
    owner: Seat,
    face: str | None,
    moved: int,
    doctrine: Modifiers,
    host: Modifiers | None,
) -> Figure:
    if face is None:
        return Figure(square, owner, "Fort", None, Category.FORTIFICATION, _BARE_FORT)
    stats = doctrine.stats(face, host=host, fielded=True)
    category = doctrine.unit(face).category
    return Figure(square, owner, face, face, category, stats, max(stats.move - moved, 0))


def figure_at(state: ConquestState, square: Square) -> Figure:
    return Survey(state).figure(square)


def figures_of(state: ConquestState, seat: Seat) -> list[Figure]:
    """A nation's pieces, in the order of their squares."""
    squares = [square for square, piece in state.pieces.items() if piece.owner == seat]
    return list(map(Survey(state).figure, sorted(squares))) if squares else []


def center_of(seat: Seat, resistance: int) -> Figure:
    """A Population Center as a target."""
    return Figure(CENTER, seat, "Center", None, None, Stats(resistance=resistance))
