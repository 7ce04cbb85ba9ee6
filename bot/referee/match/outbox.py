"""The outbox, as the worker that delivers it reads it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.referee.match.change import outbox_row
from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import (
    NOTIFICATION,
    DirectMessage,
    HandOff,
    Notice,
    Notification,
    Reminder,
    ReminderKind,
)
from storage import DamagedRow, Database, Match, OutboxRow, Store

_log = logging.getLogger(__name__)

_UNREADABLE = (DamagedRow, LookupError, ValueError)


@dataclass(frozen=True, slots=True)
class PendingNotification:
    row: OutboxRow
    notification: Notification
    loaded: LoadedMatch
    """The match as it is now, with the game as it was when the notification was written."""

    @property
    def reminder_by_dm(self) -> Reminder | None:
        """If it is one that a clock has set off, and not a hand-off or a nudge."""
        match self.notification:
            case DirectMessage(about=Reminder(prod=ReminderKind.REMINDER) as reminder):
                return reminder
        return None


class OutboxReader:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock

    async def channels(self) -> list[int]:
        """Every queue that has something unsent."""
        async with self._database.transaction() as store:
            return await store.outbox.channels()

    async def next_for(self, channel_id: int) -> PendingNotification | None:
        """Any that cannot be read are set aside, so that they hold up no other."""
        async with self._database.transaction() as store:
            while row := await store.outbox.next_for(channel_id):
                try:
                    return await self._read(store, row)
                except _UNREADABLE:
                    _log.exception("Post %d, of match %d, is set aside", row.id, row.match_id)
                    await store.outbox.set_aside(row.id)
        return None

    async def reminders_behind(
        self, pending: PendingNotification, most: int
    ) -> list[PendingNotification]:
        """The other reminders that wait in the same queue of DMs."""
        found = []
        async with self._database.transaction() as store:
            for row in await store.outbox.behind(pending.row, most):
                with suppress(*_UNREADABLE):
                    found.append(await self._read(store, row))
        return [each for each in found if each.reminder_by_dm]

    async def move_to_channel(
        self, pending: PendingNotification, notification: Notification
    ) -> None:
        """Put what a DM could not say in the queue of its match's channel."""
        async with self._database.transaction() as store:
            await store.outbox.remove(pending.row)
            await store.outbox.add([outbox_row(pending.loaded.match, notification, self._clock())])

    async def remove(self, *sent: PendingNotification) -> None:
        async with self._database.transaction() as store:
            for pending in sent:
                await store.outbox.remove(pending.row)

    async def _read(self, store: Store, row: OutboxRow) -> PendingNotification:
        notification, now = NOTIFICATION.validate_json(row.body), self._clock()
        before = notification.until if isinstance(notification, HandOff) else None
        try:
            match = await store.matches.get(row.match_id)
            if match is None:
                raise LookupError(row.match_id)
            loaded = await LoadedMatch.fetch(self._database, store, match, now, before=before)
        except _UNREADABLE:
            if not isinstance(notification, Notice):
                raise
            # Its words need no match, and may be what tells the channel that this one is over.
            notification = Notice(notification.text, notification.time)
            loaded = LoadedMatch(self._database, _placeholder(row), now, people={})
        return PendingNotification(row, notification, loaded)


def _placeholder(row: OutboxRow) -> Match:
    return Match(
        id=row.match_id,
        channel_id=row.channel_id,
        guild_id=0,
        game="",
        host_id=None,
        seed=b"",
        opened_at=row.at,
    )
