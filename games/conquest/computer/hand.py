"""Keeping a playable hand: what to cycle, what to draw and what to recover."""

from games.conquest.cards import Advisor, BlackOp, Category, Military, Population
from games.conquest.computer import black_ops, values
from games.conquest.computer.context import Context
from games.conquest.opening import DrawOpening
from games.conquest.rules.deployment import FORT_COST
from games.conquest.rules.resolve import Cycle, End, Recover

OPENING_POPULATION = 3
POPULATION_IN_RESERVE = 1
"""Beyond next turn's, in case the next draw is an Advisor, or the Center is raided."""
PATIENCE = 1
"""The most turns that a card may wait in hand before it can be played."""


def cycle(context: Context) -> Cycle | None:
    """Put back the card that is furthest from being played, if that is too far."""
    return context.best(
        context.offered(Cycle), lambda action: _wait(context, action.card), above=PATIENCE
    )


def draw(context: Context) -> DrawOpening | End | None:
    """Draw enough Population to play one every turn, and Military with the rest."""
    if openings := context.offered(DrawOpening):
        return min(openings, key=lambda split: abs(split.population - OPENING_POPULATION))
    wanted = -_spare_population(context)
    return context.best(context.offered(End), lambda split: -abs(split.population - wanted))


def recover(context: Context) -> Recover | None:
    """Bring back the best unit, or Population if its stack has run dry."""

    def value(action: Recover) -> float:
        card = context.view.cards[action.card]
        if isinstance(card, Military):
            return values.of_unit(context.modifiers.stats(action.card))
        needed = isinstance(card, Population) and not context.own.population_stack
        return values.of_citizens(context.own) if needed else 0

    return context.best(context.offered(Recover), value)


def _spare_population(context: Context) -> int:
    wanted = context.modifiers.population_plays + POPULATION_IN_RESERVE
    return len(context.in_hand(Population)) - wanted


def _wait(context: Context, name: str) -> float:
    """How many turns until a card can be played, if the Center grows by one card a turn."""
    growth = context.modifiers.population_worth
    cost = context.view.held(name).cost
    match card := context.view.cards[name]:
        case Population():
            return _spare_population(context)
        case Advisor():
            return (card.votes - context.own.votes) / growth
        case BlackOp():
            return max((cost - context.income) / growth, black_ops.rounds_to_wait(context, card))
        case Military():
            if card.unit.category is Category.FORTIFICATION:
                cost += FORT_COST
            return (cost - context.income) / growth
