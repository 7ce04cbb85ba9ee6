"""What CONQUEST hides from a viewer, for the conformance suite."""

from dataclasses import replace

from games.conquest.cards import BlackOp, Military
from games.conquest.model.hidden_cards import under


def scramble(state, _stack, viewer, rng):
    """Shuffle the viewer's own stacks, and exchange every hidden card of everyone else."""
    catalogue = state.cards.cards.values()

    def exchanged(name):
        stack = state.cards[name].stack
        return rng.choice([card.name for card in catalogue if card.stack is stack])

    def any_card(kind):
        return rng.choice([card.name for card in catalogue if isinstance(card, kind)])

    for seat, nation in enumerate(state.nations):
        for stack, pile in nation.stacks.items():
            buried = len(under(state, nation, stack))
            pile[buried:] = rng.sample(pile[buried:], len(pile) - buried)
        if seat == viewer:
            continue
        nation.sightings = tuple(
            each if each.by in (None, viewer) else replace(each, card=exchanged(each.card))
            for each in nation.sightings
        )
        for pile in (nation.hand, *nation.stacks.values()):
            pile[:] = map(exchanged, pile)
        nation.plots = [any_card(BlackOp) for _ in nation.plots]
        if nation.spent_on_plots:
            nation.spent += 1
            nation.spent_on_plots += 1
        for piece in state.pieces_of(seat).values():
            if piece.fort and not piece.entrenched:
                piece.card = any_card(Military)
