"""What a player or spectator knows of a game of CONQUEST. `sight.py` builds it."""

from dataclasses import dataclass
from typing import Annotated

from games.conquest.cards import Advisor, CardSet, Stats
from games.conquest.field import CENTER, PLACES, Square
from games.conquest.model.modifiers import Modifiers, doctrine_from
from games.conquest.model.odds import chance_to_kill, strikes_back
from games.conquest.model.state import Figure, Marks, Phase, Shot
from games.conquest.model.unit_stats import center_of
from games.conquest.options import ConquestOptions
from games.conquest.view.text import describe
from games.engine import BY_DIGEST, Seat, View, player
from games.engine.wording import count, percent


@dataclass(frozen=True, slots=True)
class NationView:
    """The public side of a nation. Only its owner sees `taxed` and `tax` count its Black Ops."""

    seat: Seat
    defeated: bool
    theme: str | None
    center: tuple[str, ...]
    taxed: int
    """How many of the Center's cards lie sideways."""
    tax: int
    """What it can spend now if it is in its Prep, and otherwise what its next Prep will bring."""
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


class ConquestView(View):
    cards: Annotated[CardSet, BY_DIGEST]
    options: ConquestOptions
    order: tuple[Seat, ...]
    active: Seat
    phase: Phase
    borders_closed: bool
    military_plays_left: int
    fired: bool
    declared: tuple[Shot, ...]
    nations: tuple[NationView, ...]
    figures: dict[Square, Figure]
    marks: Marks
    hand: tuple[Held, ...]
    plots: tuple[Held, ...]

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
    def doctrine(self) -> Modifiers:
        """What the viewer's theme and cards in play add up to."""
        return self.doctrine_of(self.own.seat)

    def doctrine_of(self, seat: Seat) -> Modifiers:
        nation = self.nations[seat]
        faces = [each.card for each in self.figures.values() if each.owner == seat]
        return doctrine_from(self.cards, nation.theme, (*nation.center, *nation.cabinet, *faces))

    def held(self, name: str) -> Held:
        return next(card for card in (*self.hand, *self.plots) if card.name == name)

    def target_of(self, unit: Square, target: str) -> Figure:
        """What a unit would be firing at."""
        if target != CENTER:
            return self.figures[target]
        nation = self.nations[PLACES[unit].nation]
        return center_of(nation.seat, nation.center_resistance)

    def odds_of(self, unit: Square, target: str) -> str:
        attacker, defender = self.figures[unit], self.target_of(unit, target)
        odds = f"{percent(chance_to_kill(attacker, defender))} to kill"
        if strikes_back(attacker, defender):
            odds += f", {percent(chance_to_kill(defender, attacker))} to die to its counter-strike"
        return odds

    def summary_of(self, name: str) -> str:
        """One line on a card: its numbers, as they stand if the viewer holds it, and its text."""
        card = self.cards[name]
        figures = card.figures
        held = next((each for each in self.hand if each.name == name), None)
        if held and held.stats and held.cost:
            figures = f"Cost {held.cost}, {held.stats}"
        elif held and held.cost:
            figures = f"Cost {held.cost}"
        return " ".join([f"{figures}.", *card.text])

    def standings(self) -> list[str]:
        return [f"{player(nation.seat)}: {self._standing(nation)}" for nation in self.nations]

    def holdings(self) -> list[str]:
        hand = [f"{card.name}: {self._holding(card)}" for card in self.hand]
        plots = [f"{card.name}, face down: {self._holding(card)}" for card in self.plots]
        return hand + plots

    def description(self) -> list[str]:
        return list(describe(self))

    def pending(self) -> list[str]:
        return [
            f"{self.figures[shot.unit]} will attack {self.target_of(shot.unit, shot.target)}: "
            f"{self.odds_of(shot.unit, shot.target)}."
            for shot in self.declared
        ]

    def successor_of(self, seat: Seat) -> str | None:
        """The Advisor who would take office."""
        cabinet = self.nations[seat].cabinet
        return min(cabinet, key=lambda name: self.cards.get(name, Advisor).votes, default=None)

    def _holding(self, card: Held) -> str:
        line = self.summary_of(card.name)
        if card.stats and card.stats.traits:
            line += f" In play: {', '.join(card.stats.traits)}."
        return f"{line} ({card.obstacle})" if card.obstacle else line

    def _standing(self, nation: NationView) -> str:
        if nation.defeated:
            return "defeated"
        own = [each for each in self.figures.values() if each.owner == nation.seat]
        facts = [
            nation.theme or "no theme",
            f"{len(nation.center)} Population",
            count(sum(each.stats.move > 0 for each in own), "mobile unit"),
            count(len(nation.cabinet), "Advisor"),
        ]
        if nation.plots:
            facts.append(count(nation.plots, "Black Op"))
        if ground := self.ground_lost(nation.seat):
            measure = "square" if self.options.house.occupy_every_square else "column"
            facts.append(f"invaded in {count(ground, measure)}")
        if nation.unarmed:
            facts.append(self.army_warning(nation.seat).lower())
        if nation.leaderless:
            facts.append("no leader")
        return ", ".join(facts)

    def army_warning(self, seat: Seat) -> str:
        """What a nation that is `unarmed` has to do."""
        some = any(each.owner == seat and each.stats.move for each in self.figures.values())
        return "Must reinforce the army" if some else "Must field an army"

    def ground_lost(self, seat: Seat) -> int:
        """How far the nearest rival has come towards occupying a nation."""
        by_square = self.options.house.occupy_every_square
        held: dict[Seat, set[Square | int]] = {}
        for square, figure in self.figures.items():
            if figure.owner != seat == PLACES[square].nation:
                ground = square if by_square else PLACES[square].column
                held.setdefault(figure.owner, set()).add(ground)
        return max(map(len, held.values()), default=0)
