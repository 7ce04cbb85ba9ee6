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
from games.conan.computer.context import Context, Judges, remembered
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


def _raiders_suffered(outlook: Context) -> int:
    board = outlook.board
    return sum(board.raiders.get(each, 0) for each in board.friendly(outlook.seat))


def _effect(outlook: Context, effect: EventEffect) -> float:
    match effect:
        case Gain():
            return values.gold(outlook, effect.gold) + values.sorcery(outlook, effect.sorcery)
        case Place():
            number = min(effect.number, outlook.board.reserve(outlook.seat, effect.piece))
            if effect.piece is Piece.UNIT:
                return number * values.unit(outlook)
            return sum(values.emissary(outlook, more) for more in range(number))
        case ClearRaiders():
            cleared = min(effect.number, _raiders_suffered(outlook))
            return cleared * outlook.box.ages.raider_points * _RAIDER_STAYS
        case DrawStrategy():
            return effect.number * values.card(outlook, len(outlook.hand.strategy))
        case MilitaryAction():
            return military.military_action(outlook)


def _play_event(outlook: Context, play: PlayEvent) -> float:
    card = outlook.box.cards[play.card]
    assert isinstance(card, EventCard)
    spent = values.CARD * _EVENT_SPENT * outlook.future
    return sum(_effect(outlook, effect) for effect in card.effects) - spent


def _draw(outlook: Context, draw: Draw) -> float:
    hand, (kingdom, strategy) = outlook.hand, draw.cards.numbers
    held = [len(hand.kingdom) + more for more in range(kingdom)]
    held += [len(hand.strategy) + more for more in range(strategy)]
    return sum(values.card(outlook, number) for number in held)


@remembered
def court_action(outlook: Context) -> float:
    """The best use of a Court action."""
    events = (
        name for name in outlook.hand.kingdom if isinstance(outlook.box.cards[name], EventCard)
    )
    plays = (_play_event(outlook, PlayEvent(name)) for name in events)
    return max(*(_draw(outlook, Draw(mix)) for mix in Mix), *plays)


def _discard(outlook: Context, discard: Discard) -> float:
    if strategy := outlook.box.strategy.get(discard.card):
        return -values.card(outlook, len(outlook.hand.strategy)) - strategy.bid * _BID_POINT
    card = outlook.box.cards[discard.card]
    if isinstance(card, EventCard):
        return -_play_event(outlook, PlayEvent(card.name))
    cost = card.cost * values.GOLD if isinstance(card, TableCard) else 0
    return cost - _KINGDOM_CARD_KEPT * values.card(outlook, outlook.hand.kingdom.count(card.name))


def _remove(outlook: Context, remove: Remove) -> float:
    board, removal = outlook.board, outlook.board.turn.removal
    assert removal
    if removal.piece is not Piece.RAIDER:
        return -province_values.to_holder(outlook, remove.province)
    holder = board.holder(remove.province)
    if holder == outlook.seat:
        return outlook.box.ages.raider_points
    return 0 if holder is None else -outlook.box.ages.raider_points


@remembered
def _ledger(outlook: Context) -> Ledger:
    return Ledger(outlook.board, outlook.seat, outlook.hand.edicts)


def _veteran(outlook: Context, measure: Measure, province: str) -> float:
    """What giving up a unit brings, less the unit."""
    ages, unit = outlook.box.ages, values.unit(outlook)
    if measure is Measure.REPEL:
        return outlook.board.raiders[province] * ages.raider_points - unit
    income = outlook.ages_to_come * ages.city_gold * values.GOLD
    objectives = province_values.for_objectives(outlook, outlook.seat, province, Marker.CITY)
    return ages.city_points + income + objectives - unit * (1 + ages.free_units)


def _purchase(outlook: Context, measure: Measure, province: str) -> float:
    ledger, hand = _ledger(outlook), outlook.hand
    bought = len(ledger[measure])
    if measure is Measure.UNIT:
        return military.posting(outlook, province, ledger.armies[province])
    if measure is Measure.EMISSARY:
        return values.emissary(outlook, bought)
    cards = len(ledger[Measure.KINGDOM_CARD] + ledger[Measure.STRATEGY_CARD])
    if len(hand.cards) + cards >= outlook.box.limits.hand:
        return NEVER
    held = hand.kingdom if measure is Measure.KINGDOM_CARD else hand.strategy
    return values.card(outlook, len(held) + bought)


def _decree(outlook: Context, decree: Decree) -> float:
    """Purchases are ranked by what they bring for each gold."""
    if decree.measure in (Measure.REPEL, Measure.CITY):
        gain = _veteran(outlook, decree.measure, decree.province)
        return _FIRST + gain if gain > 0 else NEVER
    cost = price(outlook.board, decree.measure)
    thrift = _NEST_EGG_WORTH if _ledger(outlook).gold - cost < _NEST_EGG else 1
    return _purchase(outlook, decree.measure, decree.province) / cost - values.GOLD * thrift


JUDGES: Judges = {
    Draw: _draw,
    PlayEvent: _play_event,
    Discard: _discard,
    Remove: _remove,
    Decree: _decree,
}
