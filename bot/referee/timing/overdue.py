"""What players can do about someone who keeps them waiting. Nobody loses by a timer."""

from enum import StrEnum

from bot.referee.caller import Caller, Decision, tag
from bot.referee.errors import Refusal
from bot.referee.match.change import Sitting
from bot.referee.match.notifications import Notice, Prod, Reminder
from bot.referee.time_parsing import span
from bot.referee.timing.clocks import HOUR
from games.engine.wording import series

BETWEEN_NUDGES = 6 * HOUR


class Remedy(StrEnum):
    WAIT = "wait"
    COVER = "cover"
    OFFER = "offer"


def nudge(sitting: Sitting, caller: Caller) -> list[str]:
    """Ping those who are waited for, and return their names."""
    sitting.check_in_play()
    match, own = sitting.match, sitting.seat_of(caller.user_id)
    owed = [seat for seat, chair in enumerate(match.chairs) if chair.clock and seat != own]
    if not owed:
        raise Refusal("The game is not waiting for anyone else. See it with /play.")
    here = [seat for seat in owed if not match.chairs[seat].away_until]
    if not here:
        names = series(sitting.names[seat] for seat in owed)
        raise Refusal(f"Nobody is nudged while they are away, as {names} said they would be.")
    if match.nudged_at and (left := match.nudged_at + BETWEEN_NUDGES - sitting.now) > 0:
        raise Refusal(
            f"A match gets one nudge in {span(BETWEEN_NUDGES)}. Try again in {span(left)}."
        )
    match.nudged_at = sitting.now
    for seat in here:
        sitting.post(Reminder(seat, match.chairs[seat].decision, Prod.NUDGE))
    return [sitting.names[seat] for seat in here]


def remedy(sitting: Sitting, caller: Caller, late: Decision, choice: Remedy) -> None:
    """Whichever of the others chooses first, chooses for all of them."""
    sitting.check_in_play()
    if sitting.seat_of(caller.user_id) == late.seat:
        raise Refusal("That is for the others to choose. Make your move with /play.")
    chair, name = sitting.match.chairs[late.seat], sitting.names[late.seat]
    clock = chair.clock
    if chair.decision != late.number or clock is None or not clock.overdue:
        raise Refusal("That has been settled already, so nothing changed.")
    clock.overdue, clock.deadline_from = False, clock.stopped_at or sitting.now
    match choice:
        case Remedy.WAIT:
            sitting.post(Notice(f"{caller.name} chooses to wait for {name}."))
        case Remedy.COVER:
            chair.covered_turn = sitting.table.turns
            sitting.post(Notice(f"{caller.name} has the computer take this turn for {name}."))
        case Remedy.OFFER:
            chair.offered = True
            text = (
                f"{caller.name} offers {tag(late.seat)} to anyone in the channel. "
                f"{name} keeps the seat by moving first."
            )
            sitting.post(Notice(text, offer=late.seat))
