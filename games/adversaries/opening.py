"""Setting up: the shuffles, the Keystones, the order of play and the opening hands."""

from collections.abc import Sequence

from games.adversaries.cards import CardSet, Deck
from games.adversaries.cards.card_set import pile
from games.adversaries.events.turns import Arrived, OrderDrawn, Redealt
from games.adversaries.model.board import Board, Camp, Site
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Piles, Turn
from games.adversaries.options import AdversariesOptions
from games.adversaries.resolution import piles
from games.adversaries.rules import starting_currency
from games.engine import BadSetup, Dice, Play, Seat

OPENING_HAND = 5


def choose_decks(
    dice: Dice, cards: CardSet, options: AdversariesOptions, picks: Sequence[str | None]
) -> list[Deck]:
    """Each seat's pick, or else a random starter of those that may play."""
    if options.heroes:
        return cards.deal(picks, dice)
    evil = sorted(name for name, deck in cards.starters.items() if cards.is_evil(deck))
    if not evil and not all(picks):
        raise BadSetup("Heroes are off, and every starter of this set has a card of a Virtue.")
    decks = cards.deal([pick or dice.choose(evil) for pick in picks], dice)
    for seat, deck in enumerate(decks):
        if not cards.is_evil(deck):
            raise BadSetup(
                f"Heroes are off, and the deck in seat {seat + 1} has a card of a Virtue. "
                "Pick another deck, or turn heroes on."
            )
    return decks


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
        piles=[
            Piles(pile(deck.cards), pile(deck.resources), keystones=tuple(pile(deck.keystones)))
            for deck in decks
        ],
        face_down=face_down,
        turn=Turn(order[0]),
    )
    play = Play(state, [], dice)
    play.tell(OrderDrawn(tuple(order)))
    for seat in order:
        play.tell(Arrived(seat, camps[seat].adversary))
        _deal(play, seat)
        starting_currency.pay_head_start(play, seat)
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
