"""What follows when someone keeps the others waiting. Only in a league does a timer decide."""

from enum import StrEnum

from bot.referee.caller import Caller, Decision
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import Notice, ReminderKind
from bot.referee.results import verdicts
from bot.referee.seating import seats
from bot.referee.time_parsing import span
from bot.referee.time_units import HOUR
from bot.referee.timing import clocks
from games.engine import Seat
from games.engine.state import seat_tag
from games.engine.wording import series
from storage.terms import Lateness, Verdict, VerdictKind

BETWEEN_NUDGES = 6 * HOUR


class OverdueChoice(StrEnum):
    WAIT = "wait"
    COVER = "cover"
    OFFER = "offer"
    CLAIM = "claim"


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
    if choice is OverdueChoice.CLAIM:
        check_can_claim(change, caller)
    else:
        change.seat_of(caller.user_id)
    choose(change, caller, late, choice)


def late_decisions(loaded: LoadedMatch) -> list[Decision]:
    seated = enumerate(loaded.match.holders)
    return [
        Decision(seat, each.decision) for seat, each in seated if each.clock and each.clock.overdue
    ]


def check_can_claim(loaded: LoadedMatch, caller: Caller) -> Decision:
    """Returns the decision of the first seat that is late."""
    loaded.check_in_play()
    own, late = loaded.seat_of(caller.user_id), late_decisions(loaded)
    _check_claims_are_allowed(loaded)
    if own not in loaded.table.playing:
        raise Refusal("You are out of this game, so that is for the others to choose.")
    if any(each.seat == own for each in late):
        raise Refusal("You are late yourself. Make your move with /play.")
    if not late:
        raise Refusal("Nobody has missed the deadline, so there is nothing to claim.")
    return late[0]


def claim_ends_the_match(loaded: LoadedMatch) -> bool:
    return len(loaded.table.playing) <= seats.DUEL


def forfeit_the_late(change: MatchChange) -> None:
    if change.match.terms.late is Lateness.FORFEIT and (late := late_decisions(change)):
        _lose_on_time(change, VerdictKind.FORFEIT, [each.seat for each in late])


def choose(change: MatchChange, caller: Caller, late: Decision, choice: OverdueChoice) -> None:
    """For another player, or a moderator."""
    change.check_in_play()
    if change.match.seat_of(caller.user_id) == late.seat:
        raise Refusal("That is for the others to choose. Make your move with /play.")
    if late not in late_decisions(change):
        raise Refusal("That has been settled already, so nothing changed.")
    holder, name = change.match.holders[late.seat], change.names[late.seat]
    clock = holder.clock
    assert clock
    clocks.excuse_downtime(change, clock)
    clock.overdue, clock.deadline_from = False, clock.stopped_at or change.now
    clock.spent = 0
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
        case OverdueChoice.CLAIM:
            _claim(change, caller, late.seat)


def _claim(change: MatchChange, caller: Caller, seat: Seat) -> None:
    _check_claims_are_allowed(change)
    if claim_ends_the_match(change):
        _lose_on_time(change, VerdictKind.CLAIM, [seat], caller.user_id)
        return
    text = f"{change.names[seat]} has missed the deadline, and is ranked last."
    change.post(Notice(f"{text} The computer plays {seat_tag(seat)}, as {caller.name} asks."))
    seats.tell_of_lost_seat(change, seat, "you missed the deadline, so the computer has taken")
    seats.reseat(change, seat, None, "")


def _lose_on_time(
    change: MatchChange, kind: VerdictKind, late: list[Seat], asked_by: int | None = None
) -> None:
    winners = [seat for seat in change.table.playing if seat not in late]
    verdicts.decide(change, Verdict(kind=kind, winners=winners, absent=late), asked_by)


def _check_claims_are_allowed(loaded: LoadedMatch) -> None:
    match = loaded.match
    if match.terms.late is Lateness.FORFEIT:
        raise Refusal("In a league there is no need to claim: whoever misses a deadline forfeits.")
    if not match.deadline_hours or match.terms.late is not Lateness.CLAIM:
        raise Refusal(
            "A win can be claimed only if the host set a deadline, and the option late to claim, "
            "before the start. A moderator can still end the match with /mod award."
        )
