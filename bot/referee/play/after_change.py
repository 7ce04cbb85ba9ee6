"""What follows from any change to a match: orders answer, people are called, clocks are set."""

from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import Call, HandOff, ReminderKind, ThreadRenamed
from bot.referee.play import draws, standing_orders
from bot.referee.results import recording
from bot.referee.timing import clocks, idle, overdue
from games.engine import Seat
from storage import Status


def after_change(change: MatchChange) -> None:
    match = change.match
    if match.status is Status.LOBBY:
        idle.start_if_due(change)
    if match.status is Status.PLAYING and match.paused_at is None:
        _play_on(change)
    clocks.update(change)
    overdue.forfeit_the_late(change)
    if match.live:
        idle.update(change)
    if change.stored.live and not match.live:
        recording.record(change)


def _play_on(change: MatchChange) -> None:
    draws.lapse_if_played_on(change)
    standing_orders.follow(change)
    if change.table.result:
        _conclude(change, change.table.result.winners)
    else:
        _call(change)
    if change.match.thread_number and change.stored.status is Status.LOBBY:
        change.post(ThreadRenamed())


def _call(change: MatchChange) -> None:
    """A person has a clock from when they are called until they are no longer waited for."""
    holders = change.match.holders
    owed = [seat for seat in change.table.waiting() if not change.played_by_computer(seat)]
    uncalled = [seat for seat in owed if holders[seat].clock is None]
    if uncalled:
        change.post(_hand_off(change, owed if change.calls_again else uncalled))
    elif owed and change.calls_again:
        change.post(Call({seat: holders[seat].decision for seat in owed}))
    elif owed and change.position and change.table.turns > change.position.turn:
        # An answer led straight into its player's own turn. The channel is told, with no ping.
        change.post(_hand_off(change, []))
    for seat, holder in enumerate(holders):
        if seat in uncalled:
            clocks.start(holder, change.now)
        if seat not in owed:
            holder.clock = None
        elif seat in uncalled or change.calls_again:
            change.remind(seat, ReminderKind.TURN)


def _conclude(change: MatchChange, winners: tuple[Seat, ...]) -> None:
    holders = change.match.holders
    for seat in winners:
        holders[seat].won = True
    movers = {each.seat for each in change.entries if not each.by_order}
    absent = [
        seat
        for seat in range(len(holders))
        if seat not in movers or change.played_by_computer(seat)
    ]
    change.end(Status.FINISHED, _hand_off(change, absent))


def _hand_off(change: MatchChange, seats: list[Seat]) -> HandOff:
    """Covers all that the channel has not seen, so a computer's turn rides with the next post."""
    match = change.match
    change.keep_position(checkpoint=True)
    since, match.announced = match.announced, match.entries
    return HandOff(since, match.entries, {seat: match.holders[seat].decision for seat in seats})
