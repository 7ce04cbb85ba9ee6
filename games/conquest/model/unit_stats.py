"""What each piece on the field amounts to, once every nation's modifiers are applied."""

from collections.abc import Sequence
from functools import lru_cache

from games.conquest.cards import Category, Stats
from games.conquest.cards.units import Bonus
from games.conquest.field import CENTER, GROUND, Square
from games.conquest.model.modifiers import (
    FORT_RESISTANCE,
    Hindrances,
    Modifiers,
    UnitModifiers,
    modifiers_from,
    modifiers_of,
)
from games.conquest.model.state import ConquestState, Figure
from games.engine import Seat

_BARE_FORT = Stats(resistance=FORT_RESISTANCE)


class FieldStats:
    """The field at one moment, with each nation's modifiers added up once."""

    __slots__ = ("_figures", "_state", "modifiers")

    def __init__(self, state: ConquestState) -> None:
        self._state = state
        self._figures: dict[Square, Figure] | None = None
        in_play: list[list[str | None]] = []
        for nation in state.nations:
            in_play.append([*nation.center, *nation.cabinet])
        for piece in state.pieces.values():
            in_play[piece.owner].append(piece.turret if piece.fort else piece.card)
        self.modifiers = [
            modifiers_from(state.cards, nation.theme, in_play[seat])
            for seat, nation in enumerate(state.nations)
        ]

    def figures(self) -> dict[Square, Figure]:
        """Every piece, in the order of the squares."""
        if self._figures is None:
            pieces, modifiers = self._state.pieces, self.modifiers
            self._figures = figures = {}
            for square in sorted(pieces):
                piece, ground = pieces[square], GROUND[square]
                owner, face = piece.owner, piece.turret if piece.fort else piece.card
                abroad = None if ground == owner else modifiers[ground].units.hindrances
                condition = (piece.moved, piece.pinned, piece.bonus)
                units = modifiers[owner].units
                figures[square] = _figure(square, owner, face, condition, units, abroad)
        return self._figures


@lru_cache(maxsize=8192)
def _figure(
    square: Square,
    owner: Seat,
    face: str | None,
    condition: tuple[int, bool, Bonus | None],
    modifiers: UnitModifiers,
    abroad: Hindrances | None,
) -> Figure:
    if face is None:
        return Figure(square, owner, "Fort", None, Category.FORTIFICATION, _BARE_FORT)
    stats = modifiers.stats(face, abroad, fielded=True)
    moved, pinned, bonus = condition
    if bonus:
        stats = bonus.added_to(stats)
    moves_left = 0 if pinned else max(stats.move - moved, 0)
    category = modifiers.unit(face).category
    return Figure(square, owner, face, face, category, stats, moves_left, pinned, bonus)


def figure_at(state: ConquestState, square: Square) -> Figure:
    piece, ground = state.pieces[square], GROUND[square]
    abroad = None if ground == piece.owner else modifiers_of(state, ground).units.hindrances
    condition = (piece.moved, piece.pinned, piece.bonus)
    units = modifiers_of(state, piece.owner).units
    return _figure(square, piece.owner, piece.face, condition, units, abroad)


def figures_of(state: ConquestState, seat: Seat) -> list[Figure]:
    """A nation's pieces, in the order of their squares."""
    return [each for each in FieldStats(state).figures().values() if each.owner == seat]


@lru_cache(maxsize=64)
def center_of(seat: Seat, resistance: int) -> Figure:
    """A Population Center as a target."""
    return Figure(CENTER, seat, "Center", None, None, Stats(resistance=resistance))


def moved(unit: Figure, square: Square, modifiers: Sequence[Modifiers]) -> Figure:
    """A unit as it would be on a square, given each nation's modifiers. A border may change it."""
    ground = GROUND[square]
    abroad = None if ground == unit.owner else modifiers[ground].units.hindrances
    condition = (0, False, unit.bonus)
    return _figure(square, unit.owner, unit.card, condition, modifiers[unit.owner].units, abroad)
