"""The outbox, as the worker that delivers it reads it."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import NOTIFICATION, HandOff, Notification
from storage import Database, OutboxRow


@dataclass(frozen=True, slots=True)
class PendingNotification:
    row: OutboxRow
    notification: Notification
    loaded: LoadedMatch
    """The match as it is now, with the game as it was when the notification was written."""


class OutboxReader:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock

    async def channels(self) -> list[int]:
        """Every channel that has something unsent."""
        async with self._database.transaction() as store:
            return await store.outbox.channels()

    async def next_for(self, channel_id: int) -> PendingNotification | None:
        async with self._database.transaction() as store:
            row = await store.outbox.next_for(channel_id)
            if row is None:
                return None
            notification = NOTIFICATION.validate_json(row.body)
            match = await store.matches.get(row.match_id)
            assert match
            before = notification.until if isinstance(notification, HandOff) else None
            loaded = await LoadedMatch.fetch(
                self._database, store, match, self._clock(), before=before
            )
        return PendingNotification(row, notification, loaded)

    async def remove(self, pending: PendingNotification) -> None:
        async with self._database.transaction() as store:
            await store.outbox.remove(pending.row)
