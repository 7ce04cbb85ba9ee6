"""What a card's abilities are worth to the nation that has it in play."""

from games.conquest.cards import Category, Military, Stat
from games.conquest.cards import abilities as does
from games.conquest.cards.powers import Ability, Power
from games.conquest.computer import values
from games.conquest.computer.context import Context
from games.engine import Seat

SEAT_IN_CABINET = 3.0
"""Any Advisor can succeed a leader."""
PER_POINT: dict[type[does.Tally], float] = {
    does.Revenue: 1.5,
    does.Influence: 0.3,
    does.Garrison: 2.5,
    does.Intrigue: 3.0,
    does.Security: 1.5,
    does.Funding: 1.0,
    does.Logistics: 3.0,
    does.Immigration: 4.0,
}
SALVAGE = 2.5
POWER = 3.0
"""Shared among a nation's powers, since it uses one a turn."""
LEAST_KEYWORD = 0.5
PER_UNIT_CHANGED = {
    Stat.COST: -1.25,
    Stat.FIREPOWER: 2.5,
    Stat.RESISTANCE: 2.0,
    Stat.RANGE: 1.5,
    Stat.MOVE: 1.0,
}
PART_OF_THE_TIME = 0.5
"""The share that counts of a change that holds only at home, or only abroad."""
UNITS_TO_COME = 1
"""A change to a kind of unit will find one in time, even if there is none yet."""


def of_advisor(context: Context, name: str, seat: Seat | None = None) -> float:
    return SEAT_IN_CABINET + of_card(context, name, seat)


def of_card(context: Context, name: str | None, seat: Seat | None = None) -> float:
    """To our own nation, unless a seat is given. A drawback counts against it."""
    if name is None or name not in context.view.cards.influential:
        return 0
    seat = context.seat if seat is None else seat
    if (name, seat) not in context.card_values:
        working = context.modifiers_by_seat[seat].working(name)
        context.card_values[name, seat] = sum([_worth(context, each, seat) for each in working])
    return context.card_values[name, seat]


def of_another(context: Context, name: str) -> float:
    """What we would gain by putting a card in play, of which only tallies gain by a second copy."""
    if name not in context.view.cards.influential:
        return 0
    if name not in (*context.own.center, *(each.card for each in context.friends)):
        return of_card(context, name)
    tallies = (each for each in context.modifiers.working(name) if isinstance(each, does.Tally))
    return sum(_worth(context, each, context.seat) for each in tallies)


def _worth(context: Context, ability: Ability, seat: Seat) -> float:
    match ability:
        case does.Tally():
            return PER_POINT[type(ability)] * ability.amount
        case does.Salvage():
            return SALVAGE
        case does.Support():
            units = UNITS_TO_COME + _helped(context, ability, seat)
            share = PART_OF_THE_TIME if ability.where else 1
            return share * units * PER_UNIT_CHANGED[ability.stat] * ability.amount
        case does.Hinder():
            rivals = (army for owner, army in enumerate(context.armies) if owner != seat)
            foes = max(
                sum(ability.category in (None, unit.category) for unit in army) for army in rivals
            )
            return PART_OF_THE_TIME * foes * PER_UNIT_CHANGED[ability.stat] * ability.amount
        case does.Grant():
            units = UNITS_TO_COME + sum(
                it.category == ability.category for it in context.armies[seat]
            )
            share = PART_OF_THE_TIME if ability.where else 1
            return share * units * values.KEYWORDS.get(ability.keyword, LEAST_KEYWORD)
        case Power():
            return POWER / max(len(context.modifiers_by_seat[seat].powers), 1)
        case does.Improve() | does.Gain():
            return 0  # It is in the unit's numbers already.


def _helped(context: Context, support: does.Support, seat: Seat) -> int:
    """How many units, in the field or in our own hand, a support reaches."""
    cards = context.view.cards
    units: list[tuple[Category | None, str | None]] = [
        (unit.category, getattr(cards[unit.name], "colour", None)) for unit in context.armies[seat]
    ]
    if seat == context.seat:
        units += [(card.unit.category, card.colour) for card in context.in_hand(Military)]
    return sum(
        support.category in (None, category) and support.colour in (None, colour)
        for category, colour in units
    )
