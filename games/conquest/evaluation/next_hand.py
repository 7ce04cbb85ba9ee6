"""Cycling and drawing, with the next turn's purchases in mind."""

from games.conquest.cards import Advisor, BlackOp, Military, Population
from games.conquest.computer import black_ops
from games.conquest.computer.context import Context
from games.conquest.evaluation.units import best_recruits, deployable, recruit
from games.conquest.rules.resolve import Cycle, End

SPARE_POPULATION = 1
"""Beyond the next turn's."""
FEW_CARDS = 3
"""With no more than these in a stack, cycling brings nothing new."""
UNELECTABLE, UNWANTED, SURPLUS = 3.0, 2.0, 1.0
"""How gladly a card is cycled."""


def cycle(context: Context) -> Cycle | None:
    """A card that the next turn will not play is worth less than a fresh one."""
    view, modifiers, own = context.view, context.modifiers, context.own
    people = context.in_hand(Population)
    growth = modifiers.population_worth
    tax = context.income + growth * max([each.tax for each in people], default=1)
    hand = [each.name for each in view.hand]
    plan = best_recruits(view.cards, modifiers.units, own.seat, hand, tax, modifiers.military_plays)
    planned = [each.figure.name for each in plan]

    def gain(action: Cycle) -> float:
        match card := view.cards[action.card]:
            case Population():
                wanted = modifiers.population_plays + SPARE_POPULATION
                return SURPLUS * (len(people) > wanted) / (1 + card.tax)
            case Advisor():
                return UNELECTABLE * (card.votes > own.votes + growth)
            case BlackOp():
                return UNELECTABLE * (black_ops.rounds_to_wait(context, card) > 1)
            case Military():
                if own.military_stack <= FEW_CARDS or planned.count(card.name) >= hand.count(
                    card.name
                ):
                    return 0
                if card.name not in deployable(view.cards):
                    return UNWANTED * (modifiers.cost_of(card.name) > tax or not card.abilities)
                unit = recruit(view.cards, modifiers.units, own.seat, card.name)
                return UNELECTABLE if unit.cost > tax + growth else SURPLUS + 1 / (1 + unit.value)

    return context.best(context.offered(Cycle), gain, above=0)


def draw(context: Context) -> End | None:
    """As `normal` does, and one more from the Population stack if a plot may want a successor."""
    wanted = (
        context.modifiers.population_plays + SPARE_POPULATION - len(context.in_hand(Population))
    )
    if not (context.own.cabinet or context.in_hand(Advisor)):
        wanted += any(rival.plots for rival in context.rivals)
    return context.best(context.offered(End), lambda split: -abs(split.population - wanted))
