"""Every game's cards, to look up by name, type or text."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.referee import server_sets
from bot.referee.caller import Caller
from bot.referee.errors import Refusal
from bot.referee.service import Referee
from games import GAMES
from games.engine import Card, Content
from games.engine.state import with_names
from games.engine.wording import closest, quoted, squash

_ENOUGH_ADDED = 2000
"""Beyond so many cards, a server's older sets are searched only in their matches' channels."""


class FoundCard(NamedTuple):
    game: str
    content: Content
    card: Card
    set_title: str | None = None
    """Of the server's own set that it is from."""


async def all_cards(referee: Referee, caller: Caller | None, game: str | None) -> list[FoundCard]:
    """The channel's own game comes first, with the cards that its match began with.

    Last come the cards that the server's own sets add.
    """
    titles: dict[str, str | None] = {}
    sets = {name: each.content.shipped() for name, each in GAMES.items()}
    if caller:
        with suppress(Refusal):
            async with referee.reading(caller) as loaded:
                here = {loaded.game.name: loaded.content}
                sets = here | sets | (here if loaded.match.live else {})
                titles = {loaded.game.name: loaded.match.set_title} if loaded.match.live else {}
    found = [
        FoundCard(name, content, card, titles.get(name))
        for name, content in sets.items()
        if game in (None, name)
        for card in content.catalogue().values()
    ]
    return found + (await _added_by_sets(referee, caller, game, found) if caller else [])


async def _added_by_sets(
    referee: Referee, caller: Caller, game: str | None, known: Sequence[FoundCard]
) -> list[FoundCard]:
    """Of cards that share a name, the newest set's."""
    async with referee.database.transaction() as store:
        versions = await server_sets.sets_of(store, caller.guild_id, game)
    added: list[FoundCard] = []
    taken = {(each.game, each.card.name) for each in known}
    for version in versions:
        if len(added) >= _ENOUGH_ADDED:
            break
        if names := [name for name in version.changes.new if (version.game, name) not in taken]:
            cards = await server_sets.cards_of(referee.database, version)
            added += [FoundCard(version.game, cards, cards[name], version.title) for name in names]
            taken |= {(version.game, name) for name in names}
    return added


async def numbers_here(referee: Referee, caller: Caller | None, found: FoundCard) -> list[str]:
    """How a card differs from its print in the match that is being played in the channel."""
    if caller:
        with suppress(Refusal):
            async with referee.reading(caller) as loaded:
                if loaded.match.live and loaded.content == found.content:
                    view = loaded.table.view(loaded.match.seat_of(caller.user_id))
                    lines = view.card_in_match(found.card.name)
                    return [with_names(line, loaded.names) for line in lines]
    return []


def search(every: Sequence[FoundCard], typed: str) -> list[FoundCard]:
    """The card of that name, or else those that hold every word, with those named so first."""
    if named := [each for each in every if squash(each.card.name) == squash(typed)]:
        return named[:1]
    words = [squash(word) for word in typed.split()]

    def holds(*texts: str) -> bool:
        return all(word in squash(" ".join(texts)) for word in words)

    found = [
        each
        for each in every
        if holds(each.card.name, each.card.type_line, each.card.figures, *each.card.text)
    ]
    if not found:
        guess = closest(typed, (each.card.name for each in every))
        advice = f"Did you mean {guess}?" if guess else "Try a type, or a word of its text."
        raise Refusal(f"There is no card called {quoted(typed)}. {advice}")
    return sorted(found, key=lambda each: not holds(each.card.name))
