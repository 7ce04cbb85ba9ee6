"""Prep, away from the field: Population, the Cabinet and laying Black Ops."""

from dataclasses import dataclass
from typing import ClassVar, Self

from games.conquest import events
from games.conquest.cards import Advisor, AnyCard, BlackOp, Military, Population
from games.conquest.model import hidden_cards
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.state import ConquestPlay, ConquestState
from games.conquest.rules.costs import CABINET_SEATS, Budget, BudgetedVerb
from games.conquest.rules.endings import defeat
from games.conquest.rules.population import recount_votes, unseat, vote_count
from games.conquest.verbs import CabinetCard, HandCard, not_in_hand, unseating
from games.conquest.view import ConquestView
from games.engine import Caption, Card, Prominence, Seat

_HOW_TO_PLAY: dict[type[Card], str] = {
    Population: "a Population card: use play",
    Advisor: "an Advisor: use elect",
    Military: "a Military card: use deploy",
    BlackOp: "a Black Op: use plot",
}


def unplayable(state: ConquestState, seat: Seat, name: str, kind: type[AnyCard]) -> str | None:
    """Why a card cannot be played from hand as this type."""
    if missing := not_in_hand(state, seat, name):
        return missing
    if not isinstance(card := state.cards[name], kind):
        return f"{name} is {_HOW_TO_PLAY[type(card)]}."
    obstacle = Budget(state, seat).obstacle_to(name)
    return obstacle.reason if obstacle else None


def why_none_of(state: ConquestState, seat: Seat, kind: type[AnyCard]) -> str:
    """Why no card of one type can be played: what stops the cheapest."""
    budget = Budget(state, seat)
    cheapest = min(budget.held(kind), key=budget.modifiers.cost_of, default=None)
    reason = cheapest and unplayable(state, seat, cheapest, kind)
    return reason or "You hold none."


@dataclass(frozen=True, slots=True)
class _FromHand(BudgetedVerb):
    """Playing a card that needs no square."""

    takes: ClassVar[type[AnyCard]]

    card: HandCard

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        return [cls.of(name) for name in budget.held(cls.takes) if not budget.obstacle_to(name)]

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        return unplayable(state, seat, self.card, self.takes)

    @classmethod
    def why_none(cls, state: ConquestState, seat: Seat) -> str:
        return why_none_of(state, seat, cls.takes)

    def caption(self, view: ConquestView) -> Caption:
        return Caption(f"{self.verb.title()} {self.card}", view.summary_of(self.card))


@dataclass(frozen=True, slots=True)
class PlayPopulation(_FromHand):
    """Add a Population card to your Center. It is free, once a turn."""

    verb = "play"
    title = "Play a Population card"
    takes = Population

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        nation = play.state.nations[seat]
        hidden_cards.play_openly(nation, self.card)
        nation.center.append(self.card)
        nation.settled = True
        play.state.turn.population_plays += 1
        play.tell(events.Settled(seat, self.card, len(nation.center)))


@dataclass(frozen=True, slots=True)
class Elect(_FromHand):
    """Seat an Advisor whose vote count your Population meets."""

    verb = "elect"
    title = "Elect an Advisor"
    takes = Advisor

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        nation = play.state.nations[seat]
        hidden_cards.play_openly(nation, self.card)
        nation.cabinet.append(self.card)
        play.tell(events.Elected(seat, self.card))


@dataclass(frozen=True, slots=True)
class Plot(_FromHand):
    """Pay for a Black Op and lay it face down, to launch at the end of a turn."""

    verb = "plot"
    title = "Lay a Black Op"
    takes = BlackOp

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        nation, cost = play.state.nations[seat], modifiers_of(play.state, seat).cost_of(self.card)
        nation.spent += cost
        nation.spent_on_plots += cost
        hidden_cards.play_secretly(play.state, nation, self.card, lambda it: it.type == "black-op")
        nation.plots.append(self.card)
        play.tell(events.Plotted(seat))
        play.tell(events.Secret(seat, (self.card,)))


@dataclass(frozen=True, slots=True)
class Dismiss(BudgetedVerb):
    """Free a seat in a full Cabinet by shuffling an Advisor back into their stack."""

    verb = "dismiss"
    title = "Dismiss an Advisor"
    prominence = Prominence.RARE

    card: CabinetCard

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        cabinet = budget.state.nations[budget.seat].cabinet
        return list(map(cls.of, cabinet)) if len(cabinet) >= CABINET_SEATS else []

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        cabinet = state.nations[seat].cabinet
        if self.card not in cabinet:
            return f"{self.card} is not in your Cabinet."
        if len(cabinet) < CABINET_SEATS:
            return "An Advisor is dismissed only to free a seat, and your Cabinet has one free."
        return None

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        unseat(play, seat, self.card, events.Departure.DISMISSED)
        recount_votes(play, seat)

    def caption(self, view: ConquestView) -> Caption:
        cost = unseating(view.unseated(dismissed=self.card))
        return Caption(f"Dismiss {self.card}{cost}", view.summary_of(self.card))


@dataclass(frozen=True, slots=True)
class Appoint(BudgetedVerb):
    """End Prep after an assassination: your lowest-vote Advisor takes office, or you lose."""

    verb = "appoint"
    title = "Appoint a successor"
    prominence = Prominence.CLOSING

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        return [cls.of()] if budget.state.nations[budget.seat].leaderless else []

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        return None if state.nations[seat].leaderless else "Your leader is alive and well."

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        state, nation = play.state, play.state.nations[seat]
        if not nation.cabinet:
            defeat(play, seat, events.Defeat.ASSASSINATION)
            return
        nation.successor = min(nation.cabinet, key=lambda name: vote_count(state, name))
        nation.cabinet.remove(nation.successor)
        nation.leaderless = False
        play.tell(events.TookOffice(seat, nation.successor))
        recount_votes(play, seat)

    def caption(self, view: ConquestView) -> Caption:
        successor = view.successor_of(view.active)
        if successor is None:
            return Caption("End Prep with no successor, and lose")
        cost = unseating(view.unseated(dismissed=successor))
        return Caption(f"End Prep: {successor} takes office{cost}")
