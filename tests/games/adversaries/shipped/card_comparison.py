"""All that a card is good for, as numbers of which more is better, so that two can be compared.

Colour is ignored, except in what a Resource makes, and so are a minion's parts and a Keystone's
Guard. That makes the comparison harsher: no card can hide behind one of those.
"""

from typing import NamedTuple

from games.adversaries.cards import Stance, Trait
from games.adversaries.cards import effects as fx
from games.adversaries.cards.abilities import Aura, Discount, Has, Strength, Trap, Triggered

UNLIMITED = 99


class Benefit(NamedTuple):
    what: tuple
    amount: int
    given: str | None = None
    during: Stance | None = None

    def counts_in(self, other):
        """Whether it is the same good as another, and is there whenever that one is."""
        attack = other.during in (Stance.STORMING, Stance.HUNTING)
        stances = (None, other.during, Stance.ATTACKING if attack else None)
        return (
            self.what == other.what and self.given in (None, other.given) and self.during in stances
        )


def is_outclassed(card, by):
    """Whether another card of its type is as good or better in every way."""
    if (card.type, card.bearer) != (by.type, by.bearer):
        return False
    own, rival = list(_benefits(card)), list(_benefits(by))
    return all(_total(own, each) <= _total(rival, each) for each in own + rival)


def _total(benefits, wanted):
    return sum(each.amount for each in benefits if each.counts_in(wanted))


def _benefits(card):
    if cost := getattr(card, "cost", None):
        yield Benefit(("cheap",), -cost.total)
        yield Benefit(("colourless",), -len(cost.symbols))
    yield from _of_abilities(card.abilities)
    match card.type:
        case "minion":
            yield Benefit(("strength",), card.strength)
        case "event":
            yield from map(_of_effect, card.effects)
        case "resource":
            yield from (Benefit(("makes", each), card.output) for each in card.currencies)
        case "adversary":
            yield Benefit(("income",), card.income)
            yield Benefit(("aspects",), len(card.aspects))
            yield Benefit(("strength",), card.lair.strength)
            yield from _of_abilities(card.lair.abilities)


def _of_abilities(abilities):
    for ability in abilities:
        match ability:
            case Has():
                worth = -1 if ability.trait in (Trait.RECKLESS, Trait.ROOTED) else 1
                yield Benefit((ability.trait,), worth, ability.given)
            case Strength():
                yield Benefit(("strength",), ability.amount, ability.given, ability.during)
            case Aura():
                amount = ability.amount if ability.side == "allies" else -ability.amount
                what = ("aura", ability.side, ability.only_fused)
                yield Benefit(what, amount, ability.given, ability.during)
            case Trap():
                yield Benefit(("trap",), ability.amount, ability.given)
            case Discount():
                yield Benefit(("discount", ability.on), ability.amount, ability.given)
            case Triggered():
                for benefit in map(_of_effect, ability.effects):
                    yield Benefit((ability.when, *benefit.what), benefit.amount, ability.given)


def _of_effect(effect):
    amount = getattr(effect, "amount", 1)
    if isinstance(effect, fx.OnMinions):
        amount = getattr(effect, "amount", effect.at_most or UNLIMITED)
        helps_it = isinstance(effect, fx.Ready | fx.Boost | fx.Grow)
        # An Event that goes on to harm "it" has chosen an enemy.
        hostile = effect.whom.hostile or (effect.whom is fx.Whom.IT and not helps_it)
        return Benefit((effect.do, effect.whom), -amount if helps_it == hostile else amount)
    if isinstance(effect, fx.Summon):
        return Benefit((effect.do, effect.token), amount)
    return Benefit((effect.do,), -amount if isinstance(effect, fx.Give | fx.Lose) else amount)
