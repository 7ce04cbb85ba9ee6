"""Adding, saving and finding matches."""

from sqlalchemy import bindparam, select, union, update

from storage.errors import Conflict
from storage.matches.card_sets import CardSets
from storage.matches.clauses import IN_REACH, LIVE, MATCH_ID, NEXT_REVISION
from storage.matches.due import DueMatches
from storage.matches.participants import Participants
from storage.matches.records import Match, SeatHolder, Status, Waiting
from storage.repository import readable
from storage.schema import matches, seats, watchers

_BY_ID = select(matches).where(matches.c.id == MATCH_ID)
_LATEST_IN = (
    select(matches)
    .where(matches.c.channel_id == bindparam("channel_id"))
    .order_by(matches.c.id.desc())
    .limit(1)
)
_WAITING_FOR = (
    select(seats, *matches.c["guild_id", "game"])
    .join_from(seats, matches)
    .where(seats.c.user_id == bindparam("user_id"), seats.c.clock != "null")
    .where(LIVE, matches.c.paused_at.is_(None), IN_REACH)
)
_SAVE = update(matches).where(
    matches.c.id == MATCH_ID, matches.c.revision == bindparam("revision_read")
)


class ChannelBusy(Exception):
    """The channel already has a live match."""


class Matches(Participants, DueMatches, CardSets):
    async def add(self, match: Match) -> None:
        """Store a new match, and give it its id."""
        # Not by catching the error, after which PostgreSQL would end the transaction.
        result = await self._insert_if_new(Match.table, match.model_dump())
        if not result.rowcount or not result.inserted_primary_key:
            raise ChannelBusy
        (match.id,) = result.inserted_primary_key
        await self._save_people(match, None)

    async def save(self, match: Match, stored: Match | None = None) -> None:
        """Raise `Conflict` if it has been changed since it was read.

        Given the match as it is `stored`, this leaves alone the tables that have not changed.
        """
        row = match.model_dump() | {"revision": match.revision + 1}
        result = await self._run(_SAVE, match_id=match.id, revision_read=match.revision, **row)
        if not result.rowcount:
            raise Conflict
        match.revision += 1
        await self._save_people(match, stored)

    async def get(self, match_id: int) -> Match | None:
        return await self._with_people(await self._first(Match, _BY_ID, match_id=match_id))

    async def latest_in(self, channel_id: int) -> Match | None:
        """A channel's newest match, which is its live one if it has one."""
        match = await self._first(Match, _LATEST_IN, channel_id=channel_id)
        return await self._with_people(match)

    async def last_played_in(self, channel_id: int) -> int | None:
        """The id of a channel's newest match that got past its lobby."""
        played = matches.c.channel_id == channel_id, matches.c.card_set.is_not(None)
        query = select(matches.c.id).where(*played).order_by(matches.c.id.desc()).limit(1)
        match_id: int | None = await self._value(query)
        return match_id

    async def live_with(self, user_id: int) -> list[Match]:
        """Every live match that a user plays in or watches, but for any that is damaged."""
        theirs = union(
            select(seats.c.match_id).where(seats.c.user_id == user_id),
            select(watchers.c.match_id).where(watchers.c.user_id == user_id),
        )
        query = select(matches).where(LIVE, matches.c.id.in_(theirs)).order_by(matches.c.id)
        return await self._each_with_people(query)

    async def live_on(self, guild_id: int, *, skip: int, most: int) -> list[Match]:
        """A server's lobbies and then its matches in play, the newest of each first."""
        query = select(matches).where(LIVE, matches.c.guild_id == guild_id)
        query = query.order_by(matches.c.card_set.is_not(None), matches.c.id.desc())
        return await self._each_with_people(query.offset(skip).limit(most))

    async def waiting_for(self, user_id: int) -> list[Waiting]:
        """Those that have waited longest come first."""
        found = []
        for row in await self._dicts(_WAITING_FOR, user_id=user_id):
            for holder in readable(SeatHolder, [row]):
                if holder.clock:
                    where = row["match_id"], row["guild_id"], row["game"]
                    found.append(Waiting(holder.clock.since, *where))
        return sorted(found)

    async def live_id_in(self, channel_id: int) -> int | None:
        """However damaged the match is."""
        query = select(matches.c.id).where(LIVE, matches.c.channel_id == channel_id)
        match_id: int | None = await self._value(query)
        return match_id

    async def call_off(self, match_id: int, now: float) -> None:
        """End a live match without reading it, and so however damaged it is."""
        ending = update(matches).where(LIVE, matches.c.id == match_id).values(NEXT_REVISION)
        idle = {"paused_at": None, "due_at": None, "computer_due": False}
        await self._run(ending.values(status=Status.CALLED_OFF, ended_at=now, **idle))

    async def live_channels_within(self, channel_id: int) -> list[int]:
        """The channel itself and its threads, where they have a live match."""
        live = select(matches.c.channel_id).where(LIVE)
        itself = live.where(matches.c.channel_id == channel_id)
        return await self._column(union(itself, live.where(matches.c.parent_id == channel_id)))
