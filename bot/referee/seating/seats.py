"""Seats that change hands during play, and watching without one."""

from bot.referee.caller import Caller, tag
from bot.referee.errors import Refusal
from bot.referee.match.change import Sitting
from bot.referee.match.loaded import Dossier
from bot.referee.match.notifications import Notice
from bot.referee.seating import lobby
from games.engine import Seat
from games.engine.computer import Level
from storage import Chair, EntryKind, Status

MOST_WATCHERS = 50
"""As many as one message can ping."""

_DUEL = 2


def check_can_concede(dossier: Dossier, caller: Caller) -> bool:
    """Refuse whoever has nothing to concede. Returns whether conceding would end the match."""
    dossier.check_in_play()
    if dossier.seat_of(caller.user_id) not in dossier.table.playing:
        raise Refusal("You are already out of this game.")
    return len(dossier.table.playing) <= _DUEL


def concede(sitting: Sitting, caller: Caller) -> None:
    """End a duel. Among more players the seat stays in play, so as not to spoil their game."""
    ends_the_match = check_can_concede(sitting, caller)
    seat = sitting.seat_of(caller.user_id)
    if ends_the_match:
        sitting.table.concede(seat)
        sitting.record(EntryKind.CONCESSION, seat)
    else:
        vacate(sitting, seat, f"{sitting.names[seat]} concedes.")


def vacate(sitting: Sitting, seat: Seat, why: str) -> None:
    """Leave a seat to the computer, and offer it to the channel."""
    reseat(sitting, seat, None, "")
    if seat in sitting.table.playing:
        sitting.match.chairs[seat].offered = True
        text = f"{why} The computer plays {tag(seat)} until someone takes the seat."
        sitting.post(Notice(text, offer=seat))


def join(sitting: Sitting, caller: Caller) -> Seat:
    """Take whatever seat there is, in the lobby or in play."""
    in_lobby = sitting.match.status is Status.LOBBY
    return lobby.join(sitting, caller) if in_lobby else take(sitting, caller)


def take(sitting: Sitting, caller: Caller, seat: Seat | None = None) -> Seat:
    """Take a seat that is on offer: the one given, or else any."""
    sitting.check_live()
    sitting.check_started()
    match = sitting.match
    if match.seat_of(caller.user_id) is not None:
        raise Refusal("You already have a seat in this match.")
    offers = [each for each in sitting.table.playing if match.chairs[each].offered]
    offers = [each for each in offers if seat in (None, each)]
    if not offers:
        raise Refusal("The match has started, and no seat is on offer. Watch it with /board.")
    former = match.former_holders.get(caller.user_id)
    if former is not None and former not in offers:
        raise Refusal(f"You have seen {tag(former)}'s cards, so you cannot take another seat.")
    seat = offers[0] if former is None else former
    reseat(sitting, seat, caller.user_id, caller.name)
    sitting.post(Notice(f"{caller.name} takes over {tag(seat)}."))
    return seat


def reseat(sitting: Sitting, seat: Seat, user_id: int | None, name: str) -> None:
    """Give a seat to a person or, with no user, to the computer. Its orders and clock lapse."""
    match = sitting.match
    old = match.chairs[seat]
    if old.user_id:
        match.former_holders[old.user_id] = seat
    if user_id in match.watchers:
        match.watchers.remove(user_id)
    match.chairs[seat] = Chair(
        user_id=user_id,
        name=name,
        level=None if user_id else Level.NORMAL,
        decision=old.decision + 1,
        **old.model_dump(include={"pick", "cut", "cut_chosen", "news_from"}),
    )


def watch(sitting: Sitting, caller: Caller) -> bool:
    """Start or stop watching. Returns whether the caller now is."""
    sitting.check_live()
    watchers = sitting.match.watchers
    if caller.user_id in watchers:
        watchers.remove(caller.user_id)
        return False
    if sitting.match.seat_of(caller.user_id) is not None:
        raise Refusal("You play in this match, so you will hear how it ends anyway.")
    if len(watchers) >= MOST_WATCHERS:
        raise Refusal(f"A match has at most {MOST_WATCHERS} watchers. /board still shows it.")
    watchers.append(caller.user_id)
    return True
