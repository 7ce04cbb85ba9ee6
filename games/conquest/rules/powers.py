"""Using the power of a card in play, once a turn: in Prep, or in Resolve as the author has it."""

from dataclasses import dataclass
from typing import Self

from games.conquest import events
from games.conquest.cards import Military, Stack, powers
from games.conquest.field import CENTER, PLACES
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.state import ConquestPlay, ConquestState
from games.conquest.model.unit_stats import FieldStats
from games.conquest.rules.costs import Budget, BudgetedVerb
from games.conquest.rules.power_effects import carry_out, deed_of
from games.conquest.verbs import PowerCard, PowerTarget, unseating
from games.conquest.view import ConquestView
from games.engine import Caption, Seat
from games.engine.state import seat_tag
from games.engine.wording import series


def _targets(budget: Budget, power: powers.Power) -> list[str]:
    """All that a power can be used on. A player knows what their own stacks hold."""
    state, seat = budget.state, budget.seat
    nation, cards = state.nations[seat], state.cards
    match power:
        case powers.Draw():
            return [stack.value for stack in Stack if nation.stacks[stack]]
        case powers.Fetch():
            found = (cards[name] for stack in Stack for name in nation.stacks[stack])
            return sorted({card.stack.value for card in found if card.type == power.type})
        case powers.Scout():
            return [seat_tag(rival) for rival in state.playing if rival != seat]
        case powers.Repair():
            lost = (cards[name] for name in dict.fromkeys(nation.recovery))
            units = (card for card in lost if isinstance(card, Military))
            return [card.name for card in units if power.category in (None, card.unit.category)]
        case powers.Boost() | powers.Expel() | powers.Bribe():
            return _units(budget, power)
        case powers.Levy():
            return [CENTER] if nation.center else []
        case _:
            return list(dict.fromkeys(nation.hand))


def _units(budget: Budget, power: powers.Boost | powers.Expel | powers.Bribe) -> list[str]:
    seat, figures = budget.seat, budget.field.figures().values()
    mobile = (it for it in figures if it.stats.move and power.category in (None, it.category))
    if isinstance(power, powers.Boost):
        return [it.square for it in mobile if it.owner == seat and getattr(it.stats, power.stat)]
    return [it.square for it in mobile if it.owner != seat == PLACES[it.square].nation]


@dataclass(frozen=True, slots=True)
class Use(BudgetedVerb):
    """Use the power of an Advisor or another card in play, once a turn."""

    verb = "use"
    title = "Use a power"

    card: PowerCard
    target: PowerTarget

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        if budget.state.turn.power_used:
            return []
        return [
            cls.of(name, target)
            for name, power in budget.modifiers.powers.items()
            if power.cost <= budget.tax
            for target in _targets(budget, power)
        ]

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        budget = Budget(state, seat)
        if not (power := budget.modifiers.powers.get(self.card)):
            return f"You have no {self.card} in play with a power."
        if state.turn.power_used:
            return "You may use only one power a turn."
        if obstacle := budget.too_dear(f"{self.card}'s power", power.cost):
            return obstacle.reason
        if self.target in (targets := _targets(budget, power)):
            return None
        choices = f"Choose {series(targets, 'or')}." if targets else "It has nothing to work on."
        return f"{self.card}'s power is to {power.deed}. {choices}"

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        state = play.state
        power = modifiers_of(state, seat).powers[self.card]
        state.turn.power_used = True
        state.nations[seat].spent += power.cost
        deed = deed_of(power, self.target, FieldStats(state).figures())
        play.tell(events.Used(seat, self.card, deed))
        carry_out(play, seat, power, self.target)

    def caption(self, view: ConquestView) -> Caption:
        power = view.modifiers.powers[self.card]
        label = f"{self.card}: {deed_of(power, self.target, view.figures)}"
        if isinstance(power, powers.Levy):
            label += unseating(view.unseated(killed=1))
        if power.cost and not view.house.powers_in_prep:
            label += f", for {power.cost} tax"
        price = f"For {power.cost} tax." if power.cost else "Free."
        if not (view.house.powers_in_prep or view.plots or view.modifiers.salvages):
            price += " Ends your turn."
        return Caption(label, f"{price} {_forecast(view, power, self.target)}")


def _forecast(view: ConquestView, power: powers.Power, target: str) -> str:
    match power:
        case powers.Boost():
            now = getattr(view.figures[target].stats, power.stat)
            return f"Its {power.stat} goes from {now} to {now + power.amount} for a round."
        case powers.Expel() | powers.Bribe():
            return f"It has {view.figures[target].stats}."
        case powers.Repair() | powers.Sell():
            return view.summary_of(target)
        case powers.Levy() if not view.house.powers_in_prep:
            return f"You lose {view.own.center[-1]}, and have the tax in your next Prep."
        case powers.Levy():
            lost = view.own.center[-1]
            tax = view.own.tax - power.cost - view.modifiers.tax_from(lost) + power.amount
            return f"You lose {lost} with its tax, and have {max(tax, 0)} to spend."
        case _:
            return f"You {power.deed}."
