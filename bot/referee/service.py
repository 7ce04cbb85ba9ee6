"""The one door to stored matches: it takes the lock, loads, and commits."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from bot.jobs import Errands
from bot.referee.caller import Caller
from bot.referee.errors import MatchFault, Refusal
from bot.referee.match.change import Sitting, envelope
from bot.referee.match.loaded import Dossier
from bot.referee.match.notifications import LobbyChanged, Notice
from bot.referee.match.outbox import Mail
from bot.referee.play import computer_moves
from bot.referee.play.after_change import settle
from bot.referee.play.snapshot import Outlook, outlook_of
from bot.referee.seating import lobby
from bot.referee.timing.scheduler import Alarm, Retention
from games import GAMES
from games.engine import BadSetup, find_game
from storage import ChannelBusy, Database, Match, Outage, Status, Store

P = ParamSpec("P")
R = TypeVar("R")
D = TypeVar("D", bound=Dossier)

_log = logging.getLogger(__name__)

MATCHES_PER_SERVER = 1000
_AFTER_AN_OUTAGE = 30
_COMPUTER_STUCK = (
    "The computer could not make its move, and the fault has been logged. "
    "A moderator can use /mod rewind, /mod replace or /mod reset."
)


class Referee:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float],
        on_mail: Callable[[int], None],
        retention: Retention,
        matches_per_server: int = MATCHES_PER_SERVER,
        give_way: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_mail` is called with a channel's id when something for it has been stored."""
        self.database, self.clock = database, clock
        self.mail = Mail(database, clock)
        self.computers = Errands(self._move_computers)
        self.alarm = Alarm(database, clock, retention, self.attend)
        self._on_mail, self._matches_per_server = on_mail, matches_per_server
        self._give_way = give_way
        self._stuck: set[int] = set()
        """Channels that have been told that their computer cannot move."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def resume(self) -> None:
        """Take up whatever was left undone when the process last stopped."""
        async with self.database.transaction() as store:
            due = await store.matches.channels_with_a_computer_due()
        for channel_id in due:
            self.computers.request(channel_id)
        for channel_id in await self.mail.channels():
            self._on_mail(channel_id)
        self.alarm.ring_now()

    async def close(self) -> None:
        await self.alarm.close()
        await self.computers.close()
        await self.database.close()

    async def check_place(self, caller: Caller) -> None:
        """Refuse a new match where moderators allow none, or on a server that has its fill."""
        async with self.database.transaction() as store:
            await self._check_place(store, caller)

    async def open(self, caller: Caller, game: str) -> Match:
        """Open a lobby. Whoever shows it reports back to `note_lobby_message`."""
        match = lobby.new_match(caller, find_game(game), self.clock())
        async with self.database.transaction() as store:
            await self._check_place(store, caller)
            try:
                await store.matches.add(match)
            except ChannelBusy:
                raise _busy(await store.matches.latest_in(caller.channel_id)) from None
        return match

    async def rematch(self, caller: Caller) -> None:
        await self.check_place(caller)
        try:
            await self.change(caller, lobby.rematch)
        except ChannelBusy:
            async with self.database.transaction() as store:
                raise _busy(await store.matches.latest_in(caller.channel_id)) from None

    async def note_lobby_message(self, match: Match, message_id: int | None) -> None:
        """Remember the message that changes are edited into. If there is none, have one posted."""
        async with self.sitting(match.channel_id, match.id) as sitting:
            if message_id is None:
                sitting.post(LobbyChanged())
            sitting.match.lobby_message_id = message_id

    async def change(
        self,
        caller: Caller,
        deed: Callable[Concatenate[Sitting, Caller, P], R],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> R:
        """Do something to the caller's match, and return once it is safely stored."""
        async with self.sitting(caller.channel_id, caller.match_id) as sitting:
            _log.debug("Match %d: asked to %s", sitting.match.id, deed.__name__)
            return deed(sitting, caller, *args, **kwargs)

    async def attend(self, channel_id: int, match_id: int) -> None:
        """Let a match's clocks catch up with the time, and with its players' settings."""
        async with self.sitting(channel_id, match_id):
            pass

    @asynccontextmanager
    async def sitting(self, channel_id: int, match_id: int | None = None) -> AsyncIterator[Sitting]:
        """Hold a match, and store what the block does unless it raises. Call no Discord in it."""
        async with self._holding(Sitting, channel_id, match_id) as sitting:
            yield sitting
            settle(sitting)
            await sitting.commit()
        for entry, deed in zip(sitting.entries, sitting.deeds, strict=True):
            _log.info("Match %d, entry %d: %s", sitting.match.id, entry.number, deed)
        self.alarm.heed(sitting.match)
        if sitting.letters or sitting.successor:
            self._on_mail(channel_id)
        if sitting.match.computer_due:
            self.computers.request(channel_id)

    def rehearsal(self, caller: Caller) -> AbstractAsyncContextManager[Sitting]:
        """A sitting that is never stored, to learn whether a change would be refused."""
        return self._holding(Sitting, caller.channel_id, caller.match_id)

    @asynccontextmanager
    async def reading(self, caller: Caller) -> AsyncIterator[Dossier]:
        """Hold the caller's match still, to look at it."""
        async with self._holding(Dossier, caller.channel_id, caller.match_id) as dossier:
            async with self.database.transaction() as store:
                dossier.people |= await store.people.each([caller.user_id])
            yield dossier
        if dossier.match.computer_due:
            self.computers.request(caller.channel_id)

    async def match(self, caller: Caller) -> Match:
        async with self.reading(caller) as dossier:
            return dossier.match

    async def outlook(self, caller: Caller) -> Outlook:
        async with self.reading(caller) as dossier:
            seat = dossier.match.seat_of(caller.user_id)
            return await outlook_of(dossier, seat, reader=caller.user_id)

    async def _check_place(self, store: Store, caller: Caller) -> None:
        allowed = (await store.guilds.get(caller.guild_id)).channels
        if allowed is not None and not {caller.channel_id, caller.parent_id} & set(allowed):
            text = "This server's moderators allow matches only in some channels."
            raise Refusal(text, channels=allowed)
        if await store.census.open_matches(caller.guild_id) >= self._matches_per_server:
            raise Refusal(
                f"This server has as many open matches as it may: {self._matches_per_server:,}. "
                "Finish one, or ask a moderator to end one with /mod abort."
            )

    @asynccontextmanager
    async def _holding(
        self, kind: type[D], channel_id: int, match_id: int | None
    ) -> AsyncIterator[D]:
        """Whatever goes wrong with one match stops here, as a `MatchFault`."""
        dossier = None
        async with self._locks.setdefault(channel_id, asyncio.Lock()):
            try:
                dossier = await self._fetch(kind, channel_id, match_id)
                yield dossier
            except BadSetup as error:
                raise Refusal(str(error)) from None
            except (Refusal, ChannelBusy, Outage):
                raise
            except Exception as error:
                _log.exception("%s: a fault in channel %d", _doing(dossier), channel_id)
                raise MatchFault from error

    async def _fetch(self, kind: type[D], channel_id: int, match_id: int | None) -> D:
        async with self.database.transaction() as store:
            if match_id is None:
                match = await store.matches.latest_in(channel_id)
            else:
                match = await store.matches.get(match_id)
            if match is None or match.channel_id != channel_id:
                raise Refusal("There is no match in this channel. Open one with /match new.")
            return await kind.fetch(self.database, store, match, self.clock())

    async def _move_computers(self, channel_id: int) -> None:
        try:
            async with self.sitting(channel_id) as sitting:
                await asyncio.to_thread(computer_moves.move, sitting, self._give_way)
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
                match = await store.matches.latest_in(channel_id)
                assert match
                await store.outbox.add([envelope(match, Notice(_COMPUTER_STUCK), self.clock())])
            self._stuck.add(channel_id)
            self._on_mail(channel_id)


def _doing(dossier: Dossier | None) -> str:
    if dossier is None:
        return "Loading the match"
    deeds = dossier.deeds if isinstance(dossier, Sitting) else []
    return ", at ".join([f"Match {dossier.match.id}", *deeds[-1:]])


def _busy(match: Match | None) -> Refusal:
    assert match
    advice = "Join it with /match join" if match.status is Status.LOBBY else "See it with /board"
    return Refusal(
        f"This channel already has a match of {GAMES[match.game].title}. "
        f"{advice}, or give yours a thread with /match new thread:True."
    )
