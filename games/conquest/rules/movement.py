"""Moving: orthogonal steps, through your own cards and, for infiltrators, an enemy's."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Self, TypeAlias

from games.conquest import events
from games.conquest.cards import Keyword
from games.conquest.field import NEIGHBOURS, PLACES, RANKS, Rank, Square, territory
from games.conquest.model.state import ConquestPlay, ConquestState, Figure, Phase
from games.conquest.model.unit_stats import figure_at, figures_of
from games.conquest.rules.costs import Budget, BudgetedVerb
from games.conquest.verbs import AnySquare, UnitSquare, not_your_piece, taken
from games.conquest.view import ConquestView
from games.engine import Caption, Seat, player
from games.engine.wording import count

Paths: TypeAlias = Mapping[Square, tuple[Square, ...]]


@cache
def _ground(*nations: Seat) -> frozenset[Square]:
    return frozenset(square for nation in nations for square in territory(nation))


def _passable(state: ConquestState, seat: Seat, infiltrates: bool) -> frozenset[Square]:
    """The squares that a nation's unit may step on."""
    ground = _ground(seat) if state.borders_closed else _ground(*state.playing)
    if infiltrates:
        return ground
    return ground.difference([each for each, piece in state.pieces.items() if piece.owner != seat])


def _ways(state: ConquestState, unit: Figure, steps: int) -> Paths:
    infiltrates = Keyword.INFILTRATE in unit.stats.keywords
    return _paths(unit.square, steps, _passable(state, unit.owner, infiltrates))


@lru_cache(maxsize=4096)
def _paths(start: Square, steps: int, passable: frozenset[Square]) -> Paths:
    """A shortest path to every square within so many steps."""
    paths: dict[Square, tuple[Square, ...]] = {start: (start,)}
    frontier = [start]
    for _ in range(steps):
        reached = []
        for square in frontier:
            for neighbour in NEIGHBOURS[square]:
                if neighbour in passable and neighbour not in paths:
                    paths[neighbour] = (*paths[square], neighbour)
                    reached.append(neighbour)
        frontier = reached
    return paths


@dataclass(frozen=True, slots=True)
class Move(BudgetedVerb):
    """Move a unit, before or after firing, as far as its movement lasts."""

    verb = "move"
    title = "Move"
    phase = Phase.COMBAT
    several = True

    unit: UnitSquare
    to: AnySquare

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        state, seat, offers = budget.state, budget.seat, []
        figures = budget.field.figures()
        if movers := [each for each in figures.values() if each.owner == seat and each.moves_left]:
            usual = _passable(state, seat, infiltrates=False)
            for unit in movers:
                infiltrates = Keyword.INFILTRATE in unit.stats.keywords
                passable = _passable(state, seat, infiltrates) if infiltrates else usual
                paths = _paths(unit.square, unit.moves_left, passable)
                offers += [cls.of(unit.square, square) for square in paths if square not in figures]
        return offers

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        if reason := not_your_piece(state, seat, self.unit):
            return reason
        figure, nation = figure_at(state, self.unit), PLACES[self.to].nation
        if not figure.stats.move:
            return f"{figure} cannot move."
        if figure.pinned:
            return f"{figure} is pinned, and cannot move this turn."
        if self.to == self.unit:
            return f"{figure.name} is already on {self.to}."
        if reason := taken(state, seat, self.to):
            return reason
        if nation in state.out:
            return f"{player(nation)}'s territory has left the game."
        if nation != seat and state.borders_closed:
            return f"The borders are closed until round {state.house.closed_rounds + 1}."
        path = _ways(state, figure, len(PLACES)).get(self.to)
        if path is None:
            return f"Enemy cards block every way from {self.unit} to {self.to}."
        if (steps := len(path) - 1) > figure.moves_left:
            left = count(figure.moves_left, "step")
            return f"{self.to} is {count(steps, 'step')} away and {figure} has {left} left."
        return None

    @classmethod
    def why_none(cls, state: ConquestState, seat: Seat) -> str:
        mobile = [each for each in figures_of(state, seat) if each.stats.move]
        if not mobile:
            return "You have no mobile unit on the field."
        if not any(each.moves_left for each in mobile):
            return "Your units have no steps left."
        return "No unit of yours can reach an empty square."

    @classmethod
    def most_at_once(cls, state: ConquestState, seat: Seat) -> int:
        return len({each.unit for each in cls.offers(state, seat)})

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        state = play.state
        unit = figure_at(state, self.unit)
        path = _ways(state, unit, unit.moves_left)[self.to]
        piece = state.pieces[self.to] = state.pieces.pop(self.unit)
        piece.moved += len(path) - 1
        state.marks.paths.append(path)
        play.tell(events.Moved(piece.card, self.unit, self.to, self._invades(seat)))

    def caption(self, view: ConquestView) -> Caption:
        place = PLACES[self.to]
        whose = "Your" if place.nation == view.viewer else f"{player(place.nation)}'s"
        unit = view.figures[self.unit]
        ground = f"{whose} {place.rank.label}{view.mine_warning(unit, self.to)}"
        return Caption(f"Move {unit} → {self.to}", ground)

    def _invades(self, seat: Seat) -> Seat | None:
        nation = PLACES[self.to].nation
        return None if nation in (seat, PLACES[self.unit].nation) else nation


def send_home(play: ConquestPlay, square: Square) -> None:
    """Put a unit on the nearest free square of its Second Rank, or in Recovery if there is none."""
    state = play.state
    piece, column = state.pieces.pop(square), PLACES[square].column
    free = [each for each in RANKS[piece.owner, Rank.SECOND] if each not in state.pieces]
    home = min(free, key=lambda each: abs(PLACES[each].column - column), default=None)
    if home:
        state.pieces[home] = piece
    else:
        state.nations[piece.owner].recovery += piece.cards
    play.tell(events.Withdrew(piece.owner, piece.card, home))
