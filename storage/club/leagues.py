"""Leagues, those who have entered them, and their pairings."""

from collections.abc import Sequence
from enum import StrEnum

from pydantic import Field
from sqlalchemy import ColumnElement, delete, func, select, update

from storage.guilds import LEFT_GUILDS
from storage.repository import AsJson, Record, Repository, Time, holds_a_time
from storage.schema import entrants, leagues, pairings

_LIVE = leagues.c.ended_at.is_(None)


class Format(StrEnum):
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Winner(StrEnum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    NEITHER = "neither"
    """It was called off or voided, or both failed to play."""


class Entrant(Record):
    table = "entrants"
    expendable = frozenset({"name"})

    league_id: int
    number: int
    """From 0: in the order of signing up, and from the start in the order of seeding."""
    user_id: int | None
    name: str = ""
    withdrawn: bool = False


class Pairing(Record):
    table = "pairings"

    id: int = Field(default=0, exclude=True)
    league_id: int = 0
    round: int
    first: int
    second: int | None
    """Entrants' numbers, in the order of their seats. A bye has no second."""
    winner: Winner | None = None
    thread_number: int | None = None
    """Given out before Discord is asked for the thread, so that it can be found after a crash."""
    thread_id: int | None = None
    opened_at: float | None = None
    match_id: int | None = None
    """The match that decided it."""

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)


class League(Record):
    table = "leagues"
    expendable = frozenset({"message_id", "trouble", "due_at"})

    id: int = Field(default=0, exclude=True)
    guild_id: int
    channel_id: int
    home_id: int
    """The channel or forum that holds its threads."""
    organiser_id: int | None
    name: str
    game: str
    format: Format
    options: AsJson[dict[str, str]] = Field(default_factory=dict)
    starters_only: bool = False
    set_version: int | None = None
    """The id of a version of the server's own set, if it is played with one."""
    set_title: str | None = None
    deadline_hours: int
    away_days: int
    at_once: int
    """In a round robin, the most matches that anyone has at a time."""
    rounds: int | None = None
    """Of a Swiss. If the organiser gave no number, it is set at the start."""
    stage: Stage = Stage.SIGN_UP
    message_id: int | None = None
    trouble: str = ""
    """Why its next match cannot be opened."""
    crowned: AsJson[list[int] | None] = None
    """The entrants who have been announced as its winners."""
    changes: int = 0
    """Rises with whatever makes it due, so that work under way cannot mark that as done."""
    due_at: float | None = None
    ended_at: Time | None = None
    entrants: list[Entrant] = Field(default_factory=list, exclude=True)
    pairings: list[Pairing] = Field(default_factory=list, exclude=True)

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)


class Leagues(Repository):
    """Whoever adds or saves one holds the server's lock."""

    async def add(self, league: League) -> None:
        league.id = await self._insert(league)

    async def save(self, league: League, stored: League) -> None:
        """Write whatever differs from the league as it was `stored`."""
        await self._update(league, league.id)
        if league.entrants != stored.entrants:
            await self._run(delete(entrants).where(entrants.c.league_id == league.id))
            await self._insert_each(Entrant.table, (each.model_dump() for each in league.entrants))
        for pairing, old in zip(league.pairings, stored.pairings, strict=False):
            if pairing != old:
                await self._update(pairing, pairing.id)
        new = league.pairings[len(stored.pairings) :]
        owner = {"league_id": league.id}
        await self._insert_each(Pairing.table, (each.model_dump() | owner for each in new))

    async def get(self, league_id: int) -> League | None:
        league = await self._first(League, select(leagues).where(leagues.c.id == league_id))
        if league:
            people = select(entrants).where(entrants.c.league_id == league_id)
            league.entrants = await self._all(Entrant, people.order_by(entrants.c.number))
            games = select(pairings).where(pairings.c.league_id == league_id)
            league.pairings = await self._all(Pairing, games.order_by(pairings.c.id))
        return league

    async def latest_in(self, channel_id: int) -> int | None:
        """The id of a channel's newest league, or of the league that made it as a thread."""
        newest = select(func.max(leagues.c.id)).where(leagues.c.channel_id == channel_id)
        maker = select(pairings.c.league_id).where(pairings.c.thread_id == channel_id)
        league_id: int | None = await self._value(newest) or await self._value(maker)
        return league_id

    async def live_on(self, guild_id: int) -> list[League]:
        """Without their entrants and pairings."""
        query = select(leagues).where(leagues.c.guild_id == guild_id, _LIVE)
        return await self._readable(League, query.order_by(leagues.c.id))

    async def threads_opened_since(self, guild_id: int, time: float) -> list[float]:
        """When each was, the earliest first."""
        query = select(pairings.c.opened_at).join(leagues).where(leagues.c.guild_id == guild_id)
        recent = _LIVE, holds_a_time(pairings.c.opened_at), pairings.c.opened_at > time
        return await self._column(query.where(*recent).order_by(pairings.c.opened_at))

    async def decide(self, thread_id: int, match_id: int, winner: Winner, now: float) -> None:
        """Settle the pairing that is being played in a thread, if one is."""
        undecided = pairings.c.thread_id == thread_id, pairings.c.winner.is_(None)
        await self._rewrite(undecided, now, winner=winner, match_id=match_id)

    async def void(self, thread_id: int, match_id: int, now: float) -> None:
        decided = pairings.c.thread_id == thread_id, pairings.c.match_id == match_id
        await self._rewrite(decided, now, winner=Winner.NEITHER)

    async def withdraw_everywhere(self, user_id: int, now: float) -> list[int]:
        """From every live league. Returns the servers of all that they were ever in."""
        theirs = entrants.c.user_id == user_id
        entered = leagues.c.id.in_(select(entrants.c.league_id).where(theirs))
        live = entrants.c.league_id.in_(select(leagues.c.id).where(_LIVE))
        await self._run(update(entrants).where(theirs, live).values(withdrawn=True))
        await self._make_due(entered, now)
        return await self._column(select(leagues.c.guild_id).where(entered))

    async def due_times(self) -> dict[int, float]:
        """By id, for those on this process's servers that have work to be done."""
        query = select(leagues.c.id, leagues.c.due_at).where(
            leagues.c.due_at.is_not(None),
            holds_a_time(leagues.c.due_at),
            leagues.c.guild_id.not_in(LEFT_GUILDS),
            *self._ours(leagues.c.guild_id),
        )
        return {row.id: row.due_at for row in await self._rows(query)}

    async def set_due(self, league_id: int, time: float | None, changes: int | None = None) -> None:
        """Given its count of `changes`, this does nothing if there have been more."""
        unchanged = [] if changes is None else [leagues.c.changes == changes]
        await self._run(update(leagues).where(leagues.c.id == league_id, *unchanged), due_at=time)

    async def _rewrite(
        self, which: Sequence[ColumnElement[bool]], now: float, **values: object
    ) -> None:
        await self._make_due(leagues.c.id.in_(select(pairings.c.league_id).where(*which)), now)
        await self._run(update(pairings).where(*which).values(values))

    async def _make_due(self, which: ColumnElement[bool], now: float) -> None:
        await self._run(
            update(leagues).where(which).values(changes=leagues.c.changes + 1, due_at=now)
        )
