"""One person's saved decks, which follow them from match to match."""

from collections import Counter
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager

from bot.referee.caller import tidy
from bot.referee.errors import Refusal
from games import GAMES
from games.engine.decks import MOST_CARDS, AnyPool, Copies, Pool
from games.engine.wording import closest, lookup, quoted, squash
from storage import Database, SavedDeck

MOST_DECKS = 50
LONGEST_NAME = 40
RANDOM_PICK = "random"
SAVED_PICK = "my-decks"
"""Stands in a lobby's public list for all of someone's private decks."""


def pools() -> dict[str, AnyPool]:
    """Today's cards, for each game in which decks are built."""
    sets = {name: game.content.shipped() for name, game in GAMES.items()}
    return {name: cards for name, cards in sets.items() if isinstance(cards, Pool)}


def starters() -> list[SavedDeck]:
    """The starters, in the shape of decks that nobody owns."""
    return [
        SavedDeck(user_id=0, game=game, name=name, cards=dict(starter.copies))
        for game, cards in pools().items()
        for name, starter in cards.starters.items()
    ]


def complaints(deck: SavedDeck, cards: AnyPool | None = None) -> list[str]:
    """Why a deck cannot be played with some cards: by default, those that are shipped today."""
    return (cards or pools()[deck.game]).complaints(deck.cards)


def find(decks: Sequence[SavedDeck], wanted: str | int) -> SavedDeck:
    """By the name that was typed, or by the id on a button."""
    if isinstance(wanted, int):
        if deck := next((deck for deck in decks if deck.id == wanted), None):
            return deck
        raise Refusal("That deck has been deleted. /deck list shows those that you have.")
    named = {deck.name: deck for deck in decks}
    if name := lookup(wanted, named):
        return named[name]
    guess = closest(wanted, named)
    advice = f"Did you mean {guess}?" if guess else "Make one with /deck new."
    raise Refusal(f"You have no deck called {quoted(wanted)}. {advice}")


class SavedDecks:
    """One that holds cards of a server's own set can be read and changed on that server alone."""

    def __init__(self, database: Database, user_id: int, guild_id: int | None = None) -> None:
        self._database, self._user_id, self._guild_id = database, user_id, guild_id
        self._lock = f"decks of {user_id}"

    async def decks(self) -> list[SavedDeck]:
        return [deck for deck in await self.everywhere() if self._opens_here(deck)]

    async def everywhere(self) -> list[SavedDeck]:
        """Of another server's, nothing but the name may be shown."""
        async with self._database.transaction() as store:
            saved = await store.decks.of(self._user_id)
        return [deck for deck in saved if deck.game in GAMES]

    async def find(self, wanted: str | int) -> SavedDeck:
        return self._find_here(await self.everywhere(), wanted)

    async def check_room(self, name: str) -> str:
        """Return a new deck's name as it would be saved, or refuse it."""
        return _new_name(await self.everywhere(), name)

    async def create(self, game: str, name: str, cards: Copies) -> SavedDeck:
        async with self._database.transaction(self._lock) as store:
            name = _new_name(await store.decks.of(self._user_id), name)
            deck = SavedDeck(user_id=self._user_id, game=game, name=name, cards=dict(cards))
            self._note_server(deck, held_before=())
            await store.decks.save(deck)
        return deck

    async def rewrite(self, wanted: str | int, cards: Copies) -> SavedDeck:
        async with self._editing(wanted) as deck:
            deck.cards = dict(cards)
        return deck

    async def change(self, wanted: str | int, changes: Mapping[str, int]) -> SavedDeck:
        """Add copies of cards, or with a negative number take them out."""
        async with self._editing(wanted) as deck:
            cards = Counter(deck.cards)
            cards.update(changes)
            if (cards := +cards).total() > MOST_CARDS:
                raise Refusal(f"A deck holds at most {MOST_CARDS} cards. Take some out first.")
            deck.cards = dict(cards)
        return deck

    async def delete(self, wanted: str | int) -> SavedDeck:
        async with self._database.transaction(self._lock) as store:
            deck = find(await store.decks.of(self._user_id), wanted)
            await store.decks.delete(deck)
        return deck

    @asynccontextmanager
    async def _editing(self, wanted: str | int) -> AsyncIterator[SavedDeck]:
        async with self._database.transaction(self._lock) as store:
            deck = self._find_here(await store.decks.of(self._user_id), wanted)
            held_before = set(deck.cards)
            yield deck
            self._note_server(deck, held_before)
            await store.decks.save(deck)

    def _opens_here(self, deck: SavedDeck) -> bool:
        return deck.guild_id in (None, self._guild_id)

    def _find_here(self, decks: Sequence[SavedDeck], wanted: str | int) -> SavedDeck:
        deck = find(decks, wanted)
        if not self._opens_here(deck):
            raise Refusal(f"{deck.name} has a server's own cards, so it opens only on that server.")
        return deck

    def _note_server(self, deck: SavedDeck, held_before: Collection[str]) -> None:
        """A card that a release has taken away ties a deck to no server."""
        not_shipped = deck.cards.keys() - pools()[deck.game].cards.keys()
        if not not_shipped:
            deck.guild_id = None
        elif not_shipped.difference(held_before):
            deck.guild_id = self._guild_id


def _new_name(decks: Sequence[SavedDeck], typed: str) -> str:
    # A long dash sets a suggestion's remark apart from its value, so no name may hold one.
    name = tidy(typed).replace("—", "-")
    if len(decks) >= MOST_DECKS:
        raise Refusal(f"You have {MOST_DECKS} decks, the most. Make room with /deck delete.")
    if not squash(name) or len(name) > LONGEST_NAME:
        raise Refusal(f"Give the deck a name of 1 to {LONGEST_NAME} characters.")
    if lookup(name, [RANDOM_PICK, SAVED_PICK, *(deck.name for deck in starters())]):
        raise Refusal(f"{quoted(name)} already means something in a lobby. Choose another name.")
    if taken := lookup(name, (deck.name for deck in decks)):
        raise Refusal(f"You have a deck called {taken}. Choose another name, or edit that.")
    return name
