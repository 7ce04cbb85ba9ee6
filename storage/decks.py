"""The decks that people have built."""

from pydantic import Field

from storage.repository import AsJson, Record, Repository


class SavedDeck(Record):
    table = "decks"

    id: int = Field(default=0, exclude=True)
    user_id: int
    game: str
    name: str
    cards: AsJson[dict[str, int]]
    """How many copies of each. It need not be legal until it is played."""


class Decks(Repository):
    async def of(self, user_id: int) -> list[SavedDeck]:
        return await self._all(SavedDeck, "user_id = ? ORDER BY game, name", user_id)

    async def at_table(self, match_id: int, game: str) -> list[SavedDeck]:
        """Those for one game of everyone seated in a match."""
        seated = "SELECT user_id FROM seats WHERE match_id = ?"
        where = f"user_id IN ({seated}) AND game = ? ORDER BY name"
        return await self._all(SavedDeck, where, match_id, game)

    async def save(self, deck: SavedDeck) -> None:
        """A new deck is given its id."""
        if deck.id:
            await self._update(deck, deck.id)
        else:
            deck.id = await self._insert(deck)

    async def delete(self, deck: SavedDeck) -> None:
        await self._rows("DELETE FROM decks WHERE id = ?", deck.id)
