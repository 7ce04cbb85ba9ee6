"""What a moderator can do to a match. Each deed returns its summary, which names nobody."""

from collections.abc import Awaitable, Callable
from enum import StrEnum

from bot.referee.caller import tag
from bot.referee.errors import Refusal
from bot.referee.match.change import Sitting
from bot.referee.match.notifications import Notice
from bot.referee.seating import lobby, seats
from storage import EntryKind, Orders, Ruling, Status


class Deed(StrEnum):
    RESET = "reset"
    ABORT = "abort"
    REPLACE = "replace"
    REWIND = "rewind"
    PAUSE = "pause"
    RESUME = "resume"
    ROLE = "role"
    CHANNELS = "channels"


def sentence(ruling: Ruling) -> str:
    """Who did what, and why."""
    done = " ".join(filter(None, [ruling.moderator_name, ruling.summary, ruling.subject_name]))
    return f"{done}. Reason: {ruling.reason}" if ruling.reason else f"{done}."


async def carry_out(sitting: Sitting, ruling: Ruling) -> None:
    """Do the deed, announce it, and keep it for the audit, all in the sitting's one commit."""
    sitting.check_live()
    deed = Deed(ruling.deed)
    ruling.summary, ruling.at = await _DEEDS[deed](sitting, ruling), sitting.now
    sitting.writes.append(lambda store: store.guilds.save_ruling(ruling))
    if deed in (Deed.RESET, Deed.ABORT):
        sitting.end(Status.CALLED_OFF, Notice(sentence(ruling), ends_the_match=True))
    else:
        sitting.post(Notice(sentence(ruling)))


async def _reset(sitting: Sitting, _ruling: Ruling) -> str:
    sitting.successor = lobby.reopened(sitting, sitting.match.host_id)
    return "reset the match"


async def _abort(_sitting: Sitting, _ruling: Ruling) -> str:
    return "aborted the match"


async def _replace(sitting: Sitting, ruling: Ruling) -> str:
    sitting.check_started()
    match, seat, user_id = sitting.match, ruling.target, ruling.subject_id
    assert seat is not None
    if seat not in sitting.table.playing:
        raise Refusal(f"{tag(seat)} is out of the game.")
    if user_id is None and match.chairs[seat].level:
        raise Refusal(f"The computer already plays {tag(seat)}.")
    if user_id and match.seat_of(user_id) is not None:
        raise Refusal(f"{ruling.subject_name} already has a seat in this match.")
    if user_id and (former := match.former_holders.get(user_id, seat)) != seat:
        raise Refusal(f"{ruling.subject_name} has seen {tag(former)}'s cards.")
    seats.reseat(sitting, seat, user_id, ruling.subject_name)
    return f"gave seat {tag(seat)} to" if user_id else f"gave seat {tag(seat)} to the computer"


async def _rewind(sitting: Sitting, ruling: Ruling) -> str:
    """The later log is kept, marked void, since its draws must still add up."""
    match, table, number = sitting.match, sitting.table, ruling.target
    assert number is not None
    async with sitting.database.transaction() as store:
        position = await store.log.position(match.id, before=number + 1)
    if position is None or position.number != number:
        raise Refusal("That turn has itself been rewound since.")
    table.rewind(position.dump, sitting.cards)
    sitting.writes.append(lambda store: store.log.void_after(match.id, number))
    entry = sitting.record(EntryKind.REWIND)
    entry.back_to, match.announced = number, entry.number
    for chair in match.chairs:
        chair.decision += 1
        chair.news_from, chair.clock, chair.covered_turn = entry.number, None, None
        chair.orders = Orders(always=chair.orders.always)
    return f"rewound the match to the start of turn {position.turn}, in round {position.round}"


async def _pause(sitting: Sitting, _ruling: Ruling) -> str:
    sitting.check_in_play()
    sitting.match.paused_at = sitting.now
    return "paused the match"


async def _resume(sitting: Sitting, _ruling: Ruling) -> str:
    match = sitting.match
    if match.paused_at is None:
        raise Refusal("The match is not paused.")
    match.paused_at = None
    return "resumed the match"


_DEEDS: dict[Deed, Callable[[Sitting, Ruling], Awaitable[str]]] = {
    Deed.RESET: _reset,
    Deed.ABORT: _abort,
    Deed.REPLACE: _replace,
    Deed.REWIND: _rewind,
    Deed.PAUSE: _pause,
    Deed.RESUME: _resume,
}
