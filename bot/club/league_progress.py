"""A league's own work, for the worker that takes it to Discord. Any step can be done twice."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.club import schedule
from bot.club.leagues import editing
from bot.referee import MatchFault, Referee
from bot.referee.match.change import MatchChange, server_lock
from bot.referee.results import verdicts
from bot.referee.seating import lobby, seats
from storage import SeatHolder, Status, Store
from storage.club.leagues import League, Pairing, Stage
from storage.terms import Lateness, Terms

THREADS_AT_A_TIME, BETWEEN_BATCHES = 8, 60
"""For a server, in seconds. Discord is reported to allow about 50 new threads in five minutes."""


@dataclass(frozen=True, slots=True)
class Work:
    league: League
    to_open: list[Pairing]
    tried_before: bool
    """Whether a thread may exist already for one of those."""
    more_at: float | None
    """When the pairings that have to wait may be opened."""


async def next_work(referee: Referee, league_id: int) -> Work | None:
    """Move the league on, and number the threads that it may open now. None if it is not due."""
    now = referee.clock()
    async with referee.database.transaction() as store:
        league = await store.leagues.get(league_id)
    if league is None or league.due_at is None or league.due_at > now:
        return None
    await _end_unwanted_matches(referee, league)

    async with referee.database.transaction(server_lock(league.guild_id)) as store:
        async with editing(store, league_id) as league:
            schedule.advance(league, now)
        # Read again, so that new pairings have their ids.
        async with editing(store, league_id) as league:
            return await _next_batch(store, league, now)


async def _next_batch(store: Store, league: League, now: float) -> Work:
    """Those that were tried before go again at once, as their threads may be waiting for them."""
    recent = await store.leagues.threads_opened_since(league.guild_id, now - BETWEEN_BATCHES)
    ready = schedule.ready_to_open(league)
    retries = sum(each.thread_number is not None for each in ready)
    batch = ready[: max(THREADS_AT_A_TIME - len(recent), retries)]
    for pairing in batch:
        pairing.opened_at = now
        if pairing.thread_number is None:
            pairing.thread_number = await store.guilds.next_thread_number(league.guild_id)
    more_at = min(recent, default=now) + BETWEEN_BATCHES if len(batch) < len(ready) else None
    return Work(league, batch, bool(retries), more_at)


async def open_match(referee: Referee, league: League, pairing: Pairing, thread_id: int) -> None:
    players = (league.entrants[each] for each in pairing.players)
    match = lobby.unopened(
        referee.clock(),
        **league.model_dump(
            include={"guild_id", "game", "deadline_hours", "set_version", "set_title"}
        ),
        channel_id=thread_id,
        parent_id=league.home_id,
        options=league.options,
        host_id=None,
        terms=Terms(
            late=Lateness.FORFEIT,
            rated=not league.set_version,
            starters_only=league.starters_only,
            arranged=True,
            league_id=league.id,
            away_days=league.away_days,
        ),
        chairs=[SeatHolder(user_id=each.user_id, name=each.name) for each in players],
    )
    try:
        async with referee.arranging(match) as store, editing(store, league.id) as latest:
            (stored,) = (each for each in latest.pairings if each.id == pairing.id)
            if latest.stage is not Stage.PLAYING or schedule.withdrawn_seats(latest, stored):
                raise _Overtaken
            stored.thread_id = pairing.thread_id = thread_id
    except _Overtaken:
        return  # Whatever changed has made the league due again.


async def note(referee: Referee, league: League, **facts: object) -> None:
    """Store what the worker has learnt, which does not make the league due."""
    async with (
        referee.database.transaction(server_lock(league.guild_id)) as store,
        editing(store, league.id) as latest,
    ):
        for name, value in facts.items():
            setattr(latest, name, value)
            setattr(league, name, value)


async def rest(
    referee: Referee, league_id: int, until: float | None, seen: int | None = None
) -> None:
    """Unless it has had more changes than were `seen`."""
    async with referee.database.transaction() as store:
        await store.leagues.set_due(league_id, until, seen)
    referee.scheduler.run_now()


class _Overtaken(Exception):
    """The pairing is no longer to be played."""


async def _end_unwanted_matches(referee: Referee, league: League) -> None:
    """Those of anyone who has left, and a cancelled league's lobbies."""
    for pairing in schedule.under_way(league):
        gone = schedule.withdrawn_seats(league, pairing)
        if pairing.thread_id and (gone or league.stage is Stage.CANCELLED):
            # A match that cannot be loaded is left for a moderator to abort.
            with suppress(MatchFault):
                await referee.update(pairing.thread_id, None, partial(_end, gone=gone))


def _end(change: MatchChange, gone: list[int]) -> None:
    match = change.match
    if match.live and match.terms.league_id and gone:
        seats.withdraw(change, gone)
    elif match.status is Status.LOBBY and match.terms.league_id:
        verdicts.call_off(change, "its league has been cancelled")
