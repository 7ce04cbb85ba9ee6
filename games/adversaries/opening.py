"""Setting up: the shuffles, the Keystones, the order of play and the opening hands."""

from collections.abc import Sequence

from games.adversaries.cards import CardSet, Currency, Deck
from games.adversaries.cards.card_set import pile
from games.adversaries.events.turns import Arrived, OrderDrawn, Redealt
from games.adversaries.model.board import Board, Camp, Site
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Piles, Turn
from games.adversaries.options import AdversariesOptions
from games.adversaries.resolution import money, piles
from games.engine import Dice, Play, Seat

OPENING_HAND = 5
HEAD_START = {2: (0, 2), 3: (0, 2, 4), 4: (0, 2, 3, 3)}
"""Colourless currency for each place in the turn order, by the number of players."""


def lay_out(
    dice: Dice, cards: CardSet, options: AdversariesOptions, decks: Sequence[Deck]
) -> AdversariesPlay:
    keystones = _lay_keystones(dice, decks, options.keystones_each)
    face_down = {f"K{number}": name for number, name in enumerate(keystones, start=1)}
    camps = [Camp(deck.adversary, cards[deck.adversary].aspects[0].currency) for deck in decks]
    order = list(range(len(decks)))
    dice.shuffle(order)
    state = AdversariesState(
        order=order,
        cards=cards,
        options=options,
        board=Board(camps, {place: Site(place) for place in face_down}),
        piles=[Piles(pile(deck.cards), pile(deck.resources)) for deck in decks],
        face_down=face_down,
        turn=Turn(order[0]),
    )
    play = Play(state, [], dice)
    play.tell(OrderDrawn(tuple(order)))
    for seat, head_start in zip(order, HEAD_START[len(order)], strict=True):
        play.tell(Arrived(seat, camps[seat].adversary))
        _deal(play, seat)
        if head_start:
            money.gain(play, seat, {Currency.COLOURLESS: head_start}, "a later start")
    return play


def _lay_keystones(dice: Dice, decks: Sequence[Deck], each: int) -> list[str]:
    """The row is shuffled too, so that a Keystone's place says nothing of who brought it."""
    row = []
    for deck in decks:
        brought = pile(deck.keystones)
        dice.shuffle(brought)
        row += brought[:each]
    dice.shuffle(row)
    return row


def _deal(play: AdversariesPlay, seat: Seat) -> None:
    """A hand without a minion is dealt again, once."""
    deck = play.state.piles[seat].deck
    play.dice.shuffle(deck)
    if not any(map(play.state.cards.is_minion, deck[-OPENING_HAND:])):
        play.tell(Redealt(seat))
        play.dice.shuffle(deck)
    piles.draw(play, seat, OPENING_HAND)
