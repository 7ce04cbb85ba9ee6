"""Matches, their seats and the card sets that they began with."""

import sqlite3
from enum import StrEnum

from pydantic import BaseModel, Field

from storage.repository import AsJson, Record, Repository, Row

_IN_REACH = "guild_id NOT IN (SELECT id FROM guilds WHERE left_at NOT NULL)"


class ChannelBusy(Exception):
    """The channel already has a live match."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CALLED_OFF = "called-off"


class Clock(BaseModel):
    """Runs while a person is waited for. Time that it spends stopped is added to its marks."""

    since: float
    remind_from: float
    deadline_from: float
    moved: bool = False
    """Whether it was started by the person's own move, and not by a call to them."""
    reminders: int = 0
    overdue: bool = False
    stopped_at: float | None = None


class Orders(BaseModel):
    """A seat's standing orders: the name of a policy, by the name of its question."""

    always: dict[str, str] = {}
    for_fight: dict[str, str] = {}
    fight: str | None = None


class SeatHolder(Record):
    """Who is in a seat. The rules know a seat only by its number."""

    table = "seats"

    user_id: int | None = None
    name: str = ""
    level: str | None = None
    """Set when the computer plays the seat."""
    pick: str | None = None
    deck_id: int | None = None
    """A saved deck, whose list becomes the pick when the match starts."""
    cut: str = ""
    cut_chosen: bool = False
    """Whether the cut came from a phrase, so that later clicks leave it alone."""
    decision: int = 0
    """Only ever rises. A button that carries another number is stale."""
    news_from: int = 0
    """The log entry with which this seat's latest move began."""
    offered: bool = False
    """Whether anyone in the channel may take the seat."""
    covered_turn: int | None = None
    """The one turn that the computer was asked to play for an absent person."""
    away_until: float | None = None
    """As far as the table has been told."""
    clock: AsJson[Clock | None] = None
    orders: AsJson[Orders] = Field(default_factory=Orders)
    won: bool = False
    taught: AsJson[list[str] | None] = None
    """In a guided game, the verbs that have been explained."""


class Match(Record):
    table = "matches"

    id: int = Field(default=0, exclude=True)
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """The channel that holds its thread, if it is in one."""
    game: str
    status: Status = Status.LOBBY
    host_id: int | None
    seed: bytes = Field(repr=False)
    options: AsJson[dict[str, str]] = Field(default_factory=dict)
    deadline_hours: int | None = None
    card_set: str | None = None
    """The digest of the cards, from the start of play."""
    rules_version: int | None = None
    """None if no one version of the rules has played the whole match."""
    lobby_message_id: int | None = None
    entries: int = 0
    """The number that the next log entry will have."""
    announced: int = 0
    """The first log entry that no public message has covered."""
    computer_due: bool = False
    due_at: float | None = None
    """When a clock next needs attention."""
    opened_at: float
    paused_at: float | None = None
    nudged_at: float | None = None
    ended_at: float | None = None

    chairs: list[SeatHolder] = Field(default_factory=list, exclude=True)
    """The released name of `holders`."""
    former_holders: dict[int, int] = Field(default_factory=dict, exclude=True)
    """The seat that each user has given up, and whose hidden cards they have seen."""
    watchers: list[int] = Field(default_factory=list, exclude=True)

    @property
    def holders(self) -> list[SeatHolder]:
        """Who is in each seat."""
        return self.chairs

    @property
    def live(self) -> bool:
        return self.ended_at is None

    def seat_of(self, user_id: int) -> int | None:
        seats = (seat for seat, holder in enumerate(self.holders) if holder.user_id == user_id)
        return next(seats, None)


class Matches(Repository):
    async def add(self, match: Match) -> None:
        """Store a new match, and give it its id."""
        try:
            match.id = await self._insert(match)
        except sqlite3.IntegrityError as error:
            raise ChannelBusy from error
        await self._save_people(match, None)

    async def save(self, match: Match, stored: Match | None = None) -> None:
        """Given the match as it is `stored`, this leaves alone the tables that have not changed."""
        await self._update(match, match.id)
        await self._save_people(match, stored)

    async def get(self, match_id: int) -> Match | None:
        return await self._with_people(await self._first(Match, "id = ?", match_id))

    async def latest_in(self, channel_id: int) -> Match | None:
        """A channel's newest match, which is its live one if it has one."""
        match = await self._first(Match, "channel_id = ? ORDER BY id DESC", channel_id)
        return await self._with_people(match)

    async def live_with(self, user_id: int) -> list[Match]:
        """Every live match that a user plays in or watches."""
        matches = await self._all(
            Match,
            "ended_at IS NULL AND id IN (SELECT match_id FROM seats WHERE user_id = ?1"
            " UNION SELECT match_id FROM watchers WHERE user_id = ?1) ORDER BY id",
            user_id,
        )
        for match in matches:
            await self._with_people(match)
        return matches

    async def live_channels_within(self, channel_id: int) -> list[int]:
        """The channel itself and its threads, where they have a live match."""
        live = "SELECT channel_id FROM matches WHERE ended_at IS NULL AND"
        return await self._column(f"{live} channel_id = ?1 UNION {live} parent_id = ?1", channel_id)

    async def due_by(self, time: float) -> list[tuple[int, int]]:
        """The channel and id of each match whose clocks need attention."""
        query = f"SELECT channel_id, id FROM matches WHERE due_at <= ? AND {_IN_REACH}"
        return [(row[0], row[1]) for row in await self._rows(query, time)]

    async def next_due(self) -> float | None:
        query = f"SELECT due_at FROM matches WHERE due_at NOT NULL AND {_IN_REACH}"
        return next(iter(await self._column(f"{query} ORDER BY due_at LIMIT 1")), None)

    async def set_due(self, match_id: int, time: float) -> None:
        await self._rows("UPDATE matches SET due_at = ? WHERE id = ?", time, match_id)

    async def channels_with_a_computer_due(self) -> list[int]:
        return await self._column("SELECT channel_id FROM matches WHERE computer_due")

    async def keep_cards(self, digest: str, source: str) -> None:
        await self._rows("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", digest, source)

    async def cards(self, digest: str) -> str:
        (source,) = await self._column("SELECT source FROM card_sets WHERE digest = ?", digest)
        return str(source)

    async def _with_people(self, match: Match | None) -> Match | None:
        if match:
            match.chairs = await self._all(SeatHolder, "match_id = ? ORDER BY number", match.id)
            query = """
                SELECT user_id, seat FROM former_holders WHERE match_id = ?1
                UNION ALL SELECT user_id, NULL FROM watchers WHERE match_id = ?1"""
            others = await self._rows(query, match.id)
            match.former_holders = {user: seat for user, seat in others if seat is not None}
            match.watchers = [user for user, seat in others if seat is None]
        return match

    async def _save_people(self, match: Match, stored: Match | None) -> None:
        before = _rows_of_people(stored) if stored else {}
        for table, rows in _rows_of_people(match).items():
            if rows != before.get(table):
                await self._rows(f"DELETE FROM {table} WHERE match_id = ?", match.id)
                await self._insert_each(table, ({"match_id": match.id, **row} for row in rows))


def _rows_of_people(match: Match) -> dict[str, list[Row]]:
    """By table."""
    seats, former = enumerate(match.holders), match.former_holders.items()
    return {
        "seats": [{"number": number, **holder.model_dump()} for number, holder in seats],
        "former_holders": [{"user_id": user_id, "seat": seat} for user_id, seat in former],
        "watchers": [{"user_id": user_id} for user_id in match.watchers],
    }
