"""What a moderator can do to a match. Each action returns its summary, which names nobody."""

from collections.abc import Awaitable, Callable, Container
from enum import StrEnum

from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import Mention, Notice
from bot.referee.play.narration import start_of
from bot.referee.results import verdicts
from bot.referee.seating import arranged, reopening, seats
from games.engine.state import seat_tag
from storage import EntryKind, Orders, Ruling, Status, workshop
from storage.terms import Verdict, VerdictKind

ABORTED = "aborted the match"


class ModeratorAction(StrEnum):
    RESET = "reset"
    ABORT = "abort"
    REPLACE = "replace"
    REWIND = "rewind"
    PAUSE = "pause"
    RESUME = "resume"
    AWARD = "award"
    KICK = "kick"
    LATE = "late"
    VOID = "void"
    LEAGUES = "leagues"
    WORKSHOP = "workshop"
    REMOVE_SET = workshop.REMOVE_SET
    ROLE = "role"
    CHANNELS = "channels"


def sentence(ruling: Ruling) -> str:
    """Who did what, and why."""
    done = " ".join(filter(None, [ruling.moderator_name, ruling.summary, ruling.subject_name]))
    if ruling.former_name:
        done += f". It was {ruling.former_name}'s"
    return f"{done}. Reason: {ruling.reason}" if ruling.reason else f"{done}."


async def carry_out(change: MatchChange, ruling: Ruling) -> None:
    """Do the action, announce it, and keep it for the audit, all in the change's one commit."""
    change.check_live()
    action = ModeratorAction(ruling.deed)
    announced_at = len(change.notifications)
    ruling.summary, ruling.at = await _ACTIONS[action](change, ruling), change.now
    change.writes.append(lambda store: store.guilds.save_ruling(ruling))
    ends = action in (ModeratorAction.RESET, ModeratorAction.ABORT)
    change.notifications.insert(announced_at, Notice(sentence(ruling), ends_the_match=ends))
    if ends:
        change.end(Status.CALLED_OFF)


def _tell_players(change: MatchChange, done: str, except_for: Container[int | None]) -> None:
    people = (holder.user_id for holder in change.match.holders)
    if told := tuple(each for each in people if each and each not in except_for):
        change.post(Mention(told, f"a moderator has {done} your match of {change.game.title}."))


async def _reset(change: MatchChange, ruling: Ruling) -> str:
    successor = await reopening.reset(change)
    if successor.terms.arranged:
        change.successor_notifications.append(arranged.call_to_get_ready(successor))
        return "reset the match"
    host_id = successor.host_id
    assert host_id
    _tell_players(change, "reset", except_for=(ruling.moderator_id, host_id))
    text = f"a moderator has reset your match of {change.game.title}. Start it again when ready."
    change.successor_notifications.append(Mention((host_id,), text, "start"))
    return "reset the match"


async def _abort(change: MatchChange, ruling: Ruling) -> str:
    _tell_players(change, "ended", except_for=(ruling.moderator_id,))
    return ABORTED


async def _replace(change: MatchChange, ruling: Ruling) -> str:
    change.check_started()
    match, seat, user_id = change.match, ruling.target, ruling.subject_id
    assert seat is not None
    if seat not in change.table.playing:
        raise Refusal(f"{seat_tag(seat)} is out of the game.")
    if user_id is None and match.holders[seat].level:
        raise Refusal(f"The computer already plays {seat_tag(seat)}.")
    if user_id and match.seat_of(user_id) is not None:
        raise Refusal(f"{ruling.subject_name} already has a seat in this match.")
    if user_id and (former := match.former_holders.get(user_id, seat)) != seat:
        raise Refusal(f"{ruling.subject_name} has seen {seat_tag(former)}'s cards.")
    async with change.database.transaction() as store:
        change.people |= await store.people.each(filter(None, [user_id]))
    ruling.former_id, ruling.former_name = match.holders[seat].user_id, change.names[seat]
    seats.tell_of_lost_seat(change, seat, "a moderator has given away")
    seats.reseat(change, seat, user_id, ruling.subject_name)
    change.calls_again = True
    if user_id and (seat not in change.table.waiting() or match.paused_at is not None):
        text = f"a moderator has given you a seat in a match of {change.game.title}."
        change.post(Mention((user_id,), text, "play"))
    return (
        f"gave seat {seat_tag(seat)} to"
        if user_id
        else f"gave seat {seat_tag(seat)} to the computer"
    )


async def _rewind(change: MatchChange, ruling: Ruling) -> str:
    """The later log is kept, marked void, since its draws must still add up."""
    match, table, number = change.match, change.table, ruling.target
    assert number is not None
    async with change.database.transaction() as store:
        position = await store.log.position(match.id, before=number + 1)
    if position is None or position.number != number:
        raise Refusal("That turn has itself been rewound since.")
    table.rewind(position.dump, change.cards)
    change.writes.append(lambda store: store.log.void_after(match.id, number))
    entry, match.draw_offer = change.record(EntryKind.REWIND), None
    entry.back_to, match.announced = number, entry.number
    for holder in match.holders:
        holder.decision += 1
        holder.news_from, holder.clock, holder.covered_turn = entry.number, None, None
        holder.orders = Orders(always=holder.orders.always)
    return f"rewound the match to {start_of(position.turn)}, in round {position.round}"


async def _award(change: MatchChange, ruling: Ruling) -> str:
    change.check_started()
    seat = ruling.target
    assert seat is not None
    if seat not in change.table.playing:
        raise Refusal(f"{seat_tag(seat)} is out of the game.")
    verdicts.decide(change, Verdict(kind=VerdictKind.AWARD, winners=[seat]))
    return f"awarded the match to {seat_tag(seat)}"


async def _pause(change: MatchChange, _ruling: Ruling) -> str:
    change.check_in_play()
    change.match.paused_at = change.now
    return "paused the match"


async def _resume(change: MatchChange, _ruling: Ruling) -> str:
    match = change.match
    if match.paused_at is None:
        raise Refusal("The match is not paused.")
    match.paused_at, change.calls_again = None, True
    return "resumed the match"


_ACTIONS: dict[ModeratorAction, Callable[[MatchChange, Ruling], Awaitable[str]]] = {
    ModeratorAction.RESET: _reset,
    ModeratorAction.ABORT: _abort,
    ModeratorAction.REPLACE: _replace,
    ModeratorAction.REWIND: _rewind,
    ModeratorAction.AWARD: _award,
    ModeratorAction.PAUSE: _pause,
    ModeratorAction.RESUME: _resume,
}
