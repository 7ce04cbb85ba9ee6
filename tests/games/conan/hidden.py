"""What Age of Conan hides from a viewer, for the conformance suite."""

from games.conan.components import TableCard
from games.conan.model.state import Offer, Plan
from games.conan.rules.ages.purchases import Decree
from games.engine import Play


def scramble(state, _stack, viewer, rng):
    """Shuffle every deck, and deal everyone else other cards, tokens, plans and drafts."""
    others = [seat for seat in state.order if seat != viewer]
    hands = [state.hands[seat] for seat in others]
    _redeal(rng, state.strategy_deck, hands, "strategy")
    _redeal(rng, state.bag, hands, "tokens")
    for seat, deck in enumerate(state.kingdom_decks):
        _redeal(rng, deck, [state.hands[seat]] if seat in others else [], "kingdom")
    rng.shuffle(state.adventure_deck)
    rng.shuffle(state.objective_deck)
    for seat in others:
        _redraft(state, seat, rng)


def _redeal(rng, deck, hands, pile):
    deck += [card for hand in hands for card in getattr(hand, pile)]
    rng.shuffle(deck)
    for hand in hands:
        setattr(hand, pile, tuple(sorted(deck.pop() for _ in getattr(hand, pile))))


def _redraft(state, seat, rng):
    board, hand = state.board, state.hands[seat]
    if hand.bonus:
        hand.bonus = rng.choice(list(board.box.tokens))
    if hand.offer:
        card = rng.choice(hand.strategy or [None])
        hand.offer = Offer(rng.choice(board.realms[seat].bid_tokens), card)
    if hand.plan is not Plan.ONCE:
        hand.plan = rng.choice([Plan.ALL_OUT, Plan.THRIFTY])
    on_the_table = [it for it in hand.committed if isinstance(board.box.cards.get(it), TableCard)]
    declared = board.contest and seat in board.contest.carded
    hand.committed = (*on_the_table[1:], *(hand.strategy[:1] if declared else ()))
    if board.sitting:
        hand.edicts = ()
        if decrees := list(Decree.offers(state, seat)):
            rng.choice(decrees).perform(Play(state, [], None), seat)
