"""Reminders and deadlines: when each falls due, and what stops the time."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.referee.match.change import MatchChange
from bot.referee.match.downtime import overlap
from bot.referee.match.notifications import Notice, Overdue, ReminderKind
from games.engine import Seat
from storage import Clock, Person, SeatHolder, Status

HOUR = 3600
MOST_REMINDERS = 4
"""Each comes after twice the wait of the one before."""


def start(holder: SeatHolder, now: float, *, moved: bool = False) -> None:
    holder.clock = Clock(
        since=now, remind_from=now, deadline_from=now, moved=moved, excused_until=now
    )


def update(change: MatchChange) -> None:
    """Post whatever has fallen due, and note when something next will."""
    match = change.match
    times: list[float] = []
    for seat, holder in enumerate(match.holders):
        if match.status is Status.PLAYING and holder.user_id:
            times += _attend(change, seat, change.person(holder.user_id))
        else:
            holder.clock = None
    match.due_at = min(times, default=None)


def start_afresh(change: MatchChange, called: Mapping[Seat, int]) -> None:
    """For people whose ping was held up. They could not know that they were waited for."""
    for seat, decision in called.items():
        holder = change.match.holders[seat]
        if holder.clock and holder.decision == decision:
            start(holder, change.now)


def time_taken(change: MatchChange, clock: Clock) -> float:
    """Since the call, without days away, pauses or the bot's downtime."""
    excuse_downtime(change, clock)
    return max((clock.stopped_at or change.now) - clock.since, 0)


def after_quiet_hours(person: Person, time: float) -> float:
    """The first moment, from this one on, at which the person may be disturbed."""
    local = datetime.fromtimestamp(time, ZoneInfo(person.time_zone))
    if (local.hour - person.quiet_from) % 24 >= (person.quiet_until - person.quiet_from) % 24:
        return time
    morning = local.replace(hour=person.quiet_until, minute=0, second=0, microsecond=0)
    return (morning + timedelta(days=morning.hour < local.hour)).timestamp()


def _attend(change: MatchChange, seat: Seat, person: Person) -> Iterator[float]:
    """See to one person's clock, and yield the times at which it will need seeing to again."""
    holder, now = change.match.holders[seat], change.now
    back_at = min(holder.away_until or now, now)
    _note_absence(change, seat, person)
    if holder.away_until:
        yield holder.away_until
    clock = holder.clock
    if clock is None:
        return
    # A mark is in the future only if the machine's clock has been put back.
    clock.remind_from = min(clock.remind_from, now)
    excuse_downtime(change, clock)
    if holder.away_until or change.match.paused_at is not None:
        clock.stopped_at = clock.stopped_at or now
        return
    if clock.stopped_at:
        _restart(clock, back_at)
        excuse_downtime(change, clock)
    yield from _remind(change, seat, clock, person)
    yield from _watch_deadline(change, seat, clock)


def _note_absence(change: MatchChange, seat: Seat, person: Person) -> None:
    holder, name, now = change.match.holders[seat], change.names[seat], change.now
    away_until = person.away_until if person.away_until and person.away_until > now else None
    if away_until and away_until != holder.away_until:
        change.post(Notice(f"{name} is away, with their clocks stopped, until", away_until))
    # The table was told the day. But a thread may have been archived, and a post reopens it.
    if not away_until and holder.away_until and (holder.away_until > now or change.match.parent_id):
        change.post(Notice(f"{name} is back."))
    holder.away_until = away_until


def excuse_downtime(change: MatchChange, clock: Clock) -> None:
    """Reminders are not put off, since they count against nobody."""
    until = clock.stopped_at or change.now
    if lost := overlap(change.downtime, clock.excused_until or clock.since, until):
        clock.since += lost
        clock.deadline_from += lost
        clock.excused_until = until


def _restart(clock: Clock, at: float) -> None:
    lost = max(at - (clock.stopped_at or at), 0)
    clock.since += lost
    clock.remind_from += lost
    clock.deadline_from += lost
    clock.stopped_at, clock.excused_until = None, at


def _remind(change: MatchChange, seat: Seat, clock: Clock, person: Person) -> Iterator[float]:
    """The next wait runs from the reminder as sent, so a bot that was down sends only one."""
    while person.reminder_hours and clock.reminders < MOST_REMINDERS:
        due = clock.remind_from + person.reminder_hours * HOUR * 2**clock.reminders
        due = after_quiet_hours(person, max(due, change.now))
        if due > change.now:
            yield due
            return
        change.remind(seat, ReminderKind.REMINDER)
        clock.reminders += 1
        clock.remind_from = change.now


def _watch_deadline(change: MatchChange, seat: Seat, clock: Clock) -> Iterator[float]:
    hours = change.match.deadline_hours
    if hours and not clock.overdue:
        due = clock.deadline_from + hours * HOUR
        if due > change.now:
            yield due
        else:
            declare_overdue(change, seat)


def declare_overdue(change: MatchChange, seat: Seat, *, gone: bool = False) -> None:
    """Put the matter to the other people at the table, if there are any."""
    holders = change.match.holders
    clock = holders[seat].clock
    if clock and not clock.overdue and sum(holder.user_id is not None for holder in holders) > 1:
        clock.overdue = True
        change.post(Overdue(seat, holders[seat].decision, gone))
