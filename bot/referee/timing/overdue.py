"""What players can do about someone who keeps them waiting. Nobody loses by a timer."""

from enum import StrEnum

from bot.referee.caller import Caller, Decision
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import Notice, ReminderKind
from bot.referee.time_parsing import span
from bot.referee.timing import clocks
from bot.referee.timing.clocks import HOUR
from games.engine.state import seat_tag
from games.engine.wording import series

BETWEEN_NUDGES = 6 * HOUR


class OverdueChoice(StrEnum):
    WAIT = "wait"
    COVER = "cover"
    OFFER = "offer"


def nudge(change: MatchChange, caller: Caller) -> list[str]:
    """Ping those who are waited for, and return their names."""
    change.check_in_play()
    match, own = change.match, change.seat_of(caller.user_id)
    owed = [seat for seat, holder in enumerate(match.holders) if holder.clock and seat != own]
    if not owed:
        raise Refusal("The game is not waiting for anyone else. See it with /play.")
    here = [seat for seat in owed if not match.holders[seat].away_until]
    if not here:
        names = series(change.names[seat] for seat in owed)
        raise Refusal(f"Nobody is nudged while they are away, as {names} said they would be.")
    left = (match.nudged_at or -BETWEEN_NUDGES) + BETWEEN_NUDGES - change.now
    # More than the whole wait is left only if the machine's clock has been put back.
    if 0 < left <= BETWEEN_NUDGES:
        raise Refusal(
            f"A match gets one nudge in {span(BETWEEN_NUDGES)}. Try again in {span(left)}."
        )
    match.nudged_at = change.now
    for seat in here:
        change.remind(seat, ReminderKind.NUDGE)
    return [change.names[seat] for seat in here]


def answer(change: MatchChange, caller: Caller, late: Decision, choice: OverdueChoice) -> None:
    """Whichever of the others chooses first, chooses for all of them."""
    change.check_in_play()
    if change.seat_of(caller.user_id) == late.seat:
        raise Refusal("That is for the others to choose. Make your move with /play.")
    holder, name = change.match.holders[late.seat], change.names[late.seat]
    clock = holder.clock
    if holder.decision != late.number or clock is None or not clock.overdue:
        raise Refusal("That has been settled already, so nothing changed.")
    clocks.excuse_downtime(change, clock)
    clock.overdue, clock.deadline_from = False, clock.stopped_at or change.now
    match choice:
        case OverdueChoice.WAIT:
            change.post(Notice(f"{caller.name} chooses to wait for {name}."))
        case OverdueChoice.COVER:
            holder.covered_turn = change.table.turns
            change.post(Notice(f"{caller.name} has the computer take this turn for {name}."))
        case OverdueChoice.OFFER:
            holder.offered = True
            text = (
                f"{caller.name} offers {seat_tag(late.seat)} to anyone in the channel. "
                f"{name} keeps the seat by moving first."
            )
            change.post(Notice(text, offer=late.seat))
