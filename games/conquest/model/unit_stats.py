"""What each piece on the field amounts to, once every nation's modifiers are applied."""

from collections.abc import Sequence
from functools import lru_cache

from games.conquest.cards import Category, Stats
from games.conquest.cards.units import Bonus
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
        condition = (piece.moved, piece.pinned, piece.bonus)
        return _figure(
            square, piece.owner, piece.face, condition, self.modifiers(piece.owner), host
        )

    def figures(self) -> dict[Square, Figure]:
        """Every piece, in the order of the squares."""
        return {square: self.figure(square) for square in sorted(self._state.pieces)}


@lru_cache(maxsize=4096)
def _figure(
    square: Square,
    owner: Seat,
    face: str | None,
    condition: tuple[int, bool, Bonus | None],
    modifiers: Modifiers,
    host: Modifiers | None,
) -> Figure:
    if face is None:
        return Figure(square, owner, "Fort", None, Category.FORTIFICATION, _BARE_FORT)
    stats = modifiers.stats(face, host=host, fielded=True)
    moved, pinned, bonus = condition
    if bonus:
        stats = bonus.added_to(stats)
    moves_left = 0 if pinned else max(stats.move - moved, 0)
    category = modifiers.unit(face).category
    return Figure(square, owner, face, face, category, stats, moves_left, pinned, bonus)


def figure_at(state: ConquestState, square: Square) -> Figure:
    return FieldStats(state).figure(square)


def figures_of(state: ConquestState, seat: Seat) -> list[Figure]:
    """A nation's pieces, in the order of their squares."""
    squares = [square for square, piece in state.pieces.items() if piece.owner == seat]
    return list(map(FieldStats(state).figure, sorted(squares))) if squares else []


def center_of(seat: Seat, resistance: int) -> Figure:
    """A Population Center as a target."""
    return Figure(CENTER, seat, "Center", None, None, Stats(resistance=resistance))


def moved(unit: Figure, square: Square, modifiers: Sequence[Modifiers]) -> Figure:
    """A unit as it would be on a square, given each nation's modifiers. A border may change it."""
    ground, stats = PLACES[square].nation, unit.stats
    if ground != PLACES[unit.square].nation:
        host = None if ground == unit.owner else modifiers[ground]
        stats = modifiers[unit.owner].stats(unit.name, host=host, fielded=True)
        stats = unit.bonus.added_to(stats) if unit.bonus else stats
    return Figure(square, unit.owner, unit.name, unit.card, unit.category, stats)
