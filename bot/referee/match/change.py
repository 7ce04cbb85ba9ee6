"""A match that is being changed under its lock. Nothing counts until `commit`."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self

from bot.referee.match.downtime import Span
from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import (
    NOTIFICATION,
    DirectMessage,
    Ended,
    LobbyChanged,
    Notification,
    Reminder,
    ReminderKind,
    Seated,
)
from games.engine import Action, Seat
from games.engine.state import seat_tag
from storage import EntryKind, LogEntry, Match, OutboxRow, Position, Status, Store


@dataclass(kw_only=True)
class MatchChange(LoadedMatch):
    stored: Match
    """As it was loaded. `match` is a copy."""
    entries: list[LogEntry] = field(default_factory=list)
    erased: list[LogEntry] = field(default_factory=list)
    notifications: list[Notification] = field(default_factory=list)
    writes: list[Callable[[Store], Awaitable[None]]] = field(default_factory=list)
    """Anything else that must be stored with the match. It goes first."""
    closing_writes: list[Callable[[Store], Awaitable[None]]] = field(default_factory=list)
    """These follow the check of its revision, and so can count on being done once."""
    lock: str | None = None
    """Held while it is stored, if one of those writes reads what must not change meanwhile."""
    successor: Match | None = None
    """A lobby that opens in this match's place."""
    successor_notifications: list[Notification] = field(default_factory=list)
    """What follows that lobby's own message."""
    calls_again: bool = False
    """Whether those who are waited for are pinged even if they have been already."""
    downtime: Sequence[Span] = ()
    """When the bot could not be reached."""
    log_lines: list[str] = field(default_factory=list)
    """Each action begun, for the host's log: its seat and verb, as the rest may be a secret."""
    _positions: dict[int, Position] = field(default_factory=dict)

    @classmethod
    def of(cls, loaded: LoadedMatch, downtime: Sequence[Span] = ()) -> Self:
        """Whatever is done to it, `loaded` stays as it is."""
        shared: dict[str, Any] = {
            each.name: getattr(loaded, each.name) for each in fields(LoadedMatch)
        }
        shared["match"] = loaded.match.model_copy(deep=True)
        return cls(**shared, stored=loaded.match, downtime=downtime)

    def post(self, notification: Notification) -> None:
        """Have the channel told, once this change is stored."""
        self.notifications.append(notification)

    def remind(self, seat: Seat, kind: ReminderKind) -> None:
        """By DM, for whoever wants that. In the channel, the hand-off is a turn's reminder."""
        holder = self.match.holders[seat]
        reminder = Reminder(seat, holder.decision, kind)
        if holder.user_id and self.person(holder.user_id).dms:
            self.post(DirectMessage(holder.user_id, reminder))
        elif kind is not ReminderKind.TURN:
            self.post(reminder)

    def add_to_thread(self, user_id: int) -> None:
        if self.match.parent_id:
            self.post(Seated(user_id))

    def apply(self, seat: Seat, action: Action[Any, Any]) -> LogEntry:
        table = self.table
        turn = table.turns
        self.log_lines.append(f"{seat_tag(seat)} {action.verb}")
        table.apply(seat, action)
        entry = self._log(EntryKind.ACTION, seat)
        entry.action = str(action)
        if table.summoned or table.turns != turn:
            self.keep_position(checkpoint=True)
        return entry

    def record(self, kind: EntryKind, seat: Seat | None = None) -> LogEntry:
        """Log a change to the table other than an action."""
        self.log_lines.append(kind if seat is None else f"{seat_tag(seat)} {kind}")
        entry = self._log(kind, seat)
        self.keep_position(checkpoint=True)
        return entry

    def keep_position(self, *, checkpoint: bool) -> None:
        """Store the game as it is now. A checkpoint stays one."""
        table, number = self.table, self.match.entries - 1
        if checkpoint or number not in self._positions:
            self._positions[number] = Position(
                number=number,
                checkpoint=checkpoint,
                round=table.round,
                turn=table.turns,
                dump=table.dump(),
            )

    def end(self, status: Status, announcement: Notification | None = None) -> None:
        """Close the match for good, which reveals its seed."""
        match = self.match
        if match.status is Status.LOBBY:
            self.post(LobbyChanged())
        if announcement:
            self.post(announcement)
        by_dm = [each for each in match.watchers if self.person(each).dms]
        for user_id in by_dm:
            self.post(DirectMessage(user_id, Ended((user_id,))))
        if others := tuple(each for each in match.watchers if each not in by_dm):
            self.post(Ended(others))
        match.status, match.ended_at = status, self.now
        match.paused_at = match.due_at = match.idle = match.draw_offer = None
        for holder in match.holders:
            holder.clock = None

    @property
    def is_final(self) -> bool:
        """Whether it has done something to the game that cannot be undone."""
        return bool(self._positions) or any(each.draws for each in self.entries)

    @property
    def queues(self) -> set[int]:
        """Those of the outbox to which this change adds."""
        match, queues = self.match, {self.match.channel_id} if self.successor else set()
        return queues | {queue_for(match, each) for each in self.notifications}

    def computers_due(self) -> list[Seat]:
        if self.match.status is not Status.PLAYING or self.match.paused_at is not None:
            return []
        return [seat for seat in self.table.waiting() if self.played_by_computer(seat)]

    async def commit(self) -> None:
        """Store it all in one transaction. It then reads as if it had been loaded afresh."""
        match = self.match
        match.computer_due = bool(self.computers_due())
        if self.entries:
            self.keep_position(checkpoint=False)
        positions = list(self._positions.values())
        lock = server_lock(match.guild_id) if self.successor else self.lock
        async with self.database.transaction(lock) as store:
            for write in self.writes:
                await write(store)
            if match.card_set and not self.stored.card_set:
                await store.matches.keep_cards(match.card_set, self.content.source, replace=True)
            await store.matches.save(match, self.stored)
            for write in self.closing_writes:
                await write(store)
            await store.log.erase(match.id, (each.number for each in self.erased))
            await store.log.append(match.id, self.entries, positions)
            await store.outbox.add(outbox_row(match, each, self.now) for each in self.notifications)
            await self.look_for_other_turns(store)
            if self.successor:
                await store.matches.add(self.successor)
                owed = [LobbyChanged(), *self.successor_notifications]
                await store.outbox.add(outbox_row(self.successor, each, self.now) for each in owed)
        self.log_tail = [each for each in self.log_tail if each not in self.erased] + self.entries
        self._note_positions(
            [*reversed(positions), *filter(None, [self.position, self.checkpoint])]
        )

    def _log(self, kind: EntryKind, seat: Seat | None) -> LogEntry:
        """Note the table's latest change, which closes the decisions of those whom it touched."""
        match, table = self.match, self.table
        entry = LogEntry(
            number=match.entries,
            kind=kind,
            seat=seat,
            events=self.game.event_format.dump_json(table.events).decode(),
            draws=list(table.draws),
            at=self.now,
        )
        self.entries.append(entry)
        match.entries += 1
        if match.rules_version != self.game.version:
            match.rules_version = None
        for each in {seat, *table.summoned}:
            if each is not None:
                match.holders[each].decision += 1
        return entry


def server_lock(guild_id: int) -> str:
    """Held to open a match, so that a server's cap holds, and to change ratings or a league."""
    return f"server {guild_id}"


def queue_for(match: Match, notification: Notification) -> int:
    """A queue is known by a channel's id or, for DMs, by a user's. Discord never reuses an id."""
    return notification.user_id if isinstance(notification, DirectMessage) else match.channel_id


def outbox_row(match: Match, notification: Notification, now: float) -> OutboxRow:
    return outbox_row_for(queue_for(match, notification), match.id, notification, now)


def outbox_row_for(
    channel_id: int, match_id: int, notification: Notification, now: float
) -> OutboxRow:
    """For a match that has not been read."""
    body = NOTIFICATION.dump_json(notification).decode()
    return OutboxRow(match_id=match_id, channel_id=channel_id, body=body, at=now)
