"""The start of a turn and Acquisition: income, the draw, and buying a Resource."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Self

from games.adversaries.cards import Currency, Resource, Trigger
from games.adversaries.cards.currency import amounts, deduct
from games.adversaries.cards.kinds import PREFERENCE
from games.adversaries.events.turns import Bought, Preferred
from games.adversaries.model.active_abilities import active_for_seat
from games.adversaries.model.board import Holding
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Phase
from games.adversaries.resolution import money, piles, triggers
from games.adversaries.rules import starting_currency
from games.adversaries.verbs import AnyCurrency, ReserveCard, Verb
from games.adversaries.view import AdversariesView
from games.engine import Caption, Prominence, Seat
from games.engine.wording import series

_CARD, _EXPENDED = attrgetter("card"), attrgetter("expended")
_unexpended = lru_cache(maxsize=256)(Holding)


def open_turn(play: AdversariesPlay, seat: Seat) -> None:
    """All that needs no decision. Resources produce at once, so the player sees their funds."""
    state = play.state
    camp = state.board.camps[seat]
    adversary = state.cards.leaders[camp.adversary]
    starting_currency.pay_opening_purse(play, seat)
    money.gain(play, seat, {Currency.COLOURLESS: adversary.income}, adversary.name)
    if any(map(_EXPENDED, camp.resources)):
        camp.resources = tuple(map(_unexpended, map(_CARD, camp.resources)))
    for minion in state.board.minions.values():
        if minion.seat == seat:
            minion.expended = False
    if triggered := active_for_seat(state.cards, state.board, seat, Trigger.TURN):
        triggers.fire(play, triggered)
    piles.draw(play, seat, 1)
    state.turn.produce = money.output_of(state.cards, camp)
    if state.turn.produce:
        money.gain(play, seat, state.turn.produce, "Resources")


def _savings(state: AdversariesState, seat: Seat) -> dict[Currency, int]:
    purse, produce = state.board.camps[seat].purse, state.turn.produce
    savings = dict(purse)
    for each, many in produce.items():
        if each in savings:
            savings[each] = max(savings[each] - many, 0)
    return savings


def why_not_bought(state: AdversariesState, seat: Seat) -> str | None:
    """Why no Resource can be bought, or why some that the purse seems to cover cannot."""
    purse, savings = state.board.camps[seat].purse, _savings(state, seat)
    costs = {name: state.cards.get(name, Resource).cost for name in state.piles[seat].reserve}
    dear = [name for name, cost in costs.items() if not cost.within(savings)]
    if late := [name for name in dear if costs[name].within(purse)]:
        return (
            f"Your Resources made {amounts(state.turn.produce)} this turn, too late to pay for "
            f"one, and without that you cannot afford {series(late, 'or')}."
        )
    if dear and len(dear) == len(costs):
        cheapest = min(dear, key=lambda name: costs[name].total)
        return Buy(cheapest).objection(state, seat)
    return None


@dataclass(frozen=True, slots=True)
class Buy(Verb):
    """Buy a Resource, before you play a card or attack."""

    verb = "buy"
    title = "Buy a Resource"

    resource: ReserveCard

    @classmethod
    def offers(cls, state: AdversariesState, seat: Seat) -> Iterator[Self]:
        if reserve := state.piles[seat].reserve:
            savings = _savings(state, seat)
            for name in dict.fromkeys(reserve):
                if state.cards.resources[name].cost.within(savings):
                    yield cls.of(name)

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        if self.resource not in state.piles[seat].reserve:
            return f"{self.resource} is not among the Resources that you have left to buy."
        cost = state.cards.get(self.resource, Resource).cost
        reason = money.too_dear(self.resource, cost, _savings(state, seat))
        if reason and state.turn.produce:
            return f"{reason} What your Resources produce this turn comes too late to pay for it."
        return reason

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        state = play.state
        camp = state.board.camps[seat]
        cost = state.cards.get(self.resource, Resource).cost
        deduct(camp.purse, cost.payment(_savings(state, seat)))
        state.piles[seat].reserve.remove(self.resource)
        camp.resources += (Holding(self.resource, expended=True),)
        state.board.note(seat, state.cards[self.resource])
        if state.options.one_purchase:
            state.turn.bought, state.turn.phase = True, Phase.DEPLOY
        play.tell(Bought(seat, self.resource))

    def caption(self, view: AdversariesView) -> Caption:
        card = view.cards.get(self.resource, Resource)
        return Caption(f"Buy {card.name} for {card.cost}", " ".join(card.text))


@dataclass(frozen=True, slots=True)
class Prefer(Verb):
    """Choose what your Resources of several currencies produce from now on."""

    verb = "prefer"
    title = "Change what a Resource produces"
    prominence = Prominence.RARE

    currency: AnyCurrency

    @classmethod
    def offers(cls, state: AdversariesState, seat: Seat) -> Iterator["Prefer"]:
        return iter(preferences(state, seat))

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        if self in preferences(state, seat):
            return None
        return f"None of your Resources can switch to {self.currency.label}."

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        play.state.board.camps[seat].preference = self.currency
        play.tell(Preferred(seat, self.currency.label))

    def caption(self, view: AdversariesView) -> Caption:
        return Caption(f"Produce {self.currency.label} from next turn")


def preferences(state: AdversariesState, seat: Seat) -> list[Prefer]:
    """One for each currency that some Resource in play could produce and does not."""
    if PREFERENCE not in (state.board.known_topics or state.board.topics(state.cards))[seat]:
        return []
    camp, flexible = state.board.camps[seat], state.cards.flexible_resources
    idle: set[Currency] = set()
    for holding in camp.resources:
        if holding.card in flexible:
            resource = flexible[holding.card]
            idle |= {*resource.currencies} - {resource.currency(camp.preference)}
    return list(map(Prefer.of, sorted(idle))) if idle else []
