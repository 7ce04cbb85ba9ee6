"""Draws afresh all that one player may not know: decks, hands, tokens and sealed choices."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from games.conan.model import odds, roll_options
from games.conan.model.state import ConanPlay, ConanState, Offer, Plan
from games.conan.rules.ages.purchases import Decree
from games.engine import Seat

T = TypeVar("T")

_BIDS_TO_WIN = 0.6
"""How often a rival is guessed to have bid their highest token, and their highest card."""
_MOST_DECREES = 2
"""In a guessed draft. Listing the offers for each is most of a sample's cost."""


def redraw(play: ConanPlay, seat: Seat, rng: Random) -> None:
    """Which cards are unseen is public, so sorting them forgets all that is secret."""
    state = play.state
    rivals = [rival for rival in range(len(state.hands)) if rival != seat]
    for deck in (state.adventure_deck, state.objective_deck, state.kingdom_decks[seat]):
        _shuffle(deck, rng)
    for rival in rivals:
        hand, deck = state.hands[rival], state.kingdom_decks[rival]
        deck += hand.kingdom
        _shuffle(deck, rng)
        hand.kingdom = _deal(deck, len(hand.kingdom))
    _redraw_strategy(state, rivals, rng)
    _redraw_tokens(state, seat, rivals, rng)
    for rival in rivals:
        _redraft(play, rival, rng)


def _shuffle(deck: list[str], rng: Random) -> None:
    deck.sort()
    rng.shuffle(deck)


def _deal(deck: list[str], number: int) -> tuple[str, ...]:
    return tuple(sorted([deck.pop() for _ in range(number)]))


def _redraw_strategy(state: ConanState, rivals: list[Seat], rng: Random) -> None:
    """Whoever has said that they play a card holds one that suits the roll."""
    board, deck = state.board, state.strategy_deck
    for rival in rivals:
        deck += state.hands[rival].strategy
        state.hands[rival].committed = ()
    _shuffle(deck, rng)
    for rival in rivals:
        if board.contest and rival in board.contest.carded:
            card = (roll_options.suited(board, odds.coming(board), rival, deck) or deck)[0]
            deck.remove(card)
            state.hands[rival].committed = (card,)
            rng.shuffle(deck)
    for hand in (state.hands[rival] for rival in rivals):
        others = _deal(deck, len(hand.strategy) - len(hand.committed))
        hand.strategy = tuple(sorted(hand.committed + others))


def _redraw_tokens(state: ConanState, seat: Seat, rivals: list[Seat], rng: Random) -> None:
    board, own = state.board, state.hands[seat]
    seen = Counter([*board.quest.track, board.turn.token, *own.tokens, own.bonus])
    for realm in board.realms:
        seen.update(realm.tokens)
    tokens = board.box.tokens.items()
    bag = [name for name, token in tokens for _ in range(token.copies - seen.get(name, 0))]
    for hand in (state.hands[rival] for rival in rivals):
        hand.tokens = tuple(bag.pop(rng.randrange(len(bag))) for _ in hand.tokens)
        hand.bonus = hand.bonus and bag.pop(rng.randrange(len(bag)))
    state.bag = bag


def _redraft(play: ConanPlay, rival: Seat, rng: Random) -> None:
    """That a bid or a plan has been given is public, and what it is, is not."""
    state = play.state
    board, hand = state.board, state.hands[rival]
    if hand.offer:
        hand.offer = likely_offer(state, rival, rng)
    if hand.plan is not Plan.ONCE:
        hand.plan = rng.choice([plan for plan in Plan if plan.spends])
    hand.edicts = ()
    if board.sitting and rival not in state.out:
        for _ in range(rng.randint(0, _MOST_DECREES)):
            if decrees := list(Decree.offers(state, rival)):
                rng.choice(decrees).perform(play, rival)


def likely_offer(state: ConanState, seat: Seat, rng: Random) -> Offer:
    board = state.board
    cards = sorted(state.hands[seat].strategy, key=lambda name: board.box.strategy[name].bid)
    token = _mostly_the_last(sorted(board.realms[seat].bid_tokens), rng)
    return Offer(token, _mostly_the_last(cards, rng) if cards else None)


def _mostly_the_last(choices: Sequence[T], rng: Random) -> T:
    return choices[-1] if rng.random() < _BIDS_TO_WIN else rng.choice(choices)
