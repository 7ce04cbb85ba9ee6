"""Seats that change hands during play, and watching without one."""

from collections.abc import Collection
from enum import StrEnum

from bot.referee.caller import Caller, tidy
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import Mention, Notice
from bot.referee.results import verdicts
from bot.referee.seating import lobby
from games.engine import Seat
from games.engine.state import seat_tag
from storage import EntryKind, SeatHolder, Status
from storage.matches import Tenure
from storage.terms import Verdict, VerdictKind

MOST_WATCHERS = 50
"""As many as one message can ping."""

LONGEST_NOTE = 300
DUEL = 2


class Concession(StrEnum):
    """What would come of conceding."""

    CALLS_OFF = "calls-off"
    ENDS = "ends"
    VACATES = "vacates"
    LEAVES_NOBODY = "leaves-nobody"


class AskAgain(Refusal):
    """What was confirmed is no longer what would happen."""

    def __init__(self) -> None:
        super().__init__("The match has changed since you were asked, so nothing was done.")


def check_can_concede(loaded: LoadedMatch, caller: Caller) -> Concession:
    """Refuse whoever has nothing to concede."""
    loaded.check_in_play()
    seat = loaded.seat_of(caller.user_id)
    if seat not in loaded.table.playing:
        raise Refusal("You are already out of this game.")
    match, holder = loaded.match, loaded.match.holders[seat]
    has_played = holder.news_from or holder.earlier
    if len(match.holders) <= DUEL and not has_played and not match.terms.league_id:
        return Concession.CALLS_OFF
    if len(loaded.table.playing) <= DUEL:
        return Concession.ENDS
    return Concession.LEAVES_NOBODY if is_last_person(loaded, seat) else Concession.VACATES


def is_last_person(loaded: LoadedMatch, seat: Seat) -> bool:
    holders = loaded.match.holders
    return [each for each in loaded.table.playing if holders[each].user_id] == [seat]


def concede_as_told(change: MatchChange, caller: Caller, told: str) -> None:
    """A button of the first release does not say what it told, so it stands for what is usual."""
    duel = len(change.match.holders) <= DUEL
    usual = (Concession.ENDS, Concession.CALLS_OFF) if duel else (Concession.VACATES,)
    if check_can_concede(change, caller) not in ((told,) if told else usual):
        raise AskAgain
    concede(change, caller)


def concede(change: MatchChange, caller: Caller) -> None:
    """End a duel. Among more players the seat stays in play, so as not to spoil their game."""
    consequence = check_can_concede(change, caller)
    seat = change.seat_of(caller.user_id)
    if consequence is Concession.CALLS_OFF:
        verdicts.call_off(change, "a player gave it up before their first move", caller.user_id)
    elif consequence is Concession.ENDS:
        change.table.concede(seat)
        change.record(EntryKind.CONCESSION, seat)
    else:
        vacate(change, seat, f"{change.names[seat]} concedes.")


def withdraw(change: MatchChange, gone: Collection[Seat]) -> None:
    """Forfeit a league's match for those who have left it. Only one in play has a result."""
    match = change.match
    stayed = [seat for seat in range(len(match.holders)) if seat not in gone]
    if match.status is Status.PLAYING:
        verdict = Verdict(kind=VerdictKind.WITHDRAWAL, winners=stayed, absent=sorted(gone))
        verdicts.decide(change, verdict)
        return
    change.end(Status.CALLED_OFF)
    for holder in (match.holders[seat] for seat in stayed):
        holder.won = True
        if holder.user_id:
            text = (
                f"your opponent has left the league, so you win this match of {change.game.title}."
            )
            change.post(Mention((holder.user_id,), text))


def vacate(change: MatchChange, seat: Seat, why: str) -> None:
    """Leave a seat to the computer, and offer it to the channel."""
    reseat(change, seat, None, "")
    if seat in change.table.playing:
        change.match.holders[seat].offered = True
        text = f"{why} The computer plays {seat_tag(seat)} until someone takes the seat."
        change.post(Notice(text, offer=seat))


def join(change: MatchChange, caller: Caller) -> Seat:
    """Take whatever seat there is, in the lobby or in play."""
    in_lobby = change.match.status is Status.LOBBY
    return lobby.join(change, caller) if in_lobby else take(change, caller)


def take(change: MatchChange, caller: Caller, seat: Seat | None = None) -> Seat:
    """Take a seat that is on offer: the one given, or else any."""
    change.check_live()
    change.check_started()
    match = change.match
    if match.seat_of(caller.user_id) is not None:
        raise Refusal("You already have a seat in this match.")
    offers = [each for each in change.table.playing if match.holders[each].offered]
    offers = [each for each in offers if seat in (None, each)]
    if not offers:
        raise Refusal("The match has started, and no seat is on offer. Watch it with /board.")
    former = match.former_holders.get(caller.user_id)
    if former is not None and former not in offers:
        raise Refusal(f"You have seen {seat_tag(former)}'s cards, so you cannot take another seat.")
    seat = offers[0] if former is None else former
    change.post(Notice(f"{caller.name} takes over {seat_tag(seat)}."))
    tell_of_lost_seat(change, seat, "someone else has taken over")
    reseat(change, seat, caller.user_id, caller.name)
    return seat


def tell_of_lost_seat(change: MatchChange, seat: Seat, how: str) -> None:
    if user_id := change.match.holders[seat].user_id:
        change.post(Mention((user_id,), f"{how} your seat in {change.game.title}."))


def reseat(change: MatchChange, seat: Seat, user_id: int | None, name: str) -> None:
    """Give a seat to a person or, with no user, to the computer. Its orders and clock lapse."""
    match = change.match
    old = match.holders[seat]
    if old.user_id:
        match.former_holders[old.user_id] = seat
        match.former_names[old.user_id] = old.name
    if user_id in match.watchers:
        match.watchers.remove(user_id)
    if user_id:
        change.add_to_thread(user_id)
    if match.draw_offer:
        match.draw_offer.agreed = []
    match.holders[seat] = SeatHolder(
        user_id=user_id,
        name=name,
        level=None if user_id else match.terms.computer,
        decision=old.decision + 1,
        earlier=[*old.earlier, Tenure(user_id=old.user_id, level=old.level, until=match.entries)],
        **old.model_dump(include={"pick", "cut", "cut_chosen", "news_from"}),
    )


def keep_note(change: MatchChange, caller: Caller, text: str) -> None:
    """In place of any other. It lapses with the seat."""
    change.check_live()
    change.match.holders[change.seat_of(caller.user_id)].note = tidy(text)[:LONGEST_NOTE]


def watch(change: MatchChange, caller: Caller) -> bool:
    """Start or stop watching. Returns whether the caller now is."""
    change.check_live()
    watchers = change.match.watchers
    if caller.user_id in watchers:
        watchers.remove(caller.user_id)
        return False
    if change.match.seat_of(caller.user_id) is not None:
        raise Refusal("You play in this match, so you will hear how it ends anyway.")
    if len(watchers) >= MOST_WATCHERS:
        raise Refusal(f"A match has at most {MOST_WATCHERS} watchers. /board still shows it.")
    watchers.append(caller.user_id)
    return True
