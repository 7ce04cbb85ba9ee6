"""Which die the computer takes, and what it does with emissaries, cards and gold."""

from games.conan import odds
from games.conan.components import Deed, EventCard, Fate, Marker, Piece
from games.conan.components.effects import Gain, MilitaryAction, Place
from games.conan.computer.war import best_attack_from
from games.conan.computer.worth import (
    CARD,
    EMISSARY,
    GOLD,
    NEVER,
    SORCERY,
    UNIT,
    Judges,
    province_worth,
)
from games.conan.court import Discard, Draw, Mix, PlayEvent, Ready
from games.conan.decrees import Decree, Ledger
from games.conan.intrigue import Collect, Intrigue, Send, closed_to_intrigue, reach
from games.conan.pieces import Remove
from games.conan.state import Measure
from games.conan.turn import TakeDie
from games.conan.view import ConanView

_TOKEN_POINT = 0.25
_FOOTHOLD = 0.4
"""What a tower is worth as a base for armies and emissaries."""
_BEFORE_THE_DIE = 100
_GOLD_KEPT = 2
"""For table cards."""
_ENOUGH = {Measure.EMISSARY: 3, Measure.STRATEGY_CARD: 4, Measure.KINGDOM_CARD: 3}


def _intrigue_worth(view: ConanView, province: str) -> float:
    board = view.board
    if closed_to_intrigue(board, view.seat, province):
        return NEVER
    chance = odds.roll_chance(board, odds.approach(board, view.seat, province))
    return chance * (province_worth(view, province, Marker.TOWER) + _FOOTHOLD)


def _military_worth(view: ConanView) -> float:
    attacks = (best_attack_from(view, *army) for army in view.own.armies.items())
    return max([2 * UNIT, *attacks])


def _take_die(view: ConanView, take: TakeDie) -> float:
    board, seat = view.board, view.seat
    if take.action is Deed.MILITARY:
        return _military_worth(view)
    if take.action is Deed.INTRIGUE:
        places = {there for post in view.own.emissaries for there in reach(board, seat, post)}
        return max([EMISSARY, *(_intrigue_worth(view, province) for province in places)])
    track = board.quest.track
    gains_token = board.die_for(Deed.COURT) is Fate.COURT and board.conan_player != seat and track
    return 2 * CARD + (board.box.tokens[track[0]].value * _TOKEN_POINT if gains_token else 0)


def _send(view: ConanView, send: Send) -> float:
    """A first journey is worth the intrigue that it leads to. A second only prepares one."""
    gain = _intrigue_worth(view, send.destination)
    if view.board.turn.moves or send.destination in view.own.emissaries:
        return NEVER
    return gain - max(_intrigue_worth(view, send.origin), 0)


def _intrigue(view: ConanView, intrigue: Intrigue) -> float:
    return _intrigue_worth(view, intrigue.province)


def _collect(view: ConanView, collect: Collect) -> float:
    return view.board[collect.province].rating * GOLD / 2


def _draw(view: ConanView, draw: Draw) -> float:
    hand = view.hand
    short_of = Mix.STRATEGY if len(hand.strategy) < len(hand.kingdom) else Mix.BOTH
    return 2 * CARD if draw.cards is short_of else CARD


def _play_event(view: ConanView, play: PlayEvent) -> float:
    card = view.board.box.cards[play.card]
    assert isinstance(card, EventCard)
    worth = 0.0
    for effect in card.effects:
        match effect:
            case Gain():
                worth += effect.gold * GOLD + effect.sorcery * SORCERY
            case Place():
                number = min(effect.number, view.board.reserve(view.seat, effect.piece))
                worth += number * (UNIT if effect.piece is Piece.UNIT else EMISSARY)
            case MilitaryAction():
                worth += _military_worth(view)
            case _:
                worth += CARD
    return worth


def _ready(view: ConanView, ready: Ready) -> float:
    return NEVER if ready.card in view.own.ready else _BEFORE_THE_DIE


def _discard(view: ConanView, discard: Discard) -> float:
    card = view.board.box.strategy.get(discard.card)
    return -card.bid if card else view.hand.kingdom.count(discard.card) - 3


def _remove(view: ConanView, remove: Remove) -> float:
    board, removal = view.board, view.board.turn.removal
    assert removal
    if removal.piece is not Piece.RAIDER:
        return -board[remove.province].rating
    return 1 if board.holder(remove.province) == view.seat else NEVER


def _decree(view: ConanView, decree: Decree) -> float:
    board, measure = view.board, decree.measure
    if measure in (Measure.REPEL, Measure.CITY):
        return 1
    ledger = Ledger(board, view.seat, view.hand.edicts)
    if ledger.gold <= _GOLD_KEPT:
        return NEVER
    if measure is Measure.UNIT:
        return UNIT + (ledger.armies[decree.province] % board.box.limits.army) * UNIT / 10
    held = {
        Measure.EMISSARY: sum(view.own.emissaries.values()),
        Measure.STRATEGY_CARD: len(view.hand.strategy),
        Measure.KINGDOM_CARD: len(view.hand.kingdom),
    }
    return (_ENOUGH[measure] - held[measure] - len(ledger[measure]) - 0.5) * CARD


JUDGES: Judges = {
    TakeDie: _take_die,
    Send: _send,
    Intrigue: _intrigue,
    Collect: _collect,
    Draw: _draw,
    PlayEvent: _play_event,
    Ready: _ready,
    Discard: _discard,
    Remove: _remove,
    Decree: _decree,
}
