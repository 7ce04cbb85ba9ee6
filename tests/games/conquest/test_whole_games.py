"""What stays true from the first move of a game of CONQUEST to the last."""

from collections import Counter

import pytest

from games import GAMES
from tests.games.conformance.playthrough import Playthrough, Setup
from tests.games.conquest.position import CARDS

GAME = GAMES["conquest"]
SETUPS = [
    Setup(GAME, players, {"rules": rules}, seed=1, content=CARDS.source)
    for players, rules in ((2, "tuned"), (2, "classic"), (3, "tuned"))
]
SETUPS += [Setup(GAME, players, {}, seed=3) for players in (2, 4)]


def cards_of(state, seat):
    nation = state.nations[seat]
    piles = [nation.hand, nation.center, nation.cabinet, nation.plots, nation.recovery]
    piles += [*nation.stacks.values(), *(piece.cards for piece in state.pieces_of(seat).values())]
    return Counter(card for pile in piles for card in pile)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_no_card_is_made_or_lost_but_for_launched_black_ops_and_successors(setup):
    played = Playthrough(setup)
    expected = [cards_of(played.saved(played.moves[0].before).state, seat) for seat in played.seats]
    for move in played.moves:
        for event in move.events:
            if event.kind == "launched":
                expected[event.seat][event.card] -= 1
            elif event.kind == "took-office":
                expected[event.seat][event.advisor] -= 1
            elif event.kind == "defected":
                expected[event.seat][event.unit] -= 1
                expected[move.seat][event.unit] += 1
            elif event.kind == "clashed" and event.clash.captures:
                expected[event.clash.defender.owner][event.clash.defender.name] -= 1
                expected[move.seat][event.clash.defender.name] += 1
        state = played.saved(move.after).state
        assert [cards_of(state, seat) for seat in played.seats] == expected
