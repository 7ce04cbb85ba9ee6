"""Matches, their seats and the card sets that they began with."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from pydantic import BaseModel, Field
from sqlalchemy import Executable, bindparam, delete, null, select, union, union_all, update

from storage.errors import Conflict, DamagedRow
from storage.guilds import LEFT_GUILDS
from storage.repository import (
    AsJson,
    Record,
    Repository,
    Row,
    Time,
    damaged,
    holds_a_time,
    read,
    readable,
)
from storage.schema import COMPUTER_DUE, card_sets, former_holders, matches, seats, watchers
from storage.terms import DrawOffer, Terms, Verdict

_MATCH_ID = bindparam("match_id", type_=matches.c.id.type)
_LIVE = matches.c.ended_at.is_(None)
_IN_REACH = matches.c.guild_id.not_in(LEFT_GUILDS)

NEXT_REVISION = {matches.c.revision: matches.c.revision + 1}
"""Goes with any change to a match that is made without `save`, so that no save undoes it."""

_BY_ID = select(matches).where(matches.c.id == _MATCH_ID)
_LATEST_IN = (
    select(matches)
    .where(matches.c.channel_id == bindparam("channel_id"))
    .order_by(matches.c.id.desc())
    .limit(1)
)
_SEATS = select(seats).where(seats.c.match_id == _MATCH_ID).order_by(seats.c.number)
_FORMER_HOLDERS_AND_WATCHERS = union_all(
    select(*former_holders.c["match_id", "user_id", "seat", "name"]).where(
        former_holders.c.match_id == _MATCH_ID
    ),
    select(*watchers.c["match_id", "user_id"], null(), null()).where(
        watchers.c.match_id == _MATCH_ID
    ),
)
_WAITING_FOR = (
    select(seats, *matches.c["guild_id", "game"])
    .join_from(seats, matches)
    .where(seats.c.user_id == bindparam("user_id"), seats.c.clock != "null")
    .where(_LIVE, matches.c.paused_at.is_(None), _IN_REACH)
)
_SAVE = update(matches).where(
    matches.c.id == _MATCH_ID, matches.c.revision == bindparam("revision_read")
)
_CLEAR = {
    table.name: delete(table).where(table.c.match_id == _MATCH_ID)
    for table in (seats, former_holders, watchers)
}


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
    excused_until: float = 0
    """The bot's own downtime before this has been added to the marks."""
    spent: float = 0
    """The seconds that have gone on moves which could be undone, since the last that could not."""


class Orders(BaseModel):
    """A seat's standing orders: the name of a policy, by the name of its question."""

    always: dict[str, str] = {}
    for_fight: dict[str, str] = {}
    fight: str | None = None


class Tenure(BaseModel):
    """An earlier holder's time in a seat. A person's name is kept with the former holders."""

    user_id: int | None
    level: str | None
    until: int
    """The first log entry that came after it."""


class SeatHolder(Record):
    """Who is in a seat. The rules know a seat only by its number."""

    table = "seats"
    expendable = frozenset({"name", "away_until", "clock", "orders", "taught", "earlier", "note"})

    user_id: int | None = None
    name: str = ""
    level: str | None = None
    """Set when the computer plays the seat."""
    pick: str | None = None
    deck_id: int | None = None
    """A saved deck, whose list becomes the pick when the match starts."""
    deck_unfit: bool = False
    """Whether that deck has since been deleted or made illegal."""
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
    away_until: Time | None = None
    """As far as the table has been told."""
    clock: AsJson[Clock | None] = None
    orders: AsJson[Orders] = Field(default_factory=Orders)
    won: bool = False
    taught: AsJson[list[str] | None] = None
    """In a guided game, the verbs that have been explained."""
    earlier: AsJson[list[Tenure]] = Field(default_factory=list)
    """Those who held the seat before, the first first."""
    note: str = ""
    """The holder's own, which nobody else is shown."""
    ready: bool = False
    away_left: float | None = None
    """Where days away are capped, the seconds that are left beyond `away_until`."""


class FormerHolder(Record):
    table = "former_holders"
    expendable = frozenset({"name"})

    user_id: int
    seat: int
    name: str = ""


class Watcher(Record):
    table = "watchers"

    user_id: int


class Match(Record):
    table = "matches"
    expendable = frozenset(
        {"parent_id", "lobby_message_id", "due_at", "nudged_at", "idle", "draw_offer"}
    )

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
    terms: AsJson[Terms] = Field(default_factory=Terms)
    thread_number: int | None = None
    """In the name of a thread that was made for its lobby, and is renamed when play begins."""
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
    idle: AsJson[Clock | None] = None
    """Runs from when a player last did anything."""
    draw_offer: AsJson[DrawOffer | None] = None
    verdict: AsJson[Verdict | None] = None
    ended_at: float | None = None
    revision: int = 0
    """How often it has been changed. A save is refused unless the stored number is still this."""

    chairs: list[SeatHolder] = Field(default_factory=list, exclude=True)
    """The released name of `holders`."""
    former_holders: dict[int, int] = Field(default_factory=dict, exclude=True)
    """The seat that each user has given up, and whose hidden cards they have seen.

    In a lobby, these are the people who have been removed from it.
    """
    former_names: dict[int, str] = Field(default_factory=dict, exclude=True)
    """What each of those was called."""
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


class Waiting(NamedTuple):
    """A match in which it is someone's move."""

    since: float
    match_id: int
    guild_id: int
    game: str


