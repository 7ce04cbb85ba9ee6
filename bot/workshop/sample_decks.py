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
    """By name. Each is a starter, with some new or changed cards that no starter holds."""
    if (testing := GAMES[game].card_testing) is None:
        return {}
    decks, made_from = dict[str, Copies](), Counter[str]()
    room = _DECKS_BESIDE_THE_MOST_STARTERS + MOST_ENTRIES - len(cards.starters)
    own = compare(pool_of(GAMES[game].content.shipped()), cards).new_or_changed
    for deck in Fitter(cards, testing).decks_holding(
        in_no_deck(cards, own), min(room, _MOST_DECKS)
    ):
        made_from[deck.starter] += 1
        number = f" {made_from[deck.starter]}" if made_from[deck.starter] > 1 else ""
        # No starter's name may hold a plus sign.
        decks[f"{deck.starter} + new cards{number}"] = deck.copies
    return decks


def in_no_deck(cards: AnyPool, names: Iterable[str], samples: Iterable[Copies] = ()) -> list[str]:
    """Those that neither a starter nor one of these decks holds. A token needs no deck."""
    decks = [*(deck.copies for deck in cards.starters.values()), *samples]
    held = {name for deck in decks for name in deck}
    held |= {token for name in cards.cards for token in cards.tokens_of(name)}
    return [name for name in names if name not in held]
