"""What one use of a power is worth. `spending` weighs that against the turn's other purchases."""

from dataclasses import replace

from games.conquest.cards import Advisor, BlackOp, Military, Stack, powers
from games.conquest.computer import targets, values
from games.conquest.computer.context import Context
from games.conquest.field import distance
from games.conquest.model.odds import chance_to_kill, reach
from games.conquest.model.state import Figure
from games.conquest.rules.costs import CABINET_SEATS
from games.conquest.rules.deployment import Deploy
from games.conquest.rules.powers import Use
from games.conquest.verbs import SEATS_BY_TAG

WORTH_A_TAP = 1.5
"""Taken off every use, so that a turn is not lengthened for next to nothing."""
FRESH_CARDS = 4.0
"""For drawing, with tax and a Military play left and nothing to spend them on."""
TAX_FOR_A_UNIT = 3
CARD_SOUGHT = 4.0
PER_CARD_SCOUTED = 0.6
CHOSEN_CARD = 0.3
"""The share of a repaired unit's worth that counts, since the hand would be refilled anyway."""
LAST_CARDS = 4
"""With no more than these in the Military stack, a repaired unit counts in full."""
SHOT_AT = 0.4
"""The chance that a unit which an enemy can reach is its target."""
FOR_ONE_TURN = 0.5
CARD_SOLD = 1.0
ON_THE_FIELD = 2.0
"""For any unit that is deployed, over its numbers."""


def raise_tax(context: Context) -> Use | None:
    """Levy or sell before buying, if the units that it pays for are worth the loss."""

    def gain(use: Use) -> float:
        power, own = context.modifiers.powers[use.card], context.own
        if not isinstance(power, powers.Levy | powers.Sell):
            return 0
        tax, hand = own.tax - power.cost + power.amount, [held.name for held in context.view.hand]
        before = _best_units(context, hand, own.tax)
        if isinstance(power, powers.Sell):
            hand.remove(use.target)
            spare = use.target not in context.view.cards.people or use.target in hand
            loss = CARD_SOLD if spare else values.of_citizens(own)
        else:
            tax -= context.modifiers.tax_from(own.center[-1])
            loss = values.of_citizens(own)
        return _best_units(context, hand, tax) - before - loss

    return context.best(context.offered(Use), gain, above=WORTH_A_TAP)


def _best_units(context: Context, hand: list[str], tax: int) -> float:
    """The most that some tax can deploy from a hand."""
    cards = context.view.cards
    names = (name for name in hand if name in cards.mobile and isinstance(cards[name], Military))
    units = [context.modifiers.stats(name) for name in names]
    best = {(0, 0): 0.0}  # By the plays and the tax that it takes.
    for unit in units:
        for (plays, spent), value in list(best.items()):
            if plays < context.view.military_plays_left and spent + unit.cost <= tax:
                taking, more = (plays + 1, spent + unit.cost), values.of_unit(unit) + ON_THE_FIELD
                best[taking] = max(best.get(taking, 0), value + more)
    return max(best.values())


def worth(context: Context, use: Use) -> float:
    view, power = context.view, context.modifiers.powers[use.card]
    match power:
        case powers.Draw():
            idle = view.military_plays_left and not context.offered(Deploy)
            spare = context.own.tax - power.cost >= TAX_FOR_A_UNIT
            gain = FRESH_CARDS if idle and spare and use.target == Stack.MILITARY else 0
        case powers.Fetch():
            gain = CARD_SOUGHT if _lacks(context, power) else 0
        case powers.Scout():
            gain = PER_CARD_SCOUTED * view.nations[SEATS_BY_TAG[use.target]].hand
        case powers.Repair():
            gain = _repair(context, use.target)
        case powers.Boost():
            gain = _boost(context, view.figures[use.target], power)
        case powers.Expel():
            gain = targets.threat(context, view.figures[use.target])
        case powers.Bribe():
            unit = view.figures[use.target]
            gain = targets.bounty(context, unit) + values.of_unit(unit.stats)
        case _:
            gain = 0  # `raise_tax` has passed it over.
    return gain - WORTH_A_TAP


def _lacks(context: Context, power: powers.Fetch) -> bool:
    if power.type == "advisor":
        return len(context.own.cabinet) < CABINET_SEATS and not context.in_hand(Advisor)
    return not (context.own.plots or context.in_hand(BlackOp))


def _repair(context: Context, name: str) -> float:
    modifiers = context.modifiers
    if modifiers.cost_of(name) > context.income or not modifiers.unit(name).category.mobile:
        return 0
    short = context.own.military_stack <= LAST_CARDS or not context.in_hand(Military)
    return values.of_unit(modifiers.stats(name)) * (1 if short else CHOSEN_CARD)


def _boost(context: Context, unit: Figure, power: powers.Boost) -> float:
    better = replace(unit, stats=power.bonus.added_to(unit.stats))

    def meets(one: Figure, other: Figure) -> bool:
        return distance(one.square, other.square) <= reach(one, other) + min(one.stats.move, 1)

    if power.stat == "firepower":
        gains = (
            (chance_to_kill(better, each) - chance_to_kill(unit, each))
            * targets.bounty(context, each)
            for each in context.enemies
            if meets(unit, each)
        )
        return max(gains, default=0)
    if power.stat == "resistance":
        guns = (each for each in context.enemies if each.stats.firepower and meets(each, unit))
        spared = sum(chance_to_kill(each, unit) - chance_to_kill(each, better) for each in guns)
        return min(SHOT_AT * spared, 1) * targets.stake(context, unit)
    return FOR_ONE_TURN * (values.of_unit(better.stats) - values.of_unit(unit.stats))
