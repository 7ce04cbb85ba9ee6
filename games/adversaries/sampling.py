"""Drawing afresh all that one seat cannot see."""

from random import Random

from games.adversaries.cards import CardSet
from games.adversaries.cards.card_set import KEYSTONES
from games.adversaries.model.state import AdversariesState
from games.adversaries.rules.interception import Intercept
from games.engine import Seat
from games.engine.decks.guess import Guess

_INTERCEPTS = 0.3
"""How likely each interception is in an answer that another seat has sealed."""


def redraw(state: AdversariesState, viewer: Seat, rng: Random) -> None:
    for seat, piles in enumerate(state.piles):
        if seat == viewer:
            piles.deck.sort()
            rng.shuffle(piles.deck)
        else:
            _guess_piles(state, seat, rng)
    _lay_keystones(state, rng)
    _guess_drafts(state, viewer, rng)


def _guess_piles(state: AdversariesState, seat: Seat, rng: Random) -> None:
    cards, piles = state.cards, state.piles[seat]
    leader = state.board.camps[seat].adversary
    guess = Guess(cards, _seen(state, seat), rng, among=_kindred_starters(cards, leader))
    aspects = set(cards[leader].aspects)

    def could_be_bought(name: str) -> bool:
        return name in cards.resources and not aspects.isdisjoint(cards[name].aspects)

    unseen = len(piles.hand) - len(piles.shown)
    dealt = guess.take(unseen + len(piles.deck), cards.shuffled_cards.__contains__)
    piles.hand, piles.deck = [*piles.shown, *dealt[:unseen]], dealt[unseen:]
    piles.reserve = sorted(guess.take(len(piles.reserve), could_be_bought))
    piles.keystones = tuple(sorted(guess.take(KEYSTONES, cards.brought_keystones.__contains__)))


def _seen(state: AdversariesState, seat: Seat) -> list[str]:
    """A seat's cards that have been face up. Nobody sees who brought a Keystone."""
    board, camp = state.board, state.board.camps[seat]
    seen = [camp.adversary, *camp.devices, *camp.discard, *state.piles[seat].shown]
    seen += [holding.card for holding in camp.resources]
    seen += [site.enhancer for site in board.sites_of(seat) if site.enhancer]
    for minion in board.minions_of(seat):
        seen += (minion.card, *minion.attachments)
    return [name for name in seen if name not in state.cards.tokens]


def _kindred_starters(cards: CardSet, leader: str) -> list[str]:
    """Those whose Resources a leader could bring."""
    aspects = set(cards[leader].aspects)
    starters = cards.starters.items()
    return [name for name, deck in starters if aspects.intersection(cards[deck.adversary].aspects)]


def _lay_keystones(state: AdversariesState, rng: Random) -> None:
    """Each that is face up is put down to a seat that brought one, and the rest are laid anew."""
    if not state.face_down:
        return
    unlaid = [list(piles.keystones) for piles in state.piles]
    owed = [state.options.keystones_each] * len(unlaid)
    for site in state.board.sites.values():
        if owners := [seat for seat, own in enumerate(unlaid) if owed[seat] and site.card in own]:
            owner = rng.choice(owners)
            unlaid[owner].remove(site.card or "")
            owed[owner] -= 1
    row = [
        name
        for own, many in zip(unlaid, owed, strict=True)
        for name in rng.sample(own, min(many, len(own)))
    ]
    # A game saved by the first release does not say what was brought.
    row += rng.choices(sorted(state.cards.brought_keystones), k=len(state.face_down) - len(row))
    rng.shuffle(row)
    state.face_down = dict(zip(state.face_down, row, strict=False))


def _guess_drafts(state: AdversariesState, viewer: Seat, rng: Random) -> None:
    combat = state.turn.combat
    for seat, draft in combat.drafts.items():
        if seat != viewer:
            draft.clear()
            for offer in list(Intercept.offers(state, seat)) if seat in combat.sealed else ():
                if rng.random() < _INTERCEPTS:
                    draft[offer.minion] = offer.attacker
