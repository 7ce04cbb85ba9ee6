"""Each person's own settings, and everything else that is known by their id."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from storage.matches import Status
from storage.repository import Record, Repository, placeholders

FORGOTTEN = "Former player"

_ABOUT_A_USER = {
    "settings": "SELECT * FROM people WHERE id = ?1",
    "seats": """
        SELECT match_id, guild_id, channel_id, game, status, number AS seat, name, pick, cut,
            orders, won, host_id IS ?1 AS host
        FROM seats JOIN matches ON id = match_id WHERE user_id = ?1""",
    "decks": "SELECT game, name, cards FROM decks WHERE user_id = ?1",
    "former_seats": "SELECT match_id, seat FROM former_holders WHERE user_id = ?1",
    "watching": "SELECT match_id FROM watchers WHERE user_id = ?1",
    "times_to_move": "SELECT match_id, at, took FROM log WHERE user_id = ?1",
    "rulings_made": """
        SELECT guild_id, match_id, moderator_name, deed, reason, at
        FROM rulings WHERE moderator_id = ?1""",
    "seats_given_by_a_moderator": """
        SELECT guild_id, match_id, subject_name, at FROM rulings WHERE subject_id = ?1""",
}

_FORGETTING = (
    "DELETE FROM people WHERE id = ?1",
    "DELETE FROM decks WHERE user_id = ?1",
    "DELETE FROM watchers WHERE user_id = ?1",
    "DELETE FROM former_holders WHERE user_id = ?1",
    "UPDATE log SET user_id = NULL, took = NULL WHERE user_id = ?1",
    "UPDATE matches SET host_id = NULL WHERE host_id = ?1",
    f"""UPDATE seats SET user_id = NULL, name = '{FORGOTTEN}', away_until = NULL
        WHERE user_id = ?1""",
    f"""UPDATE rulings SET moderator_id = NULL, moderator_name = '{FORGOTTEN}', reason = ''
        WHERE moderator_id = ?1""",
    f"UPDATE rulings SET subject_id = NULL, subject_name = '{FORGOTTEN}' WHERE subject_id = ?1",
)


class Person(Record):
    """Someone who has set nothing has no row, and these defaults."""

    table = "people"

    id: int
    reminder_hours: int = 24
    """0 for none."""
    time_zone: str = "UTC"
    quiet_from: int = 0
    quiet_until: int = 0
    """Hours of the person's own day. If they are equal there are no quiet hours."""
    away_until: float | None = None
    dms: bool = False
    text_board: bool = False
    warnings: bool = True
    """Whether a panel asks before something is left undone."""


class Tally(NamedTuple):
    game: str
    played: int
    won: int


class People(Repository):
    async def get(self, user_id: int) -> Person:
        return await self._first(Person, "id = ?", user_id) or Person(id=user_id)

    async def each(self, user_ids: Iterable[int]) -> dict[int, Person]:
        """Those among them who have set anything."""
        wanted = list(user_ids)
        found = await self._all(Person, f"id IN ({placeholders(wanted)})", *wanted)
        return {person.id: person for person in found}

    async def save(self, person: Person) -> None:
        await self._put(person)

    async def results(self, user_id: int, guild_id: int) -> list[Tally]:
        query = """
            SELECT game, count(*), sum(won) FROM seats CROSS JOIN matches ON id = match_id
            WHERE user_id = ? AND guild_id = ? AND status = ? GROUP BY game"""
        return [Tally(*row) for row in await self._rows(query, user_id, guild_id, Status.FINISHED)]

    async def times_to_move(self, user_id: int, guild_id: int) -> list[float]:
        query = """
            SELECT took FROM log CROSS JOIN matches ON id = match_id
            WHERE user_id = ? AND guild_id = ? AND NOT void"""
        return await self._column(query, user_id, guild_id)

    async def everything_about(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        return {
            heading: [dict(row) for row in await self._rows(query, user_id)]
            for heading, query in _ABOUT_A_USER.items()
        }

    async def drop_notices_about(self, user_id: int) -> None:
        """Delete any undelivered notice that might quote the user's name."""
        query = """
            DELETE FROM outbox WHERE json_extract(body, '$.kind') = 'notice' AND match_id IN (
                SELECT match_id FROM seats WHERE user_id = ?1
                UNION SELECT match_id FROM former_holders WHERE user_id = ?1
                UNION SELECT match_id FROM rulings WHERE moderator_id = ?1)"""
        await self._rows(query, user_id)

    async def forget(self, user_id: int) -> None:
        """Cuts and picks stay with their seats, since checking a match takes them."""
        for statement in _FORGETTING:
            await self._rows(statement, user_id)
