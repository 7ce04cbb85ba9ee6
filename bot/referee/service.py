"""The one way to stored matches. `Referee.attempt` is the whole story of a change."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from inspect import isawaitable
from typing import Any, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar, overload

from bot.jobs import KeyedJobs, KeyedLocks
from bot.referee import server_sets
from bot.referee.caller import Caller
from bot.referee.errors import MatchFault, NoMatchHere, Refusal
from bot.referee.match.change import MatchChange, outbox_row, outbox_row_for, server_lock
from bot.referee.match.downtime import Downtime
from bot.referee.match.faults import contained
from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import LobbyChanged, Notice
from bot.referee.match.outbox import OutboxReader
from bot.referee.play import computer_moves
from bot.referee.play.after_change import after_change
from bot.referee.play.snapshot import PlayerSnapshot, snapshot_of
from bot.referee.seating import arranged, limits, lobby, reopening
from bot.referee.timing.scheduler import RetentionPolicy, Scheduler
from bot.sharding.peers import Peers
from games.engine import find_game
from storage import ChannelBusy, Conflict, Database, Match, Outage, Store

P = ParamSpec("P")
R = TypeVar("R")

Apply: TypeAlias = Callable[[MatchChange], Awaitable[R] | R]
"""Does something to a match, or raises `Refusal`. It runs under the lock, so calls no Discord."""

Think: TypeAlias = Callable[[int, Callable[[], Any]], Awaitable[Any]]

_log = logging.getLogger(__name__)

_AFTER_AN_OUTAGE = 30
_BETWEEN_GLANCES, _MOST_GLANCES = 0.1, 30
"""At a match whose computer another process is moving."""
_COMPUTER_STUCK = (
    "The computer could not make its move, and the fault has been logged. "
    "A moderator can use /mod rewind, /mod replace or /mod reset."
)


@dataclass(frozen=True, slots=True)
class Attempt(Generic[R]):
    """A change that was stored or refused, and the match as it now is."""

    outcome: R | Refusal
    loaded: LoadedMatch

    def result(self) -> R:
        if isinstance(self.outcome, Refusal):
            raise self.outcome
        return self.outcome

    def snapshot(self, reader: int) -> PlayerSnapshot:
        with contained(self.loaded.match.channel_id, self.loaded):
            return snapshot_of(self.loaded, reader)


class Referee:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float],
        on_mail: Callable[[int], None],
        retention: RetentionPolicy,
        matches_per_server: int = limits.MATCHES_PER_SERVER,
        give_way: object = None,
        think: Think = lambda _channel, job: asyncio.to_thread(job),
        is_held_up: Callable[[int], bool] = lambda _queue: False,
    ) -> None:
        """`on_mail` is called with the id of each of the outbox's queues that has something new.

        `think` runs a computer's thinking for a channel. `give_way` is accepted and not needed.
        `is_held_up` says whether a queue has failed, and is waiting for its own next try.
        """
        self.database, self.clock = database, clock
        self.outbox = OutboxReader(database, clock)
        self.computers = KeyedJobs(self._move_computers)
        self.downtime = Downtime(database, clock)
        self.scheduler = Scheduler(database, clock, retention, self.attend, self.downtime)
        self.peers = Peers(database, self._catch_up)
        # The names that these were released under.
        self.mail, self.alarm = self.outbox, self.scheduler
        self.wake_outbox, self._matches_per_server = on_mail, matches_per_server
        self._think, self._is_held_up = think, is_held_up
        self._stuck: set[int] = set()
        """Channels that have been told that their computer cannot move."""
        self._locks = KeyedLocks()

    async def attempt(
        self, channel_id: int, match_id: int | None, apply: Apply[R], reader: int | None = None
    ) -> Attempt[R]:
        """Change a match: the one given, or else the channel's latest."""
        async with self._locks[channel_id]:
            while True:
                loaded = await self._load(channel_id, match_id, reader)
                change = await self._begin_change(loaded)
                try:
                    with contained(channel_id, change):
                        result = await _run(apply, change)
                        after_change(change)
                        await change.commit()
                except Conflict:
                    continue  # It was changed from elsewhere, so `apply` runs again on that.
                except Refusal as refusal:
                    return Attempt(refusal, loaded)
                self._start_background_work(change)
                return Attempt(result, change)

    @overload
    async def update(
        self, channel_id: int, match_id: int | None, apply: Callable[[MatchChange], Awaitable[R]]
    ) -> R: ...
    @overload
    async def update(
        self, channel_id: int, match_id: int | None, apply: Callable[[MatchChange], R]
    ) -> R: ...
    async def update(self, channel_id: int, match_id: int | None, apply: Apply[R]) -> R:
        """As `attempt`, but a refusal is raised."""
        return (await self.attempt(channel_id, match_id, apply)).result()

    async def change(
        self,
        caller: Caller,
        deed: Callable[Concatenate[MatchChange, Caller, P], R],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> R:
        """Update the caller's match by one of the functions that take a caller."""

        def apply(change: MatchChange) -> R:
            return deed(change, caller, *args, **kwargs)

        attempt = await self.attempt(caller.channel_id, caller.match_id, apply, caller.user_id)
        return attempt.result()

    async def attend(self, channel_id: int, match_id: int) -> None:
        """Let a match's clocks catch up with the time, and with its players' settings."""
        await self.update(channel_id, match_id, lambda _change: None)

    @asynccontextmanager
    async def reading(self, caller: Caller) -> AsyncIterator[LoadedMatch]:
        """The caller's match as it was last committed. This waits for no lock."""
        loaded = await self._load(caller.channel_id, caller.match_id, caller.user_id)
        with contained(caller.channel_id, loaded):
            yield loaded
        if loaded.match.computer_due and self.database.owns(loaded.match.guild_id):
            self.computers.request(caller.channel_id)

    @asynccontextmanager
    async def rehearsal(self, caller: Caller) -> AsyncIterator[MatchChange]:
        """A change that is never stored, to learn whether it would be refused."""
        change = MatchChange.of(await self._load(caller.channel_id, caller.match_id))
        with contained(caller.channel_id, change):
            yield change

    async def match(self, caller: Caller) -> Match:
        async with self.reading(caller) as loaded:
            return loaded.match

    async def snapshot(self, caller: Caller) -> PlayerSnapshot:
        async with self.reading(caller) as loaded:
            return snapshot_of(loaded, caller.user_id)

    async def wait_for_computers(self, caller: Caller) -> None:
        """If they are another process's, which may be down, this gives up after a few seconds."""
        if self.database.owns(caller.guild_id):
            await self.computers.finish(caller.channel_id)
            return
        for _ in range(_MOST_GLANCES):
            async with self.database.transaction() as store:
                if not await store.matches.has_a_computer_due(caller.channel_id):
                    return
            await asyncio.sleep(_BETWEEN_GLANCES)

    async def check_place(self, caller: Caller) -> None:
        async with self.database.transaction() as store:
            await limits.check_place(store, caller, self._matches_per_server)

    async def open(self, caller: Caller, game: str, set_version: int | None = None) -> Match:
        """Open a lobby. Whoever shows it reports back to `note_lobby_message`."""
        match = lobby.new_match(caller, find_game(game), self.clock())
        async with self.database.transaction(server_lock(caller.guild_id)) as store:
            await limits.check_place(store, caller, self._matches_per_server)
            if set_version:
                version = await server_sets.by_id(store, caller.guild_id, set_version)
                match.set_version, match.set_title = version.id, version.title
                match.holders[0].pick = next(iter(version.changes.sample_decks.values()), None)
            await _add(store, match)
        return match

    async def check_room(self, guild_id: int) -> None:
        async with self.database.transaction() as store:
            await limits.check_room(store, guild_id, self._matches_per_server)

    @asynccontextmanager
    async def arranging(self, match: Match) -> AsyncIterator[Store]:
        """Open a lobby for two and invite them, in one transaction with what the block writes."""
        async with self.database.transaction(server_lock(match.guild_id)) as store:
            yield store
            await limits.check_room(store, match.guild_id, self._matches_per_server)
            await _add(store, match)
            owed = arranged.invitation(match)
            await store.outbox.add(outbox_row(match, each, self.clock()) for each in owed)
        self.wake_outbox(match.channel_id)

    async def rematch(self, caller: Caller) -> None:
        async def reopen(change: MatchChange) -> None:
            await reopening.ask_for_rematch(change, caller)
            most = self._matches_per_server
            change.writes.append(lambda store: limits.check_place(store, caller, most))

        try:
            await self.update(caller.channel_id, caller.match_id, reopen)
        except ChannelBusy:
            async with self.database.transaction() as store:
                raise await limits.channel_busy(store, caller.channel_id) from None

    async def note_lobby_message(self, match: Match, message_id: int | None) -> None:
        """Remember the message that changes are edited into. If there is none, have one posted."""

        def note(change: MatchChange) -> None:
            if message_id is None:
                change.post(LobbyChanged())
            elif change.match.lobby_message_id is None:
                change.match.idle = None  # Nobody could be waited for until now.
            change.match.lobby_message_id = message_id

        await self.update(match.channel_id, match.id, note)

    async def resume(self) -> None:
        """Take up whatever was left undone when the process last stopped."""
        async with self.database.transaction() as store:
            await store.matches.set_due_if_not_timed(self.clock())
        await self._catch_up(afresh=True)

    async def close(self) -> None:
        await self.scheduler.close()
        await self.computers.close()
        await self.database.close()

    @asynccontextmanager
    async def changing(
        self, channel_id: int, match_id: int | None = None
    ) -> AsyncIterator[MatchChange]:
        """`update` as a block, for scripts. It is stored unless it raises."""
        async with self._locks[channel_id]:
            change = await self._begin_change(await self._load(channel_id, match_id))
            with contained(channel_id, change):
                yield change
                after_change(change)
                await change.commit()
        self._start_background_work(change)

    # The names that these were released under.
    outlook, sitting = snapshot, changing

    async def _load(
        self, channel_id: int, match_id: int | None, reader: int | None = None
    ) -> LoadedMatch:
        with contained(channel_id):
            async with self.database.transaction() as store:
                if match_id is None:
                    match = await store.matches.latest_in(channel_id)
                else:
                    match = await store.matches.get(match_id)
                if match is None or match.channel_id != channel_id:
                    raise NoMatchHere(elsewhere=match)
                now = self.clock()
                loaded = await LoadedMatch.fetch(self.database, store, match, now, reader=reader)
            if match.set_version:
                # Too many servers may have sets for each to be ready parsed.
                await asyncio.to_thread(lambda: loaded.content)
            return loaded

    async def _begin_change(self, loaded: LoadedMatch) -> MatchChange:
        return MatchChange.of(loaded, await self.downtime.spans_for(loaded.match.guild_id))

    async def _catch_up(self, afresh: bool) -> None:
        """Start all the work that is stored. What has failed is tried again only `afresh`."""
        async with self.database.transaction() as store:
            due = await store.matches.channels_with_a_computer_due()
        for channel_id in due:
            if afresh or channel_id not in self._stuck:
                self.computers.request(channel_id)
        for queue in await self.outbox.channels():
            if afresh or not self._is_held_up(queue):
                self.wake_outbox(queue)
        self.scheduler.run_now()

    def _start_background_work(self, change: MatchChange) -> None:
        match = change.match
        for entry, line in zip(change.entries, change.log_lines, strict=True):
            _log.info("Match %d, entry %d: %s", match.id, entry.number, line)
        if not self.database.owns(match.guild_id):
            self.peers.wake_owner_of(match.guild_id)
            return
        self.scheduler.reschedule(match)
        for queue in change.queues:
            self.wake_outbox(queue)
        if match.computer_due:
            self.computers.request(match.channel_id)

    async def _move_computers(self, channel_id: int) -> None:
        try:
            loaded = await self._load(channel_id, None)
            if not loaded.match.computer_due:
                return
            with contained(channel_id, loaded):
                thinking = computer_moves.thinking_for(loaded)
                job = partial(thinking.moves, computer_moves.MOST_AT_ONCE)
                moves = await self._think(channel_id, job)
            apply = partial(computer_moves.apply, thought=thinking, moves=moves)
            await self.update(channel_id, loaded.match.id, apply)
        except (computer_moves.Overtaken, Conflict):
            self.computers.request(channel_id)
        except Outage as outage:
            _log.error("A computer's move in channel %d has to wait, as %s", channel_id, outage)
            self.computers.request_later(channel_id, _AFTER_AN_OUTAGE)
        except MatchFault:
            await self._say_stuck(channel_id)
        else:
            self._stuck.discard(channel_id)

    async def _say_stuck(self, channel_id: int) -> None:
        """Nobody is waited for, so nobody would otherwise learn that the match has stopped."""
        if channel_id not in self._stuck:
            async with self.database.transaction() as store:
                if match_id := await store.matches.live_id_in(channel_id):
                    notice = Notice(_COMPUTER_STUCK)
                    row = outbox_row_for(channel_id, match_id, notice, self.clock())
                    await store.outbox.add([row])
            self._stuck.add(channel_id)
            self.wake_outbox(channel_id)


async def _add(store: Store, match: Match) -> None:
    try:
        await store.matches.add(match)
    except ChannelBusy:
        raise await limits.channel_busy(store, match.channel_id) from None


async def _run(apply: Apply[R], change: MatchChange) -> R:
    result = apply(change)
    return await result if isawaitable(result) else result
