"""The one door to stored matches: it takes the lock, loads, and commits."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from bot.errands import Errands
from bot.referee import computers, lobby
from bot.referee.alarm import Alarm, Retention
from bot.referee.dossier import Dossier
from bot.referee.letters import LobbyChanged
from bot.referee.mail import Mail
from bot.referee.outlook import Outlook, outlook_of
from bot.referee.people import Caller
from bot.referee.refusal import Refusal
from bot.referee.settling import settle
from bot.referee.sitting import Sitting
from games import GAMES
from games.engine import BadSetup, find_game
from storage import ChannelBusy, Database, Match, Status

P = ParamSpec("P")
R = TypeVar("R")
D = TypeVar("D", bound=Dossier)


class Referee:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float],
        on_mail: Callable[[int], None],
        retention: Retention,
    ) -> None:
        """`on_mail` is called with a channel's id when something for it has been stored."""
        self.database, self.clock = database, clock
        self.mail = Mail(database, clock)
        self.computers = Errands(self._move_computers)
        self.alarm = Alarm(database, clock, retention, self.attend)
        self._on_mail = on_mail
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
        """Refuse a channel in which this server's moderators allow no matches."""
        async with self.database.transaction() as store:
            allowed = (await store.guilds.get(caller.guild_id)).channels
        if allowed is not None and not {caller.channel_id, caller.parent_id} & set(allowed):
            text = "This server's moderators allow matches only in some channels."
            raise Refusal(text, channels=allowed)

    async def open(self, caller: Caller, game: str) -> Match:
        """Open a lobby. Whoever shows it reports back to `note_lobby_message`."""
        await self.check_place(caller)
        match = lobby.new_match(caller, find_game(game), self.clock())
        async with self.database.transaction() as store:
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

    @asynccontextmanager
    async def _holding(
        self, kind: type[D], channel_id: int, match_id: int | None
    ) -> AsyncIterator[D]:
        async with self._locks.setdefault(channel_id, asyncio.Lock()):
            async with self.database.transaction() as store:
                if match_id is None:
                    match = await store.matches.latest_in(channel_id)
                else:
                    match = await store.matches.get(match_id)
                if match is None or match.channel_id != channel_id:
                    raise Refusal("There is no match in this channel. Open one with /match new.")
                dossier = await kind.fetch(self.database, store, match, self.clock())
            try:
                yield dossier
            except BadSetup as error:
                raise Refusal(str(error)) from None

    async def _move_computers(self, channel_id: int) -> None:
        async with self.sitting(channel_id) as sitting:
            await asyncio.to_thread(computers.move, sitting)


def _busy(match: Match | None) -> Refusal:
    assert match
    advice = "Join it with /match join" if match.status is Status.LOBBY else "See it with /board"
    return Refusal(
        f"This channel already has a match of {GAMES[match.game].title}. "
        f"{advice}, or give yours a thread with /match new thread:True."
    )
