"""Reminders and deadlines: when each falls due, and what stops the time."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.referee.match.change import MatchChange
from bot.referee.match.downtime import overlap
from bot.referee.match.notifications import Overdue, ReminderKind
from bot.referee.time_units import HOUR
from bot.referee.timing import absences
from games.engine import Seat
from storage import Clock, Match, Person, SeatHolder, Status
from storage.terms import Lateness

MOST_REMINDERS = 4
"""Each comes after twice the wait of the one before."""
_DEADLINES_TO_SPARE = 2
_LATEST_FIRST_REMINDER = 0.75
"""As a share of a strict deadline."""
_SENT_TOGETHER = HOUR / 2
"""Shorter than any wait between two reminders of one match."""


def new_clock(now: float) -> Clock:
    return Clock(since=now, remind_from=now, deadline_from=now, excused_until=now)


def start(holder: SeatHolder, now: float) -> None:
    holder.clock = new_clock(now)


def note_move(change: MatchChange, seat: Seat) -> None:
    """A move starts the clock afresh.

    But one that can be undone might be made for ever, so where a deadline can cost the match, such
    moves put it off only so far.
    """
    holder, strict = change.match.holders[seat], strict_deadline(change.match)
    old, clock = holder.clock, new_clock(change.now)
    holder.clock, clock.moved = clock, True
    if old and strict and not change.is_final:
        excuse_downtime(change, old)
        spent = old.spent + (old.stopped_at or change.now) - old.deadline_from
        clock.spent = min(spent, _DEADLINES_TO_SPARE * strict * HOUR)
        clock.deadline_from -= spent - clock.spent
        clock.overdue = old.overdue and spent - clock.spent >= strict * HOUR


def strict_deadline(match: Match) -> int | None:
    """In hours, if missing it can cost the match."""
    return None if match.terms.late is Lateness.ASK else match.deadline_hours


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


def deadline_of(match: Match, clock: Clock) -> float | None:
    return clock.deadline_from + match.deadline_hours * HOUR if match.deadline_hours else None


def reminder_is_near(match: Match, person: Person, now: float) -> bool:
    """Whether it is worth sending now, along with another."""
    seat = match.seat_of(person.id)
    clock = None if seat is None else match.holders[seat].clock
    due = _next_reminder(match, person, clock) if clock and not clock.stopped_at else None
    return due is not None and due <= now + _SENT_TOGETHER


def remind_early(change: MatchChange, user_id: int) -> None:
    seat = change.match.seat_of(user_id)
    clock = None if seat is None else change.match.holders[seat].clock
    if (
        seat is not None
        and clock
        and reminder_is_near(change.match, change.person(user_id), change.now)
    ):
        _send_reminder(change, seat, clock)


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
    if clock := holder.clock:
        # A mark is in the future only if the machine's clock has been put back.
        clock.remind_from = min(clock.remind_from, now)
        excuse_downtime(change, clock)
        if (person.away_until or 0) > now and not clock.stopped_at:
            _watch_deadline(change, seat, clock)  # Going away does not undo one that has passed.
    absences.update(change, seat, person)
    if holder.away_until:
        yield holder.away_until
    if clock is None:
        return
    if holder.away_until or change.match.paused_at is not None:
        clock.stopped_at = clock.stopped_at or now
        return
    if clock.stopped_at:
        restart(clock, back_at)
        excuse_downtime(change, clock)
    yield from _remind(change, seat, clock, person)
    if due := _watch_deadline(change, seat, clock):
        yield due


def excuse_downtime(change: MatchChange, clock: Clock) -> None:
    """Reminders are not put off, since they count against nobody."""
    until = clock.stopped_at or change.now
    if lost := overlap(change.downtime, clock.excused_until or clock.since, until):
        clock.since += lost
        clock.deadline_from += lost
        clock.excused_until = until


def restart(clock: Clock, at: float) -> None:
    lost = max(at - (clock.stopped_at or at), 0)
    clock.since += lost
    clock.remind_from += lost
    clock.deadline_from += lost
    clock.stopped_at, clock.excused_until = None, at


def _remind(change: MatchChange, seat: Seat, clock: Clock, person: Person) -> Iterator[float]:
    """The next wait runs from the reminder as sent, so a bot that was down sends only one."""
    while (due := _next_reminder(change.match, person, clock)) is not None:
        due = after_quiet_hours(person, max(due, change.now))
        if due > change.now:
            yield due
            return
        _send_reminder(change, seat, clock)


def _next_reminder(match: Match, person: Person, clock: Clock) -> float | None:
    if not person.reminder_hours or clock.reminders >= MOST_REMINDERS:
        return None
    hours: float = person.reminder_hours * 2**clock.reminders
    if not clock.reminders and (strict := strict_deadline(match)):
        hours = min(hours, strict * _LATEST_FIRST_REMINDER)
    return clock.remind_from + hours * HOUR


def _send_reminder(change: MatchChange, seat: Seat, clock: Clock) -> None:
    change.remind(seat, ReminderKind.REMINDER)
    clock.reminders += 1
    clock.remind_from = change.now


def _watch_deadline(change: MatchChange, seat: Seat, clock: Clock) -> float | None:
    """Returns it, if it is yet to come."""
    due = None if clock.overdue else deadline_of(change.match, clock)
    if due is None or due > change.now:
        return due
    if change.match.terms.late is Lateness.FORFEIT:
        clock.overdue = True
    else:
        declare_overdue(change, seat)
    return None


def declare_overdue(change: MatchChange, seat: Seat, *, gone: bool = False) -> None:
    """Put the matter to the other people at the table, if there are any. A league asks nobody."""
    if change.match.terms.late is Lateness.FORFEIT:
        return
    holders = change.match.holders
    clock = holders[seat].clock
    if clock and not clock.overdue and sum(holder.user_id is not None for holder in holders) > 1:
        clock.overdue = True
        change.post(Overdue(seat, holders[seat].decision, gone))