class Matches(Repository):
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
        query = select(matches).where(_LIVE, matches.c.id.in_(theirs)).order_by(matches.c.id)
        return await self._each_with_people(query)

    async def live_on(self, guild_id: int, *, skip: int, most: int) -> list[Match]:
        """A server's lobbies and then its matches in play, the newest of each first."""
        query = select(matches).where(_LIVE, matches.c.guild_id == guild_id)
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
        query = select(matches.c.id).where(_LIVE, matches.c.channel_id == channel_id)
        match_id: int | None = await self._value(query)
        return match_id

    async def call_off(self, match_id: int, now: float) -> None:
        """End a live match without reading it, and so however damaged it is."""
        ending = update(matches).where(_LIVE, matches.c.id == match_id).values(NEXT_REVISION)
        idle = {"paused_at": None, "due_at": None, "computer_due": False}
        await self._run(ending.values(status=Status.CALLED_OFF, ended_at=now, **idle))

    async def live_channels_within(self, channel_id: int) -> list[int]:
        """The channel itself and its threads, where they have a live match."""
        live = select(matches.c.channel_id).where(_LIVE)
        itself = live.where(matches.c.channel_id == channel_id)
        return await self._column(union(itself, live.where(matches.c.parent_id == channel_id)))

    async def due_by(self, time: float) -> list[tuple[int, int]]:
        """The channel and id of each match whose clocks need attention."""
        query = select(matches.c.channel_id, matches.c.id)
        query = query.where(matches.c.due_at <= time, _IN_REACH, *self._ours(matches.c.guild_id))
        return [tuple(row) for row in await self._rows(query)]

    async def next_due(self) -> float | None:
        query = select(matches.c.due_at).where(holds_a_time(matches.c.due_at), _IN_REACH)
        query = query.where(*self._ours(matches.c.guild_id))
        time: float | None = await self._value(query.order_by(matches.c.due_at).limit(1))
        return time

    async def has_a_deadline_running(self) -> bool:
        timed = matches.c.due_at.is_not(None), matches.c.deadline_hours.is_not(None)
        query = select(matches.c.id).where(*timed, _IN_REACH, *self._ours(matches.c.guild_id))
        return await self._value(query.limit(1)) is not None

    async def set_due(self, match_id: int, time: float) -> None:
        change = update(matches).where(matches.c.id == match_id).values(NEXT_REVISION)
        await self._run(change.values(due_at=time))

    async def set_due_if_not_timed(self, time: float) -> None:
        """For live matches from a release that did not time how long they lay idle."""
        untimed = _LIVE, matches.c.idle == "null", *self._ours(matches.c.guild_id)
        await self._run(update(matches).where(*untimed).values(NEXT_REVISION).values(due_at=time))

    async def channels_with_a_computer_due(self) -> list[int]:
        query = select(matches.c.channel_id).where(COMPUTER_DUE, *self._ours(matches.c.guild_id))
        return await self._column(query)

    async def has_a_computer_due(self, channel_id: int) -> bool:
        query = select(matches.c.id).where(COMPUTER_DUE, matches.c.channel_id == channel_id)
        return await self._value(query) is not None

    async def keep_cards(self, digest: str, source: str, *, replace: bool = False) -> None:
        """With `replace`, a copy that is stored already is mended if it differs."""
        await self._insert_if_new(card_sets.name, {"digest": digest, "source": source})
        if replace:
            differing = card_sets.c.digest == digest, card_sets.c.source != source
            await self._run(update(card_sets).where(*differing).values(source=source))

    async def cards(self, digest: str) -> str:
        query = select(card_sets.c.source).where(card_sets.c.digest == digest)
        (source,) = await self._column(query)
        return str(source)

    async def _each_with_people(self, query: Executable) -> list[Match]:
        """Any that is damaged is left out."""
        found = []
        for match in await self._readable(Match, query):
            with suppress(DamagedRow):
                await self._with_people(match)
                found.append(match)
        return found

    async def _with_people(self, match: Match | None) -> Match | None:
        if match:
            match.chairs = _in_their_seats(await self._dicts(_SEATS, match_id=match.id))
            others = await self._dicts(_FORMER_HOLDERS_AND_WATCHERS, match_id=match.id)
            former = readable(FormerHolder, (row for row in others if row["seat"] is not None))
            watching = readable(Watcher, (row for row in others if row["seat"] is None))
            match.former_holders = {each.user_id: each.seat for each in former}
            match.former_names = {each.user_id: each.name for each in former if each.name}
            match.watchers = [each.user_id for each in watching]
        return match

    async def _save_people(self, match: Match, stored: Match | None) -> None:
        before = _rows_of_people(stored) if stored else {}
        for table, rows in _rows_of_people(match).items():
            old = before.get(table)
            if rows == old:
                continue
            owned = [{"match_id": match.id, **row} for row in rows]
            if old is not None and _user_ids(rows) == _user_ids(old):
                # As after nearly every move, and one statement fewer.
                await self._put_each(table, owned)
            else:
                await self._run(_CLEAR[table], match_id=match.id)
                await self._insert_each(table, owned)


def _in_their_seats(rows: Sequence[Row]) -> list[SeatHolder]:
    """After a gap, each person would be taken for another seat's, and be shown its hand."""
    for seat, row in enumerate(rows):
        if row["number"] != seat:
            raise damaged(SeatHolder.table, row, f"number: Seat {seat} is missing")
    return [read(SeatHolder, row) for row in rows]


def _user_ids(rows: list[Row]) -> list[int | None]:
    return [row["user_id"] for row in rows]


def _rows_of_people(match: Match) -> dict[str, list[Row]]:
    """By table."""
    seated, former = enumerate(match.holders), match.former_holders.items()
    return {
        "seats": [{"number": number, **holder.model_dump()} for number, holder in seated],
        "former_holders": [
            {"user_id": user_id, "seat": seat, "name": match.former_names.get(user_id, "")}
            for user_id, seat in former
        ],
        "watchers": [{"user_id": user_id} for user_id in match.watchers],
    }
