"""Reminders and deadlines: when each falls due, and what stops the time."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.referee.match.change import Sitting
from bot.referee.match.notifications import Notice, Overdue, Prod, Reminder
from games.engine import Seat
from storage import Chair, Clock, Person, Status

HOUR = 3600
MOST_REMINDERS = 4
"""Each comes after twice the wait of the one before."""


def start(chair: Chair, now: float, *, moved: bool = False) -> None:
    chair.clock = Clock(since=now, remind_from=now, deadline_from=now, moved=moved)


def keep_time(sitting: Sitting) -> None:
    """Post whatever has fallen due, and note when something next will."""
    match = sitting.match
    times: list[float] = []
    for seat, chair in enumerate(match.chairs):
        if match.status is Status.PLAYING and chair.user_id:
            times += _attend(sitting, seat, sitting.person(chair.user_id))
        else:
            chair.clock = None
    match.due_at = min(times, default=None)


def after_quiet_hours(person: Person, time: float) -> float:
    """The first moment, from this one on, at which the person may be disturbed."""
    local = datetime.fromtimestamp(time, ZoneInfo(person.time_zone))
    if (local.hour - person.quiet_from) % 24 >= (person.quiet_until - person.quiet_from) % 24:
        return time
    morning = local.replace(hour=person.quiet_until, minute=0, second=0, microsecond=0)
    return (morning + timedelta(days=morning.hour < local.hour)).timestamp()


def _attend(sitting: Sitting, seat: Seat, person: Person) -> Iterator[float]:
    """See to one person's clock, and yield the times at which it will need seeing to again."""
    chair, now = sitting.match.chairs[seat], sitting.now
    back_at = min(chair.away_until or now, now)
    _note_absence(sitting, seat, person)
    if chair.away_until:
        yield chair.away_until
    clock = chair.clock
    if clock is None:
        return
    if chair.away_until or sitting.match.paused_at is not None:
        clock.stopped_at = clock.stopped_at or now
        return
    if clock.stopped_at:
        _restart(clock, lost=max(back_at - clock.stopped_at, 0))
    yield from _remind(sitting, seat, clock, person)
    yield from _watch_deadline(sitting, seat, clock)


def _note_absence(sitting: Sitting, seat: Seat, person: Person) -> None:
    chair, name, now = sitting.match.chairs[seat], sitting.names[seat], sitting.now
    away_until = person.away_until if person.away_until and person.away_until > now else None
    if away_until and away_until != chair.away_until:
        sitting.post(Notice(f"{name} is away, with their clocks stopped, until", away_until))
    elif not away_until and chair.away_until and chair.away_until > now:
        sitting.post(Notice(f"{name} is back."))
    chair.away_until = away_until


def _restart(clock: Clock, lost: float) -> None:
    clock.since += lost
    clock.remind_from += lost
    clock.deadline_from += lost
    clock.stopped_at = None


def _remind(sitting: Sitting, seat: Seat, clock: Clock, person: Person) -> Iterator[float]:
    """The next wait runs from the reminder as sent, so a bot that was down sends only one."""
    while person.reminder_hours and clock.reminders < MOST_REMINDERS:
        due = clock.remind_from + person.reminder_hours * HOUR * 2**clock.reminders
        due = after_quiet_hours(person, max(due, sitting.now))
        if due > sitting.now:
            yield due
            return
        sitting.post(Reminder(seat, sitting.match.chairs[seat].decision, Prod.REMINDER))
        clock.reminders += 1
        clock.remind_from = sitting.now


def _watch_deadline(sitting: Sitting, seat: Seat, clock: Clock) -> Iterator[float]:
    hours = sitting.match.deadline_hours
    if hours and not clock.overdue:
        due = clock.deadline_from + hours * HOUR
        if due > sitting.now:
            yield due
        else:
            declare_overdue(sitting, seat)


def declare_overdue(sitting: Sitting, seat: Seat, *, gone: bool = False) -> None:
    """Put the matter to the other people at the table, if there are any."""
    chairs = sitting.match.chairs
    clock = chairs[seat].clock
    if clock and not clock.overdue and sum(chair.user_id is not None for chair in chairs) > 1:
        clock.overdue = True
        sitting.post(Overdue(seat, chairs[seat].decision, gone))
