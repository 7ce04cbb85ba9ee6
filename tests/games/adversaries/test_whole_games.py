"""What stays true from the first move of a game to the last."""

from collections import Counter

import pytest

from games import GAMES
from games.engine.computer import Level
from games.engine.simulation import Experiment
from tests.games.conformance.playthrough import Playthrough, Setup

GAME = GAMES["adversaries"]
MOST_DUELS = 100
"""The rarest verb, `kill`, needs small minions that intercept together."""


def cards_of(state, seat):
    piles, board, camp = state.piles[seat], state.board, state.board.camps[seat]
    names = [*piles.deck, *piles.hand, *piles.reserve, *camp.discard, *camp.devices]
    names += [holding.card for holding in camp.resources]
    names += [site.enhancer for site in board.sites_of(seat) if site.enhancer]
    names += [name for each in board.minions_of(seat) for name in (each.card, *each.attachments)]
    return Counter(name for name in names if not state.cards.is_token(name))


@pytest.mark.parametrize("players", GAME.players)
def test_no_card_is_made_or_lost_and_no_purse_is_in_debt(players):
    game = Playthrough(Setup(GAME, players, {"length": "short"}, seed=players))
    first, *states = (game.saved(move.before).state for move in game.moves)
    expected = [cards_of(first, seat) for seat in game.seats]
    for state in states:
        assert [cards_of(state, seat) for seat in game.seats] == expected
        assert all(many > 0 for camp in state.board.camps for many in camp.purse.values())


def test_the_computer_uses_every_verb_of_the_tuned_rules():
    cards = GAME.content.shipped()
    two_currencies = {**cards.starters["wrath"].copies, "Pirate Cove": 5, "Tax Imp": 3}
    del two_currencies["Blood Cauldron"], two_currencies["Pit Orc"]
    line_ups = [cards.write(two_currencies)], ["delusion", "courage"]
    duels = [Experiment("adversaries", [Level.NORMAL] * 2, {}, each, seed=0) for each in line_ups]
    unused = {verb.verb for verb in GAME.verbs} - {"spare"}
    for number in range(MOST_DUELS):
        if unused:
            unused -= duels[number % 2].play(number).verbs.keys()
    assert not unused
