"""Lobbies and matches that nobody touches are warned, and then closed."""

from typing import NamedTuple

from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import LobbyChanged, Mention
from bot.referee.results import verdicts
from bot.referee.seating import lobby
from bot.referee.seating.arranged import WAIT_FOR_READY
from bot.referee.time_units import DAY
from bot.referee.timing import clocks
from storage import Clock, Status


class _Patience(NamedTuple):
    days_to_warning: int
    days_after_warning: int


_IN_A_LOBBY, _IN_PLAY = _Patience(2, 5), _Patience(60, 7)


def start_if_due(change: MatchChange) -> None:
    """A lobby that is as full as its host asked, or an arranged one that has waited its day."""
    match = change.match
    if match.terms.arranged:
        due = match.lobby_message_id and _clock(change).since + WAIT_FOR_READY <= change.now
    else:
        due = match.terms.auto_start and len(match.holders) >= match.terms.auto_start
    if due:
        lobby.start_unasked(change)


def update(change: MatchChange) -> None:
    """This follows `clocks.update`, and may bring the match's due time forward."""
    match = change.match
    if match.status is Status.LOBBY and match.terms.arranged:
        since = _clock(change).since
        due = since + WAIT_FOR_READY if match.lobby_message_id else None
    else:
        _note_activity(change)
        due = _attend(change, _clock(change))
    if due is not None:
        match.due_at = min(due, match.due_at or due)


def _clock(change: MatchChange) -> Clock:
    """It leaves out pauses, anyone's days away, and the bot's downtime."""
    match = change.match
    clock = match.idle = match.idle or clocks.new_clock(change.now)
    clocks.excuse_downtime(change, clock)
    if match.paused_at is not None or any(holder.away_until for holder in match.holders):
        clock.stopped_at = clock.stopped_at or change.now
    elif clock.stopped_at:
        clocks.restart(clock, change.now)
    return clock


def _note_activity(change: MatchChange) -> None:
    match, reader = change.match, change.reader
    if change.entries or (reader and match.seat_of(reader) is not None):
        still_open_to_all = lobby.anyone_may_start(match) and reader != match.host_id
        match.idle = clocks.new_clock(change.now)
        match.idle.reminders = int(still_open_to_all and match.status is Status.LOBBY)


def _attend(change: MatchChange, clock: Clock) -> float | None:
    """Returns when it will need seeing to again."""
    if clock.stopped_at:
        return None
    patience = _IN_A_LOBBY if change.match.status is Status.LOBBY else _IN_PLAY
    days = patience.days_after_warning if clock.overdue else patience.days_to_warning
    if (due := clock.deadline_from + days * DAY) > change.now:
        return due
    if clock.overdue:
        verdicts.call_off(change, f"nobody has touched it for {sum(patience)} days")
        return None
    clock.overdue, clock.reminders, clock.deadline_from = True, 1, change.now
    _warn(change, patience)
    return change.now + patience.days_after_warning * DAY


def _warn(change: MatchChange, patience: _Patience) -> None:
    match, title = change.match, change.game.title
    people = tuple(holder.user_id for holder in match.holders if holder.user_id)
    idle = f"has been idle for {patience.days_to_warning} days"
    closes = f"closes in {patience.days_after_warning} days"
    if match.status is Status.LOBBY:
        text = f"your lobby for {title} {idle}. Anyone in it can now start it, or it {closes}."
        change.post(LobbyChanged())
        change.post(Mention(people, text, "start"))
    elif people:
        text = f"your match of {title} {idle}. It {closes} unless someone moves or uses /nudge."
        change.post(Mention(people, text, "play"))
