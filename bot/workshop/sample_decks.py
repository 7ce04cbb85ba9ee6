"""Decks with a set's new cards in them, so that those can be played before anyone builds one."""

from collections import Counter
from collections.abc import Iterable

from games import GAMES
from games.engine.decks import AnyPool, Copies, pool_of
from games.engine.decks.fitting import Fitter
from games.engine.sheets.changes import compare
from games.engine.sheets.limits import MOST_ENTRIES

_MOST_DECKS, _DECKS_BESIDE_THE_MOST_STARTERS = 8, 3
"""A lobby offers them with the starters, in one select."""


def sample_decks(game: str, cards: AnyPool) -> dict[str, Copies]:
    """By name. Each is a starter, with some of the new cards that no starter holds."""
    if (testing := GAMES[game].card_testing) is None:
        return {}
    decks, made_from = dict[str, Copies](), Counter[str]()
    room = _DECKS_BESIDE_THE_MOST_STARTERS + MOST_ENTRIES - len(cards.starters)
    fitter, unheld = Fitter(cards, testing), new_in_no_deck(game, cards)
    for deck in fitter.decks_holding(unheld, min(room, _MOST_DECKS)):
        made_from[deck.starter] += 1
        number = f" {made_from[deck.starter]}" if made_from[deck.starter] > 1 else ""
        # No starter's name may hold a plus sign.
        decks[f"{deck.starter} + new cards{number}"] = deck.copies
    return decks


def new_in_no_deck(game: str, cards: AnyPool, samples: Iterable[Copies] = ()) -> list[str]:
    """Those that neither a starter nor one of these decks holds. A token needs no deck."""
    decks = [*(deck.copies for deck in cards.starters.values()), *samples]
    held = {name for deck in decks for name in deck}
    held |= {token for name in cards.cards for token in cards.tokens_of(name)}
    new = compare(pool_of(GAMES[game].content.shipped()), cards).new
    return [name for name in new if name not in held]
