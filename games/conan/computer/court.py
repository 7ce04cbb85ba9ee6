"""What the computer does at court and at an age change: cards, raiders, cities and purchases."""

from games.conan.components import EventCard, Marker, Piece, TableCard
from games.conan.components.effects import (
    ClearRaiders,
    DrawStrategy,
    EventEffect,
    Gain,
    MilitaryAction,
    Place,
)
from games.conan.computer import military, province_values, values
from games.conan.computer.context import Context, Scorers, memoised
from games.conan.computer.values import NEVER
from games.conan.model.state import Measure
from games.conan.rules.actions.court import Discard, Draw, Mix, PlayEvent
from games.conan.rules.ages.purchases import Decree, Ledger, price
from games.conan.rules.pieces import Remove

_EVENT_SPENT = 0.3
"""Of a card's worth: an event that is played is no longer in the hand."""
_RAIDER_STAYS = 0.7
"""The share of a raider's toll that would be paid, in points or in a unit to repel it."""
_BID_POINT = 0.1
_KINGDOM_CARD_KEPT = 2
"""A kingdom card is discarded less readily than a strategy card, which every bid replaces."""
_FIRST = 10.0
"""Raids and cities are settled before any gold is spent."""
_NEST_EGG = 3
"""Gold that is kept back at an age change, for table cards and the bonus."""
_NEST_EGG_WORTH = 1.8


def _raiders_suffered(context: Context) -> int:
    board = context.board
    return sum(board.raiders.get(each, 0) for each in board.friendly(context.seat))


def _effect(context: Context, effect: EventEffect) -> float:
    match effect:
        case Gain():
            return values.gold(context, effect.gold) + values.sorcery(context, effect.sorcery)
        case Place():
            number = min(effect.number, context.board.reserve(context.seat, effect.piece))
            if effect.piece is Piece.UNIT:
                return number * values.unit(context)
            return sum(values.emissary(context, more) for more in range(number))
        case ClearRaiders():
            cleared = min(effect.number, _raiders_suffered(context))
            return cleared * context.box.ages.raider_points * _RAIDER_STAYS
        case DrawStrategy():
            return effect.number * values.card(context, len(context.hand.strategy))
        case MilitaryAction():
            return military.military_action(context)


def _play_event(context: Context, play: PlayEvent) -> float:
    card = context.box.cards[play.card]
    assert isinstance(card, EventCard)
    spent = values.CARD * _EVENT_SPENT * context.future
    return sum(_effect(context, effect) for effect in card.effects) - spent


def _draw(context: Context, draw: Draw) -> float:
    hand, (kingdom, strategy) = context.hand, draw.cards.numbers
    held = [len(hand.kingdom) + more for more in range(kingdom)]
    held += [len(hand.strategy) + more for more in range(strategy)]
    return sum(values.card(context, number) for number in held)


@memoised
def court_action(context: Context) -> float:
    """The best use of a Court action."""
    events = (
        name for name in context.hand.kingdom if isinstance(context.box.cards[name], EventCard)
    )
    plays = (_play_event(context, PlayEvent(name)) for name in events)
    return max(*(_draw(context, Draw(mix)) for mix in Mix), *plays)


def _discard(context: Context, discard: Discard) -> float:
    if strategy := context.box.strategy.get(discard.card):
        return -values.card(context, len(context.hand.strategy)) - strategy.bid * _BID_POINT
    card = context.box.cards[discard.card]
    if isinstance(card, EventCard):
        return -_play_event(context, PlayEvent(card.name))
    cost = card.cost * values.GOLD if isinstance(card, TableCard) else 0
    return cost - _KINGDOM_CARD_KEPT * values.card(context, context.hand.kingdom.count(card.name))


def _remove(context: Context, remove: Remove) -> float:
    board, removal = context.board, context.board.turn.removal
    assert removal
    if removal.piece is not Piece.RAIDER:
        return -province_values.to_holder(context, remove.province)
    holder = board.holder(remove.province)
    if holder == context.seat:
        return context.box.ages.raider_points
    return 0 if holder is None else -context.box.ages.raider_points


@memoised
def _ledger(context: Context) -> Ledger:
    return Ledger(context.board, context.seat, context.hand.edicts)


def _veteran(context: Context, measure: Measure, province: str) -> float:
    """What giving up a unit brings, less the unit."""
    ages, unit = context.box.ages, values.unit(context)
    if measure is Measure.REPEL:
        return context.board.raiders[province] * ages.raider_points - unit
    income = context.ages_to_come * ages.city_gold * values.GOLD
    objectives = province_values.for_objectives(context, context.seat, province, Marker.CITY)
    return ages.city_points + income + objectives - unit * (1 + ages.free_units)


def _purchase(context: Context, measure: Measure, province: str) -> float:
    ledger, hand = _ledger(context), context.hand
    bought = len(ledger[measure])
    if measure is Measure.UNIT:
        return military.posting(context, province, ledger.armies[province])
    if measure is Measure.EMISSARY:
        return values.emissary(context, bought)
    cards = len(ledger[Measure.KINGDOM_CARD] + ledger[Measure.STRATEGY_CARD])
    if len(hand.cards) + cards >= context.box.limits.hand:
        return NEVER
    held = hand.kingdom if measure is Measure.KINGDOM_CARD else hand.strategy
    return values.card(context, len(held) + bought)


def _decree(context: Context, decree: Decree) -> float:
    """Purchases are ranked by what they bring for each gold."""
    if decree.measure in (Measure.REPEL, Measure.CITY):
        gain = _veteran(context, decree.measure, decree.province)
        return _FIRST + gain if gain > 0 else NEVER
    cost = price(context.board, decree.measure)
    thrift = _NEST_EGG_WORTH if _ledger(context).gold - cost < _NEST_EGG else 1
    return _purchase(context, decree.measure, decree.province) / cost - values.GOLD * thrift


SCORERS: Scorers = {
    Draw: _draw,
    PlayEvent: _play_event,
    Discard: _discard,
    Remove: _remove,
    Decree: _decree,
}
