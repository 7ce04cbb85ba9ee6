"""The cards against which a saved deck is read: the shipped ones, or a set of this server's.

A deck is only names, so it goes with whichever set has them.
"""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple, Self

from bot.referee import server_sets
from bot.referee.decks import pools, starters
from bot.referee.match.loaded import LoadedMatch
from games.engine.decks import AnyPool, pool_of
from games.engine.wording import lookup
from storage import Database, SavedDeck
from storage.workshop import SetVersion


class DeckCards(NamedTuple):
    pool: AnyPool
    set_title: str | None = None

    @classmethod
    def of(cls, loaded: LoadedMatch) -> Self:
        return cls(pool_of(loaded.content), loaded.match.set_title)


class CardsHere:
    """For one request. In a DM there are only the shipped cards."""

    def __init__(
        self, database: Database, sets: Sequence[SetVersion] = (), in_play: SetVersion | None = None
    ) -> None:
        """`in_play` is that of the channel's match, which comes before all else."""
        self._database, self._sets, self._in_play = database, sets, in_play
        self._read: dict[int, DeckCards] = {}

    @classmethod
    async def load(cls, database: Database, guild_id: int | None, channel_id: int | None) -> Self:
        if guild_id is None or channel_id is None:
            return cls(database)
        async with database.transaction() as store:
            sets = await server_sets.sets_of(store, guild_id)
            return cls(database, sets, await server_sets.of_the_match_in(store, channel_id))

    async def for_deck(self, deck: SavedDeck) -> DeckCards:
        """The first to have the most of those of its cards that were not shipped."""
        own = deck.cards.keys() - pools()[deck.game].cards.keys()
        best = max(
            self._in_order(deck.game),
            key=lambda each: len(own.intersection(each.changes.new)) if each else 0,
        )
        return await self._cards(deck.game, best)

    async def each(self, game: str) -> list[DeckCards]:
        """All from which a list could have been made, the likeliest first."""
        return [await self._cards(game, version) for version in self._in_order(game)]

    def new_cards(self, game: str) -> dict[str, str]:
        """Each with the name of a set that has it."""
        versions = filter(None, reversed(self._in_order(game)))
        return {card: each.name for each in versions for card in each.changes.new}

    async def starters(self) -> list[SavedDeck]:
        """A starter whose name is taken is told apart by its set's."""
        found = await self._starters_of(self._in_play) if self._in_play else []
        for deck in starters():
            if not any((each.game, each.name) == (deck.game, deck.name) for each in found):
                found.append(deck)
        for version in (each for each in self._sets if each != self._in_play):
            for deck in await self._starters_of(version):
                if lookup(deck.name, (each.name for each in found)):
                    deck.name += f" of {version.name}"
                found.append(deck)
        return found

    async def _starters_of(self, version: SetVersion) -> list[SavedDeck]:
        own, samples = version.changes.starters, version.changes.sample_decks
        if not (own or samples):
            return []
        pool = (await self._cards(version.game, version)).pool
        lists = {name: pool.starters[name].copies for name in own}
        lists |= await asyncio.to_thread(
            lambda: {name: pool.read(samples[name]).copies for name in samples}
        )
        return [
            SavedDeck(user_id=0, game=version.game, name=name, cards=dict(copies))
            for name, copies in lists.items()
        ]

    def _in_order(self, game: str) -> list[SetVersion | None]:
        """None stands for the shipped cards."""
        first = [self._in_play] if self._in_play and self._in_play.game == game else []
        return [*first, None, *(it for it in self._sets if it.game == game and it not in first)]

    async def _cards(self, game: str, version: SetVersion | None) -> DeckCards:
        if version is None:
            return DeckCards(pools()[game])
        if version.id not in self._read:
            pool = await server_sets.cards_of(self._database, version)
            self._read[version.id] = DeckCards(pool, version.title)
        return self._read[version.id]
