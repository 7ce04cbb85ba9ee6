"""What Conquest: Adversaries hides from a viewer, for the conformance suite."""

from games.adversaries.cards import Keystone, Playable, Resource
from games.adversaries.rules.interception import Intercept


def scramble(state, _stack, viewer, rng):
    """Shuffle the viewer's deck, and exchange all other hidden cards and everyone else's drafts."""
    cards = state.cards

    def any_cards(kind, number):
        names = [name for name, card in cards.cards.items() if isinstance(card, kind)]
        return rng.choices([name for name in names if not cards.is_token(name)], k=number)

    state.face_down = {place: any_cards(Keystone, 1)[0] for place in state.face_down}
    for seat, piles in enumerate(state.piles):
        rng.shuffle(piles.deck)
        if seat != viewer:
            piles.hand = [*any_cards(Playable, len(piles.hand) - len(piles.shown)), *piles.shown]
            piles.keystones = tuple(any_cards(Keystone, len(piles.keystones)))
            piles.deck = any_cards(Playable, len(piles.deck))
            piles.reserve = any_cards(Resource, len(piles.reserve))
    for seat, draft in state.turn.combat.drafts.items():
        if seat != viewer:
            draft.clear()
            offers = list(Intercept.offers(state, seat))
            draft.update({each.minion: each.attacker for each in offers if rng.random() < 0.5})
