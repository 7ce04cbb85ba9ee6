"""The fields of a view of CONQUEST."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from games.conquest.cards import Advisor, CardSet, Stats
from games.conquest.field import CENTER, PLACES, Square
from games.conquest.model.house_rules import HouseRules, house_rules
from games.conquest.model.modifiers import Modifiers, modifiers_from
from games.conquest.model.state import Figure, Marks, Phase, Shot
from games.conquest.model.unit_stats import center_of
from games.conquest.options import ConquestOptions
from games.engine import BY_DIGEST, Seat, View


@dataclass(frozen=True, slots=True)
class NationView:
    """The public side of a nation. Only for its owner do the figures of tax count its Black Ops."""

    seat: Seat
    defeated: bool
    theme: str | None
    center: tuple[str, ...]
    taxed: int
    """How many of the Center's cards lie sideways."""
    tax: int
    """What it can spend now if it is in its Prep, and otherwise what its next Prep will bring."""
    tax_for_power: int | None
    """What is left of this turn's tax, while it may use a power in its Resolve."""
    votes: int
    center_resistance: int
    intrigue: int
    security: int
    cabinet: tuple[str, ...]
    plots: int
    hand: int
    population_stack: int
    military_stack: int
    recovery: tuple[str, ...]
    leaderless: bool
    successor: str | None
    unarmed: bool
    """Whether it loses by starting one more turn without more mobile units."""


@dataclass(frozen=True, slots=True)
class Held:
    """One of the viewer's own hidden cards."""

    name: str
    cost: int
    """The tax to play it now, theme and card effects counted."""
    stats: Stats | None
    obstacle: str | None
    """In a few words, why it cannot be played in this Prep or, once face down, launched."""


class ConquestFacts(View):
    """The fields of a `ConquestView`, and what follows from them."""

    cards: Annotated[CardSet, BY_DIGEST]
    options: ConquestOptions
    order: tuple[Seat, ...]
    active: Seat
    phase: Phase
    borders_closed: bool
    military_plays_left: int
    power_used: bool
    fired: bool
    declared: tuple[Shot, ...]
    nations: tuple[NationView, ...]
    figures: dict[Square, Figure]
    marks: Marks
    hand: tuple[Held, ...]
    plots: tuple[Held, ...]

    @property
    def house(self) -> HouseRules:
        return house_rules(self.options, self.cards.rules.edition, len(self.nations))

    @property
    def own(self) -> NationView:
        """The viewer's nation."""
        assert self.viewer is not None
        return self.nations[self.viewer]

    @property
    def in_prep(self) -> bool:
        """Whether the viewer is in their own Prep."""
        return self.viewer == self.active and self.phase is Phase.PREP and not self.result

    @property
    def modifiers(self) -> Modifiers:
        """What the viewer's theme and cards in play add up to."""
        return self.modifiers_of(self.own.seat)

    def modifiers_of(self, seat: Seat) -> Modifiers:
        nation = self.nations[seat]
        faces = [each.card for each in self.figures.values() if each.owner == seat]
        return modifiers_from(self.cards, nation.theme, (*nation.center, *nation.cabinet, *faces))

    def held(self, name: str) -> Held:
        return next(card for card in (*self.hand, *self.plots) if card.name == name)

    def target_of(self, unit: Square, target: str) -> Figure:
        """What a unit would be firing at."""
        if target != CENTER:
            return self.figures[target]
        nation = self.nations[PLACES[unit].nation]
        return center_of(nation.seat, nation.center_resistance)

    def successor_of(self, seat: Seat) -> str | None:
        """The Advisor who would take office."""
        cabinet = self.nations[seat].cabinet
        return min(cabinet, key=lambda name: self.cards.get(name, Advisor).votes, default=None)

    def unseated(
        self,
        *,
        dismissed: str | None = None,
        mustered: str | None = None,
        killed: int = 0,
        field: Mapping[Square, str | None] | None = None,
    ) -> list[str]:
        """The viewer's Advisors who would lose their votes. `field` gives squares new cards."""
        nation = self.own
        center, cabinet = list(nation.center[: len(nation.center) - killed]), list(nation.cabinet)
        if dismissed:
            cabinet.remove(dismissed)
        if mustered:
            center.remove(mustered)
        own = (each for each in self.figures.values() if each.owner == nation.seat)
        faces = {each.square: each.card for each in own}
        faces.update(field or {})
        lost: list[str] = []
        while True:
            in_play = (*center, *cabinet, *faces.values())
            modifiers = modifiers_from(self.cards, nation.theme, in_play)
            advisor = next((each for each in cabinet if not modifiers.supports(each, center)), None)
            if advisor is None:
                return lost
            cabinet.remove(advisor)
            lost.append(advisor)

    def ground_lost(self, seat: Seat) -> int:
        """How far the nearest rival has come towards occupying a nation."""
        by_square = self.house.occupy_every_square
        held: dict[Seat, set[Square | int]] = {}
        for square, figure in self.figures.items():
            if figure.stats.move and figure.owner != seat == PLACES[square].nation:
                ground = square if by_square else PLACES[square].column
                held.setdefault(figure.owner, set()).add(ground)
        return max(map(len, held.values()), default=0)
