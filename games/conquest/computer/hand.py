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


def cycle(situation: Context) -> Cycle | None:
    """Put back the card that is furthest from being played, if that is too far."""
    return situation.best(
        situation.offered(Cycle), lambda action: _wait(situation, action.card), above=PATIENCE
    )


def draw(situation: Context) -> DrawOpening | End | None:
    """Draw enough Population to play one every turn, and Military with the rest."""
    if openings := situation.offered(DrawOpening):
        return min(openings, key=lambda split: abs(split.population - OPENING_POPULATION))
    wanted = -_spare_population(situation)
    return situation.best(situation.offered(End), lambda split: -abs(split.population - wanted))


def recover(situation: Context) -> Recover | None:
    """Bring back the best unit, or Population if its stack has run dry."""

    def value(action: Recover) -> float:
        card = situation.view.cards[action.card]
        if isinstance(card, Military):
            return values.of_unit(situation.doctrine.stats(action.card))
        needed = isinstance(card, Population) and not situation.own.population_stack
        return values.of_citizens(situation.own) if needed else 0

    return situation.best(situation.offered(Recover), value)


def _spare_population(situation: Context) -> int:
    wanted = situation.doctrine.population_plays + POPULATION_IN_RESERVE
    return len(situation.in_hand(Population)) - wanted


def _wait(situation: Context, name: str) -> float:
    """How many turns until a card can be played, if the Center grows by one card a turn."""
    growth = situation.doctrine.population_worth
    cost = situation.view.held(name).cost
    match card := situation.view.cards[name]:
        case Population():
            return _spare_population(situation)
        case Advisor():
            return (card.votes - situation.own.votes) / growth
        case BlackOp():
            return max(
                (cost - situation.income) / growth, black_ops.rounds_to_wait(situation, card)
            )
        case Military():
            if card.unit.category is Category.FORTIFICATION:
                cost += FORT_COST
            return (cost - situation.income) / growth
