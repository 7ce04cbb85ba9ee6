"""What follows from any change to a match: orders answer, people are called, clocks are set."""

from bot.referee.match.change import Sitting
from bot.referee.match.notifications import HandOff, Prod, Reminder
from bot.referee.play import standing_orders
from bot.referee.timing import clocks
from games.engine import Seat
from storage import Status


def settle(sitting: Sitting) -> None:
    match = sitting.match
    if match.status is Status.PLAYING and match.paused_at is None:
        standing_orders.follow(sitting)
        if sitting.table.result:
            _conclude(sitting, sitting.table.result.winners)
        else:
            _call(sitting)
    clocks.keep_time(sitting)


def _call(sitting: Sitting) -> None:
    """A person has a clock from when they are called until they are no longer waited for."""
    chairs = sitting.match.chairs
    owed = [seat for seat in sitting.table.waiting() if not sitting.played_by_computer(seat)]
    uncalled = [seat for seat in owed if chairs[seat].clock is None]
    if uncalled:
        sitting.post(_hand_off(sitting, uncalled))
    for seat, chair in enumerate(chairs):
        if seat in uncalled:
            clocks.start(chair, sitting.now)
            if chair.user_id and sitting.person(chair.user_id).dms:
                sitting.post(Reminder(seat, chair.decision, Prod.TURN))
        elif seat not in owed:
            chair.clock = None


def _conclude(sitting: Sitting, winners: tuple[Seat, ...]) -> None:
    chairs = sitting.match.chairs
    for seat in winners:
        chairs[seat].won = True
    movers = {each.seat for each in sitting.entries if not each.by_order}
    absent = [
        seat
        for seat in range(len(chairs))
        if seat not in movers or sitting.played_by_computer(seat)
    ]
    sitting.end(Status.FINISHED, _hand_off(sitting, absent))


def _hand_off(sitting: Sitting, seats: list[Seat]) -> HandOff:
    """Covers all that the channel has not seen, so a computer's turn rides with the next post."""
    match = sitting.match
    sitting.keep_position(checkpoint=True)
    since, match.announced = match.announced, match.entries
    return HandOff(since, match.entries, {seat: match.chairs[seat].decision for seat in seats})
