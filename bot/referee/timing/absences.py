"""Days away, as one match counts them. Where a deadline can cost the match, they are capped."""

from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import Notice
from bot.referee.time_units import DAY
from games.engine import Seat
from storage import Match, Person, SeatHolder
from storage.terms import Lateness

DAYS_WHERE_A_WIN_CAN_BE_CLAIMED = 30


def cap_in_days(match: Match) -> int | None:
    """For each player, over the whole match."""
    if match.terms.away_days is not None:
        return match.terms.away_days
    can_claim = match.deadline_hours and match.terms.late is Lateness.CLAIM
    return DAYS_WHERE_A_WIN_CAN_BE_CLAIMED if can_claim else None


def latest_return(match: Match, holder: SeatHolder, now: float) -> float | None:
    """When their clock would run again however long they stayed away. None if it would wait."""
    cap = cap_in_days(match)
    if cap is None:
        return None
    if holder.clock and holder.clock.overdue:
        return now
    left = cap * DAY if holder.away_left is None else holder.away_left
    return max(holder.away_until or now, now) + left


def update(change: MatchChange, seat: Seat, person: Person) -> None:
    """Bring a seat into line with its holder's settings, and tell the table of any change."""
    match, now = change.match, change.now
    holder, name = match.holders[seat], change.names[seat]
    wanted = until = max(person.away_until or now, now)
    if (latest := latest_return(match, holder, now)) is not None:
        until = min(wanted, latest)
        if until > now or holder.away_until:
            holder.away_left = latest - until
    was_until, holder.away_until = holder.away_until, until if until > now else None
    if holder.away_until and holder.away_until != was_until:
        change.post(Notice(f"{name} is away, with their clocks stopped, until", until))
    elif was_until and not holder.away_until:
        if wanted > now:
            change.post(Notice(f"{name} has no more days away in this match, so their clock runs."))
        # The table was told the day. But a thread may have been archived, and a post reopens it.
        elif was_until > now or match.parent_id:
            change.post(Notice(f"{name} is back."))
