"""What each piece on the field amounts to, once every nation's modifiers are applied."""

from functools import lru_cache

from games.conquest.cards import Category, Stats
from games.conquest.field import CENTER, PLACES, Square
from games.conquest.model.modifiers import FORT_RESISTANCE, Modifiers, modifiers_of
from games.conquest.model.state import ConquestState, Figure
from games.engine import Seat

_BARE_FORT = Stats(resistance=FORT_RESISTANCE)


class FieldStats:
    """The field at one moment. Each nation's modifiers are added up once, when first needed."""

    __slots__ = ("_modifiers_by_seat", "_state")

    def __init__(self, state: ConquestState) -> None:
        self._state = state
        self._modifiers_by_seat: dict[Seat, Modifiers] = {}

    def modifiers(self, seat: Seat) -> Modifiers:
        if seat not in self._modifiers_by_seat:
            self._modifiers_by_seat[seat] = modifiers_of(self._state, seat)
        return self._modifiers_by_seat[seat]

    def figure(self, square: Square) -> Figure:
        piece, ground = self._state.pieces[square], PLACES[square].nation
        host = None if ground == piece.owner else self.modifiers(ground)
        return _figure(
            square, piece.owner, piece.face, piece.moved, self.modifiers(piece.owner), host
        )


@lru_cache(maxsize=1024)
def _figure(
    square: Square,
    owner: Seat,
    face: str | None,
    moved: int,
    modifiers: Modifiers,
    host: Modifiers | None,
) -> Figure:
    if face is None:
        return Figure(square, owner, "Fort", None, Category.FORTIFICATION, _BARE_FORT)
    stats = modifiers.stats(face, host=host, fielded=True)
    category = modifiers.unit(face).category
    return Figure(square, owner, face, face, category, stats, max(stats.move - moved, 0))


def figure_at(state: ConquestState, square: Square) -> Figure:
    return FieldStats(state).figure(square)


def figures_of(state: ConquestState, seat: Seat) -> list[Figure]:
    """A nation's pieces, in the order of their squares."""
    squares = [square for square, piece in state.pieces.items() if piece.owner == seat]
    return list(map(FieldStats(state).figure, sorted(squares))) if squares else []


def center_of(seat: Seat, resistance: int) -> Figure:
    """A Population Center as a target."""
    return Figure(CENTER, seat, "Center", None, None, Stats(resistance=resistance))
