"""The decks that people have built."""

from pydantic import Field
from sqlalchemy import bindparam, delete, select

from storage.repository import AsJson, Record, Repository
from storage.schema import decks, matches, seats

_SEATED = select(seats.c.user_id).where(seats.c.match_id == bindparam("match_id"))
_SERVER = select(matches.c.guild_id).where(matches.c.id == bindparam("match_id")).scalar_subquery()
_AT_TABLE = (
    select(decks)
    .where(decks.c.user_id.in_(_SEATED) | (decks.c.user_id == bindparam("visitor")))
    .where(decks.c.game == bindparam("game"))
    .where(decks.c.guild_id.is_(None) | (decks.c.guild_id == _SERVER))
    .order_by(decks.c.name)
)


class SavedDeck(Record):
    table = "decks"

    id: int = Field(default=0, exclude=True)
    user_id: int
    game: str
    name: str
    cards: AsJson[dict[str, int]]
    """How many copies of each. It need not be legal until it is played."""
    guild_id: int | None = None
    """Set if it holds cards of a server's own set. It can then be opened on that server alone."""


class Decks(Repository):
    async def of(self, user_id: int) -> list[SavedDeck]:
        query = select(decks).where(decks.c.user_id == user_id)
        return await self._readable(SavedDeck, query.order_by(decks.c.game, decks.c.name))

    async def at_table(
        self, match_id: int, game: str, visitor: int | None = None
    ) -> list[SavedDeck]:
        """Those for one game of everyone seated in a match, and of any `visitor` to it."""
        return await self._readable(
            SavedDeck, _AT_TABLE, match_id=match_id, game=game, visitor=visitor
        )

    async def save(self, deck: SavedDeck) -> None:
        """A new deck is given its id."""
        if deck.id:
            await self._update(deck, deck.id)
        else:
            deck.id = await self._insert(deck)

    async def delete(self, deck: SavedDeck) -> None:
        await self._run(delete(decks).where(decks.c.id == deck.id))
