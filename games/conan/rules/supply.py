"""What players take from the supply and give back: cards, gold, sorcery and empire points."""

from collections.abc import Iterable

from games.conan import events
from games.conan.model.records import without
from games.conan.model.state import ConanPlay, ConanState
from games.engine import Seat


def gain(play: ConanPlay, seat: Seat, gold: int = 0, sorcery: int = 0, source: str = "") -> None:
    realm = play.state.board.realms[seat]
    realm.gold += gold
    realm.sorcery += sorcery
    play.tell(events.Gained(seat, gold, sorcery, source))


def score(play: ConanPlay, seat: Seat, points: int, reason: str) -> None:
    """Win or lose empire points, which stop at zero."""
    realm = play.state.board.realms[seat]
    if points := max(points, -realm.points):
        realm.points += points
        play.tell(events.Scored(seat, points, reason, realm.points))


def kingdom_cards_left(state: ConanState, seat: Seat) -> int:
    return len(state.kingdom_decks[seat]) + len(state.board.realms[seat].discards)


def strategy_cards_left(state: ConanState) -> int:
    return len(state.strategy_deck) + len(state.board.discards)


def draw(play: ConanPlay, seat: Seat, *, kingdom: int = 0, strategy: int = 0) -> None:
    """Draw as many of these cards as there are."""
    state = play.state
    board, hand = state.board, state.hands[seat]
    realm, own_deck = board.realms[seat], state.kingdom_decks[seat]
    if len(own_deck) < kingdom:
        _shuffle_under(play, own_deck, realm.discards)
        realm.discards = ()
    if len(state.strategy_deck) < strategy:
        _shuffle_under(play, state.strategy_deck, board.discards)
        board.discards = []
    own, shared = _deal(own_deck, kingdom), _deal(state.strategy_deck, strategy)
    hand.kingdom = tuple(sorted(hand.kingdom + own))
    hand.strategy = tuple(sorted(hand.strategy + shared))
    if own or shared:
        play.tell(events.Drew(seat, len(own), len(shared)))
        play.tell(events.Received(seat, own + shared))


def discard(state: ConanState, seat: Seat, name: str) -> None:
    """Put a card from a hand on the pile that it belongs to."""
    board, hand = state.board, state.hands[seat]
    if name in board.box.strategy:
        hand.strategy = without(hand.strategy, name)
        board.discards.append(name)
    else:
        hand.kingdom = without(hand.kingdom, name)
        board.realms[seat].discards += (name,)


def draw_token(play: ConanPlay) -> str | None:
    bag = play.state.bag
    return bag.pop(play.dice.draw(len(bag))) if bag else None


def _shuffle_under(play: ConanPlay, deck: list[str], discards: Iterable[str]) -> None:
    cards = list(discards)
    play.dice.shuffle(cards)
    deck[:0] = cards


def _deal(deck: list[str], number: int) -> tuple[str, ...]:
    return tuple(deck.pop() for _ in range(min(number, len(deck))))
