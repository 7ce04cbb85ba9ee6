"""Decks with a set's new cards in them, so that those can be played before anyone builds one."""

from collections import Counter

from bot.workshop.checking import CheckedSet
from bot.workshop.trial import with_card
from games import GAMES

MOST_DECKS, NEW_IN_A_DECK = 3, 8


def sample_decks(checked: CheckedSet) -> dict[str, str]:
    """Lists by name. Each is a starter, with some of the new cards that no starter holds."""
    cards, testing = checked.content, GAMES[checked.game].card_testing
    if testing is None:
        return {}
    in_starters = {name for deck in cards.starters.values() for name in deck.copies}
    homeless = [name for name in checked.changes.new if name not in in_starters]
    decks: dict[str, Counter[str]] = {}
    added: dict[str, list[str]] = {}
    for name in homeless[: MOST_DECKS * NEW_IN_A_DECK]:
        hosts = testing.hosts(cards, cards[name])
        for host in sorted(hosts, key=lambda each: each not in decks):
            kept = added.get(host, [])
            has_room = len(kept) < NEW_IN_A_DECK if kept else len(decks) < MOST_DECKS
            deck = decks.get(host) or Counter(hosts[host])
            if has_room and (fuller := with_card(cards, deck, name, keeping=kept)):
                decks[host], added[host] = fuller, [*kept, name]
                break
    # No starter's name may hold a plus sign.
    return {f"{host} + new cards": cards.write(deck) for host, deck in decks.items()}
