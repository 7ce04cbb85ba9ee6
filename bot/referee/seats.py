"""Seats that change hands during play."""

from bot.referee import lobby
from bot.referee.dossier import Dossier
from bot.referee.letters import Notice
from bot.referee.people import Caller, tag
from bot.referee.refusal import Refusal
from bot.referee.sitting import Sitting
from games.engine import Seat
from games.engine.computer import Level
from storage import EntryKind, Status

_DUEL = 2


def check_can_concede(dossier: Dossier, caller: Caller) -> bool:
    """Refuse whoever has nothing to concede. Returns whether conceding would end the match."""
    dossier.check_live()
    dossier.check_started()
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
        return
    name = sitting.names[seat]
    _reseat(sitting, seat, None, "")
    sitting.match.chairs[seat].offered = True
    text = f"{name} concedes. The computer plays {tag(seat)} until someone takes the seat."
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
    _reseat(sitting, seat, caller.user_id, caller.name)
    sitting.post(Notice(f"{caller.name} takes over {tag(seat)}."))
    return seat


def _reseat(sitting: Sitting, seat: Seat, user_id: int | None, name: str) -> None:
    """Give a seat to a person or, with no user, to the computer."""
    match = sitting.match
    chair = match.chairs[seat]
    if chair.user_id:
        match.former_holders[chair.user_id] = seat
    chair.user_id, chair.name = user_id, name
    chair.level = None if user_id else Level.NORMAL
    chair.offered = False
    chair.decision += 1
